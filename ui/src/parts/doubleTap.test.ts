// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test } from "vitest";
import { guardAgainstDoubleTaps } from "./doubleTap";

const OPEN = "<button>Open</button>";
const BIN = `<button><i class="lucide-trash-2"></i></button>`;

let stop: () => void;
let clicks: number;
beforeEach(() => void (stop = guardAgainstDoubleTaps()));
afterEach(() => stop());

/** Puts a control under the finger, in place of what was there. */
function show(html: string): void {
  document.body.innerHTML = html;
  const button = document.querySelector("button")!;
  button.getBoundingClientRect = () => new DOMRect(-24, -24, 48, 48);
  document.elementFromPoint = () => button;
  button.onclick = () => (clicks += 1);
  clicks = 0;
}

function send(time: number, ...types: string[]): void {
  for (const type of types) {
    const event = new PointerEvent(type, { bubbles: true, detail: 1, pointerType: "touch" });
    Object.defineProperties(event, { timeStamp: { value: time }, isTrusted: { value: true } });
    document.querySelector("button")!.dispatchEvent(event);
  }
}

const tap = (time: number): void => send(time, "pointerdown", "pointerup", "click");

test.each([
  [OPEN, 300, 0],
  [OPEN, 500, 1],
  [BIN, 1100, 0],
  [BIN, 1300, 1],
  [`<button class="danger">Delete</button>`, 1100, 0],
  ["<button data-destroys>Restart</button>", 1100, 0],
])("%s, which a tap brought %i ms ago, is clicked %i times", (html, time, expected) => {
  show(OPEN);
  tap(0);
  show(html);
  tap(time);
  expect(clicks).toBe(expected);
});

test("a bin that comes under the finger during a press is not clicked", () => {
  show(OPEN);
  send(0, "pointerdown");
  show(BIN);
  send(200, "pointerup", "click");
  expect(clicks).toBe(0);
});
