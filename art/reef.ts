// A turtle gliding between two walls of coral, in light that falls from the upper left.
import { DEEP, PEARL, anemone, angelfish, brain, butterflyfish, clownfish, jellyfish, kelp } from "./sealife";
import { plates, sardine, seaFan, sponges, staghorn, starfish, turtle, urchin } from "./sealife";
import { type Art, type Point, CANVAS, Dice, below, bezier, blob, disc, fade, glow, inside, line } from "./shapes";
import { mix, oval, path, picture, place, polar, ramp, sliver, through, times, wash } from "./shapes";

const SUN: Point = [270, -50];
type Coral = [grow: (dice: Dice, colour: string) => Art, x: number, y: number, scale: number, colour: string, lean?: number];

function water(dice: Dice): Art {
  const ray = (i: number): Art => {
    const heading = 112 + i * 9.5 + dice.around(2);
    const d = through([SUN, polar(heading, 1300, SUN), polar(heading + dice.between(2.5, 6), 1300, SUN)]);
    return glow(d, SUN, dice.between(750, 1100), ["#f4ffe058", "#d0fff024", "#d0fff000"]);
  };
  const surface = (i: number): Art => {
    const wave = (x: number): number => 150 - i * 32 - ((x - 300) / 700) ** 2 * 50 + Math.sin(x / (34 + i * 7) + i * 2) * 9;
    return path(`${through(times(101, (k) => [k * 10, wave(k * 10)]))}V-90H0Z`, "#d8fff0", 0.11);
  };
  const sparkle = (): Art =>
    sliver(SUN[0] + dice.around(1) * dice.between(80, 480), dice.between(4, 110), dice.between(12, 44), 5, "#ffffff", 0.55);
  return [
    glow(CANVAS, SUN, 1200, ["#e4fcd8", "#52d4cc", "#18a4c0", "#1272b0", "#1c4596", "#22246e"]),
    wash(CANVAS, [1000, 120], [640, 300], ["#4a34a4a0", "#4a34a400"]),
    [times(5, surface), times(13, ray), times(46, sparkle)],
  ];
}

function distance(dice: Dice): Art {
  const bank = (level: number, colour: string, scale: number): Art => {
    const height = (x: number): number => level - ((x - 520) / 500) ** 2 * 300 + Math.sin(x / 37 + level) * 13;
    // A silhouette is the coral with every colour replaced by one.
    const growth = (i: number): Art => {
      const x = i * 56 + dice.around(18);
      const coral = place(x, height(x) + 12, scale * dice.between(0.7, 1.2), dice.pick([staghorn, kelp, staghorn, sponges])(dice, colour));
      return coral.replace(/#[0-9a-f]{6}\b/g, colour);
    };
    return [times(19, growth), wash(below(height), [0, level - 150], [0, level + 150], [colour, colour, mix(colour, "#52d4cc", 0.4)])];
  };
  const manta = [
    path("M56-8L44-12Q30-62-30-88Q-8-44-34-10L-46 0L-34 10Q-8 44-30 88Q30 62 44 12L56 8L46 4V-4Z", "#1a5aa4"),
    [line("M-44 0Q-80-6-120 6", "#1a5aa4", 2.4), path("M34-8Q22-36 4-44Q12-20 34-8M34 8Q22 36 4 44Q12 20 34 8", "#6cc4dc")],
  ];
  return [place(655, 120, -0.85, manta, -18), bank(730, "#1a78b4", 0.62), bank(800, "#1a559e", 0.8)];
}

/** A school of fish strung along a curve. */
function school(dice: Dice, curve: Point[], count: number, width: number, size: number, colours: string[]): Art {
  return times(count, (i) => {
    const t = i / count;
    const [at, next] = [bezier(curve, t), bezier(curve, t + 0.01)];
    const heading = (Math.atan2(next[1] - at[1], next[0] - at[0]) * 180) / Math.PI;
    const lane = (((i * 0.382) % 1) - 0.5) * 2 * width * Math.sin(Math.PI * (0.12 + t * 0.8));
    const left = Math.abs(heading) > 90;
    const scale = size * dice.between(0.8, 1.15) * (left ? -1 : 1);
    return place(...polar(heading, lane, at), scale, sardine(ramp(colours, t)), heading + (left ? 180 : 0) + dice.around(6));
  });
}

function boulder(dice: Dice, x: number, y: number, r: number, colour: string): Art {
  const d = blob(times(11, (i) => polar(i * 32.7, r * dice.between(0.88, 1.12), [x, y])));
  const polyps = (): Art => {
    const at = polar(dice.around(110), r * dice.between(0.2, 0.9), [x, y]);
    const tint = mix(colour, dice.pick(["#ff8fa8", "#5fe0d0", "#ffc860"]), 0.6);
    return times(5, () => {
      const [[px, py], size] = [polar(dice.around(180), dice.between(3, 17), at), dice.between(2.5, 6)];
      return [disc(px, py, size, tint), disc(px, py, size * 0.45, colour)];
    });
  };
  return inside(d, mix(colour, "#7fe0dc", 0.35), [
    place(5, 9, 1, wash(d, [x, y - r], [x, y + r * 0.6], [colour, mix(colour, DEEP, 0.7)])),
    times(6, polyps),
  ]);
}

function sand(dice: Dice): Art {
  const dune = (i: number): Art => {
    const height = (x: number): number => 812 + i * 15 + i * i * 1.2 + Math.sin(x / (36 + i * 5) + i * 1.7) * (4 + i * 0.6);
    const colour = ramp(["#3fa4bc", "#8fd0c4", "#e8e0b0", "#ffdca0"], i / 7);
    return wash(below(height), [0, height(500) - 8], [0, height(500) + 34], [mix(colour, PEARL, 0.22), mix(colour, "#3f84b4", 0.2)]);
  };
  const pebble = (): Art =>
    oval(dice.between(330, 720), dice.between(860, 1000), dice.between(2, 6), 2.2, dice.pick(["#c49a8c", PEARL, "#6f9cb4"]));
  return [times(8, dune), times(60, pebble)];
}

function walls(dice: Dice): Art {
  const garden = (...corals: Coral[]): Art =>
    corals.map(([grow, x, y, scale, colour, lean]) => place(x, y, scale, grow(dice, colour), lean));
  return [
    garden([kelp, 24, 540, 1.75, "#2fb47c"], [seaFan, 84, 590, 1.3, "#f0508a", 10]),
    garden([kelp, 975, 580, 1.35, "#5fc46c"], [seaFan, 900, 640, 1.4, "#ff7a38", -12]),
    [boulder(dice, 30, 660, 125, "#4a3f9c"), boulder(dice, 975, 700, 120, "#7a3590")],
    garden([sponges, 36, 660, 1.05, "#ffc030", 4], [plates, 160, 720, 1.15, "#3fd0b4", 6]),
    garden([staghorn, 790, 790, 1.35, "#f56fa8", -14], [sponges, 948, 740, 1.25, "#a874e8", -4]),
    garden([kelp, 372, 880, 0.95, "#4fc48c"], [kelp, 668, 868, 0.8, "#a4cc4c"], [staghorn, 278, 830, 1.3, "#ff6a48", 14]),
    [boulder(dice, 120, 815, 125, "#3f3f9c"), boulder(dice, 285, 900, 95, "#2f5a9c")],
    [boulder(dice, 885, 850, 125, "#6a2f8c"), boulder(dice, 745, 900, 82, "#4a3f9c")],
    garden([brain, 58, 770, 1, "#f58a5a", -6], [brain, 858, 800, 1.05, "#a4cc4c", 4], [plates, 968, 880, 1.1, "#ff8a70", -6]),
    garden([sponges, 722, 930, 0.95, "#ffb030", -8], [staghorn, 560, 850, 0.5, "#c48ce8"], [brain, 470, 852, 0.45, "#f58fa8"]),
    [boulder(dice, 40, 990, 120, "#2f2a7a"), boulder(dice, 930, 1030, 125, "#42226e")],
    garden([anemone, 180, 955, 1.5, "#e860b4", 4], [sponges, 28, 1010, 1.1, "#3fb4e8", 6], [brain, 318, 1000, 1.1, "#ffc030"]),
    garden([staghorn, 850, 1020, 1.35, "#3fdcc8", -4], [anemone, 970, 1010, 0.9, "#ff6a48", -14], [plates, 735, 1024, 0.9, "#b48cf0"]),
    garden([staghorn, 150, 1040, 0.8, "#a4dc5c"]),
    [place(468, 945, 1.25, starfish("#ee4f34"), 14), place(800, 862, 0.7, starfish("#ffd230"), -20)],
    [place(392, 915, 0.95, urchin("#42226e")), place(640, 968, 1.15, urchin("#6a2f8c"))],
    place(562, 978, 1, times(7, (i) => line(through([[0, 0], polar(i * 17 - 51, 32)]), i % 2 ? "#f58fa8" : "#ffc4c4", 10)), -14),
  ];
}

function bubbles(dice: Dice, curve: Point[], count: number): Art {
  return times(count, (i) => {
    const [x, y] = bezier(curve, i / count);
    const ring = "M-10 0a10 10 0 1 1 0 .01Z";
    const bubble = [path(ring, "#e4fff8", 0.2), line(ring, "#e4fff8", 1.4, 0.85), line("M-6-1Q-5-5-1-6", "#ffffff", 2)];
    return place(x + dice.around(14), y, dice.between(0.3, 0.7) + (i / count) * 0.6, bubble);
  });
}

export function reef(): string {
  const dice = new Dice(6);
  return picture([
    [water(new Dice(3)), distance(new Dice(12)), sand(dice)],
    fade(0.75, school(dice, [[20, 300], [60, 120], [300, 260], [540, 130]], 54, 52, 0.72, ["#14569c", "#1484ac"])),
    school(dice, [[400, 770], [640, 760], [860, 560], [800, 340]], 64, 54, 0.85, ["#ff7a48", "#ffb030", "#ffe45c"]),
    walls(new Dice(17)),
    [place(880, 120, 1.2, jellyfish(dice, "#ff8fc0"), 14), place(775, 62, 0.62, jellyfish(dice, "#ffb4a0"), -10)],
    place(958, 262, 0.66, jellyfish(dice, "#d4a4ff"), 10),
    place(455, 425, 1.22, turtle(new Dice(5)), -20),
    [bubbles(dice, [[762, 280], [790, 220], [720, 170]], 7), bubbles(dice, [[60, 200], [20, 110], [80, 0]], 9)],
    [place(140, 838, 0.95, clownfish, -12), place(262, 888, -0.72, clownfish, 10)],
    [place(142, 92, 0.8, butterflyfish, 14), place(196, 340, 0.72, butterflyfish, -12), place(450, 72, 0.52, butterflyfish, -8)],
    [place(590, 872, -0.9, angelfish("#2a44c4", "#ffd230"), 8), place(345, 728, 0.66, angelfish("#f0508a", PEARL), -10)],
  ]);
}
