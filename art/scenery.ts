// What the pictures of the outdoors share: clouds, birds, mountains and trees.
import {
  type Art,
  type Dice,
  type Point,
  cycle,
  disc,
  inside,
  lerp,
  line,
  mix,
  oval,
  path,
  place,
  polar,
  sliver,
  through,
  times,
  wash,
} from "./shapes";

/** A flat-bottomed cloud standing on (x, y), lit from the side that `sun` (-1 or 1) points to. */
export function cloud(dice: Dice, [x, y]: Point, width: number, lit: string, shade: string, sun = 1): Art {
  const peak = dice.between(0.7, 1.4);
  const puffs = times(9, (i) => {
    const swell = Math.sin(Math.PI * ((i + 0.5) / 9) ** peak) ** 2;
    const r = 8 + swell * dice.between(13, 22);
    return { cx: lerp(-88, 88, i / 8), cy: -swell * dice.between(10, 28), r };
  });
  const heap = (dx: number, dy: number): string =>
    puffs.map(({ cx, cy, r }) => `M${cx + dx - r} ${cy + dy}a${r} ${r} 0 1 1 0 .01Z`).join("") +
    `M${dx - 80} ${dy + 4}L${dx} ${dy - 26}L${dx + 80} ${dy + 4}Z`;
  return place(x, y, width / 200, [
    inside("M-120-90H120V0H-120Z", "none", [
      inside(heap(0, 0), lit, [
        wash(heap(-6 * sun, 6), [0, -55], [0, 0], [mix(lit, shade, 0.25), mix(lit, shade, 0.8)]),
        wash(heap(-26 * sun, 30), [0, -25], [0, 0], [mix(lit, shade, 0.3), shade]),
      ]),
    ]),
    sliver(0, 0, 135, 6, shade),
    sliver(dice.around(60), 8, 60, 4, mix(lit, shade, 0.4)),
  ]);
}

export function bird(
  x: number,
  y: number,
  scale: number,
  colour: string,
  degrees: number,
  tips = colour,
): Art {
  const wings = "M0 0Q-7-15-17-14L-34-7L-17-8Q-9-5-4 4L4 4Q9-7 17-11L35-14L16-18Q6-15 0 0Z";
  const body = [
    oval(0, 3, 9, 3.2, colour),
    disc(8, 2, 2.8, colour),
    path("M-6 1-16 4-13 8-4 5M10 1l5 2-5 1", colour),
  ];
  return place(
    x,
    y,
    scale,
    [path(wings, colour), path("M-34-7l10-4v3.5M35-14l-11-2.4v4.2", tips), body],
    degrees,
  );
}

/** A range whose `ridge` alternates valleys and peaks, misty at `foot` and shaded away from `sunX`. */
export function mountains(ridge: Point[], foot: number, rock: string, mist: string, sunX: number): Art {
  const top = Math.min(...ridge.map(([, y]) => y));
  const outline = `${through(ridge)}V${foot}H${cycle(ridge, 0)[0]}Z`;
  const faces = ridge.map(([x, y], i) => {
    if (i % 2 === 0) return false;
    const side = x < sunX ? 1 : -1;
    const [vx, vy] = cycle(ridge, i + side);
    const spur = `M${x} ${y}l${-8 * side} 22l${16 * side} 14l${-6 * side} 22L${vx + 30 * side} ${foot}`;
    return path(`${spur}H${vx + 70 * side}L${vx} ${vy}Z`, mix(rock, mist, 0.38));
  });
  return inside(outline, rock, [
    faces,
    wash(outline, [0, top], [0, foot], [`${mist}00`, `${mist}30`, `${mist}e0`]),
  ]);
}

export const cypress = (x: number, y: number, height: number, dark: string, lit: string, sun = 1): Art =>
  place(x, y, (sun * height) / 100, [
    path("M-6 0C-22-20-10-70 0-100C10-70 22-20 6 0Z", dark),
    path("M0-100C10-70 22-20 6 0C8-30 2-60 0-100Z", lit),
  ]);

/** A rounded mass of foliage. */
export function crown(dice: Dice, [x, y]: Point, r: number, dark: string, lit: string, sun = 1): Art {
  const layer = (size: number, shift: number, colour: string): Art => {
    const centre: Point = [x + shift * r * sun, y - shift * r];
    const lobe = (i: number): Art =>
      disc(
        ...polar(i * 51 + dice.around(14), r * size * 0.6, centre),
        r * size * dice.between(0.36, 0.5),
        colour,
      );
    return [disc(...centre, r * size * 0.6, colour), times(7, lobe)];
  };
  return [layer(1, 0, dark), layer(0.72, 0.18, mix(dark, lit, 0.5)), layer(0.4, 0.36, lit)];
}

/** A pointed leaf growing from `from`, in two tones. */
export const leaf = (from: Point, length: number, degrees: number, dark: string, lit: string): Art =>
  place(
    ...from,
    length / 100,
    [
      path("M0 0C-34-24-24-72 0-100C24-72 34-24 0 0Z", dark),
      path("M0 0Q-3-50 0-100C24-72 34-24 0 0Z", lit),
      line("M-1-24l14-16M-1-44l13-16M-1-64l8-11", dark, 1.6, 0.6),
    ],
    degrees,
  );
