// A ginger cat on a windowsill, with a ball of wool and a mouse.
import { INK, butterfly, eye, flower, sun } from "./garden";
import { cloud, crown, leaf } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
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

const [FUR, STRIPE, CREAM, PINK] = ["#f7922e", "#d5601a", "#fff3dc", "#f7879c"];

function head(): Art {
  const ear = [
    path("M-176-50Q-200-170-160-222Q-80-196-40-130Z", FUR),
    path("M-156-84Q-168-150-150-184Q-104-164-80-126Z", PINK),
  ];
  const side = [
    path("M-200-10L-130 6L-200 22ZM-200 40L-140 44L-196 70Z", STRIPE),
    path("M-58-160L-42-84L-24-160Z", STRIPE),
    oval(-122, 62, 28, 17, PINK, 0.7),
  ];
  const whiskers = line("M-70 66Q-160 44-246 54M-70 80Q-160 80-236 104", INK, 5);
  return [
    ear,
    place(0, 0, -1, ear),
    inside("M-196 20C-196-100-110-152 0-152S196-100 196 20C196 120 100 160 0 160S-196 120-196 20Z", FUR, [
      side,
      place(0, 0, -1, side),
      path("M-16-160L0-64L16-160Z", STRIPE),
      path("M0-10C30 40 110 50 104 120L80 170H-80L-104 120C-110 50-30 40 0-10Z", CREAM),
    ]),
    eye(-80, -6, 44, "#4fb548"),
    eye(80, -6, 44, "#4fb548"),
    path("M-22 46H22Q22 62 0 72Q-22 62-22 46Z", "#e8567a"),
    line("M0 70V86M-46 88Q-22 116 0 86Q22 116 46 88", INK, 7),
    whiskers,
    place(0, 0, -1, whiskers),
  ];
}

function body(): Art {
  const tail = "M640 830C840 850 880 720 820 600";
  return [
    line(tail, FUR, 70),
    line("M742 790l18 52M800 752l44 32M816 690l56 0", STRIPE, 20),
    disc(820, 600, 36, CREAM),
    inside("M370 480C300 620 250 780 330 870H670C750 780 700 620 630 480Z", FUR, [
      times(4, (i) => [
        path(`M260 ${590 + i * 62}l130 22l-130 26Z`, STRIPE),
        path(`M740 ${590 + i * 62}l-130 22l130 26Z`, STRIPE),
      ]),
      oval(500, 660, 92, 170, CREAM),
    ]),
    [436, 564].map((x) => [
      rect(x - 42, 700, 84, 160, "#ffa544", 42),
      oval(x, 856, 54, 34, CREAM),
      line(`M${x - 16} 856v28M${x + 16} 856v28`, STRIPE, 5),
    ]),
    line("M376 528Q500 596 624 528", "#1f8fd6", 32),
    disc(500, 590, 32, "#ffcf2e"),
    line("M478 588h44M500 598v20", "#a86a00", 6),
  ];
}

const mouse = (): Art => [
  line("M50 0Q110 10 96-50", PINK, 7),
  path("M-78 4Q-30-76 30-62Q76-44 60 6Z", "#9a95b4"),
  disc(-16, -62, 27, "#9a95b4"),
  disc(-16, -62, 17, PINK),
  disc(-44, -20, 6, INK),
  disc(-78, 2, 9, "#e8567a"),
];

export function cat(): string {
  const dice = new Dice(11);
  const view = [
    wash(CANVAS, [0, 0], [0, 700], ["#2fa4ee", "#b8ecff"]),
    sun(836, 150, 74),
    cloud(dice, [230, 150], 260, "#ffffff", "#c4e2f8"),
    path("M0 560Q240 430 520 580T1000 500V900H0Z", "#7ed052"),
    path("M0 720Q400 600 1000 700V900H0Z", "#3fae52"),
    rect(898, 420, 24, 150, "#8a5230"),
    crown(dice, [910, 390], 90, "#1c8850", "#8fd84e"),
    [
      [880, 370],
      [940, 400],
      [900, 430],
    ].map(([x = 0, y = 0]) => disc(x, y, 12, "#f0382e")),
  ];
  const pot = [
    line("M130 720Q110 580 120 440M130 720Q190 640 206 566M130 720Q70 660 62 580", "#1c8850", 10),
    leaf([128, 690], 110, -58, "#1c8850", "#6cc84a"),
    leaf([132, 700], 100, 62, "#1c8850", "#6cc84a"),
    flower(120, 420, 76, "#f0383e", "#ffd230"),
    flower(212, 556, 52, "#ffffff", "#ffb81e", 9),
    flower(58, 570, 50, "#9a54e0", "#ffd230", 5),
    inside(
      "M50 720H210L190 870H70Z",
      "#2a62d0",
      times(3, (i) => disc(90 + i * 40, 806, 13, "#ffffff")),
    ),
    rect(40, 706, 180, 42, "#4a86ee", 10),
  ];
  const wool = inside("M-84 0a84 84 0 1 1 0 .1Z", "#e0347c", [
    times(6, (i) => line(`M-90 ${i * 26 - 60}Q0 ${i * 26 - 110} 90 ${i * 26 - 50}`, "#ff82b4", 7)),
    times(3, (i) => line(`M${10 + i * 26} -90Q${i * 26 - 20} 0 ${16 + i * 26} 90`, "#a81858", 8)),
  ]);
  return picture([
    view,
    rect(0, 846, 1000, 160, "#b06a34"),
    rect(0, 846, 1000, 22, "#dc9a58"),
    line("M0 920H300M420 950H1000M60 980H380", "#8a4c24", 5),
    pot,
    butterfly(150, 262, 1.05, "#ffd230", "#e0347c", 24),
    body(),
    place(500, 380, 1.08, head(), -5),
    line("M860 940Q720 1000 600 950T420 960", "#e0347c", 8),
    place(880, 884, 1, wool, 20),
    place(300, 968, -0.95, mouse()),
  ]);
}
