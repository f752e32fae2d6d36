// The land under the balloons: fields in perspective, and the river.
import { crown } from "./scenery";
import {
  type Art,
  type Dice,
  type Point,
  clamp,
  disc,
  glow,
  inside,
  lerp,
  line,
  mix,
  oval,
  place,
  rect,
  sliver,
  through,
  times,
  wash,
} from "./shapes";

export const SUN: Point = [640, 468];
const HORIZON = 490;
export const CREAM = "#fff1d6";
export const CORAL = "#e04a2f";
export const GOLD = "#ffb82e";
export const TEAL = "#17929a";
export const NAVY = "#2a3274";
export const ROSE = "#ee5d8a";

/** Where a spot on the rolling ground, `depth` away from the viewer, lies in the picture. */
function project(across: number, depth: number): Point {
  const rise = 26 * Math.sin(across * 3.4 + depth * 2.2) + 14 * Math.sin(depth * 4.2 - across * 1.7);
  return [500 + (across * 620) / depth, HORIZON + (510 - rise) / depth];
}
export const depthAt = (y: number): number => 510 / (y - HORIZON);
const hazy = (colour: string, y: number): string =>
  mix(colour, "#f9bd9c", clamp((790 - y) / 270) ** 1.6 * 0.8);

/** The river's middle and half its width, at a height in the picture. */
export function riverAt(y: number): [x: number, half: number] {
  const t = Math.max(0, (y - 540) / 460);
  return [640 - 110 * t + (22 + 120 * t) * Math.sin(13.6 * t ** 0.5 - 0.6), 3 + 98 * t];
}

export function fields(dice: Dice): Art {
  const greens = ["#3f8f5a", "#79ad4e", "#24705c", "#a9c254"];
  const crops = (x: number): string[] =>
    x < 400 ? ["#8a5cb8", "#b878c4", "#e8809c", "#f0c060"] : ["#f7b733", "#ffd560", "#ee7f38", "#de4f3c"];
  const plots: { y: number; art: Art }[] = [];
  const trees: { y: number; art: Art }[] = [];
  const plant = ([x, y]: Point, size: number): void => {
    const [middle, half] = riverAt(y);
    if (Math.abs(x - middle) < half * 1.5 + 16) return;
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
        (column + u) * 0.27 - (row + v) * 0.15 + 0.05 * Math.sin((column + u) * 2.1),
        (column + u) * 0.12 + (row + v) * 0.25 + 0.04 * Math.sin((row + v) * 2.3),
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
      const crop = dice.pick(
        dice.chance((row + column) % 2 ? 0.8 : 0.15) ? greens : crops(x + dice.around(160)),
      );
      const colour = hazy(crop, y);
      const [lengthwise, count, style] = [dice.chance(0.5), dice.pick([5, 7, 9]), dice.between(0, 1)];
      const furrow = (i: number): Art => {
        const u = (i + 0.5) / count;
        const d = through(
          edge((t) => (lengthwise ? at(u, lerp(0.07, 0.93, t)) : at(lerp(0.07, 0.93, t), u))),
        );
        return line(
          d,
          mix(colour, style < 0.4 ? (greens.includes(crop) ? "#0c4a48" : "#a01c50") : "#fff0a0", 0.3),
          46 / count / depth ** 1.3,
        );
      };
      const sapling = (i: number): Art => {
        const [bx, by] = at(((i % 4) + 0.7) / 4.4, (Math.floor(i / 4) + 0.7) / 3.4);
        return place(bx, by, 1 / depth, [
          oval(-2, 4, 9, 4, NAVY, 0.25),
          disc(0, 0, 8, hazy("#24705c", y)),
          disc(1.5, -2, 5, hazy("#86b552", y)),
        ]);
      };
      const soil = wash(outline, at(0.5, 1), at(0.5, 0), [
        mix(colour, "#ffe6a0", 0.22),
        mix(colour, NAVY, 0.08),
      ]);
      const hedge = line(outline, hazy("#1d5a52", y), 3.4 / depth);
      plots.push({
        y,
        art: [soil, depth < 3.4 && (style < 0.76 ? times(count, furrow) : times(12, sapling)), hedge],
      });
      if (depth < 4.6 && dice.chance(0.42)) {
        times(dice.pick([2, 3, 5]), (i) => plant(lengthwise ? at(i / 6, 0) : at(0, i / 5), 21));
      }
    }
  }
  const farToNear = (items: typeof plots): Art => items.sort((a, b) => a.y - b.y).map(({ art }) => art);
  const mist = wash(
    "M0 528H1000V620H0Z",
    [0, 528],
    [0, 620],
    ["#f9bd9c00", "#fbc4a0e0", "#fbc4a050", "#fbc4a000"],
  );
  const land = "M0 548H1000V1000H0Z";
  const light = glow(land, [SUN[0], 520], 800, [
    "#ffd68090",
    "#ffc06030",
    "#6a3a9008",
    "#2a207028",
    "#20186060",
  ]);
  return [rect(0, 552, 1000, 450, "#e8b494"), farToNear(plots), light, river(dice), mist, farToNear(trees)];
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
