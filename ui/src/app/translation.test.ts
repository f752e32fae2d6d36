// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test } from "vitest";
import { keepUpWithTranslation } from "./translation";

let stop: () => void;
beforeEach(() => void (stop = keepUpWithTranslation()));
afterEach(() => stop());

const SWAPS = {
  "in one step": (text: Text, font: Element) => text.replaceWith(font),
  "in two steps": (text: Text, font: Element) => (text.before(font), text.remove()),
};

async function translated(swap: (text: Text, font: Element) => void): Promise<[Text, Element]> {
  const [text, font] = [document.createTextNode("one"), document.createElement("font")];
  document.body.replaceChildren(text);
  font.textContent = "un";
  swap(text, font);
  await expect.poll(() => text.isConnected).toBe(true);
  expect(shown()).toBe("un");
  return [text, font];
}

const shown = (): string | null => document.body.textContent;

test.for(Object.entries(SWAPS))(
  "text that is translated %s can be changed, added to and removed",
  async ([, swap]) => {
    let [text] = await translated(swap);
    text.before("zero ");
    expect(shown()).toBe("zero un");
    text.data = "two";
    await expect.poll(shown).toBe("zero two");

    [text] = await translated(swap);
    text.remove();
    await expect.poll(shown).toBe("");
  },
);

test("text comes back when the browser takes its translation away", async () => {
  const [, font] = await translated(SWAPS["in one step"]);
  font.remove();
  await expect.poll(shown).toBe("one");
});
