// Fruit and cake on a checked cloth, from above.
import { INK, flower } from "./garden";
import { leaf } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
  disc,
  inside,
  line,
  mix,
  oval,
  path,
  picture,
  place,
  polar,
  rect,
  times,
} from "./shapes";

const shadow = (r: number): Art => disc(8, 12, r, INK, 0.2);

const plate = (r: number, rim: string): Art => [
  shadow(r),
  disc(0, 0, r, rim),
  times(24, (i) => disc(...polar(i * 15, r * 0.92), r * 0.03, "#ffffff")),
  disc(0, 0, r * 0.84, "#fffdf6"),
];

const citrus = (r: number, flesh: string): Art => [
  shadow(r),
  disc(0, 0, r, mix(flesh, "#c85000", 0.2)),
  disc(0, 0, r * 0.9, "#fff8dc"),
  times(9, (i) =>
    place(
      0,
      0,
      r / 100,
      [path("M0-8L-24-76Q0-86 24-76Z", flesh), line("M-5-48l-3-16M6-52l2-12", "#ffffff", 3, 0.6)],
      i * 40,
    ),
  ),
];

const strawberry = (): Art => [
  inside(
    "M0-40C60-60 62 20 0 62C-62 20-60-60 0-40Z",
    "#e8202e",
    times(16, (i) =>
      oval((i % 4) * 22 - 38 + (Math.floor(i / 4) % 2) * 11, Math.floor(i / 4) * 20 - 22, 2.5, 4, "#ffe08a"),
    ),
  ),
  times(5, (i) => leaf([0, -40], 34, i * 55 - 110, "#18803c", "#54b848")),
];

const melon = (): Art => [
  path("M-182 12A190 190 0 0 0 198 12Z", INK, 0.2),
  [
    ["#18783c", 190],
    ["#d8f0a8", 172],
    ["#f83c54", 156],
  ].map(([fill, r]) => path(`M-${r} 0A${r} ${r} 0 0 0 ${r} 0Z`, String(fill))),
  times(11, (i) => place(0, 0, 1, oval(0, i % 2 ? 72 : 112, 6, 11, INK), i * 14 - 70)),
];

function tart(): Art {
  const ring = (count: number, r: number, art: Art): Art =>
    times(count, (i) => place(0, 0, 1, place(0, -r, 1, art), (360 * i) / count));
  const kiwi = [
    disc(0, 0, 30, "#78b828"),
    times(10, (i) => disc(...polar(i * 36, 16), 2, INK)),
    disc(0, 0, 10, "#f4f8c8"),
  ];
  return [
    plate(206, "#2a6cd8"),
    ring(26, 146, disc(0, 0, 19, "#dc9440")),
    disc(0, 0, 140, "#ffeab0"),
    ring(11, 106, place(0, 0, 0.56, strawberry())),
    ring(5, 46, kiwi),
    ring(5, 14, disc(0, 0, 11, "#3c3c9c")),
  ];
}

const ladybird = (): Art => [
  disc(0, -26, 15, INK),
  disc(0, 0, 28, "#e8202e"),
  line("M0-26V28", INK, 3),
  [-13, 13].map((x) => [disc(x, -8, 5.5, INK), disc(x, 12, 5.5, INK)]),
];

export function picnic(): string {
  const dice = new Dice(17);
  const grass = times(500, () =>
    line(
      `M${dice.between(0, 1000)} ${dice.between(0, 1000)}l${dice.around(12)} -26`,
      dice.pick(["#2c9440", "#8cd458"]),
      5,
    ),
  );
  const cloth = inside(
    "M-480-500H520V500H-480Z",
    "#fffaf0",
    times(11, (i) => [
      path(`M${i * 100 - 500}-500h50V500h-50Z`, "#58b8e8", 0.4),
      path(`M-500 ${i * 100 - 500}v50H520v-50Z`, "#58b8e8", 0.4),
    ]),
  );
  const grapes = times(21, (i) => {
    const row = Math.floor((Math.sqrt(8 * i + 1) - 1) / 2);
    const [x, y] = [(i - (row * (row + 2)) / 2) * 38 + dice.around(4), 90 - row * 33];
    return [
      disc(x, y, 23, dice.pick(["#6a2c9c", "#8840b8", "#54248c"])),
      disc(x - 7, y - 8, 6, "#ffffff", 0.4),
    ];
  });
  const banana = (degrees: number): Art =>
    place(
      0,
      0,
      1,
      [
        path("M0 0C20 130 150 190 250 150C160 130 70 90 24-6Z", "#ffd428"),
        line("M14 10C50 120 150 160 240 150", "#e0a010", 5),
      ],
      degrees,
    );
  const cup = [
    plate(104, "#f0508c"),
    rect(40, -15, 72, 30, "#ffb81e", 15),
    disc(0, 0, 64, "#ffc838"),
    disc(0, 0, 52, "#8a4420"),
    path("M0 26C-50-6-20-40 0-16C20-40 50-6 0 26Z", "#fff0d8"),
  ];
  const doughnut = [
    shadow(88),
    disc(0, 0, 88, "#e0a050"),
    disc(0, 0, 76, "#ff86b8"),
    times(30, (i) =>
      place(
        ...polar(i * 47, dice.between(40, 68)),
        1,
        line("M-6 0H6", dice.pick(["#ffffff", "#ffe030", "#2a8cf0", "#48c850"]), 5),
        i * 70,
      ),
    ),
    disc(0, 0, 28, "#e0a050"),
    disc(0, 0, 19, "#b4dcf0"),
  ];
  const cherries = [
    line("M-34 30Q-20-40 14-64Q30-20 36 36", "#48782c", 6),
    leaf([14, -64], 64, 80, "#18803c", "#54b848"),
    [-34, 36].map((x) => [disc(x, 44, 32, "#b81030"), disc(x - 10, 34, 8, "#ffffff", 0.6)]),
  ];
  return picture([
    path(CANVAS, "#54b448"),
    grass,
    place(520, 520, 0.98, cloth, 17),
    place(500, 500, 1, tart()),
    place(190, 170, 1, melon(), -32),
    place(590, 150, 1, cup, 24),
    place(850, 330, 1, [leaf([0, -80], 90, 40, "#18803c", "#54b848"), grapes], -24),
    place(160, 530, 1, citrus(88, "#ff9418")),
    place(90, 650, 1, citrus(62, "#ffe030")),
    place(260, 740, 1, [banana(26), banana(4), banana(-18), disc(8, 0, 15, "#6a4820")]),
    place(850, 620, 1, doughnut),
    place(660, 850, 1.1, cherries, 12),
    place(870, 870, 1, citrus(66, "#98d038")),
    place(400, 210, 0.8, strawberry(), 20),
    [
      flower(900, 84, 62, "#ffffff", "#ffb81e", 12),
      flower(84, 910, 58, "#ffd230", "#a8501c", 12),
      flower(44, 44, 34, "#ffffff", "#ffb81e", 12),
    ],
    place(770, 70, 1, ladybird(), 60),
    place(190, 850, 0.9, ladybird(), -30),
  ]);
}
