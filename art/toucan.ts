// A toucan on a branch in the rainforest, by a waterfall.
import { INK, butterfly, eye, flower, frond } from "./garden";
import { crown, leaf } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
  disc,
  glow,
  inside,
  line,
  mix,
  oval,
  path,
  picture,
  place,
  times,
  wash,
} from "./shapes";

const bird = (): Art => [
  path("M300 660L214 900Q270 930 320 900L390 690Z", "#1c1c38"),
  line("M310 720L256 900M346 720L296 900", "#3c4478", 5),
  oval(338, 690, 54, 46, "#ec3430"),
  inside(
    "M440 210C330 210 290 320 290 400C240 520 270 680 380 690C520 690 570 520 550 400C560 300 540 210 440 210Z",
    "#1c1c38",
    [
      path("M470 236C380 240 380 350 410 420C440 500 540 500 580 440V236Z", "#ec3430"),
      wash(
        "M470 236C380 240 384 340 414 404C444 476 540 476 580 420V236Z",
        [0, 260],
        [0, 470],
        ["#fffbe0", "#ffd21e"],
      ),
      path("M320 410C410 440 440 560 330 670C270 600 270 480 320 410Z", "#343c74"),
      times(4, (i) => line(`M${306 + i * 20} ${480 + i * 8}q14 70-6 ${130 - i * 16}`, "#5a68b0", 5)),
    ],
  ),
  inside("M512 232C640 180 820 230 852 380C780 350 640 384 520 350Z", "#ff8c1e", [
    wash("M500 180H860V380Q760 290 500 300Z", [520, 0], [800, 0], ["#8ad838", "#ffe030", "#ffb01e"]),
    path("M780 200Q750 300 790 400H870V200Z", "#d82048"),
    times(5, (i) => path(`M${580 + i * 38} ${300 + i * 5}l10-30l10 34Z`, "#e8601e")),
    line("M510 300Q760 290 852 380M522 220V360", INK, 7),
  ]),
  disc(462, 290, 33, "#30b8f0"),
  eye(462, 290, 20),
  line("M400 676v44M420 676l6 44M470 660v50M490 654l8 52", "#58a8e8", 13),
];

const frog = (): Art => [
  line("M-44 0Q-84-36-70 18M44 0Q84-36 70 18", "#48b830", 20),
  oval(0, -10, 52, 38, "#6cd838"),
  oval(0, 6, 32, 20, "#f4f0a0"),
  [-28, 28].map((x) => [
    disc(x, -46, 21, "#f0382e"),
    oval(x, -46, 6, 14, INK),
    line(`M${x * 2.5} 22l-14 8m14-8l14 8`, "#ff8c1e", 9),
  ]),
  line("M-26-16q26 18 52 0", INK, 4),
];

export function toucan(): string {
  const dice = new Dice(21);
  const foliage = (
    count: number,
    length: number,
    dark: string,
    lit: string,
    where: () => [number, number, number],
  ): Art =>
    times(count, () => {
      const [[x, y, degrees], shade] = [where(), dice.between(0, 0.5)];
      return leaf(
        [x, y],
        length * dice.between(0.7, 1.2),
        degrees + dice.around(50),
        mix(dark, "#0a4860", shade),
        mix(lit, "#d8e850", shade),
      );
    });
  const falls = [
    wash("M690 420H850L880 900H660Z", [0, 420], [0, 900], ["#68d0e8", "#e8ffff"]),
    times(30, () =>
      line(
        `M${dice.between(696, 846)} ${dice.between(430, 760)}v${dice.between(40, 130)}`,
        dice.pick(["#ffffff", "#40b0dc"]),
        5,
        0.7,
      ),
    ),
    oval(760, 950, 330, 90, "#1ca4cc"),
    times(16, (i) => disc(640 + i * 17, 880 + dice.around(14), dice.between(16, 32), "#ffffff", 0.85)),
  ];
  return picture([
    wash(CANVAS, [0, 0], [0, 1000], ["#b8ec9c", "#38b48c", "#0c5c58"]),
    glow(CANVAS, [600, 110], 480, ["#fffbc8", "#fffbc800"]),
    times(9, (i) =>
      line(
        `M${i * 125 + dice.around(30)} 0q${dice.around(60)} 500 0 1000`,
        "#187868",
        dice.between(14, 40),
        0.25,
      ),
    ),
    path("M600 900L630 470Q760 380 920 450L960 900Z", "#3c6470"),
    falls,
    times(9, (i) => crown(dice, [600 + i * 52, 430 + Math.abs(i - 3) * 14], 46, "#187858", "#78c860")),
    foliage(34, 150, "#0c5c48", "#289860", () => [dice.between(-20, 90), dice.between(250, 1000), 70]),
    foliage(20, 140, "#0c5c48", "#289860", () => [dice.between(950, 1020), dice.between(480, 1000), -70]),
    frond(
      [
        [-30, 60],
        [220, -20],
        [440, 130],
      ],
      120,
      "#0e6848",
      "#48b450",
    ),
    frond(
      [
        [1030, 30],
        [900, 0],
        [740, 120],
      ],
      100,
      "#147850",
      "#8ad048",
    ),
    foliage(30, 160, "#0a503c", "#38a850", () => [dice.between(0, 600), dice.between(980, 1040), 0]),
    line("M-20 790Q300 700 660 716", "#6a3c24", 56),
    line("M-20 774Q300 686 660 702", "#a8683c", 14),
    bird(),
    place(606, 666, 0.9, frog()),
    [
      flower(120, 360, 92, "#f0387c", "#ffd230", 5),
      flower(130, 900, 84, "#ff8c1e", "#a81840", 5),
      flower(440, 900, 70, "#ffffff", "#f0387c", 5),
      flower(930, 640, 60, "#b060f0", "#ffe25e", 5),
    ],
    butterfly(140, 610, 1.15, "#2a8cff", "#c8f4ff", 20),
    butterfly(900, 220, 0.9, "#f0382e", "#ffe25e", -28),
    butterfly(590, 100, 0.7, "#9a54e0", "#ffffff", 12),
  ]);
}
