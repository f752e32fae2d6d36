// A caravan at sunset, between an oasis and a domed town.
import { INK, nightStars, palm } from "./garden";
import { bird, cloud } from "./scenery";
import {
  type Art,
  CANVAS,
  Dice,
  arch,
  below,
  cycle,
  disc,
  glow,
  inside,
  line,
  mix,
  oval,
  path,
  picture,
  place,
  rect,
  sliver,
  times,
  wash,
} from "./shapes";

function camel(hide: string, cloth: string, trim: string): Art {
  const dark = mix(hide, INK, 0.35);
  return [
    oval(-30, 4, 130, 9, "#7a2848", 0.35),
    line("M-44-90L-30-46L-42 0M44-90L34-46L24 0", dark, 13),
    line("M-62-96L-70-48L-84 0M54-92L68-48L76 0", hide, 14),
    line("M-80-124Q-100-110-96-76", dark, 6),
    path(
      "M-84-116C-84-160-50-156-34-184C-14-214 20-204 36-168C50-146 72-136 86-150C98-166 88-206 106-222C124-234 150-222 164-208C170-194 150-190 130-192C126-140 110-96 62-84C10-70-84-66-84-116Z",
      hide,
    ),
    path("M106-220l-8-18l18 10Z", dark),
    disc(128, -212, 3.5, INK),
    inside("M-48-166C-20-220 24-212 42-160L38-102H-46Z", cloth, [
      line("M-50-116H44M-50-156H44", trim, 7),
      times(5, (i) => path(`M${i * 18 - 46}-136l9-10l9 10l-9 10Z`, "#fff4dc")),
    ]),
    times(6, (i) => disc(i * 16 - 44, -96, 5, trim)),
    line("M148-196Q110-130 40-160", cloth, 3),
  ];
}

function town(dice: Dice): Art {
  const building = (x: number, w: number, h: number, i: number): Art => {
    const dome = cycle(["#18a8b0", "#ffc838", "#2c68c8"], i);
    return [
      place(x + w / 2, 560 - h, w / 100, [
        path("M-42 0C-66-44-14-62 0-92C14-62 66-44 42 0Z", dome),
        path("M0-92C14-62 66-44 42 0H14C34-40 6-60 0-92Z", INK, 0.22),
        line("M0-92v-18", "#ffc838", 4),
      ]),
      rect(x, 560 - h, w, h + 40, dice.pick(["#ffd8b0", "#f8b898", "#ffe8c8"])),
      rect(x + w * 0.72, 560 - h, w * 0.28, h + 40, "#c87880"),
      times(Math.floor(h / 44), (k) =>
        arch(x + w * 0.36, 596 - h + k * 44, Math.min(w * 0.3, 20), 26, "#68305c"),
      ),
    ];
  };
  return [
    [668, 30, 190],
    [950, 32, 220],
    [770, 120, 130],
    [700, 70, 76],
    [884, 76, 90],
  ].map(([x = 0, w = 0, h = 0], i) => building(x, w, h, i));
}

const cactus = (x: number, y: number, scale: number): Art =>
  place(x, y, scale, [
    line("M0 0V-150M0-50H-30Q-46-50-46-70V-104M0-74H28Q44-74 44-92V-124", "#18785c", 32),
    line("M-6 0V-152M-50-70V-106M40-92V-126", "#58b878", 6),
    [disc(0, -170, 13, "#f8508c"), disc(44, -142, 10, "#ffd230")],
  ]);

export function desert(): string {
  const dice = new Dice(9);
  const dune = (base: number, swell: number, phase: number, lit: string, shade: string): Art => {
    const height = (x: number): number =>
      base + swell * Math.sin(x / 170 + phase) + swell * 0.3 * Math.sin(x / 70 + phase * 2);
    const ripple = (): Art => {
      const x = dice.between(0, 1000);
      return sliver(x, height(x) + dice.between(16, 150), dice.between(24, 70), 4, shade, 0.6);
    };
    return [wash(below(height), [0, base - swell], [0, base + 190], [lit, shade]), times(40, ripple)];
  };
  return picture([
    wash(CANVAS, [0, 0], [0, 580], ["#281c70", "#8838a0", "#f0587c", "#ffa050", "#ffe088"]),
    nightStars(dice, 70, 170),
    path("M120 50A58 58 0 1 0 178 126A48 48 0 0 1 120 50Z", "#fff4c8"),
    glow(CANVAS, [400, 440], 330, ["#fff0a0d0", "#fff0a000"]),
    disc(400, 440, 120, "#fff6c8"),
    [
      cloud(dice, [640, 170], 300, "#ffb8a0", "#a848a0", -1),
      cloud(dice, [170, 310], 250, "#ffd8a0", "#e0608c"),
      cloud(dice, [920, 90], 170, "#f098b8", "#6838a0", -1),
    ],
    [bird(370, 130, 1.7, "#fff0e0", -8), bird(450, 200, 1.2, "#fff0e0", 6), bird(560, 320, 1.3, INK, -6)],
    [
      [90, 400, 170],
      [250, 460, 120],
    ].map(([x = 0, y = 0, half = 0]) => [
      path(`M${x - half} 590L${x} ${y}L${x + half} 590Z`, "#f8a060"),
      path(`M${x - half} 590L${x} ${y}L${x + half * 0.2} 590Z`, "#98407c"),
    ]),
    town(dice),
    dune(578, 14, 0.5, "#f89868", "#c0507c"),
    dune(680, 26, 2.6, "#ffc060", "#d8604c"),
    place(850, 700, 0.56, camel("#a85838", "#7838b8", "#ffd230")),
    dune(810, 22, 4.4, "#ffd880", "#e07838"),
    place(620, 830, 1, camel("#b86430", "#1880c0", "#ffd230")),
    place(330, 850, 1.12, camel("#8c4828", "#d82838", "#28c8b8")),
    oval(150, 970, 290, 70, "#48a058"),
    inside(
      "M-100 976a250 54 0 1 1 0 .1Z",
      "#20a8c8",
      times(14, () => sliver(dice.between(0, 380), dice.between(935, 1000), 40, 6, "#ffe8c0", 0.8)),
    ),
    palm([50, 930], [90, 640], 130, "#8c5030", "#105850", "#38985c"),
    [cactus(900, 990, 1.1), cactus(600, 1010, 0.55)],
  ]);
}
