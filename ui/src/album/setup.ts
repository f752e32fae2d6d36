import { call, type Level, type PictureId, type Setup, type Shape } from "../backend";
import { boardSize, CENTRE } from "../board/crop";
import { fittedSide, MOST_TILES } from "../board/sides";

interface Liking {
  side: number;
  /** For a picture that has none of its own. */
  shape: Shape;
  level: Level;
}

/** A new game on a picture as it is framed. */
export async function setupOn(picture: PictureId, liking: Liking, longestSide = MOST_TILES): Promise<Setup> {
  const { crop, shape } = (await call("read_framing", { picture })) ?? { crop: CENTRE, shape: liking.shape };
  return {
    picture,
    crop,
    size: boardSize(fittedSide(liking.side, shape, longestSide), shape),
    level: liking.level,
  };
}
