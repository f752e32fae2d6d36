// Cards that nobody in the test had to send.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inRepository, newFolder } from "./files";

/** The path of a gentle 3x3 gift. */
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

/** The paths of the three cards of a gentle 3x3 set called Summer. */
export function giftSet(from: string, note: string): [string, string, string] {
  const photos = ["cat", "picnic", "train"].map((name) => inRepository(`src-tauri/pictures/${name}.jpg`));
  const out = join(newFolder(), "cards");
  const options = ["--name", "Summer", "--size", "3", "--level", "gentle", "--from", from, "--note", note];
  execFileSync(inRepository("target/debug/photoslide"), ["set", "make", ...photos, ...options, "--out", out]);
  return [join(out, "01.jpg"), join(out, "02.jpg"), join(out, "03.jpg")];
}

/** What a contest says and a gift never does. */
export const CONTEST = /\d:\d\d|\bmoves?\b|\bstars?\b|★|\bpar\b|challenge|with help|as help/i;

/** A challenge from Mina with the note "Beat that!" and a score that the shortest solution beats. */
export const WITH_SCORE = inRepository("tests/fixtures/challenge-with-score.jpg");

export const linkFrom = (name: string): string => `#challenge/from/${encodeURIComponent(name)}`;
