import PasteScreen from "../review/PasteScreen.svelte";
import ReviewScreen from "../review/ReviewScreen.svelte";
import LessonScreen from "./LessonScreen.svelte";

export const screens = { lesson: LessonScreen, review: ReviewScreen, paste: PasteScreen };
