// Names and notes, as a paste or an input method delivers them.

import { en } from "../ui/src/text/en";
import { PHOTO } from "./support/files";
import { expect, test } from "./support/fixtures";

test("a note is cleaned of marks, and outlives Escape and Back", { tag: "@app" }, async ({ player }) => {
  const { page, bridge } = player;
  await player.open();
  await bridge.device("pick", PHOTO);
  await player.press(en.home.choosePhoto, en.challenge.send);

  const name = page.getByLabel(en.challenge.yourName);
  await name.focus();
  await page.keyboard.insertText(`\u202a\u2068${"م".repeat(33)}\u2069\u202c`);
  await expect(name).toHaveValue("م".repeat(32));

  const note = page.getByLabel(en.challenge.note);
  await note.focus();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.imeSetComposition", { text: "おめ", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press("Escape");
  await page.keyboard.insertText("おめでとう");
  await expect(note).toHaveValue("おめでとう");

  await page.keyboard.press("Escape");
  await expect(note).toHaveCount(0);
  await player.press(en.challenge.send);
  await expect(note).toHaveValue("おめでとう");
});
