// The land round the harbour: the terraced town, its quay and the lighthouse's rocks.
import { crown, cypress } from "./scenery";
import {
  type Art,
  type Point,
  Dice,
  arch,
  bezier,
  cycle,
  fade,
  line,
  path,
  place,
  rect,
  sliver,
  times,
  wash,
} from "./shapes";
import { CREAM, INK, church, house, lighthouse } from "./buildings";

const QUAY = 662;
export const WATERLINE = 704;
const FOLIAGE: [dark: string, lit: string][] = [
  ["#1d6355", "#7fb562"],
  ["#4a8a48", "#dcd860"],
  ["#164f52", "#5c9a5a"],
  ["#b82c6c", "#ff94b4"],
  ["#2c7a5b", "#b9cf5e"],
];

export function town(dice: Dice): Art {
  // Each terrace has its ground level, its extent and its own family of colours.
  const terraces: [y: number, from: number, to: number, walls: string[]][] = [
    [262, -10, 110, ["#f7d9c4", "#f5a3a0", "#ffe6bd"]],
    [322, -30, 370, ["#b79ad6", "#f58fa0", "#ffe6bd", "#f7b0a0", "#ffd066", "#fff0d4"]],
    [400, 4, 440, ["#6f9fd8", "#ffe6bd", "#e8688a", "#f9b690", "#ffc53d", "#f58a5a"]],
    [484, -24, 500, ["#f58fa0", "#4fb3c4", "#fff0d4", "#ee6a50", "#ffd066", "#f7a0a0", "#ffb040"]],
    [570, 0, 550, ["#3f86c4", "#ffc53d", "#7ccbb4", "#f58a5a", "#fff0d4", "#e8688a", "#ffd680"]],
    [
      QUAY,
      -12,
      590,
      ["#e8688a", "#fff0d4", "#3aa9b4", "#ffb52e", "#e2543a", "#79b4e0", "#ffd9a8", "#f58a5a"],
    ],
  ];
  const woods = new Dice(3);
  const hill = "M0 190Q120 120 300 205Q390 250 440 330T540 460T628 600L650 670H0Z";
  const slope: Point[] = [
    [310, 215],
    [420, 270],
    [470, 420],
    [590, 480],
    [625, 640],
  ];
  return [
    wash(hill, [500, 250], [100, 650], ["#5c9a5a", "#1d6355", "#283c62"]),
    times(24, (i) => crown(dice, bezier(slope, i / 23), dice.between(17, 29), "#2c7a5b", "#b9cf5e")),
    times(17, (i) => {
      const [x, y] = bezier(slope, 0.2 + i / 22);
      const [dark, lit] = cycle(FOLIAGE, i);
      return crown(woods, [x - woods.between(8, 46), y + 16], woods.between(22, 34), dark, lit);
    }),
    times(7, (i) => crown(dice, [i * 30, 195 - i * 5], dice.between(22, 32), "#1d6355", "#7fb562")),
    [cypress(122, 200, 118, "#164f52", "#3f8f5f"), cypress(340, 250, 110, "#164f52", "#5c9a5a")],
    [cypress(366, 262, 84, "#164f52", "#5c9a5a"), cypress(520, 450, 120, "#164f52", "#5c9a5a")],
    place(245, 232, 1.05, church),
    terraces.map(([y, from, to, walls], row) => {
      const scale = 0.84 + row * 0.05;
      const front = y === QUAY;
      const houses: Art[] = [];
      const gardens: Art[] = [];
      for (let x = from; x < to - 40;) {
        const bays = x > to - 90 ? 2 : dice.pick([2, 2, 3]);
        const floors = row < 2 ? 2 : dice.pick([3, 3, 2]) + (front && dice.chance(0.4) ? 1 : 0);
        const ground = front ? y : y + dice.around(13);
        houses.push(place(x, ground, scale, house(dice, bays, floors, cycle(walls, houses.length), front)));
        x += (bays * 23 + 20) * scale;
        if (front) continue;
        const [dark, lit] = dice.chance(0.35) ? ["#a82468", "#ff86ad"] : ["#1d6355", "#9cc45c"];
        gardens.push(crown(dice, [x - 14, ground - 4], dice.between(17, 26), dark, lit));
        if (dice.chance(0.3)) {
          gardens.push(cypress(x - 4, ground + 6, dice.between(85, 115), "#164f52", "#4d9558"));
          x += 14;
        }
      }
      return [houses, gardens];
    }),
  ];
}

export function quay(dice: Dice): Art {
  const stone = (): Art =>
    rect(
      dice.between(0, 650),
      QUAY + 9 + dice.pick([0, 8, 16, 24]),
      16,
      6,
      dice.pick(["#f5d2a4", "#b9867f"]),
      2,
    );
  return [
    wash(`M0 ${QUAY}H664L672 ${WATERLINE}H0Z`, [0, 0], [660, 0], ["#9c7890", "#dba785", "#f2c48c"]),
    fade(0.6, times(70, stone)),
    [40, 96, 152, 430, 486, 542, 598].map((x) => [
      arch(x, WATERLINE, 42, 33, "#ffe6bd"),
      arch(x, WATERLINE, 33, 28, INK),
    ]),
    times(5, (i) => [
      rect(248 - i * 9, QUAY + 6 + i * 7.2, 64 + i * 18, 7.4, "#a87888"),
      rect(248 - i * 9, QUAY + 6 + i * 7.2, 64 + i * 18, 4, "#ffe6bd"),
    ]),
    rect(-4, QUAY - 1, 672, 7, CREAM, 2),
    [
      line("M652 660v-52", INK, 2.4),
      path("M647 609l-2-12 7-6 7 6-2 12Z", INK),
      rect(648.5, 598, 7, 9, "#ffd866"),
    ],
  ];
}

export function headland(dice: Dice): Art {
  const rock = (x: number, y: number, r: number): Art => {
    const top = `${x + dice.around(r / 3)} ${y - r}`;
    return [
      sliver(x, y, r * 1.7, 7, "#ffffff", 0.8),
      path(
        `M${x - r} ${y}l${r * 0.25} ${-r * 0.7}L${top}L${x + r * 0.8} ${y - r * 0.6}L${x + r * 1.1} ${y}Z`,
        "#6b4f82",
      ),
      path(
        `M${x - r} ${y}l${r * 0.25} ${-r * 0.7}L${top}l${r * 0.15} ${r * 0.5}L${x - r * 0.3} ${y}Z`,
        "#d9998a",
      ),
    ];
  };
  return [
    [
      rock(860, 628, 62),
      rock(965, 630, 74),
      path("M812 590Q850 556 920 562T1010 560V600Q900 606 812 590Z", "#5c9a5a"),
    ],
    [
      cypress(988, 560, 96, "#164f52", "#4d9558", -1),
      place(972, 584, -0.95, house(dice, 2, 1, "#fff0d4", false)),
    ],
    place(868, 586, -1.12, lighthouse),
    [
      crown(dice, [912, 586], 17, "#1d6355", "#9cc45c", -1),
      crown(dice, [826, 586], 13, "#a82468", "#ff86ad", -1),
    ],
    [rock(812, 636, 32), rock(915, 646, 44), rock(990, 654, 40), rock(858, 652, 25)],
  ];
}
