import type { coach as english } from "./coach.en";

export const coach: typeof english = {};
