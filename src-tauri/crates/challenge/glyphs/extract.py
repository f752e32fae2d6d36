#!/usr/bin/env python3
"""Writes outlines.txt: printable ASCII and the letters in ../src/words.rs, from Noto Sans CJK KR Bold.

Needs Debian's fonts-noto-cjk and `pip install fonttools`.

Each line is a letter, its advance, and its contours, each after a semicolon. Commas part a contour's
segments: one point for a line, or three for a cubic curve. An em is 1000 units, and y points up.
"""

from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTCollection

HERE = Path(__file__).parent
FONTS = TTCollection("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc", lazy=True)
FONT = next(font for font in FONTS if font["name"].getDebugName(1) == "Noto Sans CJK KR")


def line(letter: str) -> str:
    glyph, pen = FONT.getGlyphSet()[FONT.getBestCmap()[ord(letter)]], RecordingPen()
    glyph.draw(pen)
    path = "".join(
        (";" if verb == "moveTo" else ",") + " ".join(f"{round(x)} {round(y)}" for x, y in points)
        for verb, points in pen.value
        if points
    )
    return f"{letter}{glyph.width}{path or ';'}\n"


letters = set(map(chr, range(32, 127))) | set((HERE / "../src/words.rs").read_text("utf-8")) - {"\n"}
(HERE / "outlines.txt").write_text("".join(map(line, sorted(letters))), "utf-8")
