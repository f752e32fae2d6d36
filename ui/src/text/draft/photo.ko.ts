import type { photo as english } from "./photo.en";

export const photo: typeof english = {};
