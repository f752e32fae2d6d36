// The harbour's buildings. The sun is on the right.
import { crown } from "./scenery";
import {
  type Art,
  type Dice,
  arch,
  cycle,
  disc,
  inside,
  line,
  mix,
  path,
  place,
  rect,
  times,
  wash,
} from "./shapes";

export const CREAM = "#fff3dc";
export const INK = "#25305a";
export const RED = "#d9482b";
export const shaded = (colour: string, depth = 0.36): string => mix(colour, "#53307a", depth);
const sunlit = (colour: string): string => mix(colour, "#fff0bd", 0.35);

function casement(dice: Dice, shutters: string, round: boolean): Art {
  const glass = dice.chance(0.16) ? "#ffe08a" : INK;
  const extra = dice.pick(["none", "none", "none", "balcony", "flowers"]);
  const petals = dice.pick(["#e8336d", RED, CREAM]);
  return [
    round
      ? [arch(0, 15, 12, 18, CREAM), arch(0, 14, 8.4, 15, glass)]
      : [rect(-8, 0, 16, 14, shutters, 0.8), rect(-4.4, -1, 8.8, 15, CREAM), rect(-3.4, 0, 6.8, 14, glass)],
    rect(-6.5, 14, 13, 1.8, CREAM),
    extra === "balcony" && [line("M-9 8H9M-9 8v7M-4.5 8v7M0 8v7M4.5 8v7M9 8v7M-10 15H10", CREAM, 1.2)],
    extra === "flowers" &&
      times(4, (i) => [disc(i * 4 - 6, 15, 3, "#2c7a5b"), disc(i * 4 - 6, 13, 1.9, petals)]),
  ];
}

function shopfront(dice: Dice, w: number, colour: string): Art {
  const stripes = Math.round(w / 8);
  const step = (w - 4) / stripes;
  return [
    rect(6, -26, w - 12, 26, INK),
    rect(9, -20, w - 32, 14, "#ffd27a"),
    rect(w - 20, -20, 11, 20, "#f2a552"),
    times(stripes, (i) =>
      path(`M${4 + i * step} -33h${step}l-2 12a${step / 2} 3.5 0 0 1 ${-step} 0Z`, i % 2 ? CREAM : colour),
    ),
    crown(dice, [3, -7], 7, "#1d6355", "#8fbf5a"),
  ];
}

/** A house with its front's bottom left corner at the origin, and a shaded side wall to the left of that. */
export function house(dice: Dice, bays: number, floors: number, wall: string, shop: boolean): Art {
  const [w, h] = [bays * 23 + 8, floors * 27 + 14];
  const tiles = dice.pick(["#cf4f30", "#e0693a", "#b8402f", "#d85a34"]);
  const shutters = dice.pick(["#17766f", "#2b62a3", "#2c7a5b", "#8e2f45"]);
  const round = dice.chance(0.3);
  const hip = `M-4 ${-h}L6 ${-h - 17}H${w - 12}L${w + 4} ${-h}Z`;
  const ridge = -h - w * 0.32;
  const roof = dice.chance(0.36)
    ? [
        path(`M0 ${1 - h}L${w / 2} ${ridge}L${w} ${1 - h}Z`, sunlit(wall)),
        path(`M-20 ${1 - h}L${w / 2 - 18} ${ridge}h18L0 ${1 - h}Z`, shaded(tiles, 0.25)),
        line(`M-2 ${1 - h}L${w / 2} ${ridge}L${w + 2} ${1 - h}`, tiles, 4),
        [disc(w / 2, -h - 4, 4.6, CREAM), disc(w / 2, -h - 4, 3, INK)],
      ]
    : [
        [rect(w * 0.6, -h - 25, 7, 12, sunlit(wall)), rect(w * 0.6 - 1, -h - 27, 9, 3, shaded(tiles))],
        path(`M-20 ${-h}L-6 ${-h - 17}H7L0 ${-h}Z`, shaded(tiles)),
        path(hip, tiles),
        times(bays * 4, (i) => {
          const t = (i + 0.5) / (bays * 4);
          return line(
            `M${-4 + t * (w + 8)} ${-h - 1}L${6 + t * (w - 18)} ${-h - 16}`,
            sunlit(tiles),
            1.1,
            0.7,
          );
        }),
        rect(0, -h, w, 4, shaded(wall, 0.25)),
      ];
  return [
    rect(-16, -h, 17, h, shaded(wall, 0.42)),
    times(floors, (floor) => rect(-10.5, 12 - h + floor * 27, 4.5, 13, shaded(INK))),
    wash(
      `M0 0V${-h}H${w}V0Z`,
      [w * 0.7, -h],
      [w * 0.3, 0],
      [sunlit(wall), wall, shop ? wall : shaded(wall, 0.3)],
    ),
    times(shop ? floors - 1 : floors, (floor) =>
      times(bays, (bay) => place(15.5 + bay * 23, 11 - h + floor * 27, 1, casement(dice, shutters, round))),
    ),
    roof,
    shop && shopfront(dice, w, dice.pick([RED, shutters])),
  ];
}

export const church: Art = [
  [rect(-72, -112, 64, 50, CREAM), rect(-72, -112, 18, 50, shaded(CREAM))],
  inside("M-76-110C-76-146-50-152-40-162C-30-152-4-146-4-110Z", "#1f9a9a", [
    path("M-80-110V-165H-40Q-60-140-56-110Z", "#176580"),
    line("M-40-162V-110M-40-162Q-18-140-20-110", "#8fe0cf", 1.6),
  ]),
  [line("M-40-162v-12", "#ffd066", 2.5), disc(-40, -164, 4, "#ffd066"), rect(-79, -112, 78, 5, CREAM)],
  times(3, (i) => arch(-62 + i * 21, -86, 8, 16, INK)),
  [rect(-104, -66, 30, 110, shaded(CREAM)), path("M-80 44V-66L-30-88L20-66V44Z", "#ffe6bd")],
  [path("M-108-64L-58-88H-30L-82-64Z", shaded(RED, 0.2)), line("M-82-65L-30-88L22-65", RED, 5)],
  [disc(-30, -56, 12, "#f0a848"), disc(-30, -56, 8.5, "#2b62a3"), line("M-38-56h16M-30-64v16", CREAM, 1.5)],
  times(3, (i) => [arch(-60 + i * 30, -4, 20, 35, "#f0a848"), arch(-60 + i * 30, -4, 13, 31, INK)]),
  [rect(-80, -4, 100, 4, "#f0a848"), times(6, (i) => arch(-69 + i * 15, 26, 9, 19, "#b0788c"))],
  [rect(12, -150, 14, 194, shaded(CREAM)), rect(24, -150, 36, 194, CREAM)],
  [path("M8-150L36-200L64-150Z", RED), path("M8-150L36-200L24-150Z", shaded(RED))],
  [-152, -110, -66].map((y) => rect(9, y, 54, 4, "#f0a848")),
  [arch(42, -114, 17, 28, INK), arch(42, -121, 9, 11, "#ffd066"), arch(42, -34, 8, 20, INK)],
  [disc(42, -86, 12, "#1f9a9a"), disc(42, -86, 9.5, "#ffffff"), line("M42-93v7l5 3", INK, 1.6)],
];

export const lighthouse: Art = [
  inside("M-36 0L-21-200H21L36 0Z", CREAM, [
    times(3, (i) => path(`M-40 ${-i * 72 - 2}l80-22v-34l-80 22Z`, RED)),
    path("M-40 0V-200H-6L-11 0Z", "#53307a", 0.34),
    path("M40 0V-200H16L28 0Z", "#fff0bd", 0.35),
  ]),
  [arch(5, 0, 16, 27, INK), times(3, (i) => arch(4, -62 - i * 48, 8, 15, INK))],
  [path("M-21-194l-11-12h64l-11 12Z", INK), rect(-16, -242, 32, 36, "#ffd866"), disc(0, -227, 8, "#ffffff")],
  line(
    "M-16-242v36M16-242v36M-30-219h60M-30-219v13M-20-219v13M-10-219v13M0-219v13M10-219v13M20-219v13M30-219v13",
    INK,
    1.8,
  ),
  [
    path("M-23-241Q-18-262 0-265Q18-262 23-241Z", RED),
    path("M-23-241Q-18-262 0-265Q-8-255-8-241Z", shaded(RED)),
  ],
  [line("M0-265v-14", INK, 2), disc(0, -268, 3.5, INK)],
];

/** A string of flags hanging from the origin to (dx, dy). */
export function bunting(dx: number, dy: number, sag: number): Art {
  const count = Math.round(Math.hypot(dx, dy) / 12);
  return [
    line(`M0 0Q${dx / 2} ${dy / 2 + 2 * sag} ${dx} ${dy}`, CREAM, 1),
    times(count, (i) => {
      const t = (i + 0.5) / count;
      const flag = path("M-4.5 0h9L0 11Z", cycle([RED, CREAM, "#ffc53d", "#2b62a3", "#f58fa0"], i));
      return place(
        dx * t,
        dy * t + 4 * sag * t * (1 - t),
        1,
        flag,
        (Math.atan(dy / dx) * 180) / Math.PI / 1.5,
      );
    }),
  ];
}
