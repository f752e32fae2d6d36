// This folder is the only part of the page that talks to Tauri.

export * as backend from "./commands";
export * as device from "./device";
export type * from "./types";
