// Koi among water lilies, from above.
import { INK } from "./garden";
import { leaf } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
  blob,
  disc,
  fade,
  glow,
  inside,
  line,
  mix,
  oval,
  path,
  picture,
  place,
  polar,
  times,
  wash,
} from "./shapes";

const BODY = "M0-150C56-146 66-50 50 20C38 76 10 120-26 164C-20 110-34 70-46 14C-62-60-54-146 0-150Z";

function koi(dice: Dice, skin: string, patches: string[]): Art {
  const fin = (x: number, y: number, size: number, degrees: number): Art =>
    place(
      x,
      y,
      size,
      [
        path("M0 0C-40 30-36 84-8 96C20 90 40 40 0 0Z", mix(skin, "#ffffff", 0.4), 0.85),
        line("M0 6L-20 74M0 6L-6 88M0 6L12 70", patches[0] ?? skin, 2, 0.6),
      ],
      degrees,
    );
  const patch = (colour: string, i: number): Art =>
    path(blob(times(7, (k) => polar(k * 51, dice.between(28, 56), [dice.around(22), i * 74 - 104]))), colour);
  const scales = times(40, (i) =>
    line(
      `M${(i % 5) * 22 - 56 + (Math.floor(i / 5) % 2) * 11} ${Math.floor(i / 5) * 20 - 60}q10 14 20 0`,
      INK,
      1.4,
      0.16,
    ),
  );
  return [
    place(16, 22, 1, path(BODY, "#04283c", 0.35)),
    [
      fin(-42, -66, 0.9, 58),
      fin(46, -66, 0.9, -58),
      fin(-30, 50, 0.5, 40),
      fin(32, 56, 0.5, -30),
      fin(-22, 146, 1.1, 52),
      fin(-22, 146, 1.1, -4),
    ],
    inside(BODY, skin, [patches.map(patch), scales, line("M2-50Q14 30-6 96", "#ffffff", 5, 0.5)]),
    [disc(-29, -116, 6, INK), disc(30, -116, 6, INK)],
  ];
}

const pad = (x: number, y: number, r: number, green: string, degrees: number): Art => {
  const outline = "M0 0L-16-99A100 100 0 1 0 16-99Z";
  const veins = times(11, (i) =>
    line(`M0 0L${polar(i * 30 + 30, 90).join()}`, mix(green, "#f0ffa0", 0.45), 2.5),
  );
  return [
    disc(x + 10, y + 14, r, "#04283c", 0.3),
    place(
      x,
      y,
      r / 100,
      [
        inside(outline, green, [disc(-24, -18, 84, "#d8f070", 0.2), veins]),
        line(outline, mix(green, INK, 0.3), 3),
      ],
      degrees,
    ),
  ];
};

function lily(x: number, y: number, r: number, colour: string): Art {
  const ring = (size: number, turn: number, pale: number): Art =>
    times(9, (i) =>
      place(
        0,
        0,
        size,
        [
          path("M0 0C-34-40-20-80 0-100C20-80 34-40 0 0Z", mix(colour, "#ffffff", pale)),
          line("M0-20V-80", colour, 2, 0.6),
        ],
        i * 40 + turn,
      ),
    );
  return place(x, y, r / 100, [
    disc(6, 8, 80, INK, 0.2),
    ring(1, 0, 0),
    ring(0.8, 20, 0.35),
    ring(0.55, 0, 0.7),
    times(14, (i) => disc(...polar(i * 26, 17), 6, "#ffa818")),
    disc(0, 0, 13, "#ffe040"),
  ]);
}

const dragonfly = (): Art => [
  [-104, -72, 72, 104].map((degrees) => place(0, 0, 1, oval(0, -48, 13, 46, "#e8fbff", 0.8), degrees)),
  line("M0-10V92", "#e8283c", 9),
  oval(0, -4, 10, 20, "#a81430"),
  disc(0, -28, 11, "#2a1c48"),
];

export function pond(): string {
  const dice = new Dice(31);
  const pebble = (x: number, y: number, r: number): Art => {
    const colour = dice.pick(["#b8b0a8", "#8c8c98", "#d8c8b0", "#a08878"]);
    return [
      oval(x + 5, y + 7, r, r * 0.8, INK, 0.35),
      oval(x, y, r, r * 0.8, colour),
      oval(x - r * 0.2, y - r * 0.2, r * 0.6, r * 0.4, "#ffffff", 0.25),
    ];
  };
  const ripples = (x: number, y: number): Art =>
    times(4, (i) =>
      line(`M${x - 26 - i * 24} ${y}a${26 + i * 24} ${26 + i * 24} 0 1 1 0 .1`, "#d8fbff", 3, 0.5 - i * 0.1),
    );
  return picture([
    wash(CANVAS, [0, 0], [1000, 1000], ["#28b8b8", "#1078a0", "#123c80"]),
    glow(CANVAS, [420, 420], 520, ["#58e0d860", "#58e0d800"]),
    fade(
      0.16,
      times(130, () => pebble(dice.between(0, 1000), dice.between(0, 1000), dice.between(10, 30))),
    ),
    [ripples(560, 110), ripples(130, 560), ripples(700, 700)],
    place(370, 370, 1.25, koi(dice, "#fffaf0", ["#f03820", "#f03820", INK, "#f03820"]), 48),
    place(690, 540, 1.15, koi(dice, "#ff8418", ["#ffffff", "#ff8418", "#ffffff"]), 172),
    place(380, 740, 1, koi(dice, "#ffd030", ["#ffe890", "#f0a010", "#ffe890"]), -74),
    place(700, 170, 0.62, koi(dice, "#343454", ["#ff8418", "#ffffff", "#ff8418"]), 110),
    [
      pad(110, 130, 140, "#38a048", 130),
      pad(290, 60, 70, "#78bc40", 200),
      pad(920, 330, 110, "#2c9058", -80),
      pad(70, 700, 96, "#68b440", 70),
      pad(640, 920, 110, "#38a048", -20),
      pad(930, 620, 60, "#88c040", 240),
    ],
    [
      lily(130, 140, 104, "#f8589c"),
      lily(910, 330, 80, "#c8d8f8"),
      lily(630, 910, 84, "#a868f0"),
      lily(70, 700, 56, "#ffb838"),
    ],
    times(16, (i) => pebble(...polar(i * 7 - 100, 150 + (i % 2) * 60, [1040, 1040]), dice.between(30, 48))),
    times(9, (i) => pebble(i * 42 - 10, 960 + i * i * 0.7 + (i % 2) * 30, dice.between(32, 50))),
    times(7, (i) => leaf([1010, -10], dice.between(150, 230), 185 + i * 13, "#b82828", "#f87838")),
    place(120, 400, 0.95, dragonfly(), 36),
  ]);
}
