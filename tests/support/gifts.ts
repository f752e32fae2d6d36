// Cards that nobody in the test had to send.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Bridge } from "./bridge";
import { save } from "./chat";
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
export async function giftSet(from: string, note: string): Promise<[string, string, string]> {
  const sender = await new Bridge().start();
  const giving = {
    pictures: ["cat", "picnic", "train"],
    name: "Summer",
    from,
    note,
    difficulty: { side: 3, level: "gentle" },
    captions: [],
  };
  const cards = await sender.invoke("make_cards", { giving });
  await sender.invoke("share_cards", { cards });
  const paths = (await sender.sharedPictures()).map(save);
  await sender.kill();
  return paths as [string, string, string];
}

/** What a contest says and a gift never does. */
export const CONTEST = /\d:\d\d|\bmoves?\b|\bstars?\b|★|\bpar\b|challenge|with help|as help/i;

/** A challenge from Mina with the note "Beat that!" and a score that the shortest solution beats. */
export const WITH_SCORE = inRepository("tests/fixtures/challenge-with-score.jpg");

export const linkFrom = (name: string): string => `#challenge/from/${encodeURIComponent(name)}`;
