import type { album as english } from "./album.en";

export const album: typeof english = {};
