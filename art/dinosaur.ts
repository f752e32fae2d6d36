// A green dinosaur and her hatchling, by a volcano.
import { INK, butterfly, eye, flower, frond, palm } from "./garden";
import { cloud } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
  type Point,
  bezier,
  cycle,
  disc,
  inside,
  line,
  oval,
  path,
  picture,
  place,
  rect,
  times,
  wash,
} from "./shapes";

const [SKIN, SHADE, BELLY] = ["#2cb87c", "#148860", "#f4f0a0"];

function plates(back: Point[], count: number, size: number, first: number): Art {
  return times(count, (i) => {
    const t = (i + 0.5) / count;
    const [[x, y], [nx, ny]] = [bezier(back, t), bezier(back, t + 0.01)];
    const colour = cycle(["#f0483c", "#ff9a1e", "#ffd230", "#e85aa8", "#9a54e0"], first + i);
    return place(
      x,
      y,
      size,
      path("M-32 12Q-26-40 0-62Q26-40 32 12Z", colour),
      (Math.atan2(ny - y, nx - x) * 180) / Math.PI,
    );
  });
}

function mother(dice: Dice): Art {
  const leg = (x: number, fill: string): Art => [
    rect(x, 690, 100, 190, fill, 36),
    times(3, (i) => oval(x + 24 + i * 28, 870, 12, 13, "#fff8e0")),
  ];
  const outline =
    "M40 560C140 680 200 620 260 540C340 430 500 440 590 480C620 400 600 300 610 230C620 110 760 100 820 160C940 160 960 310 830 316C790 320 760 316 750 330C760 460 790 620 700 730C620 810 360 810 270 750C150 760 60 680 40 560Z";
  return [
    plates(
      [
        [236, 574],
        [330, 410],
        [570, 472],
      ],
      5,
      1.15,
      0,
    ),
    plates(
      [
        [606, 420],
        [606, 300],
        [596, 180],
        [680, 136],
      ],
      4,
      0.72,
      0,
    ),
    plates(
      [
        [70, 598],
        [140, 660],
        [210, 606],
      ],
      2,
      0.6,
      3,
    ),
    leg(370, SHADE),
    leg(620, SHADE),
    inside(outline, SKIN, [
      path("M750 320C690 480 740 640 580 710C480 750 340 740 240 720V830H820V320Z", BELLY),
      times(6, (i) => line(`M${720 - i * i * 2} ${400 + i * 56}l90 ${10 + i * 8}`, "#d8c860", 6)),
      [
        [340, 570, 34],
        [440, 530, 26],
        [520, 580, 38],
        [420, 630, 22],
        [650, 440, 20],
        [660, 350, 15],
        [190, 690, 20],
        [620, 540, 18],
      ].map(([x = 0, y = 0, r = 0]) => disc(x + dice.around(4), y, r, "#1878b8")),
    ]),
    leg(280, SKIN),
    leg(520, SKIN),
    eye(728, 200, 36),
    oval(716, 268, 26, 17, "#ff8aa0"),
    line("M762 262Q820 296 890 262", INK, 8),
    oval(868, 208, 7, 10, INK),
  ];
}

const hatchling = (): Art => [
  rect(-26, -110, 52, 110, "#ffa43c", 26),
  oval(-18, -116, 58, 42, "#ffa43c"),
  eye(-10, -126, 17),
  line("M-62-104q22 16 44 6", INK, 5),
  inside("M-76-50L-50-22L-24-52L2-20L28-52L52-24L76-50C96 80-96 80-76-50Z", "#fff8ec", [
    disc(-36, 6, 15, "#7ac8f0"),
    disc(24, 22, 18, "#7ac8f0"),
    disc(58, -8, 10, "#7ac8f0"),
  ]),
];

export function dinosaur(): string {
  const dice = new Dice(3);
  const flyer = [
    path("M0 0L-110-50Q-70-10-60 16Q-26 4-6 30ZM0 0L96-70Q76-20 74 8Q36 4 14 30Z", "#8a4ad8"),
    oval(4, 16, 16, 26, "#b078f0"),
    path("M-24-34L14-22L70 0L4 6Z", "#b078f0"),
    disc(12, -11, 5, INK),
  ];
  return picture([
    wash(CANVAS, [0, 0], [0, 700], ["#ff8a70", "#ffc878", "#fff2b8"]),
    cloud(dice, [900, 84], 240, "#ffffff", "#ffc8b0"),
    [
      [190, 170, 44],
      [140, 112, 56],
      [70, 64, 62],
      [210, 60, 46],
    ].map(([x = 0, y = 0, r = 0]) => [disc(x, y, r, "#7a6488"), disc(x + 6, y - 7, r * 0.84, "#b4a0c0")]),
    inside("M-80 720L136 240H256L520 720Z", "#7a4a78", [
      path("M210 240H256L520 720H300Z", "#5a3464"),
      path("M100 230H300V330Q270 400 250 330T214 380T176 340T140 400T100 330Z", "#f0402c"),
      rect(100, 230, 200, 36, "#ffc61e"),
    ]),
    place(450, 150, 1.05, flyer, -8),
    path("M0 720Q300 640 620 680T1000 640V1000H0Z", "#a8d848"),
    oval(900, 730, 170, 44, "#38b4ec"),
    palm([940, 700], [900, 470], 130, "#b87038", "#147850", "#48b858"),
    path("M0 860Q400 800 1000 850V1000H0Z", "#e8b464"),
    oval(500, 884, 280, 24, INK, 0.18),
    mother(dice),
    [-0.6, 0.1, 0.8].map((lean) =>
      frond(
        [
          [90, 1010],
          [90 + lean * 40, 860],
          [90 + lean * 150, 810],
        ],
        56,
        "#0e6848",
        "#30a058",
      ),
    ),
    flower(330, 948, 46, "#f0383e", "#ffd230"),
    butterfly(600, 946, 0.8, "#2a8cf0", "#ffffff", -20),
    place(850, 930, 1, hatchling()),
  ]);
}
