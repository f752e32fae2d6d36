// The reef's fish, which face right, and its jellyfish.
import { DEEP, PEARL, dark, light } from "./corals";
import { type Art, type Dice, disc, inside, line, mix, oval, path, times, wash } from "./shapes";

const eye = (x: number, y: number, r: number): Art => [
  disc(x, y, r, PEARL),
  disc(x + r / 6, y, r * 0.66, DEEP),
];

export const sardine = (colour: string, belly: string): Art => [
  path("M20 0Q6-11-13-1L-22-7L-19 0L-22 7L-13 1Q6 11 20 0Z", colour),
  [path("M20 0Q6 11-13 1Z", mix(colour, belly, 0.55)), disc(13, -1, 1.3, DEEP)],
];

export const clownfish: Art = [
  ["M-30 0C-60-34-64 30-30 4Z", "M-24-10Q-20-32-4-22Q10-36 20-18Z", "M-22 10Q-18 30-4 18Q10 34 14 16Z"].map(
    (fin) => [[line(fin, DEEP, 3.5), path(fin, "#ff8a2a")]],
  ),
  inside("M44 2C36-28-14-28-36-5V7C-14 26 34 28 44 2Z", "#ff7420", [
    oval(4, 24, 44, 14, "#ffa640"),
    ["M20-26Q10 0 20 26", "M-8-26Q2 0-8 26", "M-32-20Q-28 0-32 20"].map((d) => [
      line(d, DEEP, 11),
      line(d, "#ffffff", 7.5),
    ]),
  ]),
  [eye(31, -4, 4), path("M11 5Q-4 2-1 14Q8 16 11 5Z", "#d9481b")],
];

export const butterflyfish: Art = [
  path("M-30 0L-52-14Q-47 0-52 14Z", "#ffb020"),
  inside("M50 4L34-6C20-42-40-50-34 0C-40 48 20 40 34 10Z", "#ffd230", [
    [oval(22, 2, 26, 42, PEARL), times(5, (i) => line(`M${6 - i * 9} -36q-12 36 0 72`, "#f59a1e", 2.2))],
    [
      line("M10-34Q20 0 10 34", DEEP, 7),
      disc(50, 4, 9, "#ffb020"),
      line("M-8-37Q-40-30-35 0Q-38 30-8 36", "#f2622a", 9),
    ],
  ]),
  eye(28, -2, 4.6),
];

export const angelfish = (body: string, stripe: string): Art => [
  [
    path("M-32 0L-58-18Q-50 0-58 18Z", stripe),
    path("M20-20Q-6-52-50-40Q-30-22-30 0Q-30 22-48 38Q-6 48 18 20Z", dark(body, 0.2)),
  ],
  line("M20-20Q-6-52-50-40M-48 38Q-6 48 18 20", stripe, 2.4),
  inside("M48 3C30-40-26-38-38 0C-26 36 30 38 48 3Z", body, [
    times(7, (i) => line(`M${20 - i * 9} -34q-16 34 0 68`, stripe, 2.8)),
    [oval(42, 2, 20, 30, light(body, 0.6)), oval(0, 34, 50, 18, DEEP, 0.2)],
  ]),
  [eye(32, -4, 4), path("M18 6L0 2Q-2 18 18 6Z", stripe)],
];

export function jellyfish(dice: Dice, colour: string): Art {
  const trail = (x: number, length: number): string =>
    `M${x} 0q${dice.between(5, 11)} ${length / 6} 0 ${length / 3}t0 ${length / 3}t0 ${length / 3}`;
  return [
    times(8, (i) => line(trail(i * 9 - 31, dice.between(70, 125)), light(colour), 1.3, 0.8)),
    times(3, (i) => line(trail(i * 11 - 11, dice.between(60, 90)), colour, 6, 0.85)),
    wash(
      `M-40 0C-44-58 44-58 40 0${"q-6.67 10-13.33 0".repeat(6)}Z`,
      [0, -44],
      [0, 6],
      [light(colour, 0.75), colour],
    ),
    line("M-4-38Q-24-26-25-2M0-38V0M4-38Q24-26 25-2", PEARL, 1.6, 0.6),
  ];
}
