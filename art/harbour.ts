// A hillside town above its harbour, late in the afternoon, seen from under a lemon tree.
import { boats, reflection } from "./boats";
import { bird, cloud, leaf, mountains } from "./scenery";
import {
  type Art,
  type Point,
  CANVAS,
  Dice,
  below,
  bezier,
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
  ramp,
  sliver,
  through,
  times,
  wash,
} from "./shapes";
import { WATERLINE, headland, quay, town } from "./shore";
import { CREAM, INK, shaded } from "./buildings";

const SUN: Point = [715, 325];
const HORIZON = 455;
const SEA = ["#ffdca6", "#6fd0c6", "#27adb5", "#14879f", "#126088", "#173f70"];
const seaAt = (y: number): string => ramp(SEA, (y - HORIZON) / (1000 - HORIZON));

function sky(dice: Dice): Art {
  return [
    glow(CANVAS, [740, 470], 880, [
      "#ffc55c",
      "#ffb070",
      "#ffc0a4",
      "#c4dcd4",
      "#62bcd8",
      "#3896d0",
      "#2670bc",
      "#2458a8",
    ]),
    times(12, (i) =>
      path(through([SUN, polar(i * 22 - 124, 900, SUN), polar(i * 22 - 114, 900, SUN)]), "#fff6d8", 0.09),
    ),
    times(7, (i) => disc(...SUN, 78 + i * 34 + i * i * 7, "#fff3c9", 0.13 - i * 0.015)),
    disc(...SUN, 54, "#fffbe6"),
    cloud(dice, [40, 130], 300, CREAM, "#a5b4e0"),
    cloud(dice, [450, 178], 330, "#fffaf0", "#f3b0ac"),
    cloud(dice, [190, 44], 130, CREAM, "#9dc4e8"),
    cloud(dice, [950, 335], 250, "#fff6dc", "#f59a92", -1),
    cloud(dice, [572, 312], 190, "#fff6dc", "#ee8890"),
    cloud(dice, [775, 244], 160, "#fffaf0", "#f5948c"),
    mountains(
      [
        [400, 420],
        [540, 335],
        [610, 405],
        [650, 385],
        [750, 456],
      ],
      HORIZON,
      "#b983ae",
      "#ffc9a0",
      715,
    ),
    mountains(
      [
        [760, 456],
        [850, 398],
        [890, 415],
        [965, 362],
        [1040, 420],
      ],
      HORIZON,
      "#a676ad",
      "#ffc0a0",
      715,
    ),
    [bird(365, 58, 1.15, "#ffffff", -10, INK), bird(462, 38, 0.7, "#ffffff", 14, INK)],
    [
      bird(545, 78, 0.9, "#ffffff", 6, INK),
      bird(648, 218, 0.7, "#7a4f86", -8),
      bird(478, 232, 0.85, "#7a4f86", 12),
      bird(560, 240, 0.55, "#7a4f86", 8),
      bird(742, 160, 0.5, "#7a4f86", 10),
    ],
  ];
}

function sea(dice: Dice): Art {
  const swell = (i: number): Art => {
    const y = HORIZON + 545 * (i / 24) ** 1.5;
    const wave = (x: number): number => y + Math.sin(x / (14 + i * 2.6) + i * 2.1) * i * 0.4;
    const tones = [mix(seaAt(y + 20), "#2a3f8f", 0.3), seaAt(y + 20), seaAt(y - 25), seaAt(y + 30)];
    return wash(below(wave), [0, 0], [1090, 0], tones);
  };
  const glint = (): Art => {
    const t = dice.between(0, 1) ** 1.7;
    const x = SUN[0] + dice.around(1) * dice.between(20, 70 + t * 130);
    return sliver(
      x,
      HORIZON + 3 + t * 520,
      dice.between(8, 22 + t * 26),
      2.2 + t * 4,
      "#fff3c4",
      0.95 - t * 0.6,
    );
  };
  return [times(24, swell), times(130, glint)];
}

/** Leaves along a curve, with `fruit` hung from every third one. */
function bough(dice: Dice, curve: Point[], leaves: number, greens: string[], fruit: (at: Point) => Art): Art {
  const sprig = (i: number): Art => {
    const [from, to] = [bezier(curve, i / leaves), bezier(curve, (i + 1) / leaves)];
    const heading = (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;
    const turn = i === leaves - 1 ? 0 : (i % 2 ? 1 : -1) * dice.between(35, 70);
    const green = dice.pick(greens);
    return leaf(to, dice.between(48, 70), heading + turn, green, mix(green, "#b9d964", 0.32));
  };
  return [
    line(through(times(21, (i) => bezier(curve, i / 20))), "#4a3448", 4),
    times(leaves, sprig),
    times(Math.floor(leaves / 3), (i) => fruit(bezier(curve, (i * 3 + 2.5) / leaves))),
  ];
}

function foreground(dice: Dice): Art {
  const greens = ["#124b50", "#1a6655", "#2c7f55"];
  const peel = "M0 8C24 10 28 46 6 58Q0 66-6 58C-28 46-24 10 0 8Z";
  const lemon = (at: Point): Art => {
    const skin = inside(peel, "#f2a516", [oval(-5, 30, 19, 26, "#ffd53d"), oval(-9, 27, 3.5, 9, "#fff3b0")]);
    return place(...at, dice.between(0.85, 1.1), [line("M0 0v9", "#4a3448", 2.5), skin], dice.around(22));
  };
  const blossom =
    (petals: string[]) =>
    (at: Point): Art =>
      times(5, () => {
        const centre = polar(dice.around(180), dice.between(14, 40), at);
        const colour = dice.pick(petals);
        const petal = [
          path("M0 0C-17-10-10-24 0-21C10-24 17-10 0 0Z", colour),
          path("M0 0Q-6-8 0-14Q6-8 0 0Z", shaded(colour, 0.3)),
        ];
        const flower = [
          disc(1, 2, 18, shaded(colour, 0.6)),
          times(5, (i) => place(0, 0, 1, petal, i * 72)),
          disc(0, 0, 3, "#ffe9a0"),
        ];
        return place(...centre, dice.between(0.65, 1), flower, dice.around(36));
      });
  const [pink, orange] = [
    blossom(["#e83a84", "#ff74a8", "#ffa8c4"]),
    blossom(["#ff7a45", "#f25a38", "#ffa24a"]),
  ];
  return [
    [
      bough(
        dice,
        [
          [1030, -10],
          [940, 40],
          [820, 10],
        ],
        11,
        ["#124b50"],
        () => false,
      ),
      bough(
        dice,
        [
          [1030, 10],
          [960, 40],
          [950, 130],
        ],
        8,
        ["#124b50"],
        () => false,
      ),
    ],
    bough(
      dice,
      [
        [1020, 20],
        [850, -10],
        [760, 90],
        [660, 62],
      ],
      13,
      greens,
      lemon,
    ),
    bough(
      dice,
      [
        [1020, 60],
        [930, 70],
        [880, 110],
        [838, 160],
      ],
      8,
      greens,
      lemon,
    ),
    bough(
      dice,
      [
        [1030, 110],
        [990, 130],
        [965, 180],
      ],
      4,
      greens,
      lemon,
    ),
    bough(
      dice,
      [
        [-20, 990],
        [20, 920],
        [10, 880],
        [44, 838],
      ],
      7,
      greens,
      pink,
    ),
    bough(
      dice,
      [
        [-20, 1000],
        [60, 940],
        [130, 930],
      ],
      7,
      greens,
      pink,
    ),
    bough(
      dice,
      [
        [20, 1030],
        [130, 970],
        [236, 984],
      ],
      9,
      greens,
      pink,
    ),
    bough(
      dice,
      [
        [1030, 1010],
        [960, 970],
        [890, 992],
      ],
      6,
      greens,
      orange,
    ),
    bough(
      dice,
      [
        [1020, 1010],
        [1000, 950],
        [984, 915],
      ],
      4,
      greens,
      orange,
    ),
  ];
}

export function harbour(): string {
  const dice = new Dice(11);
  const mirrored = ["#f58fa0", "#ffe9c4", "#6fd8d0", "#ffc53d", "#ff7a58", "#9cc8f0", "#ffd9a8", "#ff9a68"];
  const ripple = (): Art => {
    const y = dice.between(520, 1000);
    return sliver(
      dice.between(0, 1000),
      y,
      dice.between(10, y / 24),
      y / 240,
      mix(seaAt(y), "#c8fff0", 0.4),
      0.8,
    );
  };
  return picture([
    [sky(new Dice(5)), sea(dice), times(150, ripple)],
    times(9, (i) =>
      sliver(250 - i * 6, WATERLINE + i * 6, 440 - i * 10 + dice.around(16), 20, "#17305c", 0.3 - i * 0.03),
    ),
    mirrored.map((colour, i) =>
      fade(0.8, reflection(dice, 24 + i * 80, WATERLINE + 8, 84, dice.between(80, 130), colour)),
    ),
    [reflection(dice, 868, 660, 70, 130, "#ffd9c4"), headland(dice), town(new Dice(8)), quay(dice)],
    [boats(dice), foreground(new Dice(21))],
  ]);
}
