// A hillside town above its harbour, late in the afternoon, seen from under a lemon tree.
import { bird, cloud, crown, cypress, leaf, mountains } from "./scenery";
import { type Art, type Point, CANVAS, Dice, arch, below, bezier, blob, cycle, disc, fade, glow } from "./shapes";
import { inside, lerp, line, markup, mix, oval, path, picture, place, polar, ramp, rect } from "./shapes";
import { sliver, through, times, wash } from "./shapes";
import { CREAM, INK, RED, bunting, church, house, lighthouse, shaded } from "./town";

const SUN: Point = [715, 325];
const HORIZON = 455;
const QUAY = 662;
const WATERLINE = 704;
const SEA = ["#ffdca6", "#6fd0c6", "#27adb5", "#14879f", "#126088", "#173f70"];
const seaAt = (y: number): string => ramp(SEA, (y - HORIZON) / (1000 - HORIZON));

function sky(dice: Dice): Art {
  return [
    glow(CANVAS, [740, 430], 860, ["#ffcf78", "#ffbf94", "#e9c3b8", "#7fc0d2", "#3f9bca", "#2a6cb0"]),
    times(7, (i) => disc(...SUN, 78 + i * 34 + i * i * 7, "#fff3c9", 0.17 - i * 0.017)),
    disc(...SUN, 54, "#fffbe6"),
    cloud(dice, [40, 130], 300, CREAM, "#a5b4e0"),
    cloud(dice, [450, 178], 330, "#fffaf0", "#f3b0ac"),
    cloud(dice, [190, 44], 130, CREAM, "#9dc4e8"),
    cloud(dice, [950, 335], 250, "#fff6dc", "#f59a92", -1),
    cloud(dice, [590, 322], 190, "#fff6dc", "#f7a48e"),
    cloud(dice, [770, 238], 120, "#fffaf0", "#fab99c"),
    mountains([[400, 420], [540, 335], [610, 405], [650, 385], [750, 456]], HORIZON, "#b983ae", "#ffc9a0", 715),
    mountains([[760, 456], [850, 398], [890, 415], [965, 362], [1040, 420]], HORIZON, "#a676ad", "#ffc0a0", 715),
    [bird(365, 58, 1.15, "#ffffff", -10, INK), bird(462, 38, 0.7, "#ffffff", 14, INK)],
    [bird(545, 78, 0.9, "#ffffff", 6, INK), bird(640, 214, 0.6, "#7a4f86", -8), bird(600, 238, 0.42, "#7a4f86", 8)],
  ];
}

function sea(dice: Dice): Art {
  const swell = (i: number): Art => {
    const y = HORIZON + 545 * (i / 24) ** 1.5;
    const wave = (x: number): number => y + Math.sin(x / (14 + i * 2.6) + i * 2.1) * i * 0.4;
    const tones = [mix(seaAt(y + 20), "#2a3f8f", 0.3), seaAt(y + 20), seaAt(y - 25), seaAt(y + 30)];
    return wash(below(wave), [0, 0], [1090, 0], tones);
  };
  const glint = (): Art => {
    const t = dice.between(0, 1) ** 1.7;
    const x = SUN[0] + dice.around(1) * dice.between(20, 70 + t * 130);
    return sliver(x, HORIZON + 3 + t * 520, dice.between(8, 22 + t * 26), 2.2 + t * 4, "#fff3c4", 0.95 - t * 0.6);
  };
  return [times(24, swell), times(130, glint)];
}

function town(dice: Dice): Art {
  // Each terrace has its ground level, its extent and its own family of colours.
  const terraces: [y: number, from: number, to: number, walls: string[]][] = [
    [262, -10, 110, ["#f7d9c4", "#f5a3a0", "#ffe6bd"]],
    [322, -30, 370, ["#b79ad6", "#f58fa0", "#ffe6bd", "#f7b0a0", "#ffd066", "#fff0d4"]],
    [400, 4, 440, ["#6f9fd8", "#ffe6bd", "#e8688a", "#f9b690", "#ffc53d", "#f58a5a"]],
    [484, -24, 500, ["#f58fa0", "#4fb3c4", "#fff0d4", "#ee6a50", "#ffd066", "#f7a0a0", "#ffb040"]],
    [570, 0, 550, ["#3f86c4", "#ffc53d", "#7ccbb4", "#f58a5a", "#fff0d4", "#e8688a", "#ffd680"]],
    [QUAY, -12, 590, ["#e8688a", "#fff0d4", "#3aa9b4", "#ffb52e", "#e2543a", "#79b4e0", "#ffd9a8", "#f58a5a"]],
  ];
  const hill = "M0 190Q120 120 300 205Q390 250 440 330T540 460T628 600L650 670H0Z";
  const slope: Point[] = [[310, 215], [420, 270], [470, 420], [590, 480], [625, 640]];
  return [
    wash(hill, [500, 250], [100, 650], ["#5c9a5a", "#1d6355", "#283c62"]),
    times(24, (i) => crown(dice, bezier(slope, i / 23), dice.between(17, 29), "#2c7a5b", "#b9cf5e")),
    times(7, (i) => crown(dice, [i * 30, 195 - i * 5], dice.between(22, 32), "#1d6355", "#7fb562")),
    [cypress(122, 200, 118, "#164f52", "#3f8f5f"), cypress(340, 250, 110, "#164f52", "#5c9a5a")],
    [cypress(366, 262, 84, "#164f52", "#5c9a5a"), cypress(520, 450, 120, "#164f52", "#5c9a5a")],
    place(245, 232, 1.05, church),
    terraces.map(([y, from, to, walls], row) => {
      const scale = 0.84 + row * 0.05;
      const front = y === QUAY;
      const houses: Art[] = [];
      const gardens: Art[] = [];
      for (let x = from; x < to - 40; ) {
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
    [place(96, 566, 1, bunting(170, 12, 20)), place(330, 574, 1, bunting(190, 8, 18))],
  ];
}

function quay(dice: Dice): Art {
  const stone = (): Art =>
    rect(dice.between(0, 650), QUAY + 9 + dice.pick([0, 8, 16, 24]), 16, 6, dice.pick(["#f5d2a4", "#b9867f"]), 2);
  return [
    wash(`M0 ${QUAY}H664L672 ${WATERLINE}H0Z`, [0, 0], [660, 0], ["#9c7890", "#dba785", "#f2c48c"]),
    times(90, stone),
    [40, 96, 152, 430, 486, 542, 598].map((x) => [arch(x, WATERLINE, 42, 33, "#ffe6bd"), arch(x, WATERLINE, 33, 28, INK)]),
    times(6, (i) => rect(250 - i * 8, QUAY + 6 + i * 6, 60 + i * 16, 4, "#ffe6bd")),
    rect(-4, QUAY - 1, 672, 7, CREAM, 2),
    [line("M652 660v-52", INK, 2.4), path("M647 609l-2-12 7-6 7 6-2 12Z", INK), rect(648.5, 598, 7, 9, "#ffd866")],
  ];
}

function headland(dice: Dice): Art {
  const rock = (x: number, y: number, r: number): Art => {
    const top = `${x + dice.around(r / 3)} ${y - r}`;
    return [
      sliver(x, y, r * 1.7, 7, "#ffffff", 0.8),
      path(`M${x - r} ${y}l${r * 0.25} ${-r * 0.7}L${top}L${x + r * 0.8} ${y - r * 0.6}L${x + r * 1.1} ${y}Z`, "#6b4f82"),
      path(`M${x - r} ${y}l${r * 0.25} ${-r * 0.7}L${top}l${r * 0.15} ${r * 0.5}L${x - r * 0.3} ${y}Z`, "#d9998a"),
    ];
  };
  return [
    [rock(860, 628, 62), rock(965, 630, 74), path("M812 590Q850 556 920 562T1010 560V600Q900 606 812 590Z", "#5c9a5a")],
    [cypress(988, 560, 96, "#164f52", "#4d9558", -1), place(972, 584, -0.95, house(dice, 2, 1, "#fff0d4", false))],
    place(868, 586, -1.12, lighthouse),
    [crown(dice, [912, 586], 17, "#1d6355", "#9cc45c", -1), crown(dice, [826, 586], 13, "#a82468", "#ff86ad", -1)],
    [rock(812, 636, 32), rock(915, 646, 44), rock(990, 654, 40), rock(858, 652, 25), rock(772, 642, 14)],
  ];
}

/** Broken bands of colour on the water below (x, y). */
function reflection(dice: Dice, x: number, y: number, width: number, depth: number, colour: string): Art {
  const count = Math.round(depth / 6.5);
  return times(count, (i) => {
    const t = i / count;
    const half = (width / 2) * dice.between(0.7, 1.15) * (1 - t * 0.5);
    return sliver(x + dice.around(4 + t * 14), y + t * depth, half, lerp(9, 4, t), colour, lerp(0.85, 0.35, t));
  });
}

const hull = (colour: string, stripe: string): Art =>
  inside("M-100-28Q10-14 108-48Q100-16 80 0H-84Q-98-10-100-28Z", colour, [
    line("M-100-27Q10-13 108-47", stripe, 12),
    line("M-100-12Q10-2 108-28M-100-5Q10 3 108-17", shaded(colour), 1),
    wash("M-110-50H110V0H-110Z", [-100, 20], [-50, -50], ["#25305a90", "#25305a00"]),
  ]);

const yacht = (colour: string, sail: string): Art => [
  inside("M-4-258Q-64-160-92-50H-4Z", CREAM, [
    path("M-100-78L0-98v-22L-100-100ZM-100-112L0-132v-8L-100-120Z", sail),
    path("M-4-258Q-30-150-22-50H0Z", "#53307a", 0.14),
  ]),
  [path("M5-240Q84-150 100-52Q56-62 10-46Q28-140 5-240Z", sail), path("M5-240Q54-140 44-54L10-46Q28-140 5-240Z", shaded(sail, 0.16))],
  [line("M0-20V-276M0-48H-94", "#6a3f4a", 3.4), path("M0-277l-28 7 28 7Z", RED)],
  [rect(-52, -38, 62, 20, "#f2c48c", 6), times(3, (i) => disc(-38 + i * 16, -31, 2.8, INK)), hull(colour, sail)],
];

const trawler: Art = [
  [line("M40-30V-150M40-62L84-104M28-122h24", "#ffe6bd", 3.4), place(40, -148, 0.8, bunting(82, 126, 6))],
  [place(40, -148, -0.8, bunting(170, 146, 12)), rect(-46, -102, 14, 26, "#ffb52e"), rect(-46, -102, 14, 6, INK)],
  [rect(-58, -76, 74, 60, CREAM), rect(-58, -76, 18, 60, shaded(CREAM, 0.25)), rect(-64, -82, 88, 8, "#17766f", 3)],
  [times(3, (i) => rect(-35 + i * 16.5, -68, 13, 17, "#2b62a3", 2)), disc(-12, -36, 9, RED), disc(-12, -36, 4.5, CREAM)],
  [rect(-90, -40, 26, 18, "#f0a848"), rect(50, -46, 24, 22, "#79b4e0"), hull(RED, CREAM)],
  [-56, -14, 28].map((x) => [line(`M${x} -23v8`, INK, 1), rect(x - 4, -17, 8, 14, "#ffd066", 4)]),
];

const dinghy = (colour: string): Art => [
  path("M-100-28Q-20-68 108-48L60-10H-80Z", CREAM),
  inside("M-88-28Q-20-60 96-46L60-10H-80Z", "#9a5548", line("M-50-52l14 34M22-58l14 34", "#f2b878", 13)),
  [hull(colour, CREAM), line("M-8-40L-70 2", "#f2c48c", 4), line("M-64-2l-18 12", "#f2c48c", 9)],
];

function boats(dice: Dice): Art {
  const afloat = (x: number, y: number, scale: number, colour: string, boat: Art): Art => {
    const size = Math.abs(scale);
    return [
      sliver(x, y + 3, 125 * size, 22 * size, INK, 0.4),
      reflection(dice, x, y + 5, 190 * size, 62 * size, colour),
      place(x, y, scale, boat),
      [sliver(x - 40 * size, y, 70 * size, 4 * size, CREAM), sliver(x + 70 * size, y + 1, 45 * size, 4 * size, CREAM)],
    ];
  };
  const buoy = (x: number, y: number, colour: string): Art => [
    [sliver(x, y, 26, 6, CREAM, 0.7), reflection(dice, x, y + 5, 24, 24, colour)],
    [line(`M${x} ${y}l3-38`, CREAM, 1.8), path(`M${x + 3} ${y - 38}l15 6-16 5Z`, colour), arch(x, y, 22, 15, colour)],
  ];
  return [
    afloat(640, 486, 0.2, CREAM, yacht(INK, RED)),
    afloat(782, 506, -0.25, CREAM, yacht(CREAM, "#2b62a3")),
    afloat(700, 590, 0.36, CREAM, yacht(RED, "#e8688a")),
    afloat(92, 752, 0.5, "#ffc53d", dinghy("#ffb52e")),
    afloat(560, 748, -0.46, "#f58fa0", dinghy("#e8688a")),
    afloat(930, 742, -0.44, CREAM, dinghy("#2b62a3")),
    afloat(345, 878, 1.28, RED, trawler),
    afloat(758, 912, -1.02, CREAM, yacht(CREAM, "#ffb52e")),
    afloat(560, 966, 0.62, "#7ccbb4", dinghy("#3fb89c")),
    [buoy(562, 848, "#ff7a45"), buoy(925, 838, RED), buoy(170, 826, CREAM), bird(392, 962, 1.1, "#ffffff", -8, INK)],
  ];
}

/** Leaves along a curve, with `fruit` hung from every third one. */
function bough(dice: Dice, curve: Point[], leaves: number, greens: string[], fruit: (at: Point) => Art): Art {
  const sprig = (i: number): Art => {
    const [from, to] = [bezier(curve, i / leaves), bezier(curve, (i + 1) / leaves)];
    const heading = (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;
    const turn = i === leaves - 1 ? 0 : (i % 2 ? 1 : -1) * dice.between(35, 70);
    const green = dice.pick(greens);
    return leaf(to, dice.between(48, 70), heading + turn, green, mix(green, "#b9d964", 0.32));
  };
  return [
    line(through(times(21, (i) => bezier(curve, i / 20))), "#4a3448", 4),
    times(leaves, sprig),
    times(Math.floor(leaves / 3), (i) => fruit(bezier(curve, (i * 3 + 2.5) / leaves))),
  ];
}

function foreground(dice: Dice): Art {
  const greens = ["#124b50", "#1a6655", "#2c7f55"];
  const peel = "M0 8C24 10 28 46 6 58Q0 66-6 58C-28 46-24 10 0 8Z";
  const lemon = (at: Point): Art => {
    const skin = inside(peel, "#f2a516", [oval(-5, 30, 19, 26, "#ffd53d"), oval(-9, 27, 3.5, 9, "#fff3b0")]);
    return place(...at, dice.between(0.85, 1.1), [line("M0 0v9", "#4a3448", 2.5), skin], dice.around(22));
  };
  const blossom = (petals: string[]) => (at: Point): Art =>
    times(6, () => {
      const centre = polar(dice.around(180), dice.between(4, 34), at);
      const colour = dice.pick(petals);
      const petal = (i: number): Art => path(blob([[0, 2], [-13, -10], [0, -21], [13, -10]]), mix(colour, CREAM, i * 0.05));
      const flower = [times(5, (i) => place(0, 0, 1, petal(i), i * 72)), disc(0, 0, 3, "#ffe9a0")];
      return place(...centre, dice.between(0.65, 1), flower, dice.around(36));
    });
  const [pink, orange] = [blossom(["#d62a78", "#f0508f", "#b01f6c"]), blossom(["#ff7a45", "#f25a38", "#ffa24a"])];
  return [
    bough(dice, [[1020, 20], [850, -10], [760, 90], [660, 62]], 13, greens, lemon),
    bough(dice, [[1020, 60], [930, 70], [880, 110], [838, 160]], 8, greens, lemon),
    bough(dice, [[1030, 110], [990, 130], [965, 180]], 4, greens, lemon),
    bough(dice, [[-20, 990], [20, 920], [10, 880], [44, 838]], 7, greens, pink),
    bough(dice, [[-20, 1000], [60, 940], [130, 930]], 7, greens, pink),
    bough(dice, [[20, 1030], [130, 970], [236, 984]], 9, greens, pink),
    bough(dice, [[1030, 1010], [960, 970], [890, 992]], 6, greens, orange),
    bough(dice, [[1020, 1010], [1000, 950], [984, 915]], 4, greens, orange),
  ];
}

export function harbour(): string {
  const dice = new Dice(11);
  const shore = markup([town(new Dice(8)), quay(dice)]);
  const mirrored = (i: number): Art => {
    const y = WATERLINE + i * 7;
    const ripple = `M0 ${y}H700v${7 - i * 0.22}H0Z`;
    const shift = Math.sin(i * 1.9) * (2 + i * 0.6);
    const image = `<use href="#shore" transform="translate(${shift} ${2 * WATERLINE}) scale(1 -1)"/>`;
    return fade(0.62 - i * 0.028, inside(ripple, "none", image));
  };
  const ripple = (): Art => {
    const y = dice.between(520, 1000);
    return sliver(dice.between(0, 1000), y, dice.between(10, y / 24), y / 240, mix(seaAt(y), "#c8fff0", 0.4), 0.8);
  };
  return picture([
    [sky(new Dice(5)), sea(dice), times(20, mirrored), times(150, ripple)],
    [reflection(dice, 868, 660, 70, 130, "#ffd9c4"), headland(dice), `<g id="shore">${shore}</g>`],
    [boats(dice), foreground(new Dice(21))],
  ]);
}
