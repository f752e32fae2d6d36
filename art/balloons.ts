// Hot-air balloons over patchwork fields and a river, at sunrise.
import { landmarks } from "./landmarks";
import { bird, cloud, mountains } from "./scenery";
import {
  type Art,
  type Point,
  CANVAS,
  Dice,
  arch,
  clamp,
  cycle,
  disc,
  glow,
  inside,
  lerp,
  line,
  mix,
  oval,
  path,
  picture,
  place,
  polar,
  ramp,
  rect,
  through,
  times,
  wash,
} from "./shapes";
import { CORAL, CREAM, GOLD, NAVY, ROSE, SUN, TEAL, fields } from "./valley";

function sky(dice: Dice): Art {
  const ray = (i: number): Art =>
    path(through([SUN, polar(i * 15 - 98, 1000, SUN), polar(i * 15 - 91, 1000, SUN)]), "#fff0c0", 0.085);
  const star = (i: number): Art => {
    const at = polar(i * 137.5, 48 + i * 4.4, [62, 60]);
    return place(...at, dice.between(0.35, 1.05), path("M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z", CREAM));
  };
  const range = (foot: number, rock: string, mist: string, heights: number[]): Art => {
    const ridge = heights.map((height, i): Point => [i * 78 - 50 + dice.around(16), foot - height]);
    return mountains(ridge, foot + 30, rock, mist, SUN[0]);
  };
  return [
    glow(CANVAS, [660, 500], 830, ["#ffe9a0", "#ffbf78", "#f98f80", "#c76fa2", "#6c5cac", "#28357e"]),
    wash(CANVAS, [1000, 0], [760, 330], ["#2fa3c4d0", "#5fb0d000"]),
    [times(14, ray), times(4, (i) => disc(...SUN, 84 + i * 30 + i * i * 9, "#fff6cf", 0.24 - i * 0.05))],
    [
      disc(...SUN, 60, "#fffdec"),
      times(34, star),
      path("M62 34a27 27 0 1 0 30 38a24 24 0 0 1-30-38Z", CREAM),
    ],
    cloud(dice, [50, 290], 280, "#ffc2b0", "#9a66b0"),
    cloud(dice, [520, 92], 270, "#ffd9c4", "#c274ac"),
    cloud(dice, [950, 130], 240, "#fff1d6", "#c796c4", -1),
    cloud(dice, [590, 306], 190, "#fff6dc", "#f9927e"),
    cloud(dice, [935, 378], 240, "#fff1c4", "#f2808a", -1),
    cloud(dice, [190, 412], 230, "#ffd9b8", "#d06f9e"),
    range(530, "#a765a6", "#ffc296", [70, 112, 76, 118, 62, 96, 60, 92, 40, 8, 44, 94, 66, 128, 80]),
    range(556, "#5f54a0", "#f7b098", [50, 90, 52, 78, 26, 50, 30, 58, 20, 22, 18, 60, 40, 88, 56]),
    times(7, (i) => bird(610 + i * 22, 335 + Math.abs(i - 2) * 9, 0.3, "#8a3f6e", dice.around(14))),
    balloon(948, 38, 20, (gore) => cycle([ROSE, GOLD], gore)),
    [bird(690, 40, 0.6, CREAM, -10), bird(742, 26, 0.42, CREAM, 10), bird(662, 122, 0.45, CREAM, 4)],
  ];
}

type Pattern = (gore: number, band: number) => string;
const GORES = 12;
const BANDS = 14;

/** A point on an envelope of radius 100: `u` runs from left to right and `v` from crown to mouth. */
function envelope(u: number, v: number): Point {
  const taper = clamp((v - 0.62) / 0.38);
  const [x, y] = polar(Math.min(v / 0.62, 1) * 122, 100);
  const radius = lerp(x, 19, taper) + 3 * Math.sin(Math.PI * taper);
  const turn = (u - 0.5) * Math.PI;
  return [radius * Math.sin(turn), lerp(y, 134, taper) - 0.1 * radius * Math.cos(turn) * Math.sin(v * 2.2)];
}

function balloon(x: number, y: number, radius: number, pattern: Pattern, zigzag = 0, tilt = 0): Art {
  const seam = (u: number, from: number, to: number, steps: number): Point[] =>
    times(steps + 1, (i) => envelope(u, clamp(lerp(from, to, i / steps))));
  const strip = (left: number, right: number): string =>
    through([...seam(left, 0, 1, 50), ...seam(right, 1, 0, 50)]);
  const distant = (colour: string): string => mix(colour, "#f9b09c", clamp((60 - radius) / 110));
  // A panel is two half gores, so that its hem can dip in the middle.
  const panel = (half: number, band: number): Art => {
    const side = (edge: number, from: number, to: number): Point[] => {
      const dip = edge % 2 ? zigzag : 0;
      return seam(edge / GORES / 2, (from + dip) / BANDS, (to + dip) / BANDS, 5);
    };
    const d = `${through([...side(half, band, band + 1), ...side(half + 1, band + 1, band)])}Z`;
    const colour = distant(pattern(Math.floor(half / 2), Math.max(band, 0)));
    return [path(d, colour), line(d, colour, 0.4)];
  };
  const sun = x < SUN[0] ? 1 : -1;
  const passenger = (px: number, coat: string): Art => [
    arch(px, 162, 7, 7, coat),
    disc(px, 152.4, 3, "#4a2848"),
    disc(px + 0.7, 153.2, 2.2, "#e89868"),
  ];
  const art = [
    times(BANDS + 1, (band) => times(GORES * 2, (half) => panel(half, band - 1))),
    times(GORES, (gore) => path(strip(gore / GORES, (gore + 0.26) / GORES), NAVY, 0.09)),
    glow(strip(0, 1), [48, -8], 175, ["#fff0b040", "#fff0b008", "#3a2a7a30", "#2a2070a0"]),
    glow(strip(0, 1), [0, 136], 62, ["#ffe070e0", "#ffb04000"]),
    [path("M-19 133Q0 129 19 133L15 142H-15Z", distant(NAVY)), oval(0, 142, 15, 2.4, "#ffc860")],
    [
      line("M-15 142L-12 161M15 142L12 161", "#5a3048", 0.9),
      path("M0 134Q6 145 0 147Q-6 145 0 134Z", "#fffbe0"),
      rect(-2.5, 146, 5, 2.4, NAVY),
    ],
    [passenger(-6, TEAL), passenger(6, CORAL)],
    inside("M-13 161H13L11 178Q0 181-11 178Z", distant("#a85a34"), [
      line("M-13 167H13M-13 171H13M-13 175H13M-6 161v20M0 161v20M6 161v20", "#7a4038", 0.6),
      path("M-13 161h9v20h-9Z", NAVY, 0.3),
    ]),
    rect(-14.5, 160, 29, 3.6, distant("#6a3440"), 1.8),
  ];
  return place(x, y, (sun * radius) / 100, art, tilt);
}

export function balloons(): string {
  const sunrise = [
    NAVY,
    NAVY,
    TEAL,
    "#6cc9b8",
    CREAM,
    GOLD,
    "#f98433",
    CORAL,
    "#b82a50",
    CREAM,
    NAVY,
    CORAL,
    CORAL,
    "#f98433",
  ];
  const stripes =
    (...colours: string[]): Pattern =>
    (gore) =>
      cycle(colours, gore);
  const rings =
    (...colours: string[]): Pattern =>
    (_, band) =>
      cycle(colours, band / 2);
  const spiral: Pattern = (gore, band) => ramp([CREAM, GOLD, ROSE, "#7a3f9c"], ((gore + band) % 6) / 5);
  return picture([
    [sky(new Dice(4)), fields(new Dice(9)), landmarks(new Dice(2))],
    [balloon(522, 372, 26, stripes(ROSE, CREAM)), balloon(752, 420, 16, rings(NAVY, GOLD))],
    [balloon(62, 352, 33, rings(GOLD, CREAM, TEAL)), balloon(590, 168, 44, rings(NAVY, CREAM, CORAL), 0.8)],
    [balloon(950, 250, 34, stripes(GOLD, CORAL)), balloon(128, 560, 58, stripes(CORAL, CREAM), 0, -2)],
    balloon(
      800,
      172,
      104,
      (gore, band) => (band === 7 ? GOLD : cycle([band < 7 ? TEAL : NAVY, CREAM], gore)),
      0,
      3,
    ),
    balloon(872, 528, 84, spiral, 0, 2),
    balloon(318, 232, 190, (_, band) => cycle(sunrise, band), 0.75, -3),
  ]);
}
