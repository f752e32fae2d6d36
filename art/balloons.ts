// Hot-air balloons over patchwork fields and a river, at sunrise.
import { bird, cloud, crown, cypress, mountains } from "./scenery";
import { type Art, type Point, CANVAS, Dice, arch, clamp, cycle, disc, glow, inside, lerp, line } from "./shapes";
import { mix, oval, path, picture, place, polar, ramp, rect, sliver, through, times, wash } from "./shapes";

const SUN: Point = [640, 468];
const HORIZON = 490;
const CREAM = "#fff1d6";
const CORAL = "#e04a2f";
const GOLD = "#ffb82e";
const TEAL = "#17929a";
const NAVY = "#2a3274";
const ROSE = "#ee5d8a";

function sky(dice: Dice): Art {
  const ray = (i: number): Art =>
    path(through([SUN, polar(i * 15 - 98, 1000, SUN), polar(i * 15 - 91, 1000, SUN)]), "#fff0c0", 0.085);
  const star = (): Art => {
    const at = polar(dice.between(90, 180), dice.between(15, 230));
    return place(...at, dice.between(0.3, 1), path("M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z", CREAM));
  };
  const range = (foot: number, rock: string, mist: string, heights: number[]): Art => {
    const ridge = heights.map((height, i): Point => [i * 78 - 50 + dice.around(16), foot - height]);
    return mountains(ridge, foot + 30, rock, mist, SUN[0]);
  };
  return [
    glow(CANVAS, [660, 500], 830, ["#ffe9a0", "#ffbf78", "#f98f80", "#c76fa2", "#6c5cac", "#28357e"]),
    wash(CANVAS, [1000, 0], [760, 330], ["#2fa3c4d0", "#5fb0d000"]),
    [times(14, ray), times(4, (i) => disc(...SUN, 84 + i * 30 + i * i * 9, "#fff6cf", 0.24 - i * 0.05))],
    [disc(...SUN, 60, "#fffdec"), times(26, star), path("M62 34a27 27 0 1 0 30 38a24 24 0 0 1-30-38Z", CREAM)],
    cloud(dice, [50, 290], 280, "#ffc2b0", "#9a66b0"),
    cloud(dice, [520, 92], 270, "#ffd9c4", "#c274ac"),
    cloud(dice, [950, 130], 240, "#fff1d6", "#c796c4", -1),
    cloud(dice, [570, 300], 230, "#fff6dc", "#f9927e"),
    cloud(dice, [900, 385], 310, "#fff1c4", "#f2808a", -1),
    cloud(dice, [170, 420], 290, "#ffd9b8", "#d06f9e"),
    range(530, "#a765a6", "#ffc296", [90, 150, 85, 118, 62, 96, 52, 74, 34, 30, 28, 84, 62, 128, 80]),
    range(556, "#5f54a0", "#f7b098", [70, 112, 56, 84, 38, 56, 26, 34, 14, 16, 14, 46, 34, 84, 56]),
    times(7, (i) => bird(655 + i * 24, 350 + Math.abs(i - 2) * 9, 0.3, "#8a3f6e", dice.around(14))),
    [bird(690, 40, 0.6, CREAM, -10), bird(742, 26, 0.42, CREAM, 10), bird(640, 128, 0.4, CREAM, 4)],
  ];
}

/** Where a spot on the rolling ground, `depth` away from the viewer, lies in the picture. */
function project(across: number, depth: number): Point {
  const rise = 20 * Math.sin(across * 3.4 + depth * 2.2) + 13 * Math.sin(depth * 4.2 - across * 1.7);
  return [500 + (across * 620) / depth, HORIZON + (510 - rise) / depth];
}
const depthAt = (y: number): number => 510 / (y - HORIZON);
const hazy = (colour: string, y: number): string => mix(colour, "#f9bd9c", clamp((790 - y) / 270) ** 1.6 * 0.8);

/** The river's middle and half its width, at a height in the picture. */
function riverAt(y: number): [x: number, half: number] {
  const t = Math.max(0, (y - 540) / 460);
  return [640 - 110 * t + (26 + 150 * t) * Math.sin(13.2 * t ** 0.56 + 0.6), 7 + 92 * t ** 1.1];
}

function fields(dice: Dice): Art {
  const greens = ["#3f8f5a", "#79ad4e", "#24705c", "#a9c254"];
  const crops = (x: number): string[] =>
    x < 400 ? ["#8a5cb8", "#b878c4", "#e8809c", "#f0c060"] : ["#f7b733", "#ffd560", "#ee7f38", "#de4f3c"];
  const plots: { y: number; art: Art }[] = [];
  const trees: { y: number; art: Art }[] = [];
  const plant = ([x, y]: Point, size: number): void => {
    const [middle, half] = riverAt(y);
    if (Math.abs(x - middle) < half * 1.5 + 12) return;
    const [dark, lit] = x > 720 && dice.chance(0.4) ? ["#b4462f", "#ffb84a"] : ["#17504f", "#86b552"];
    const r = (size * dice.between(0.75, 1.2)) / depthAt(y);
    const sun = x < SUN[0] ? 1 : -1;
    const shadow = oval(x - sun * r * 0.8, y + r * 0.3, r * 1.5, r * 0.45, NAVY, 0.25);
    trees.push({ y, art: [shadow, crown(dice, [x, y - r * 0.7], r, hazy(dark, y), hazy(lit, y), sun)] });
  };
  for (let row = -10; row < 48; row++) {
    for (let column = -40; column < 40; column++) {
      // The field grid is turned, so that its hedges run diagonally across the tiles.
      const ground = (u: number, v: number): Point => [
        (column + u) * 0.24 - (row + v) * 0.1,
        (column + u) * 0.085 + (row + v) * 0.21,
      ];
      const at = (u: number, v: number): Point => project(...ground(u, v));
      const [x, y] = at(0.5, 0.5);
      const depth = ground(0.5, 0.5)[1];
      if (depth < 0.75 || depth > 9 || x < -160 || x > 1160) continue;
      const edge = (point: (t: number) => Point): Point[] => times(7, (i) => point(i / 6));
      const outline = through([
        ...[edge((t) => at(t, 0)), edge((t) => at(1, t))].flat(),
        ...[edge((t) => at(1 - t, 1)), edge((t) => at(0, 1 - t))].flat(),
      ]);
      const colour = hazy(dice.pick((row + column) % 2 ? greens : crops(x + dice.around(160))), y);
      const [lengthwise, count, style] = [dice.chance(0.5), dice.pick([5, 7, 9]), dice.between(0, 1)];
      const furrow = (i: number): Art => {
        const u = (i + 0.5) / count;
        const d = through(edge((t) => (lengthwise ? at(u, lerp(0.07, 0.93, t)) : at(lerp(0.07, 0.93, t), u))));
        return line(d, mix(colour, style < 0.4 ? NAVY : CREAM, 0.28), 46 / count / depth ** 1.3);
      };
      const bale = (i: number): Art => {
        const [bx, by] = at(((i % 4) + 0.7) / 4.4, (Math.floor(i / 4) + 0.7) / 3.4);
        return place(bx, by, 1 / depth, [oval(-2, 4, 9, 4, NAVY, 0.25), disc(0, 0, 7, mix(colour, NAVY, 0.4)), disc(1.5, -2, 4.5, mix(colour, CREAM, 0.4))]);
      };
      const soil = wash(outline, at(0.5, 1), at(0.5, 0), [mix(colour, "#ffe6a0", 0.22), mix(colour, NAVY, 0.08)]);
      const hedge = line(outline, hazy("#1d5a52", y), 4.4 / depth);
      plots.push({ y, art: [soil, depth < 4.5 && (style < 0.76 ? times(count, furrow) : times(12, bale)), hedge] });
      if (depth < 6 && dice.chance(0.36)) {
        times(dice.pick([2, 3, 5]), (i) => plant(lengthwise ? at(i / 6, 0) : at(0, i / 5), 18));
      }
    }
  }
  const farToNear = (items: typeof plots): Art => items.sort((a, b) => a.y - b.y).map(({ art }) => art);
  const mist = wash("M0 528H1000V620H0Z", [0, 528], [0, 620], ["#f9bd9c00", "#fbc4a0e0", "#fbc4a050", "#fbc4a000"]);
  return [rect(0, 552, 1000, 450, "#e8b494"), farToNear(plots), mist, river(dice), farToNear(trees)];
}

function river(dice: Dice): Art {
  const bank = (side: number, margin: number): Point[] =>
    times(236, (i) => {
      const [x, half] = riverAt(546 + i * 2);
      return [x + side * half * margin, 546 + i * 2];
    });
  const course = (margin: number): string => through([...bank(-1, margin), ...bank(1, margin).reverse()]);
  const ripple = (): Art => {
    const y = dice.between(580, 1000);
    const [x, half] = riverAt(y);
    return sliver(x + dice.around(half), y, half * dice.between(0.15, 0.4), half / 22, CREAM, 0.65);
  };
  return [
    wash(course(1.36), [0, 546], [0, 800], ["#e8b494", "#5f8a62", "#1d5a52"]),
    wash(course(1.12), [0, 546], [0, 800], ["#ffe9b8", "#f7d9a0"]),
    wash(course(1), [0, 546], [0, 1000], ["#fffbe0", "#ffd9a0", "#f7b0b0", "#8fb8dc", "#4aa0cc", "#2a72b4"]),
    inside(course(1), "none", times(90, ripple)),
  ];
}

function landmarks(dice: Dice): Art {
  const cottage = (x: number, y: number, roof: string): Art =>
    place(x, y, (x < SUN[0] ? 1.15 : -1.15) / depthAt(y), [
      [oval(-14, 2, 38, 7, NAVY, 0.3), rect(-30, -22, 34, 22, "#d4b4c4"), path("M2 0V-22L15-38L28-22V0Z", CREAM)],
      [rect(-16, -45, 5, 10, CREAM), path("M-34-20L-20-39H15L1-20Z", roof), line("M15-38L30-20", roof, 3)],
      [arch(15, 0, 8, 14, NAVY), disc(15, -23, 2.6, NAVY), rect(-24, -15, 6, 8, "#ffe48a"), rect(-11, -15, 6, 8, NAVY)],
    ]);
  const sail = [rect(2, -66, 15, 52, CREAM), line("M0 0V-68M2-53h15M2-40h15M2-27h15M10-66v52", "#7a3f4a", 1.5)];
  const windmill = [
    [oval(18, 2, 42, 9, NAVY, 0.3), path("M-23 0L-13-70H13L23 0Z", CORAL), path("M6 0L4-70H13L23 0Z", "#9c3040")],
    [arch(0, -68, 32, 20, NAVY), arch(-4, 0, 11, 19, CREAM), times(4, (i) => place(-3, -72, 1, sail, i * 90 + 32))],
    disc(-3, -72, 4, GOLD),
  ];
  const steeple = [
    [rect(-11, -70, 22, 70, CREAM), rect(-11, -70, 8, 70, "#d4b4c4"), path("M-14-70L0-112L14-70Z", NAVY)],
    [arch(4, -50, 7, 14, NAVY), disc(4, -38, 4, GOLD)],
  ];
  const bridge = [
    times(3, (i) => arch(i * 50 - 50, 14, 40, 34, "#3a4f9466")),
    path("M-104 6Q0-66 104 6L100 14H69a19 21 0 0 0-38 0H21a21 29 0 0 0-42 0H-31a19 21 0 0 0-38 0H-100Z", "#d98a6a"),
    line("M-104 5Q0-66 104 5", CREAM, 5),
  ];
  const boat = [
    [sliver(0, 5, 36, 8, NAVY, 0.3), path("M-24-6H26L17 4H-18Z", CORAL)],
    [path("M-1-9V-62Q-18-36-23-9Z", CREAM), path("M2-9V-54Q20-32 22-9Z", GOLD)],
  ];
  const village: Point[] = [[205, 792], [112, 800], [262, 812], [160, 822], [84, 842], [222, 850], [150, 872]];
  return [
    place(riverAt(850)[0], 850, 1.12, bridge, 8),
    [place(riverAt(955)[0], 962, 1, boat), place(riverAt(730)[0], 734, -0.5, boat)],
    [place(168, 806, 0.9, steeple), village.map(([x, y], i) => cottage(x, y, cycle([CORAL, "#b43a3a", "#ee7f38"], i)))],
    [place(890, 912, 1.1, windmill), cottage(952, 936, NAVY), cottage(760, 668, CORAL), cottage(330, 655, CORAL)],
    times(5, (i) => cypress(20 + i * 30, 950 + i * 15, 88 + dice.around(12), "#143f4c", "#3f8f5a")),
  ];
}

type Pattern = (gore: number, band: number) => string;
const GORES = 12;
const BANDS = 14;

/** A point on an envelope of radius 100: `u` runs from left to right and `v` from crown to mouth. */
function envelope(u: number, v: number): Point {
  const taper = clamp((v - 0.62) / 0.38);
  const [x, y] = polar(Math.min(v / 0.62, 1) * 122, 100);
  const radius = lerp(x, 19, taper) + 3 * Math.sin(Math.PI * taper);
  const turn = (u - 0.5) * Math.PI;
  return [radius * Math.sin(turn), lerp(y, 134, taper) - 0.1 * radius * Math.cos(turn) * Math.sin(v * 2.2)];
}

function balloon(x: number, y: number, radius: number, pattern: Pattern, zigzag = 0, tilt = 0): Art {
  const seam = (u: number, from: number, to: number, steps: number): Point[] =>
    times(steps + 1, (i) => envelope(u, clamp(lerp(from, to, i / steps))));
  const strip = (left: number, right: number): string => through([...seam(left, 0, 1, 50), ...seam(right, 1, 0, 50)]);
  const distant = (colour: string): string => mix(colour, "#f9b09c", clamp((60 - radius) / 110));
  // A panel is two half gores, so that its hem can dip in the middle.
  const panel = (half: number, band: number): Art => {
    const side = (edge: number, from: number, to: number): Point[] => {
      const dip = edge % 2 ? zigzag : 0;
      return seam(edge / GORES / 2, (from + dip) / BANDS, (to + dip) / BANDS, 5);
    };
    const d = `${through([...side(half, band, band + 1), ...side(half + 1, band + 1, band)])}Z`;
    const colour = distant(pattern(Math.floor(half / 2), Math.max(band, 0)));
    return [path(d, colour), line(d, colour, 0.4)];
  };
  const sun = x < SUN[0] ? 1 : -1;
  const passenger = (px: number, coat: string): Art => [arch(px, 162, 7, 8, coat), disc(px, 151.5, 2.6, "#f2b088")];
  const art = [
    times(BANDS + 1, (band) => times(GORES * 2, (half) => panel(half, band - 1))),
    times(GORES, (gore) => path(strip(gore / GORES, (gore + 0.26) / GORES), NAVY, 0.09)),
    glow(strip(0, 1), [48, -8], 175, ["#fff0b050", "#fff0b010", "#3a2a7a30", "#2a2070a0"]),
    glow(strip(0, 1), [0, 136], 62, ["#ffe070e0", "#ffb04000"]),
    path(strip(0.9, 1), "#ffe9a8", 0.5),
    [path("M-19 133Q0 129 19 133L15 142H-15Z", distant(NAVY)), oval(0, 142, 15, 2.4, "#ffc860")],
    [line("M-15 142L-12 161M15 142L12 161", "#5a3048", 0.9), path("M0 136Q7 148 0 151Q-7 148 0 136Z", "#fffbe0")],
    [passenger(-6, TEAL), passenger(6, CORAL)],
    inside("M-13 161H13L11 178Q0 181-11 178Z", distant("#c47a40"), [
      line("M-13 167H13M-13 171H13M-13 175H13M-6 161v20M0 161v20M6 161v20", "#7a4038", 0.6),
      path("M-13 161h9v20h-9Z", NAVY, 0.3),
    ]),
    rect(-14.5, 160, 29, 3.6, distant("#6a3440"), 1.8),
  ];
  return place(x, y, (sun * radius) / 100, art, tilt);
}

export function balloons(): string {
  const sunrise = [NAVY, NAVY, TEAL, "#6cc9b8", CREAM, GOLD, "#f98433", CORAL, "#b82a50", CREAM, CORAL, GOLD, TEAL, NAVY];
  const stripes = (...colours: string[]): Pattern => (gore) => cycle(colours, gore);
  const rings = (...colours: string[]): Pattern => (_, band) => cycle(colours, band / 2);
  const spiral: Pattern = (gore, band) => ramp([CREAM, GOLD, ROSE, "#7a3f9c"], ((gore + band) % 6) / 5);
  return picture([
    [sky(new Dice(4)), fields(new Dice(9)), landmarks(new Dice(2))],
    [balloon(548, 402, 24, stripes(CORAL, CREAM)), balloon(742, 440, 15, rings(NAVY, GOLD))],
    [balloon(60, 385, 30, rings(GOLD, CREAM, TEAL)), balloon(590, 168, 44, rings(NAVY, CREAM, CORAL), 0.8)],
    [balloon(950, 250, 34, stripes(GOLD, CORAL)), balloon(92, 570, 54, stripes(GOLD, CREAM), 0, -2)],
    balloon(800, 172, 104, (gore, band) => (band === 7 ? GOLD : cycle([band < 7 ? TEAL : NAVY, CREAM], gore)), 0, 3),
    balloon(872, 560, 84, spiral, 0, 2),
    balloon(305, 272, 208, (_, band) => cycle(sunrise, band), 0.75, -3),
  ]);
}
