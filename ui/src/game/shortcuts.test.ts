import { expect, test } from "vitest";
import { shortcutOf } from "./shortcuts";

test.each([
  ["German Z", { key: "z", code: "KeyY" }, "undo"],
  ["French Z", { key: "z", code: "KeyW" }, "undo"],
  ["French W", { key: "w", code: "KeyZ" }, undefined],
  ["the Z key in Korean", { key: "ㅋ", code: "KeyZ" }, "undo"],
  ["the H key in Russian", { key: "р", code: "KeyH" }, "hint"],
  ["Ctrl+Shift+Z", { key: "Z", code: "KeyZ", ctrlKey: true, shiftKey: true }, "redo"],
  ["Ctrl+H", { key: "h", code: "KeyH", ctrlKey: true }, undefined],
  ["Command+P", { key: "p", code: "KeyP", metaKey: true }, undefined],
])("%s", (_, press, shortcut) => {
  expect(shortcutOf(press as KeyboardEvent)).toBe(shortcut);
});
