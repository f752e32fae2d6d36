export type CameraProblem = "refused" | "absent" | "failed";

/** Why `getUserMedia` gave no camera. */
export function problemOf(error: unknown): CameraProblem {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError") return "refused";
  if (name === "NotFoundError") return "absent";
  return "failed";
}
