export type Step = [name: string, work: () => void];

/** Runs steps in turn and says how long each took: as it ends, and in a table at the end or at a failure. */
export function runTimed(steps: Step[]): void {
  const rows: string[] = [];
  const start = performance.now();
  try {
    for (const [name, work] of steps) {
      const stepStart = performance.now();
      let outcome = " (failed)";
      try {
        work();
        outcome = "";
      } finally {
        rows.push(row(name + outcome, stepStart));
      }
      console.log(`\n${rows.at(-1)}`);
    }
  } finally {
    console.log(["\nTime of each step", ...rows, row("total", start)].join("\n"));
  }
}

function row(name: string, since: number): string {
  const seconds = Math.round((performance.now() - since) / 1000);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return `${clock.padStart(6)}  ${name}`;
}
