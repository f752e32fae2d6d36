// Seeded chance, colour mixing and SVG elements. Every picture is drawn on a 1000 x 1000 canvas.
export type Point = readonly [x: number, y: number];
/** SVG markup, nested as deeply as is convenient. `false` draws nothing. */
export type Art = string | false | readonly Art[];

export const markup = (art: Art): string =>
  typeof art === "string" ? art : art ? art.map(markup).join("") : "";
export const picture = (art: Art): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">${markup(art)}</svg>`;

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
export const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;
export const clamp = (t: number): number => Math.min(1, Math.max(0, t));
/** The item at `i`, wrapping round at either end. */
export const cycle = <T>(items: readonly T[], i: number): T =>
  items[((Math.floor(i) % items.length) + items.length) % items.length] as T;
/** The point `radius` from `from`, at `degrees` clockwise from straight up. */
export function polar(degrees: number, radius: number, from: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [from[0] + Math.sin(angle) * radius, from[1] - Math.cos(angle) * radius];
}

export class Dice {
  constructor(private state: number) {
    times(3, () => this.between(0, 1));
  }
  between(low: number, high: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return lerp(low, high, this.state / 2147483647);
  }
  around(spread: number): number {
    return this.between(-spread, spread);
  }
  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }
  pick<T>(items: readonly T[]): T {
    return cycle(items, this.between(0, items.length));
  }
}

export function mix(a: string, b: string, t: number): string {
  const channel = (colour: string, i: number): number => parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16);
  const mixed = times(3, (i) => Math.round(lerp(channel(a, i), channel(b, i), clamp(t))));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
/** The colour at `t`, from 0 to 1, along evenly spaced colours. */
export function ramp(colours: readonly string[], t: number): string {
  const at = clamp(t) * (colours.length - 1);
  return mix(cycle(colours, at), cycle(colours, Math.ceil(at)), at % 1);
}

export const path = (d: string, fill: string, opacity = 1): string =>
  `<path d="${d}" fill="${fill}" fill-opacity="${opacity}"/>`;
export const line = (d: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const rect = (x: number, y: number, w: number, h: number, fill: string, radius = 0): string =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}" fill="${fill}"/>`;
export const oval = (x: number, y: number, rx: number, ry: number, fill: string, opacity = 1): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" fill-opacity="${opacity}"/>`;
export const disc = (x: number, y: number, r: number, fill: string, opacity = 1): string =>
  oval(x, y, r, r, fill, opacity);
/** A round-topped opening standing on (x, y). */
export const arch = (x: number, y: number, w: number, h: number, fill: string): string =>
  path(`M${x - w / 2} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y}Z`, fill);
/** A thin lens, for ripples and wisps. */
export const sliver = (x: number, y: number, w: number, h: number, fill: string, opacity = 1): string =>
  path(`M${x - w} ${y}q${w} ${-h} ${2 * w} 0q${-w} ${h} ${-2 * w} 0`, fill, opacity);

/** Moves art to (x, y). A negative scale mirrors it left to right. */
export const place = (x: number, y: number, scale: number, art: Art, degrees = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale} ${Math.abs(scale)})">${markup(art)}</g>`;
export const fade = (opacity: number, art: Art): string => `<g opacity="${opacity}">${markup(art)}</g>`;

let lastId = 0;
/** Fills the outline `d` and draws `art` inside it. */
export function inside(d: string, fill: string, art: Art): string {
  const id = `id${++lastId}`;
  return `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${path(d, fill)}${markup(art)}</g>`;
}
function gradient(tag: string, geometry: string, d: string, colours: readonly string[]): string {
  const id = `id${++lastId}`;
  const stops = colours.map(
    (colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<${tag} id="${id}" gradientUnits="userSpaceOnUse" ${geometry}>${stops.join("")}</${tag}>${path(d, `url(#${id})`)}`;
}
/** Fills `d` with a linear gradient. Colours may carry an alpha byte. */
export const wash = (d: string, [x1, y1]: Point, [x2, y2]: Point, colours: readonly string[]): string =>
  gradient("linearGradient", `x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`, d, colours);
/** Fills `d` with a radial gradient. */
export const glow = (d: string, [x, y]: Point, radius: number, colours: readonly string[]): string =>
  gradient("radialGradient", `cx="${x}" cy="${y}" r="${radius}"`, d, colours);

export const CANVAS = "M0 0H1000V1000H0Z";
export const through = (points: readonly Point[]): string => `M${points.join("L")}`;
/** A closed outline with rounded corners, drawn inside the polygon `points`. */
export function blob(points: readonly Point[]): string {
  const middle = (i: number): Point => {
    const [a, b] = [cycle(points, i), cycle(points, i + 1)];
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  };
  return `M${middle(-1).join()}${points.map((point, i) => `Q${point.join()} ${middle(i).join()}`).join("")}Z`;
}
/** The point at `t` on a Bézier curve of any degree. */
export function bezier(points: readonly Point[], t: number): Point {
  if (points.length === 1) return cycle(points, 0);
  const between = ([x, y]: Point, i: number): Point => [
    lerp(cycle(points, i)[0], x, t),
    lerp(cycle(points, i)[1], y, t),
  ];
  return bezier(points.slice(1).map(between), t);
}
/** Everything below the line y = height(x). */
export const below = (height: (x: number) => number): string =>
  `${through(times(205, (i) => [i * 5 - 10, height(i * 5 - 10)]))}V1010H-10Z`;
