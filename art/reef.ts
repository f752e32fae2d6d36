// A turtle gliding between two walls of coral, in light that falls from the upper left.
import {
  PEARL,
  anemone,
  boulder,
  brain,
  cushion,
  kelp,
  plates,
  seaFan,
  sponges,
  staghorn,
  starfish,
  urchin,
} from "./corals";
import { angelfish, butterflyfish, clownfish, jellyfish, sardine } from "./sealife";
import {
  type Art,
  type Point,
  CANVAS,
  Dice,
  below,
  bezier,
  cycle,
  glow,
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
import { turtle } from "./turtle";

const SUN: Point = [270, -50];
const CUSHIONS = ["#22b4a4", "#e8508c", "#8a6ae0", "#3f9ce0", "#6cbc58", "#f58a4a", "#c458c8"];
type Coral = [
  grow: (dice: Dice, colour: string) => Art,
  x: number,
  y: number,
  scale: number,
  colour: string,
  lean?: number,
];

function water(dice: Dice): Art {
  const ray = (i: number): Art => {
    const heading = 112 + i * 9.5 + dice.around(2);
    const d = through([SUN, polar(heading, 1300, SUN), polar(heading + dice.between(2.5, 6), 1300, SUN)]);
    return glow(d, SUN, dice.between(750, 1100), ["#f4ffe058", "#d0fff024", "#d0fff000"]);
  };
  const surface = (i: number): Art => {
    const wave = (x: number): number =>
      150 - i * 32 - ((x - 300) / 700) ** 2 * 50 + Math.sin(x / (34 + i * 7) + i * 2) * 9;
    const d = `${through(times(101, (k) => [k * 10, wave(k * 10)]))}V-90H0Z`;
    return wash(d, [300, 0], [1000, 0], ["#e8fff028", "#50f0f024", "#40b0ff30"]);
  };
  const sparkle = (): Art =>
    sliver(
      SUN[0] + dice.around(1) * dice.between(80, 480),
      dice.between(4, 110),
      dice.between(12, 44),
      5,
      "#ffffff",
      0.55,
    );
  return [
    glow(CANVAS, SUN, 1200, ["#e4fcd8", "#52d4cc", "#18a4c0", "#1272b0", "#1c4596", "#22246e"]),
    wash(CANVAS, [1000, 120], [640, 300], ["#4a34a4a0", "#4a34a400"]),
    [times(5, surface), times(13, ray), times(46, sparkle)],
  ];
}

function distance(dice: Dice): Art {
  const bank = (level: number, colour: string, scale: number): Art => {
    const height = (x: number): number =>
      level - ((x - 520) / 500) ** 2 * 300 + Math.sin(x / 37 + level) * 13;
    // A silhouette is the coral with every colour replaced by one.
    const growth = (i: number): Art => {
      const x = i * 56 + dice.around(18);
      const coral = place(
        x,
        height(x) + 12,
        scale * dice.between(0.7, 1.2),
        dice.pick([staghorn, kelp, staghorn, sponges])(dice, colour),
      );
      return coral.replace(/#[0-9a-f]{6}\b/g, colour);
    };
    return [
      times(19, growth),
      wash(below(height), [0, level - 150], [0, level + 150], [colour, colour, mix(colour, "#52d4cc", 0.4)]),
    ];
  };
  const manta = [
    path("M56-8L44-12Q30-62-30-88Q-8-44-34-10L-46 0L-34 10Q-8 44-30 88Q30 62 44 12L56 8L46 4V-4Z", "#1a5aa4"),
    [
      line("M-44 0Q-80-6-120 6", "#1a5aa4", 2.4),
      path("M34-8Q22-36 4-44Q12-20 34-8M34 8Q22 36 4 44Q12 20 34 8", "#6cc4dc"),
    ],
  ];
  return [place(628, 92, -0.82, manta, -24), bank(730, "#1a78b4", 0.62), bank(800, "#1a559e", 0.8)];
}

/** A school of fish strung along a curve. */
function school(
  dice: Dice,
  curve: Point[],
  count: number,
  width: number,
  size: number,
  colours: string[],
  belly: string,
): Art {
  return times(count, (i) => {
    const t = i / count;
    const [at, next] = [bezier(curve, t), bezier(curve, t + 0.01)];
    const heading = (Math.atan2(next[1] - at[1], next[0] - at[0]) * 180) / Math.PI;
    const lane = (((i * 0.382) % 1) - 0.5) * 2 * width * Math.sin(Math.PI * (0.12 + t * 0.8));
    const left = Math.abs(heading) > 90;
    const scale = size * dice.between(0.8, 1.15) * (left ? -1 : 1);
    return place(
      ...polar(heading, lane, at),
      scale,
      sardine(ramp(colours, t), belly),
      heading + (left ? 180 : 0) + dice.around(6),
    );
  });
}

function sand(dice: Dice): Art {
  const dune = (i: number): Art => {
    const height = (x: number): number =>
      812 + i * 15 + i * i * 1.2 + Math.sin(x / (36 + i * 5) + i * 1.7) * (4 + i * 0.6);
    const colour = ramp(["#3fa4bc", "#8fd0c4", "#e8e0b0", "#ffdca0"], i / 7);
    return wash(
      below(height),
      [0, height(500) - 8],
      [0, height(500) + 34],
      [mix(colour, PEARL, 0.22), mix(colour, "#3f84b4", 0.2)],
    );
  };
  const pebble = (): Art =>
    oval(
      dice.between(330, 720),
      dice.between(860, 1000),
      dice.between(2, 6),
      2.2,
      dice.pick(["#c49a8c", PEARL, "#6f9cb4"]),
    );
  return [times(8, dune), times(60, pebble)];
}

function walls(dice: Dice): Art {
  const garden = (...corals: Coral[]): Art =>
    corals.map(([grow, x, y, scale, colour, lean]) => [
      place(x, y, scale, grow(dice, colour), lean),
      place(x + dice.around(16), y + 8, scale * 0.72, cushion(dice, cycle(CUSHIONS, x * 7 + y))),
    ]);
  return [
    garden([kelp, 24, 560, 2, "#1f9c6c"], [seaFan, 84, 575, 1.35, "#ff5a94", 6]),
    garden([kelp, 975, 580, 1.35, "#5fc46c"], [seaFan, 925, 612, 1.35, "#ff7a38", -10]),
    [boulder(dice, 30, 660, 125, "#4a3f9c"), boulder(dice, 975, 700, 120, "#7a3590")],
    garden([sponges, 36, 660, 1.05, "#ffc030", 4], [plates, 160, 720, 1.15, "#3fd0b4", 6]),
    garden([staghorn, 812, 790, 1.2, "#f56fa8", -14], [sponges, 948, 740, 1.25, "#a874e8", -4]),
    garden(
      [kelp, 372, 880, 0.95, "#4fc48c"],
      [kelp, 668, 868, 0.8, "#a4cc4c"],
      [staghorn, 278, 830, 1.3, "#ff6a48", 14],
    ),
    [boulder(dice, 120, 815, 125, "#3f3f9c"), boulder(dice, 285, 900, 95, "#2f5a9c")],
    [boulder(dice, 885, 850, 125, "#6a2f8c"), boulder(dice, 745, 900, 82, "#4a3f9c")],
    garden(
      [brain, 58, 770, 1, "#f58a5a", -6],
      [brain, 858, 800, 1.05, "#a4cc4c", 4],
      [plates, 968, 880, 1.1, "#ff8a70", -6],
    ),
    garden(
      [sponges, 722, 930, 0.95, "#ffb030", -8],
      [staghorn, 560, 850, 0.5, "#c48ce8"],
      [brain, 470, 852, 0.45, "#f58fa8"],
    ),
    [boulder(dice, 40, 990, 120, "#2f2a7a"), boulder(dice, 930, 1030, 125, "#42226e")],
    garden(
      [anemone, 180, 955, 1.5, "#e860b4", 4],
      [sponges, 28, 1010, 1.1, "#3fb4e8", 6],
      [brain, 318, 1000, 1.1, "#ffc030"],
    ),
    garden(
      [staghorn, 850, 1020, 1.35, "#3fdcc8", -4],
      [anemone, 970, 1010, 0.9, "#ff6a48", -14],
      [plates, 735, 1024, 0.9, "#b48cf0"],
    ),
    garden([staghorn, 120, 1050, 0.8, "#a4dc5c"]),
    [place(468, 945, 1.25, starfish("#ee4f34"), 14), place(800, 862, 0.7, starfish("#ffd230"), -20)],
    [place(392, 915, 0.95, urchin("#42226e")), place(640, 968, 1.15, urchin("#6a2f8c"))],
    place(
      562,
      978,
      1,
      times(7, (i) => line(through([[0, 0], polar(i * 17 - 51, 32)]), i % 2 ? "#f58fa8" : "#ffc4c4", 10)),
      -14,
    ),
  ];
}

function bubbles(dice: Dice, curve: Point[], count: number): Art {
  return times(count, (i) => {
    const [x, y] = bezier(curve, i / count);
    const ring = "M-10 0a10 10 0 1 1 0 .01Z";
    const bubble = [
      path(ring, "#e4fff8", 0.2),
      line(ring, "#e4fff8", 1.4, 0.85),
      line("M-6-1Q-5-5-1-6", "#ffffff", 2),
    ];
    return place(x + dice.around(14), y, dice.between(0.3, 0.7) + (i / count) * 0.6, bubble);
  });
}

export function reef(): string {
  const dice = new Dice(6);
  return picture([
    [water(new Dice(3)), distance(new Dice(12)), sand(dice)],
    school(
      dice,
      [
        [235, 365],
        [0, 250],
        [230, 120],
        [540, 150],
      ],
      50,
      50,
      0.88,
      ["#3a3aa4", "#1462ac", "#0f7c9c"],
      "#50d8ff",
    ),
    school(
      dice,
      [
        [410, 762],
        [720, 830],
        [720, 520],
        [880, 330],
      ],
      58,
      58,
      0.95,
      ["#ff7a48", "#ffb030", "#ffe45c"],
      PEARL,
    ),
    walls(new Dice(17)),
    [
      place(880, 120, 1.2, jellyfish(dice, "#ff8fc0"), 14),
      place(775, 62, 0.62, jellyfish(dice, "#ffb4a0"), -10),
    ],
    place(966, 44, 0.5, jellyfish(dice, "#8ff0e0"), 16),
    place(958, 262, 0.66, jellyfish(dice, "#d4a4ff"), 10),
    place(462, 440, 1.22, turtle(new Dice(5)), -20),
    [
      bubbles(
        dice,
        [
          [762, 280],
          [790, 220],
          [720, 170],
        ],
        7,
      ),
      bubbles(
        dice,
        [
          [60, 185],
          [10, 110],
          [60, 0],
        ],
        9,
      ),
    ],
    [place(140, 838, 0.95, clownfish, -12), place(262, 888, -0.72, clownfish, 10)],
    [
      place(150, 72, 0.85, butterflyfish, 14),
      place(300, 56, 0.7, clownfish, 6),
      place(478, 52, 0.66, angelfish("#2a64d4", PEARL), -8),
    ],
    [
      place(575, 872, -0.9, angelfish("#2a44c4", "#ffd230"), 8),
      place(432, 655, 0.8, angelfish("#f0508a", PEARL), -14),
    ],
    [place(590, 232, 0.62, angelfish("#ff7a38", PEARL), -14), place(708, 462, 0.55, butterflyfish, -24)],
    [place(238, 552, 0.6, clownfish, -10), place(62, 238, 0.6, angelfish("#a44cc8", "#ffd230"), -20)],
  ]);
}
