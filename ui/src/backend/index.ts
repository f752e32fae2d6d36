// This folder is the only part of the page that knows whether it runs in the app or in a browser.

export * from "./commands";
export * from "./pictures";
export * as backend from "./wrappers";
export { device } from "#shell";
export type * from "./types";
