// Where the player was on a screen. Going back shows the same `Screen` object again, and so finds its place;
// a fresh visit is a new object, and starts at the top.

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Difficulty, PictureId } from "../backend";
import { navigation } from "./navigation.svelte";

export interface Place {
  scrollTop: number;
  /** How many items of a long list were drawn. */
  drawn: number;
  /** Which of the screen's parts was chosen. */
  part: number;
  /** The day that was chosen in the calendar. */
  date?: string;
  /** The one that was chosen for a set, and may not have been played yet. */
  difficulty?: Difficulty;
  /** The one that the viewer had come to. */
  picture?: PictureId;
}

const places = new WeakMap<object, Place>();

/** The place on the screen that is being shown. */
export function placeHere(): Place {
  const screen = navigation.screen ?? {};
  const place = places.get(screen) ?? { scrollTop: 0, drawn: 0, part: 0 };
  places.set(screen, place);
  return place;
}

/** For content inside a `Page`, once it has its full height. */
export function keepsScroll(place: Place): Attachment {
  return (content) => {
    const scroller = content.closest(".scroll");
    if (!scroller) return;
    scroller.scrollTop = place.scrollTop;
    return on(scroller, "scroll", () => (place.scrollTop = scroller.scrollTop), { passive: true });
  };
}
