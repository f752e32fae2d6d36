import { call, type Level, type PictureId, type Setup, type Shape } from "../backend";
import { boardSize } from "./crop";
import { fittedSide, MOST_TILES } from "./sides";

interface Liking {
  side: number;
  /** For a picture that has none of its own. */
  shape: Shape;
  level: Level;
}

/** The four that are offered first, for one picture or a whole set. */
export const DIFFICULTIES: { name: "easy" | "normal" | "hard" | "expert"; side: number; level: Level }[] = [
  { name: "easy", side: 3, level: "gentle" },
  { name: "normal", side: 3, level: "full" },
  { name: "hard", side: 4, level: "full" },
  { name: "expert", side: 5, level: "full" },
];

/** A new game on a picture as it is framed. */
export async function setupOn(picture: PictureId, liking: Liking, longestSide = MOST_TILES): Promise<Setup> {
  const shape = (await call("read_framing", { picture }))?.shape ?? liking.shape;
  const size = boardSize(fittedSide(liking.side, shape, longestSide), shape);
  return { picture, crop: await call("crop_for", { picture, size }), size, level: liking.level };
}
