/** A failure whose message says everything, so it is shown without a stack trace. */
export class Failure extends Error {}

/** Something that a command needs and cannot install. */
export interface Missing {
  name: string;
  howToGet: string;
}

/** Names everything at once, so that nobody installs one tool only to hear of the next. */
export function failIfMissing(missing: Missing[]): void {
  if (missing.length === 0) return;
  throw new Failure(
    ["Missing:", ...missing.map(({ name, howToGet }) => `  ${name}: ${howToGet}`)].join("\n"),
  );
}
