// The boats and buoys in the harbour.
import { bird } from "./scenery";
import {
  type Art,
  type Dice,
  arch,
  disc,
  inside,
  lerp,
  line,
  path,
  place,
  rect,
  sliver,
  times,
  wash,
} from "./shapes";
import { CREAM, INK, RED, bunting, shaded } from "./buildings";

/** Broken bands of colour on the water below (x, y). */
export function reflection(
  dice: Dice,
  x: number,
  y: number,
  width: number,
  depth: number,
  colour: string,
): Art {
  const count = Math.round(depth / 6.5);
  return times(count, (i) => {
    const t = i / count;
    const half = (width / 2) * dice.between(0.5, 1.2) * (1 - t * 0.5);
    return sliver(
      x + dice.around(4 + t * 14),
      y + t * depth,
      half,
      lerp(9, 4, t) * dice.between(0.7, 1.2),
      colour,
      lerp(0.85, 0.35, t),
    );
  });
}

const hull = (colour: string, stripe: string): Art =>
  inside("M-100-28Q10-14 108-48Q100-16 80 0H-84Q-98-10-100-28Z", colour, [
    line("M-100-27Q10-13 108-47", stripe, 12),
    line("M-100-12Q10-2 108-28M-100-5Q10 3 108-17", shaded(colour), 1),
    wash("M-110-50H110V0H-110Z", [-100, 20], [-50, -50], ["#25305a90", "#25305a00"]),
  ]);

const yacht = (colour: string, sail: string): Art => [
  inside("M-4-258Q-64-160-92-50H-4Z", CREAM, [
    path("M-100-78L0-98v-22L-100-100ZM-100-112L0-132v-8L-100-120Z", sail),
    path("M-4-258Q-30-150-22-50H0Z", "#53307a", 0.14),
  ]),
  [
    path("M5-240Q84-150 100-52Q56-62 10-46Q28-140 5-240Z", sail),
    path("M5-240Q54-140 44-54L10-46Q28-140 5-240Z", shaded(sail, 0.16)),
  ],
  [line("M0-20V-276M0-48H-94", "#6a3f4a", 3.4), path("M0-277l-28 7 28 7Z", RED)],
  [
    rect(-52, -38, 62, 20, "#f2c48c", 6),
    times(3, (i) => disc(-38 + i * 16, -31, 2.8, INK)),
    hull(colour, sail),
  ],
];

const trawler: Art = [
  [line("M40-30V-150M40-62L84-104M28-122h24", "#ffe6bd", 3.4), place(40, -148, 0.8, bunting(82, 126, 6))],
  [
    place(40, -148, -0.8, bunting(170, 146, 12)),
    rect(-46, -102, 14, 26, "#ffb52e"),
    rect(-46, -102, 14, 6, INK),
  ],
  [
    rect(-58, -76, 74, 60, CREAM),
    rect(-58, -76, 18, 60, shaded(CREAM, 0.25)),
    rect(-64, -82, 88, 8, "#17766f", 3),
  ],
  [
    times(3, (i) => rect(-35 + i * 16.5, -68, 13, 17, "#2b62a3", 2)),
    disc(-12, -36, 9, RED),
    disc(-12, -36, 4.5, CREAM),
  ],
  [
    rect(-88, -42, 24, 20, "#f0a848"),
    line("M-86-37h20M-86-32h20", "#9a5548", 1),
    arch(62, -24, 32, 24, "#3fb89c"),
    line("M50-40l12 12M57-46l16 16M74-40l-12 12M67-46l-16 16", "#17766f", 1),
    hull(RED, CREAM),
  ],
  [-56, -14, 28].map((x) => [line(`M${x} -23v8`, INK, 1), rect(x - 4, -17, 8, 14, "#ffd066", 4)]),
];

const dinghy = (colour: string): Art => [
  path("M-100-28Q-20-68 108-48L60-10H-80Z", CREAM),
  inside("M-88-28Q-20-60 96-46L60-10H-80Z", "#9a5548", line("M-50-52l14 34M22-58l14 34", "#f2b878", 13)),
  [hull(colour, CREAM), line("M-8-40L-70 2", "#f2c48c", 4), line("M-64-2l-18 12", "#f2c48c", 9)],
];

export function boats(dice: Dice): Art {
  const afloat = (x: number, y: number, scale: number, colour: string, boat: Art): Art => {
    const size = Math.abs(scale);
    return [
      sliver(x, y + 3, 125 * size, 22 * size, INK, 0.4),
      reflection(dice, x, y + 5, 190 * size, 62 * size, colour),
      place(x, y, scale, boat),
      [
        sliver(x - 40 * size, y, 70 * size, 4 * size, CREAM),
        sliver(x + 70 * size, y + 1, 45 * size, 4 * size, CREAM),
      ],
    ];
  };
  const buoy = (x: number, y: number, colour: string): Art => [
    [sliver(x, y, 26, 6, CREAM, 0.7), reflection(dice, x, y + 5, 24, 24, colour)],
    [
      line(`M${x} ${y}l3-38`, CREAM, 1.8),
      path(`M${x + 3} ${y - 38}l15 6-16 5Z`, colour),
      arch(x, y, 22, 15, colour),
    ],
  ];
  return [
    afloat(640, 486, 0.2, CREAM, yacht(INK, RED)),
    afloat(782, 506, -0.25, CREAM, yacht(CREAM, "#2b62a3")),
    afloat(700, 590, 0.36, CREAM, yacht(RED, "#e8688a")),
    afloat(120, 772, 0.55, "#ffc53d", dinghy("#ffb52e")),
    afloat(545, 768, -0.5, "#f58fa0", dinghy("#e8688a")),
    afloat(930, 742, -0.44, CREAM, dinghy("#2b62a3")),
    afloat(345, 932, 1.34, RED, trawler),
    afloat(738, 940, -1.04, CREAM, yacht(CREAM, "#ffb52e")),
    afloat(556, 972, 0.58, "#7ccbb4", dinghy("#3fb89c")),
    [
      buoy(572, 862, "#ff7a45"),
      buoy(925, 838, RED),
      buoy(152, 862, "#ffc53d"),
      bird(268, 742, 0.85, "#ffffff", -8, INK),
    ],
  ];
}
