// `main.ts FILE COMMAND` runs a shell command that writes a screenshot to FILE, until that shows home.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { showsPictures } from "./screen";

const TRIES = 12;
/** It comes first, since the launcher has pictures too until the app's window covers it. */
const PAUSE_MS = 15_000;

async function showsHome(file: string, command: string): Promise<boolean> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    await setTimeout(PAUSE_MS);
    execSync(command, { stdio: "inherit" });
    if (showsPictures(readFileSync(file))) return true;
  }
  return false;
}

const [file = "", command = ""] = process.argv.slice(2);
if (!(await showsHome(file, command))) {
  console.error(`The app has not drawn its home screen. See ${file}.`);
  process.exitCode = 1;
}
