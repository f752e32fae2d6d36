import { PNG } from "pngjs";

/** Home's pictures cover more of the screen than this. Text, or the icon on a splash screen, covers less. */
const LEAST_COLOURED = 0.12;
/** How far apart a pixel's channels must be for it not to be paper, ink or a shade between. */
const LEAST_CHROMA = 40;
/** With four bits a channel. A page of one colour has one. */
const FEWEST_COLOURS = 50;

/** Whether a screenshot has pictures on it, as home does and no blank page or message does. */
export function showsPictures(png: Buffer): boolean {
  const { data, width, height } = PNG.sync.read(png);
  const colours = new Set<number>();
  let coloured = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at]!, data[at + 1]!, data[at + 2]!];
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_CHROMA) continue;
    coloured += 1;
    colours.add(((red >> 4) << 8) | ((green >> 4) << 4) | (blue >> 4));
  }
  return coloured / (width * height) >= LEAST_COLOURED && colours.size >= FEWEST_COLOURS;
}
