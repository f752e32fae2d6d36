// The reef's animals and corals. Animals face right, and corals grow upwards from the origin.
import { type Art, type Dice, type Point, bezier, blob, cycle, disc, inside, lerp, line, mix } from "./shapes";
import { oval, path, place, polar, ramp, through, times, wash } from "./shapes";

export const DEEP = "#14205a";
export const PEARL = "#fff4dc";
const dark = (colour: string, depth = 0.4): string => mix(colour, "#2a1c66", depth);
const light = (colour: string, height = 0.45): string => mix(colour, "#fff2c4", height);
const eye = (x: number, y: number, r: number): Art => [disc(x, y, r, PEARL), disc(x + r / 6, y, r * 0.66, DEEP)];

export function staghorn(dice: Dice, colour: string, forks = 4, width = 12, spread = 30): Art {
  const grow = (from: Point, heading: number, level: number): Art => {
    const length = 34 * 0.84 ** level * dice.between(0.75, 1.2);
    const to = polar(heading * 0.85, length, from);
    const d = `M${from.join()}Q${polar(heading * 1.25, length * 0.55, from).join()} ${to.join()}`;
    const tone = ramp([dark(colour), colour, light(colour, 0.3)], level / forks);
    return [
      line(d, tone, width * 0.8 ** level),
      level < forks
        ? [-1, 1].map((side) => grow(to, heading + side * spread * dice.between(0.5, 1.2), level + 1))
        : disc(...to, width * 0.5 * 0.8 ** level, light(colour, 0.75)),
    ];
  };
  return [-42, 40, 0].map((heading) => grow([0, 0], heading, heading ? 1 : 0));
}

export function seaFan(dice: Dice, colour: string): Art {
  const rim = times(15, (i) => polar(lerp(-74, 74, i / 14), 112 + 34 * Math.sin((i / 14) * Math.PI) + dice.around(11)));
  const web = blob([[0, 10], ...rim]);
  return [wash(web, [0, 0], [0, -140], [`${dark(colour, 0.6)}e0`, `${dark(colour, 0.15)}b0`]), staghorn(dice, colour, 6, 5.5, 21)];
}

export function sponges(dice: Dice, colour: string): Art {
  return [-8, 10, -25, 27, 1].map((lean, i) => {
    const [h, r] = [125 - i * 16 + dice.around(9), dice.between(12, 15)];
    const tube = `M-7 0Q${-r - 5} ${-h / 2} ${-r} ${-h}H${r}Q${r + 5} ${-h / 2} 7 0Z`;
    const art = [
      wash(tube, [-20, -h], [24, -h * 0.1], [light(colour, 0.25), colour, dark(colour, 0.6)]),
      times(9, () => disc(dice.around(8), -h * dice.between(0.25, 0.88), dice.between(1, 2.2), light(colour), 0.8)),
      [oval(0, -h, r + 1, 6.5, light(colour)), oval(0, -h, r - 3, 3.8, dark(colour, 0.7))],
    ];
    return place(lean * 0.6, 0, 1, art, lean * 0.8);
  });
}

export function brain(dice: Dice, colour: string): Art {
  const dome = "M-62 0C-70-78 70-78 62 0Q0 16-62 0Z";
  const groove = (ring: number): Art => {
    const phase = dice.around(3);
    const points = times(120, (i) => polar(i * 2 - 120, 10 + ring * 12 + 3.6 * Math.sin(i * 0.13 * (ring + 1) + phase)));
    return line(through(points), light(colour), 4);
  };
  return inside(dome, dark(colour, 0.12), [times(6, groove), wash(dome, [-20, -50], [20, 14], ["#2a1c6600", "#2a1c6620", "#2a1c66a0"])]);
}

export function plates(dice: Dice, colour: string): Art {
  return times(4, (i) => {
    const [x, y, r] = [(i % 2 ? 14 : -12) + dice.around(6), -18 - i * 21, 66 - i * 11];
    const rim = times(18, (k): Point => [x + polar(k * 20, r)[0], y + polar(k * 20, r / 5)[1] + dice.around(3)]);
    return [
      path(`M${x - r * 0.9} ${y + 2}Q${x - 8} ${y + 16} -6 ${y + 28}h14Q${x + 8} ${y + 16} ${x + r * 0.9} ${y + 2}Z`, dark(colour, 0.5)),
      [path(blob(rim), colour), rim.map((to) => line(through([[x, y], to]), dark(colour, 0.2), 0.8))],
      line(blob(rim), light(colour, 0.6), 2.4),
    ];
  });
}

export function anemone(dice: Dice, colour: string): Art {
  return times(66, (i) => {
    const heading = ((i % 22) / 21 - 0.5) * 190 + dice.around(5);
    const layer = Math.floor(i / 22);
    const reach = 88 - layer * 21 + dice.around(8);
    const tip = polar(heading * 0.9 + 12, reach);
    const d = `M${heading / 5} 0Q${polar(heading - 10, reach * 0.7).join()} ${tip.join()}`;
    return [line(d, ramp([dark(colour, 0.35), colour, light(colour, 0.3)], layer / 2), 7), disc(...tip, 4.2, light(colour, 0.75))];
  });
}

export function kelp(dice: Dice, colour: string): Art {
  return times(6, (i) => {
    const [height, lean, phase] = [dice.between(110, 190), (i - 2.5) * 14, dice.around(3)];
    const edge = (side: number): Point[] =>
      times(31, (k) => {
        const t = k / 30;
        return [lean * (0.3 + t) + Math.sin(t * 9 + phase) * 9 * t + side * 7 * Math.sin(Math.PI * t ** 1.3), -height * t];
      });
    const blade = through([...edge(-1), ...edge(1).reverse()]);
    return [wash(blade, [0, 0], [0, -height], [dark(colour, 0.55), colour, light(colour)]), line(through(edge(0)), dark(colour), 0.8, 0.5)];
  });
}

export function starfish(colour: string): Art {
  const outline = through(times(11, (i) => polar(i * 36, i % 2 ? 10 : 28)));
  const studs = times(5, (arm) => times(4, (i) => disc(...polar(arm * 72, 5 + i * 6.5), 2.2 - i * 0.3, PEARL)));
  return [place(2, 4, 1, line(outline, DEEP, 8, 0.25)), path(outline, colour), line(outline, colour, 8), studs];
}

export const urchin = (colour: string): Art => [
  times(30, (i) => line(through([[0, 0], polar(i * 12, i % 2 ? 28 : 21)]), colour, 1.8)),
  [disc(0, 0, 13, colour), disc(-3, -4, 6, light(colour, 0.2))],
];

export const sardine = (colour: string): Art => [
  path("M20 0Q6-11-13-1L-22-7L-19 0L-22 7L-13 1Q6 11 20 0Z", colour),
  [path("M20 0Q6 11-13 1Z", light(colour, 0.55)), disc(13, -1, 1.3, DEEP)],
];

export const clownfish: Art = [
  ["M-30 0C-60-34-64 30-30 4Z", "M-24-10Q-20-32-4-22Q10-36 20-18Z", "M-22 10Q-18 30-4 18Q10 34 14 16Z"].map((fin) => [
    [line(fin, DEEP, 3.5), path(fin, "#ff8a2a")],
  ]),
  inside("M44 2C36-28-14-28-36-5V7C-14 26 34 28 44 2Z", "#ff7420", [
    oval(4, 24, 44, 14, "#ffa640"),
    ["M20-26Q10 0 20 26", "M-8-26Q2 0-8 26", "M-32-20Q-28 0-32 20"].map((d) => [line(d, DEEP, 11), line(d, "#ffffff", 7.5)]),
  ]),
  [eye(31, -4, 4), path("M11 5Q-4 2-1 14Q8 16 11 5Z", "#d9481b")],
];

export const butterflyfish: Art = [
  path("M-30 0L-52-14Q-47 0-52 14Z", "#ffb020"),
  inside("M50 4L34-6C20-42-40-50-34 0C-40 48 20 40 34 10Z", "#ffd230", [
    [oval(22, 2, 26, 42, PEARL), times(5, (i) => line(`M${6 - i * 9} -36q-12 36 0 72`, "#f59a1e", 2.2))],
    [line("M22-34Q32 0 22 34", DEEP, 8), disc(-20, -16, 7, PEARL), disc(-20, -16, 5, DEEP)],
  ]),
  eye(27, -3, 3.4),
];

export const angelfish = (body: string, stripe: string): Art => [
  [path("M-32 0L-58-18Q-50 0-58 18Z", stripe), path("M20-20Q-6-52-50-40Q-30-22-30 0Q-30 22-48 38Q-6 48 18 20Z", dark(body, 0.2))],
  line("M20-20Q-6-52-50-40M-48 38Q-6 48 18 20", stripe, 2.4),
  inside("M48 3C30-40-26-38-38 0C-26 36 30 38 48 3Z", body, [
    times(7, (i) => line(`M${20 - i * 9} -34q-16 34 0 68`, stripe, 2.8)),
    [oval(42, 2, 20, 30, light(body, 0.6)), oval(0, 34, 50, 18, DEEP, 0.2)],
  ]),
  [eye(32, -4, 4), path("M18 6L0 2Q-2 18 18 6Z", stripe)],
];

export function jellyfish(dice: Dice, colour: string): Art {
  const trail = (x: number, length: number): string =>
    `M${x} 0q${dice.between(5, 11)} ${length / 6} 0 ${length / 3}t0 ${length / 3}t0 ${length / 3}`;
  return [
    times(8, (i) => line(trail(i * 9 - 31, dice.between(70, 125)), light(colour), 1.3, 0.8)),
    times(3, (i) => line(trail(i * 11 - 11, dice.between(60, 90)), colour, 6, 0.85)),
    wash(`M-40 0C-44-58 44-58 40 0${"q-6.67 10-13.33 0".repeat(6)}Z`, [0, -44], [0, 6], [light(colour, 0.75), colour]),
    line("M-4-38Q-24-26-25-2M0-38V0M4-38Q24-26 25-2", PEARL, 1.6, 0.6),
  ];
}

/** A green turtle, seen from above and a little to one side. */
export function turtle(dice: Dice): Art {
  const skin = "#c9dc94";
  const scales = (spine: Point[], count: number, rows: number, size: number): Art =>
    times(count, (i) => {
      const t = (i + 0.5) / count;
      const [at, next] = [bezier(spine, t), bezier(spine, t + 0.01)];
      const heading = (Math.atan2(next[0] - at[0], at[1] - next[1]) * 180) / Math.PI;
      return times(rows, (row) => {
        const centre = polar(heading, row % 2 ? size * 0.5 : 0, polar(heading + 90, (row - (rows - 1) / 2) * size * 1.75, at));
        const corners = times(5, (k) => polar(heading + k * 72 + dice.around(14), size * dice.between(0.85, 1.1), centre));
        return path(blob(corners), ramp(["#4f9a6a", "#24705f", "#1b5560"], t + dice.around(0.25)));
      });
    });
  const flipper = (shade: number): Art => {
    const d = "M-26-10C-40 40-30 70-62 122Q-84 160-124 192C-40 184 36 120 40 56Q40 10 24-14Z";
    return inside(d, skin, [
      scales([[0, 0], [24, 90], [-30, 150], [-118, 192]], 13, 5, 10.5),
      [line("M-26-10C-40 40-30 70-62 122Q-84 160-124 192", "#f2efb8", 11), path(d, "#124a70", shade)],
    ]);
  };
  const paddle = inside("M10-22C-30-34-70-14-96 20C-60 40-10 34 16 14Z", skin, scales([[10, -4], [-40, 0], [-96, 20]], 6, 4, 9.5));
  const head = "M110-40C150-40 164-56 200-56C236-56 258-34 262-14Q260-2 246 4C220 24 180 20 160 26Q130 38 110 48Z";
  const shell = "M-178 6C-130-100 10-134 104-78Q146-44 140 6Q132 56 84 78C0 116-120 86-178 6Z";
  const scute = (corners: Point[], colour: string): Art => {
    const centre = bezier([cycle(corners, 0), cycle(corners, corners.length / 2)], 0.5);
    const d = `${through(corners)}Z`;
    const streaks = corners.flatMap((a, i) => times(3, (k) => bezier([a, cycle(corners, i + 1)], k / 3)));
    return [
      inside(d, colour, [
        streaks.map((to) => line(through([centre, to]), dice.pick([light(colour, 0.3), dark(colour, 0.3)]), 4, 0.55)),
        path(blob(corners.map((corner) => bezier([centre, corner], 0.5))), light(colour, 0.25), 0.8),
      ]),
      line(d, "#ffe3a0", 3.6),
    ];
  };
  // Three rows of plates interlock along a spine that arches with the shell.
  const knot = (i: number, off: number): Point => {
    const x = -172 + i * 31;
    return [x, -24 + (x / 150) ** 2 * 20 + off * (1 - (x / 260) ** 2)];
  };
  const flank = (i: number, side: number): Point[] =>
    [knot(i, 36 * side), knot(i + 1, 22 * side), knot(i + 2, 36 * side), knot(i * 1.2 + 1.2, 130 * side), knot(i * 1.2 - 1.2, 130 * side)];
  const ridge = (i: number): Point[] =>
    [knot(i, -22), knot(i + 1, -36), knot(i + 2, -22), knot(i + 2, 22), knot(i + 1, 36), knot(i, 22)];
  return [
    [place(70, -62, -0.82, flipper(0.22), 168), place(-118, -42, 0.9, paddle, 32), place(-112, 58, 1.05, paddle, -22)],
    inside(head, skin, [
      path("M110 20Q190-6 262-12V50H110Z", "#f5efbf"),
      scales([[120, -30], [180, -40], [210, -62], [256, -26]], 8, 3, 9.5),
      line("M150 0q6 12 2 26M164-2q6 10 3 22M138 2q6 14 0 30", "#a9bf80", 2),
    ]),
    [oval(220, -24, 14, 12, "#f5efbf"), disc(221, -24, 9, DEEP), disc(224, -27, 2.8, "#ffffff")],
    [line("M260-10Q236 4 212-3", "#24605a", 2.4), place(78, 66, 1, flipper(0), 4)],
    inside(shell, "#b8622c", [
      [-1, 1].map((side) => times(6, (i) => scute(flank(i * 2 - 1, side), ramp(["#8f3a30", "#c9572a", "#d9802e"], i / 5)))),
      times(5, (i) => scute(ridge(i * 2), ramp(["#b8502c", "#f0a030"], i / 4))),
      [line(shell, "#ffe3a0", 36), line(shell, "#8a4430", 29)],
      `<path d="${shell}" fill="none" stroke="#ffe3a0" stroke-width="32" stroke-dasharray="3 31"/>`,
      wash(shell, [10, -110], [-30, 100], ["#fff6c050", "#fff6c000", "#14205a60"]),
    ]),
  ];
}
