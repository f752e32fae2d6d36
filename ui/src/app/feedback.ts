import { device } from "../backend";
import { platform } from "./platform.svelte";
import { settings } from "./settings.svelte";
import { playSound, type Sound } from "./sounds";

/**
 * Lets the player hear and feel what has happened, as far as their settings allow.
 * `row` is a row that has come home, `count` a second of a countdown, and `go` its end.
 */
export function cue(happening: Sound): void {
  const { haptics, sounds } = settings.current;
  if (haptics && platform.system !== "desktop") device.vibrate(happening === "win" ? "success" : "slide");
  // In a task of its own, so that it never delays the frame that shows a slide.
  if (sounds && !document.hidden) setTimeout(() => playSound(happening));
}
