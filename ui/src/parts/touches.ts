// What a screen with a board must do about fingers that are not playing.

import { createSubscriber } from "svelte/reactivity";

const followZoom = createSubscriber((update) => {
  visualViewport?.addEventListener("resize", update);
  return () => visualViewport?.removeEventListener("resize", update);
});

/** Whether the page has been pinched larger, on a screen that allows it. */
export function isZoomedIn(): boolean {
  followZoom();
  return (visualViewport?.scale ?? 1) > 1.01;
}

/** A browser makes no click of a tap while another touch rests on the screen, as a palm does. This makes it. */
export function clickBesideOtherTouches(screen: HTMLElement): void {
  screen.addEventListener("touchend", (event) => {
    const [lifted] = event.changedTouches;
    const button = (event.target as Element).closest<HTMLElement>("button:not([data-tile])");
    if (!lifted || !button || event.touches.length === 0) return;
    if (!button.contains(document.elementFromPoint(lifted.clientX, lifted.clientY))) return;
    // In case this browser would click after all.
    if (event.cancelable) event.preventDefault();
    button.click();
  });
}
