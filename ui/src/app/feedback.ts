import { device } from "../backend";
import { platform } from "./platform.svelte";
import { settings } from "./settings.svelte";

/** `row` is a row that has come home, `count` a second of a countdown, and `go` its end. */
export type Cue = "slide" | "row" | "count" | "go" | "win";

/** Lets the player hear and feel what has happened, as far as their settings allow. */
export function cue(happening: Cue): void {
  if (settings.current.haptics && platform.system !== "desktop")
    device.vibrate(happening === "win" ? "success" : "slide");
}
