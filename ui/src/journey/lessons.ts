import type { CoachStep, Lesson } from "../backend";

export const isWordless = (lesson: Lesson): lesson is "slide" | "line" =>
  lesson === "slide" || lesson === "line";

/** Whether a step of the coach's is the technique that a lesson is about. */
export function teaches(lesson: Lesson, { kind, goal }: CoachStep): boolean {
  return lesson === "lastRows" ? goal !== "finish" && "column" in goal : lesson === kind;
}
