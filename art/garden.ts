// What several of the pictures share: flowers, butterflies, stars, eyes and fronds.
import {
  type Art,
  type Dice,
  type Point,
  bezier,
  disc,
  line,
  mix,
  oval,
  path,
  place,
  polar,
  through,
  times,
} from "./shapes";

export const INK = "#2b2140";

export const flower = (x: number, y: number, r: number, petal: string, heart: string, petals = 6): Art =>
  place(x, y, r / 50, [
    times(petals, (i) =>
      place(
        0,
        0,
        1,
        [oval(0, -29, 95 / petals + 1, 22, petal), oval(0, -20, 5, 11, mix(petal, heart, 0.45))],
        (360 * i) / petals,
      ),
    ),
    disc(0, 0, 14, heart),
    disc(-4, -4, 6, "#ffffff", 0.4),
  ]);

export function butterfly(
  x: number,
  y: number,
  scale: number,
  wing: string,
  spot: string,
  degrees: number,
): Art {
  const half = [
    path("M0 0C10-50 70-62 64-22C62-4 30 2 0 2Z", wing),
    path("M0 2C40 0 56 14 46 36C34 54 6 36 0 2Z", mix(wing, INK, 0.22)),
    disc(42, -26, 10, spot),
    disc(29, 23, 7, spot),
    line("M0-16Q4-38 16-44", INK, 2.5),
  ];
  return place(x, y, scale, [half, place(0, 0, -1, half), oval(0, 4, 5, 24, INK)], degrees);
}

export const star = (x: number, y: number, r: number, fill: string, points = 5, waist = 0.48): Art =>
  path(
    `${through(times(2 * points, (i) => polar((180 * i) / points, i % 2 ? r * waist : r, [x, y])))}Z`,
    fill,
  );

/** Small stars strewn over the sky above `horizon`. */
export const nightStars = (dice: Dice, count: number, horizon: number): Art =>
  times(count, (i) => {
    const [x, y] = [dice.between(0, 1000), dice.between(0, horizon)];
    return i % 9
      ? disc(x, y, dice.between(0.8, 2.6), "#ffffff", dice.between(0.4, 1))
      : star(x, y, dice.between(6, 12), "#fff4c8", 4, 0.25);
  });

export const eye = (x: number, y: number, r: number, iris = INK): Art => [
  disc(x, y, r, "#ffffff"),
  disc(x + r * 0.08, y + r * 0.05, r * 0.76, iris),
  disc(x + r * 0.08, y + r * 0.05, r * 0.5, INK),
  disc(x - r * 0.2, y - r * 0.25, r * 0.22, "#ffffff"),
];

export const sun = (x: number, y: number, r: number): Art => [
  times(12, (i) => place(x, y, r / 60, path("M-13-68L0-104L13-68Z", i % 2 ? "#ff9d1e" : "#ffc61e"), i * 30)),
  disc(x, y, r, "#ffd230"),
  disc(x - r * 0.12, y - r * 0.12, r * 0.78, "#ffe25e"),
];

/** A palm's or a fern's leaf along a curve. */
export function frond(curve: Point[], width: number, dark: string, lit: string): Art {
  const blades = times(15, (i) => {
    const t = (i + 1) / 15.5;
    const [[x, y], [nx, ny]] = [bezier(curve, t), bezier(curve, t + 0.01)];
    const heading = (Math.atan2(nx - x, y - ny) * 180) / Math.PI;
    const size = (width / 100) * (0.35 + 0.65 * Math.sin(Math.PI * t ** 0.7));
    const blade = (fill: string, turn: number): Art =>
      place(x, y, size, path("M0 0Q-20-50 0-100Q20-50 0 0Z", fill), heading + turn);
    return [blade(dark, -58 + 26 * t), blade(lit, 58 - 26 * t)];
  });
  return [blades, line(through(times(20, (i) => bezier(curve, i / 19))), dark, width / 18)];
}

export function palm(foot: Point, top: Point, reach: number, trunk: string, dark: string, lit: string): Art {
  const spine: Point[] = [foot, [foot[0], (foot[1] + top[1]) / 2], top];
  const rings = times(14, (i) =>
    oval(
      ...bezier(spine, i / 13),
      reach * (0.1 - i * 0.0025),
      Math.abs(foot[1] - top[1]) / 19,
      mix(trunk, INK, i % 2 ? 0.22 : 0),
    ),
  );
  const fronds = [-112, 108, -74, 72, -32, 26].map((degrees) => {
    const [x, y] = polar(degrees, reach, top);
    return frond(
      [top, polar(degrees * 0.7, reach * 0.8, top), [x, y + reach * 0.22]],
      reach * 0.3,
      dark,
      lit,
    );
  });
  return [rings, fronds];
}

export const pine = (x: number, y: number, height: number, dark: string, lit: string): Art =>
  place(x, y, height / 100, [
    path("M-4 0V-14H4V0Z", mix(dark, INK, 0.6)),
    times(4, (i) =>
      place(0, -10 - i * 19, 1 - i * 0.19, [
        path("M-33 0Q-12-16 0-40Q12-16 33 0Q0 8-33 0Z", dark),
        path("M0-40Q12-16 33 0Q20-2 14-9Q6-4 0-14Q-8-8-14-16Q-6-26 0-40Z", lit),
      ]),
    ),
  ]);
