// Sets words on a canvas, where the device's own fonts shape any script and draw any emoji.

import { TYPE, type Slot } from "./lettering-layout";

export type Block = Slot & { text: string };

export interface Panel {
  width: number;
  height: number;
  colour: string;
  align: "start" | "center";
}

/** The width of some text at a size. */
type Measure = (text: string, size: number) => number;

/** Rather than be set smaller than this, a long word is broken, as a sentence in Thai is. */
const BREAKING_SIZE = 20;
const LETTER = /\P{M}(?:[\p{M}\p{EMod}]|\u200d.)*/gu;
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
/** What a line may end after: a word, or in Chinese and Japanese a letter with the marks that cling to it. */
const PIECE = new RegExp(
  `[${UNSPACED}][ーゃゅょっャュョッ。、，：！？」）\\u2069]*\\s*|[^ ${UNSPACED}]+ *| +`,
  "gu",
);

function wrap(text: string, fits: (line: string) => boolean, mayBreakWords: boolean): string[] {
  const lines: string[] = [];
  const pieces = (text.match(PIECE) ?? []).flatMap((piece) =>
    mayBreakWords && !fits(piece.trimEnd()) ? (piece.match(LETTER) ?? []) : [piece],
  );
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (last >= 0 && fits((lines[last] + piece).trimEnd())) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** The largest size, up to the block's own, at which it fits, and its lines at that size. */
export function fit(block: Block, width: number, measure: Measure): { size: number; lines: string[] } {
  for (let size = block.size; ; size -= TYPE.step) {
    const fits = (line: string): boolean => measure(line, size) <= width;
    const lines = wrap(block.text, fits, size <= BREAKING_SIZE);
    const isLowEnough = lines.length * size * TYPE.lineHeight <= block.bottom - block.top;
    if ((isLowEnough && lines.every(fits)) || size <= TYPE.smallest) return { size, lines };
  }
}

/** A PNG with a clear ground, in base 64, in the page's font, language and direction. */
export function letter({ width, height, colour, align }: Panel, blocks: Block[]): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height, hidden: true });
  // In the page it takes the page's direction, and its language, which chooses the forms of Han letters.
  document.body.append(canvas);
  const context = canvas.getContext("2d")!;
  const { fontFamily } = getComputedStyle(document.body);
  const setSize = (size: number): string => (context.font = `700 ${size}px ${fontFamily}`);
  const measure: Measure = (text, size) => {
    setSize(size);
    return context.measureText(text).width;
  };
  Object.assign(context, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  const start = document.documentElement.dir === "rtl" ? width : 0;
  for (const block of blocks) {
    const { size, lines } = fit(block, width, measure);
    setSize(size);
    lines.forEach((line, index) => {
      const middle =
        (block.top + block.bottom) / 2 + (index - (lines.length - 1) / 2) * size * TYPE.lineHeight;
      context.fillText(line, align === "center" ? width / 2 : start, middle, width);
    });
  }
  canvas.remove();
  return canvas.toDataURL("image/png").split(",")[1]!;
}
