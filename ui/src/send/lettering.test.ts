import { expect, test } from "vitest";
import { fit } from "./lettering";

/** Every letter is a square. */
const set = (text: string, height: number) =>
  fit({ text, size: 40, top: 0, bottom: height }, 400, (line, size) => [...line].length * size);

test("words wrap at spaces, and shrink only when their lines are too many or too long", () => {
  expect(set("Fox sent a puzzle", 110)).toEqual({ size: 40, lines: ["Fox sent a", "puzzle"] });
  expect(set("Fox sent a puzzle", 55)).toEqual({ size: 22, lines: ["Fox sent a puzzle"] });
  expect(set("W".repeat(20), 110)).toEqual({ size: 20, lines: ["W".repeat(20)] });
});

test("Japanese wraps between letters, but never before a full stop or inside an emoji", () => {
  expect(set("写真を保存してください", 110).lines).toEqual(["写真を保存してくださ", "い"]);
  expect(set("写真を保存しましたよ。", 110).lines).toEqual(["写真を保存しました", "よ。"]);
  expect(set("家族家族家族家族👨‍👩‍👧", 110).lines).toEqual(["家族家族家族家族", "👨‍👩‍👧"]);
});

test("a word that no line can hold is broken between letters, with their marks", () => {
  expect(set("수".repeat(50), 110)).toEqual({
    size: 20,
    lines: [20, 20, 10].map((count) => "수".repeat(count)),
  });
  expect(set(`ก${"ที่".repeat(8)}`, 110).lines).toEqual([`ก${"ที่".repeat(6)}`, "ที่".repeat(2)]);
});
