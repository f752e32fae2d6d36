// What lives on the reef's floor. Corals grow upwards from the origin.
import {
  type Art,
  type Dice,
  type Point,
  blob,
  disc,
  inside,
  line,
  mix,
  oval,
  path,
  place,
  polar,
  ramp,
  through,
  times,
  wash,
} from "./shapes";

export const DEEP = "#14205a";
export const PEARL = "#fff4dc";
export const dark = (colour: string, depth = 0.4): string => mix(colour, "#2a1c66", depth);
export const light = (colour: string, height = 0.45): string => mix(colour, "#fff2c4", height);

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
  return [place(0, 0, 1.06, staghorn(dice, dark(colour, 0.35), 5, 11, 27)), staghorn(dice, colour, 5, 7, 24)];
}

/** A cushion of soft coral, wide enough to hide the foot of another. */
export function cushion(dice: Dice, colour: string): Art {
  return times(15, (i) => {
    const row = Math.floor(i / 5);
    const [x, r] = [((i % 5) - 2) * (13 + row * 3) + dice.around(4), dice.between(8, 12)];
    const y = row * 9 - 12 + (x / 16) ** 2 * 2 + dice.around(3);
    const tone = mix(light(colour, 0.15), dark(colour), row / 2.4);
    return [
      disc(x, y, r, dark(tone, 0.3)),
      disc(x - 1, y - 1.6, r - 1.8, tone),
      disc(x - 2.5, y - 4, 2, light(tone)),
    ];
  });
}

export function sponges(dice: Dice, colour: string): Art {
  return [-8, 10, -25, 27, 1].map((lean, i) => {
    const [h, r] = [125 - i * 16 + dice.around(9), dice.between(12, 15)];
    const tube = `M-7 0Q${-r - 5} ${-h / 2} ${-r} ${-h}H${r}Q${r + 5} ${-h / 2} 7 0Z`;
    const art = [
      wash(tube, [-20, -h], [24, -h * 0.1], [light(colour, 0.25), colour, dark(colour, 0.6)]),
      times(9, () =>
        disc(dice.around(8), -h * dice.between(0.25, 0.88), dice.between(1, 2.2), light(colour), 0.8),
      ),
      [oval(0, -h, r + 1, 6.5, light(colour)), oval(0, -h, r - 3, 3.8, dark(colour, 0.7))],
    ];
    return place(lean * 0.6, 0, 1, art, lean * 0.8);
  });
}

export function brain(dice: Dice, colour: string): Art {
  const dome = "M-62 0C-70-78 70-78 62 0Q0 16-62 0Z";
  const groove = (ring: number): Art => {
    const phase = dice.around(3);
    const points = times(120, (i) =>
      polar(i * 2 - 120, 10 + ring * 12 + 3.6 * Math.sin(i * 0.13 * (ring + 1) + phase)),
    );
    return line(through(points), light(colour), 4);
  };
  return inside(dome, dark(colour, 0.12), [
    times(6, groove),
    wash(dome, [-20, -50], [20, 14], ["#2a1c6600", "#2a1c6620", "#2a1c66a0"]),
  ]);
}

export function plates(dice: Dice, colour: string): Art {
  return times(4, (i) => {
    const [x, y, r] = [(i % 2 ? 14 : -12) + dice.around(6), -18 - i * 21, 66 - i * 11];
    const rim = times(18, (k): Point => [
      x + polar(k * 20, r)[0],
      y + polar(k * 20, r / 5)[1] + dice.around(3),
    ]);
    return [
      path(
        `M${x - r * 0.9} ${y + 2}Q${x - 8} ${y + 16} -6 ${y + 28}h14Q${x + 8} ${y + 16} ${x + r * 0.9} ${y + 2}Z`,
        dark(colour, 0.5),
      ),
      [path(blob(rim), colour), rim.map((to) => line(through([[x, y], to]), dark(colour, 0.2), 0.8))],
      line(blob(rim), light(colour, 0.6), 2.4),
    ];
  });
}

export function anemone(dice: Dice, colour: string): Art {
  return times(48, (i) => {
    const heading = ((i % 16) / 15 - 0.5) * 190 + dice.around(5);
    const layer = Math.floor(i / 16);
    const reach = 88 - layer * 21 + dice.around(8);
    const tip = polar(heading * 0.9 + 12, reach);
    const d = `M${heading / 5} 0Q${polar(heading - 10, reach * 0.7).join()} ${tip.join()}`;
    return [
      line(d, dark(colour, 0.45), 8.6),
      line(d, ramp([dark(colour, 0.2), colour, light(colour, 0.3)], layer / 2), 6.6),
      disc(...tip, 4.2, light(colour, 0.75)),
    ];
  });
}

export function kelp(dice: Dice, colour: string): Art {
  return times(6, (i) => {
    const [height, lean, phase] = [dice.between(110, 190), (i - 2.5) * 14, dice.around(3)];
    const edge = (side: number): Point[] =>
      times(31, (k) => {
        const t = k / 30;
        return [
          lean * (0.3 + t) + Math.sin(t * 9 + phase) * 9 * t + side * 7 * Math.sin(Math.PI * t ** 1.3),
          -height * t,
        ];
      });
    const blade = through([...edge(-1), ...edge(1).reverse()]);
    return [
      wash(blade, [0, 0], [0, -height], [dark(colour, 0.55), colour, light(colour)]),
      line(through(edge(0)), dark(colour), 0.8, 0.5),
    ];
  });
}

export function starfish(colour: string): Art {
  const outline = through(times(11, (i) => polar(i * 36, i % 2 ? 10 : 28)));
  const studs = times(5, (arm) =>
    times(4, (i) => disc(...polar(arm * 72, 5 + i * 6.5), 2.2 - i * 0.3, PEARL)),
  );
  return [
    place(2, 4, 1, line(outline, DEEP, 8, 0.25)),
    path(outline, colour),
    line(outline, colour, 8),
    studs,
  ];
}

export const urchin = (colour: string): Art => [
  times(30, (i) => line(through([[0, 0], polar(i * 12, i % 2 ? 28 : 21)]), colour, 1.8)),
  [disc(0, 0, 13, colour), disc(-3, -4, 6, light(colour, 0.2))],
];

export function boulder(dice: Dice, x: number, y: number, r: number, colour: string): Art {
  const d = blob(times(26, (i) => polar((i * 360) / 26, r * dice.between(0.86, 1.1), [x, y])));
  const ledge = (i: number): Art => {
    const [cx, cy] = [x + (i % 2 ? 0.45 : -0.45) * r + dice.around(20), y + r * (i * 0.2 - 0.25)];
    const lump = blob(times(12, (k) => polar(k * 30, r * dice.between(0.45, 0.62), [cx, cy])));
    return wash(
      lump,
      [cx - 10, cy - r * 0.55],
      [cx, cy],
      [mix(colour, "#6fb4e8", 0.3), mix(colour, DEEP, 0.25 + i * 0.08)],
    );
  };
  const polyps = (): Art => {
    const at = polar(dice.around(130), r * dice.between(0.2, 0.8), [x, y]);
    const tint = mix(colour, dice.pick(["#ff8fa8", "#5fe0d0", "#ffc860"]), 0.8);
    return times(6, (i) => {
      const [px, py] = polar(i * 137.5, 7.4 * Math.sqrt(i + 0.4), at);
      return [disc(px, py, 5.4 - i * 0.5, tint), disc(px, py, 2.2 - i * 0.2, colour)];
    });
  };
  return inside(d, mix(colour, "#6fc4f0", 0.45), [
    place(4, 8, 1, wash(d, [x, y - r], [x, y + r * 0.6], [colour, mix(colour, DEEP, 0.7)])),
    [times(5, ledge), times(6, polyps)],
  ]);
}
