// Northern lights over a snowy village, with a fox in front.
import { INK, nightStars, pine } from "./garden";
import {
  type Art,
  CANVAS,
  Dice,
  type Point,
  arch,
  bezier,
  disc,
  glow,
  inside,
  line,
  oval,
  path,
  picture,
  place,
  ramp,
  rect,
  sliver,
  through,
  times,
  wash,
} from "./shapes";

const SNOW = "#f0f6ff";

/** Rays that rise from a curve and fade. */
function curtain(dice: Dice, hem: Point[], height: number, colours: string[]): Art {
  return times(260, (i) => {
    const [x, y] = bezier(hem, i / 259);
    const [colour, top] = [
      ramp(colours, i / 259),
      y - height * (0.75 + 0.25 * Math.sin(i / 7) + dice.around(0.12)),
    ];
    return wash(
      `M${x - 5} ${y + 8}h10L${x + 22} ${top}h-10Z`,
      [0, y + 8],
      [0, top],
      [`${colour}00`, `${colour}d0`, `${colour}70`, `${colour}40`, `${colour}20`, "#a050f014", "#a050f000"],
    );
  });
}

function peak(x: number, y: number, half: number): Art {
  const outline = `${through([
    [x - half, 640],
    [x - half * 0.4, y + 90],
    [x, y],
    [x + half * 0.3, y + 70],
    [x + half, 640],
  ])}Z`;
  const cap = `M${x - half} ${y}H${x + half}V${y + 120}l${-half * 0.7} 10l-26-34l-30 48l-34-50l-40 40Z`;
  return inside(outline, "#40549c", [
    path(cap, "#dceaff"),
    path(`M${x} ${y}l-18 80l34 50l-20 200H${x + half}V${y}Z`, "#141c58", 0.42),
  ]);
}

const cabin = (x: number, y: number, scale: number, wall: string): Art =>
  place(x, y, scale, [
    glow("M-150-110H150V70H-150Z", [0, -10], 80, ["#ffc85080", "#ffc85000"]),
    rect(26, -132, 20, 50, "#6a4048"),
    line("M36-142q-14-20 4-36t-2-38", "#dceaff", 11, 0.45),
    inside(
      "M-62 0V-70L0-124L62-70V0Z",
      wall,
      times(9, (i) => line(`M-62 ${-i * 13}H62`, INK, 1.5, 0.3)),
    ),
    line("M-74-62L0-128L74-62", SNOW, 18),
    [rect(-46, -54, 34, 32, "#ffe070", 3), disc(0, -86, 11, "#ffe070"), arch(28, 0, 30, 56, "#48283c")],
    line("M-29-54v32M-46-38h34", wall, 3),
    oval(0, 3, 84, 10, SNOW),
  ]);

const fox = (): Art => [
  inside("M30-10C130 20 190-40 170-130C130-70 80-80 40-60Z", "#f0701e", disc(180, -120, 50, "#ffffff")),
  inside("M-44 0C-60-70-40-120-20-150H24C60-100 80-40 60 0Z", "#f0701e", oval(-24, -100, 26, 56, "#ffffff")),
  line("M-28-40V0M2-40V0", INK, 14),
  path("M-44-176L-46-236L-8-198ZM14-198L46-236L48-172Z", "#a83c14"),
  inside(
    "M-62-160Q-40-206 2-204T64-158Q30-124 0-114Q-30-124-62-160Z",
    "#f8842a",
    path("M-64-162Q-20-160 0-122Q20-160 66-160V-100H-64Z", "#ffffff"),
  ),
  [disc(-21, -166, 5, INK), disc(23, -166, 5, INK), disc(0, -120, 7, INK)],
];

const snowman = (): Art => [
  line("M-34-96l-50-34M34-96l48-40", "#6a4030", 6),
  [
    [-40, 54],
    [-104, 40],
    [-160, 30],
  ].map(([y = 0, r = 0]) => [disc(0, y, r, "#a8c0ec"), disc(-4, y - 3, r * 0.9, "#ffffff")]),
  line("M-26-134Q0-120 26-134L32-90", "#e8303c", 13),
  [rect(-34, -190, 68, 9, INK, 4), rect(-22, -226, 44, 40, INK, 4), path("M0-162l-34 7l34 5Z", "#ff8c1e")],
  [disc(-10, -169, 3.5, INK), disc(10, -169, 3.5, INK), disc(0, -100, 5, INK), disc(0, -60, 5, INK)],
];

export function aurora(): string {
  const dice = new Dice(14);
  const trees = (count: number, from: number, to: number, y: number, height: number): Art =>
    times(count, () =>
      pine(
        dice.between(from, to),
        y + dice.around(10),
        height * dice.between(0.7, 1.2),
        "#0c3c54",
        "#b4d8ec",
      ),
    );
  return picture([
    wash(CANVAS, [0, 0], [0, 620], ["#0a1040", "#182c78", "#2c78a4"]),
    nightStars(dice, 260, 520),
    curtain(
      dice,
      [
        [-30, 190],
        [200, 330],
        [420, 20],
        [720, 150],
      ],
      210,
      ["#f050c0", "#a860ff", "#50b8ff"],
    ),
    curtain(
      dice,
      [
        [-30, 440],
        [380, 480],
        [480, 130],
        [1030, 330],
      ],
      250,
      ["#28e0d0", "#58ff8c", "#d0ff60"],
    ),
    glow(CANVAS, [880, 100], 130, ["#fff4c870", "#fff4c800"]),
    path("M880 44A56 56 0 1 0 934 116A46 46 0 0 1 880 44Z", "#fff4c8"),
    [peak(130, 420, 240), peak(860, 380, 260), peak(600, 450, 220), peak(370, 480, 200)],
    trees(46, 0, 1000, 640, 64),
    wash("M0 640Q500 610 1000 640V1000H0Z", [0, 620], [0, 1000], ["#98b8e8", "#dceaff", "#b0c4f0"]),
    inside(
      "M330 800C420 740 760 750 860 800C900 880 640 930 480 900C380 890 290 850 330 800Z",
      "#1c6c9c",
      times(34, () =>
        sliver(
          dice.between(320, 880),
          dice.between(765, 915),
          dice.between(30, 80),
          7,
          dice.pick(["#58ff9c", "#28e0d0", "#ffe070"]),
          0.6,
        ),
      ),
    ),
    [
      cabin(150, 720, 1, "#d03038"),
      cabin(390, 704, 0.8, "#f0a828"),
      cabin(620, 700, 0.72, "#2888c8"),
      cabin(830, 730, 1.05, "#9848b0"),
    ],
    [
      trees(2, 250, 300, 710, 130),
      trees(2, 490, 530, 700, 110),
      pine(965, 800, 260, "#0c3c54", SNOW),
      pine(24, 800, 220, "#0c3c54", SNOW),
    ],
    times(7, (i) => oval(400 + i * 46, 966 + (i % 2) * 14, 10, 5, "#7c94d0")),
    place(150, 972, 0.92, fox()),
    place(850, 976, 0.95, snowman()),
  ]);
}
