import type { web as english } from "./web.en";

export const web: typeof english = {};
