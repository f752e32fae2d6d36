import type { phone as english } from "./phone.en";

export const phone: typeof english = {};
