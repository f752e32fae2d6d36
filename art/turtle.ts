// The reef's turtle.
import { DEEP } from "./corals";
import {
  type Art,
  type Dice,
  type Point,
  bezier,
  blob,
  cycle,
  disc,
  inside,
  line,
  mix,
  oval,
  path,
  place,
  polar,
  ramp,
  through,
  times,
  wash,
} from "./shapes";

/** A green turtle, seen from above and a little to one side. */
export function turtle(dice: Dice): Art {
  const skin = "#c9dc94";
  const scales = (spine: Point[], count: number, rows: number, size: number): Art =>
    times(count, (i) => {
      const t = (i + 0.5) / count;
      const [at, next] = [bezier(spine, t), bezier(spine, t + 0.01)];
      const heading = (Math.atan2(next[0] - at[0], at[1] - next[1]) * 180) / Math.PI;
      return times(rows, (row) => {
        const centre = polar(
          heading,
          row % 2 ? size * 0.5 : 0,
          polar(heading + 90, (row - (rows - 1) / 2) * size * 1.75, at),
        );
        const corners = times(5, (k) =>
          polar(heading + k * 72 + dice.around(14), size * dice.between(0.92, 1.1), centre),
        );
        return path(
          blob(corners),
          ramp(["#8cbc68", "#3f9468", "#1b6462"], t * 0.7 + row * 0.08 + dice.around(0.15)),
        );
      });
    });
  const flipper = (shade: number): Art => {
    const d = "M-26-10C-40 40-30 70-62 122Q-84 160-124 192C-40 184 36 120 40 56Q40 10 24-14Z";
    return inside(d, skin, [
      scales(
        [
          [0, 0],
          [24, 90],
          [-30, 150],
          [-118, 192],
        ],
        13,
        5,
        10.5,
      ),
      [line("M-26-10C-40 40-30 70-62 122Q-84 160-124 192", "#f2efb8", 11), path(d, "#124a70", shade)],
    ]);
  };
  const paddle = inside(
    "M10-22C-30-34-70-14-96 20C-60 40-10 34 16 14Z",
    skin,
    scales(
      [
        [10, -4],
        [-40, 0],
        [-96, 20],
      ],
      6,
      4,
      9.5,
    ),
  );
  const head =
    "M110-40C150-40 164-56 200-56C236-56 258-34 262-14Q260-2 246 4C220 24 180 20 160 26Q130 38 110 48Z";
  const shell = "M-178 6C-130-100 10-134 104-78Q146-44 140 6Q132 56 84 78C0 116-120 86-178 6Z";
  const scute = (corners: Point[], colour: string): Art => {
    const centre = bezier([cycle(corners, 0), cycle(corners, corners.length / 2)], 0.5);
    const d = `${through(corners)}Z`;
    const streaks = corners.flatMap((a, i) => times(3, (k) => bezier([a, cycle(corners, i + 1)], k / 3)));
    return [
      inside(d, colour, [
        streaks.map((to) =>
          line(
            through([centre, to]),
            dice.pick([mix(colour, "#ffc830", 0.6), mix(colour, "#5a1c28", 0.5)]),
            4,
            0.6,
          ),
        ),
        path(blob(corners.map((corner) => bezier([centre, corner], 0.5))), mix(colour, "#ffb040", 0.3), 0.85),
      ]),
      line(d, "#ffe3a0", 3.6),
    ];
  };
  // Three rows of plates interlock along a spine that arches with the shell.
  const knot = (i: number, off: number): Point => {
    const x = -172 + i * 31;
    return [x, -24 + (x / 150) ** 2 * 20 + off * (1 - (x / 260) ** 2)];
  };
  const flank = (i: number, side: number): Point[] => [
    knot(i, 36 * side),
    knot(i + 1, 22 * side),
    knot(i + 2, 36 * side),
    knot(i * 1.2 + 1.2, 130 * side),
    knot(i * 1.2 - 1.2, 130 * side),
  ];
  const ridge = (i: number): Point[] => [
    knot(i, -22),
    knot(i + 1, -36),
    knot(i + 2, -22),
    knot(i + 2, 22),
    knot(i + 1, 36),
    knot(i, 22),
  ];
  return [
    [
      place(70, -62, -0.82, flipper(0.1), 168),
      place(-118, -42, 0.9, paddle, 32),
      place(-112, 58, 1.05, paddle, -22),
    ],
    inside(head, skin, [
      path("M110 20Q190-6 262-12V50H110Z", "#f5efbf"),
      scales(
        [
          [120, -30],
          [180, -40],
          [210, -62],
          [256, -26],
        ],
        8,
        3,
        9.5,
      ),
      line("M150 0q6 12 2 26M164-2q6 10 3 22M138 2q6 14 0 30", "#a9bf80", 2),
    ]),
    [oval(220, -24, 14, 12, "#f5efbf"), disc(221, -24, 9, DEEP), disc(224, -27, 2.8, "#ffffff")],
    [line("M260-10Q236 4 212-3", "#24605a", 2.4), place(78, 66, 1, flipper(0), 4)],
    inside(shell, "#b8622c", [
      [-1, 1].map((side) =>
        times(6, (i) => scute(flank(i * 2 - 1, side), ramp(["#6a2438", "#b03a28", "#dc6a20"], i / 5))),
      ),
      times(5, (i) => scute(ridge(i * 2), ramp(["#b8502c", "#f0a030"], i / 4))),
      [line(shell, "#ffe3a0", 36), line(shell, "#7a3028", 29)],
      `<path d="${shell}" fill="none" stroke="#ffe3a0" stroke-width="32" stroke-dasharray="3 31"/>`,
      wash(shell, [10, -110], [-30, 100], ["#ffe06038", "#ffe06000", "#14205a58"]),
    ]),
  ];
}
