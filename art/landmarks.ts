// What stands in the valley: a village, a bridge, a windmill and the nearest slopes.
import { crown, cypress } from "./scenery";
import {
  type Art,
  type Dice,
  type Point,
  arch,
  bezier,
  cycle,
  disc,
  inside,
  line,
  mix,
  oval,
  path,
  place,
  polar,
  rect,
  sliver,
  through,
  times,
  wash,
} from "./shapes";
import { CORAL, CREAM, GOLD, NAVY, ROSE, SUN, depthAt, riverAt } from "./valley";

/** The height at which the river runs straight towards the viewer. */
const BRIDGE = 872;

const VILLAGE_HILL: Point[] = [
  [-20, 800],
  [190, 730],
  [320, 830],
  [420, 1010],
];

const hill = (crest: Point[]): string =>
  `${through(times(41, (i) => bezier(crest, i / 40)))}H${cycle(crest, 0)[0]}Z`;

/** A near slope, planted with one row of flowers per colour, each following its `crest`. */
function flowerRows(dice: Dice, crest: Point[], colours: string[]): Art {
  return colours.map((colour, row) => {
    const course = crest.map(([x, y]): Point => [x, y + row * (22 + row * 2)]);
    const count = 26 - row * 3;
    const bush = (i: number): Art => {
      const [x, y] = bezier(course, i / count);
      const r = (11 + row * 2.8) * dice.between(0.85, 1.15);
      return crown(
        dice,
        [x, y + dice.around(2)],
        r,
        mix(colour, "#601c68", 0.2),
        mix(colour, "#fff0c0", 0.4),
      );
    };
    return [path(hill(course), "#1d5a52"), times(count + 1, bush)];
  });
}

const sheep: Art = [
  [oval(-3, 1, 13, 2.6, NAVY, 0.25), line("M-5 0v-6M5 0v-6", NAVY, 1.8)],
  times(7, (i) => disc(polar(i * 51, 6.5)[0], polar(i * 51, 3, [0, -10])[1], 4.4, CREAM)),
  oval(11, -11, 4.2, 3.2, NAVY),
];

export function landmarks(dice: Dice): Art {
  const cottage = (x: number, y: number, roof: string): Art =>
    place(x, y, (x < SUN[0] ? 1.15 : -1.15) / depthAt(y), [
      [
        oval(-14, 2, 38, 7, NAVY, 0.3),
        rect(-30, -22, 34, 22, "#d4b4c4"),
        path("M2 0V-22L15-38L28-22V0Z", CREAM),
      ],
      [rect(-16, -45, 5, 10, CREAM), path("M-34-20L-20-39H15L1-20Z", roof), line("M15-38L30-20", roof, 3)],
      [
        arch(15, 0, 8, 14, NAVY),
        disc(15, -23, 2.6, NAVY),
        rect(-24, -15, 6, 8, "#ffe48a"),
        rect(-11, -15, 6, 8, NAVY),
      ],
    ]);
  const sail = [
    rect(2, -66, 15, 52, CREAM),
    line("M0 0V-68M2-53h15M2-40h15M2-27h15M10-66v52", "#7a3f4a", 1.5),
  ];
  const windmill = [
    [path("M-23 0L-13-70H13L23 0Z", CORAL), path("M6 0L4-70H13L23 0Z", "#9c3040")],
    [
      arch(0, -68, 32, 20, NAVY),
      arch(-4, 0, 11, 19, CREAM),
      times(4, (i) => place(-3, -72, 1, sail, i * 90 + 32)),
    ],
    disc(-3, -72, 4, GOLD),
  ];
  const steeple = [
    [rect(-11, -70, 22, 70, CREAM), rect(-11, -70, 8, 70, "#d4b4c4"), path("M-14-70L0-112L14-70Z", NAVY)],
    [arch(4, -50, 7, 14, NAVY), disc(4, -38, 4, GOLD)],
  ];
  const span = "M-112-8Q0-48 112-8V16H74a21 25 0 0 0-42 0H23a23 31 0 0 0-46 0H-32a21 25 0 0 0-42 0H-112Z";
  const bridge = [
    sliver(0, 17, 112, 22, NAVY, 0.3),
    inside(span, "#d9764f", [
      line("M-112-1Q0-41 112-1", "#9c4a48", 4),
      line("M74 16a21 25 0 0 0-42 0M23 16a23 31 0 0 0-46 0M-32 16a21 25 0 0 0-42 0", "#ffe0b0", 8),
    ]),
    line("M-112-8Q0-48 112-8", CREAM, 5),
    [crown(dice, [-116, 2], 21, "#17504f", "#86b552"), crown(dice, [116, 2], 23, "#17504f", "#86b552", -1)],
  ];
  const boat = [
    [sliver(0, 5, 36, 8, NAVY, 0.3), path("M-24-6H26L17 4H-18Z", CORAL)],
    [path("M-1-9V-62Q-18-36-23-9Z", CREAM), path("M2-9V-54Q20-32 22-9Z", GOLD)],
  ];
  const village: Point[] = [
    [205, 792],
    [112, 800],
    [262, 812],
    [160, 822],
    [84, 842],
    [222, 850],
    [150, 872],
  ];
  return [
    [place(riverAt(968)[0], 974, 1, boat), place(riverAt(730)[0], 734, -0.5, boat)],
    times(12, (i) => crown(dice, bezier(VILLAGE_HILL, i / 17), dice.between(16, 25), "#17504f", "#86b552")),
    wash(hill(VILLAGE_HILL), [250, 790], [120, 930], ["#c4d460", "#6aa850", "#2f7f5a"]),
    line("M346 868Q300 852 250 866T190 856Q182 826 200 800M190 856Q190 896 -5 868", "#f7d9a0", 7),
    [
      place(168, 806, 0.9, steeple),
      village.map(([x, y], i) => cottage(x, y, cycle([CORAL, "#b43a3a", "#ee7f38"], i))),
    ],
    place(riverAt(BRIDGE)[0], BRIDGE - 10, 1, bridge),
    [place(232, 906, 1, sheep), place(292, 900, -0.95, sheep), place(318, 940, 1.15, sheep)],
    times(4, (i) => cypress(-8 + i * 20, 906 + i * 3, 84 + dice.around(14), "#143f4c", "#3f8f5a")),
    flowerRows(
      dice,
      [
        [-20, 905],
        [200, 880],
        [380, 1010],
      ],
      ["#f08cb8", "#c484dc", "#9460cc", "#6a44b0", "#4c3898"],
    ),
    [
      crown(dice, [990, 880], 30, "#b4462f", "#ffb84a", -1),
      crown(dice, [800, 904], 24, "#17504f", "#86b552", -1),
    ],
    [
      place(868, 898, 1.15, windmill),
      cottage(946, 898, NAVY),
      cottage(800, 742, CORAL),
      cottage(400, 690, CORAL),
    ],
    flowerRows(
      dice,
      [
        [1020, 918],
        [810, 880],
        [640, 1010],
      ],
      ["#ffd040", "#f99a33", CORAL, ROSE, "#b82a60"],
    ),
  ];
}
