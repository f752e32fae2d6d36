// A steam engine on a bridge, under a rainbow.
import { INK, eye, flower, pine, sun } from "./garden";
import { bird, cloud, mountains } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
  arch,
  disc,
  inside,
  line,
  oval,
  path,
  picture,
  place,
  polar,
  rect,
  sliver,
  times,
  wash,
} from "./shapes";

const [RED, GOLD, BLUE, GREEN] = ["#ec3430", "#ffc61e", "#1f6fdc", "#1ca858"];

const wheel = (x: number, y: number, r: number): Art => [
  disc(x, y, r, INK),
  disc(x, y, r * 0.84, RED),
  disc(x, y, r * 0.68, "#7a1420"),
  times(10, (i) => line(`M${x} ${y}L${polar(i * 36, r * 0.72, [x, y]).join()}`, "#ff6a54", r / 9)),
  disc(x, y, r * 0.24, GOLD),
];

function giraffe(): Art {
  const spots = times(6, (i) => oval(104 + (i % 2) * 26, 350 + i * 40, 17, 14, "#c8681e"));
  return [
    inside("M84 600L100 310H146L160 600Z", "#ffcf4a", spots),
    line("M108 270l-8-44M136 268l4-44", "#c8681e", 11),
    oval(78, 278, 26, 12, "#ffcf4a"),
    oval(140, 298, 60, 40, "#ffcf4a"),
    oval(184, 310, 30, 27, "#ffe9b0"),
    eye(136, 286, 14),
    line("M176 320q14 8 26-2", INK, 4),
  ];
}

const engine = (): Art => [
  rect(14, 560, 220, 120, "#9a54e0", 14),
  times(3, (i) => disc(62 + i * 62, 612, 19, "#ffffff")),
  rect(220, 650, 660, 36, INK, 10),
  path("M700 470L672 350H808L780 470Z", INK),
  rect(660, 326, 160, 40, GOLD, 14),
  arch(590, 480, 84, 80, GOLD),
  inside("M470 460H800Q880 470 880 560T800 660H470Z", BLUE, [
    rect(470, 484, 420, 22, "#7ab8ff", 11),
    rect(470, 620, 420, 50, "#1448a8"),
    [530, 660].map((x) => rect(x, 450, 22, 220, GOLD)),
    rect(790, 450, 100, 220, "#38405c"),
  ]),
  disc(892, 540, 30, "#fff2a0"),
  rect(272, 370, 216, 290, RED, 12),
  rect(250, 338, 260, 44, GREEN, 20),
  inside("M306 410H454V530H306Z", "#c8f0ff", [
    [oval(360, 440, 11, 34, "#ffffff"), oval(396, 440, 11, 34, "#ffffff"), oval(396, 442, 5, 22, "#f7a0b4")],
    disc(380, 500, 40, "#ffffff"),
    [disc(370, 492, 5, INK), disc(402, 492, 5, INK), disc(388, 506, 6, "#e8567a")],
  ]),
  rect(306, 562, 148, 22, GOLD, 11),
  path("M850 660H890L970 752H850Z", GOLD),
  line("M880 684v60M908 700v44", "#c87800", 8),
  [wheel(66, 712, 44), wheel(184, 712, 44), wheel(382, 668, 88), wheel(590, 696, 60), wheel(756, 696, 60)],
  line("M400 706H770", "#e8ecf4", 15),
];

export function train(): string {
  const dice = new Dice(8);
  const rainbow = [RED, "#ff8c1e", "#ffe030", "#48c850", "#2a9cf0", "#8a54e0"].map((colour, i) => {
    const r = 560 - i * 26;
    return line(`M${520 - r} 600A${r} ${r} 0 0 1 ${520 + r} 600`, colour, 27);
  });
  const steam = [
    [738, 280, 38],
    [680, 236, 50],
    [596, 222, 56],
    [512, 240, 42],
  ].map(([x = 0, y = 0, r = 0]) => [disc(x, y, r, "#d4dcf0"), disc(x + 4, y - 7, r * 0.88, "#ffffff")]);
  const bricks = times(60, () =>
    rect(dice.between(0, 980), dice.between(790, 980), 40, 16, dice.pick(["#c05a30", "#f09a5c"]), 4),
  );
  const duck = [
    oval(0, 0, 46, 26, GOLD),
    path("M-36-8l-24-24l4 36Z", GOLD),
    disc(30, -34, 23, GOLD),
    path("M48-40l26 8l-26 8Z", RED),
    disc(36, -39, 4, INK),
  ];
  const boat = [
    path("M-56-14H56L36 14H-36Z", RED),
    path("M2-20V-104L54-20Z", "#ffffff"),
    path("M-6-20V-84L-44-20Z", GOLD),
  ];
  const opening = (x: number, within: Art): Art => [
    arch(x, 1000, 250, 196, "#ffd8a0"),
    inside(`M${x - 106} 1000V928a106 106 0 0 1 212 0V1000Z`, "#8fdc68", [
      rect(0, 930, 1000, 70, "#2aa4e8"),
      times(6, () => sliver(x + dice.around(90), dice.between(940, 995), 26, 5, "#ffffff", 0.7)),
      within,
    ]),
  ];
  return picture([
    wash(CANVAS, [0, 0], [0, 620], ["#38acf4", "#d4f4ff"]),
    rainbow,
    sun(96, 96, 62),
    cloud(dice, [890, 120], 220, "#ffffff", "#c4e2f8"),
    bird(390, 220, 1.5, INK, -10),
    mountains(
      [
        [560, 620],
        [900, 330],
        [1080, 560],
      ],
      700,
      "#7a6ad0",
      "#c8e8f8",
      0,
    ),
    path("M0 560Q250 470 520 600T1000 560V800H0Z", "#6ccc54"),
    pine(952, 650, 190, "#14784c", "#38a85c"),
    steam,
    giraffe(),
    engine(),
    rect(0, 776, 1000, 230, "#dc7840"),
    bricks,
    opening(170, place(170, 952, 1, duck)),
    opening(500, place(500, 962, 1, boat)),
    opening(830, [flower(800, 890, 40, "#ffffff", GOLD), flower(872, 906, 32, "#f0508c", GOLD)]),
    rect(0, 754, 1000, 12, "#596080"),
    rect(0, 766, 1000, 24, "#8a4424"),
  ]);
}
