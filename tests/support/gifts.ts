// Challenges that nobody in the test had to send.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inRepository, newFolder } from "./files";

/** The path of a gentle 3x3 challenge with no score. */
export function gift(from: string, note: string): string {
  const [photo, path] = [inRepository("src-tauri/pictures/balloons.jpg"), join(newFolder(), "gift.jpg")];
  const options = ["--size", "3", "--level", "gentle", "--seed", "1", "--from", from, "--note", note];
  execFileSync(inRepository("target/debug/photoslide"), [
    "challenge",
    "make",
    photo,
    ...options,
    "--out",
    path,
  ]);
  return path;
}

/** A challenge from Mina with the note "Beat that!" and a score that the shortest solution beats. */
export const WITH_SCORE = inRepository("tests/fixtures/challenge-with-score.jpg");

export const linkFrom = (name: string): string => `#challenge/from/${encodeURIComponent(name)}`;
