// Runs the command that package.json names, and turns an expected failure into a message.

import { android } from "./commands/android";
import { appLinks } from "./commands/app-links";
import { bench } from "./commands/bench";
import { checkMobile } from "./commands/check-mobile";
import { deb } from "./commands/deb";
import { format } from "./commands/format";
import { ios } from "./commands/ios";
import { screenshots } from "./commands/screenshots";
import { start } from "./commands/start";
import { test } from "./commands/test";
import { web } from "./commands/web";
import { Failure } from "./failure";

const COMMANDS: Record<string, (args: string[]) => void | Promise<void>> = {
  android,
  "app-links": appLinks,
  bench,
  "check-mobile": checkMobile,
  deb,
  format,
  ios,
  screenshots,
  start,
  test,
  web,
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const command = COMMANDS[name];
  if (!command) throw new Failure(`There is no command "${name}".`);
  await command(args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
