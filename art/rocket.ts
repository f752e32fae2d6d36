// A red rocket among planets.
import { INK, eye, nightStars, star } from "./garden";
import {
  type Art,
  CANVAS,
  Dice,
  disc,
  glow,
  inside,
  line,
  mix,
  oval,
  path,
  picture,
  place,
  rect,
  times,
  wash,
} from "./shapes";

const ROUND = "M-100 0a100 100 0 1 1 0 .1Z";
const night = path("M-120 120V-20A112 112 0 0 0 70 80L120 120Z", INK, 0.25);

const planet = (x: number, y: number, r: number, fill: string, marks: Art, degrees = 0): Art =>
  place(x, y, r / 100, [disc(0, 0, 110, fill, 0.18), inside(ROUND, fill, [marks, night])], degrees);

const bands = (colours: string[]): Art =>
  colours.map((colour, i) => line(`M-110 ${i * 40 - 72}q55 22 110 6t110 4`, colour, 17));

const craters = (dice: Dice, colour: string): Art =>
  times(9, (i) => {
    const [x, y, r] = [
      (i % 3) * 62 - 62 + dice.around(16),
      Math.floor(i / 3) * 62 - 62 + dice.around(16),
      dice.between(9, 22),
    ];
    return [disc(x, y, r, colour), disc(x + r * 0.2, y + r * 0.2, r * 0.7, mix(colour, "#ffffff", 0.25))];
  });

function ship(): Art {
  const fin = path("M-84 70C-170 110-196 200-180 290C-140 240-110 220-66 214Z", "#f0382e");
  const flame = (scale: number, fill: string): Art =>
    place(0, 240, scale, path("M-62 0C-110 110-30 200 0 300C30 200 110 110 62 0Z", fill));
  return [
    flame(1, "#ff5a2a"),
    flame(0.72, "#ffb01e"),
    flame(0.42, "#fff6c0"),
    fin,
    place(0, 0, -1, fin),
    path("M-58 200H58L70 250H-70Z", "#596080"),
    inside("M0-340C130-220 140 40 76 216H-76C-140 40-130-220 0-340Z", "#fdf8f0", [
      path("M-140-350H140V-176Q0-214-140-176Z", "#f0382e"),
      times(6, (i) => rect(i * 44 - 132, 92 + (i % 2) * 40, 44, 40, "#1f8fd6")),
      path("M30-340C110-160 96 60 44 216H150V-340Z", INK, 0.14),
    ]),
    rect(-12, 150, 24, 150, "#c8202a", 12),
    disc(0, -54, 76, "#ffc61e"),
    inside("M-60-54a60 60 0 1 1 0 .1Z", "#54c8f0", [
      disc(-34, -78, 15, "#a8642e"),
      disc(34, -78, 15, "#a8642e"),
      disc(0, -42, 44, "#c8803c"),
      oval(0, -28, 20, 16, "#ffe2b8"),
      [disc(-17, -52, 5.5, INK), disc(17, -52, 5.5, INK), oval(0, -35, 7, 5, INK)],
      line("M-9-23q9 8 18 0", INK, 3),
    ]),
  ];
}

const saucer = (): Art => [
  path("M-44 20L-96 150H96L44 20Z", "#b8ff9a", 0.28),
  disc(0, -22, 54, "#a8ecff", 0.85),
  oval(0, -22, 30, 34, "#5cd040"),
  eye(0, -32, 15),
  oval(0, 10, 108, 30, "#a050e8"),
  times(5, (i) => disc(i * 38 - 76, 18 - Math.abs(i - 2) * 5, 8, "#ffe25e")),
];

export function rocket(): string {
  const dice = new Dice(5);
  const land = path(
    "M-80-70C-30-96 10-60-10-30S-50-10-30 20S-40 80-66 40S-110-40-80-70ZM30-60C70-80 110-20 84 10S70 80 40 60S50 10 24-6S10-50 30-60Z",
    "#4cc85a",
  );
  const ring = (d: string): Art => [line(d, "#ffe9b0", 17), line(d, "#e8862e", 5)];
  return picture([
    wash(CANVAS, [0, 0], [1000, 1000], ["#141a66", "#3c1c8a", "#0c3a80"]),
    glow(CANVAS, [120, 560], 420, ["#e0409ca0", "#e0409c00"]),
    glow(CANVAS, [900, 520], 380, ["#18c8c890", "#18c8c800"]),
    nightStars(dice, 220, 1000),
    place(
      190,
      170,
      1,
      [
        ring("M-170 0A170 44 0 0 1 170 0"),
        planet(0, 0, 100, "#ffb838", bands(["#ff8a2a", "#ffe08a", "#f0662a", "#ffd060"])),
        ring("M-170 0A170 44 0 0 0 170 0"),
      ],
      -22,
    ),
    planet(900, 110, 84, "#e8e4f0", craters(dice, "#a8a4c4")),
    planet(610, 900, 150, "#2a8cf0", [land, line("M-70-20h50M20-76h40M10 34h70", "#ffffff", 11, 0.85)], 12),
    planet(96, 470, 62, "#ff6a4a", craters(dice, "#c03424")),
    planet(900, 850, 72, "#ff7ac0", bands(["#c040b0", "#ffc0e0", "#c040b0", "#ffc0e0"]), 30),
    wash("M470 96L330 -10H470L500 70Z", [490, 90], [380, -10], ["#9ae8ff", "#9ae8ff00"]),
    star(490, 92, 44, "#ffffff"),
    [
      star(330, 340, 36, "#ffd230"),
      star(70, 690, 40, "#7af0e0"),
      star(900, 360, 46, "#ffd230"),
      star(690, 690, 30, "#ff9ad0"),
      star(370, 940, 28, "#ffd230"),
    ],
    [
      [60, 960, 100],
      [170, 930, 70],
      [90, 850, 56],
      [250, 990, 60],
    ].map(([x = 0, y = 0, r = 0]) => [disc(x, y, r, "#c8b8f0"), disc(x + 8, y - 10, r * 0.84, "#ffffff")]),
    place(850, 580, 1, saucer(), 10),
    place(520, 460, 1.04, ship(), 40),
  ]);
}
