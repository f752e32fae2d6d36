import { device } from "../backend";
import { afterFrame } from "../state/later.svelte";
import { platform } from "../state/platform.svelte";
import { settings } from "../state/settings.svelte";
import { playSound } from "./sounds";
import type { Sound } from "./waves";

/**
 * Lets the player hear and feel what has happened, as far as their settings allow.
 * `row` is a row or a column that has come home, `count` a second of a countdown, and `go` its end.
 */
export function cue(happening: Sound): void {
  const { haptics, sounds } = settings.current;
  if (haptics && platform.canVibrate) device.vibrate(happening === "win" ? "success" : "slide");
  // Last of all, since the first sound opens the output, and the slide's saving must not wait for that.
  if (sounds && !document.hidden) void afterFrame().then(() => setTimeout(playSound, 0, happening));
}
