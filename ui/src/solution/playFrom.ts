import { call, type Snapshot } from "../backend";
import { CENTRE } from "../board/crop";
import { notation } from "../board/taps";
import { navigation } from "../state/navigation.svelte";

/** Starts an assisted game from these tiles, on the picture of the game that they came from. */
export function playFrom(
  game: Pick<Snapshot, "picture" | "pictureMissing" | "crop" | "size">,
  tiles: number[],
): Promise<void> {
  const board = notation(game.size, tiles);
  const start = async (): Promise<Snapshot> => {
    if (game.pictureMissing) return startOnFirstPicture(board, true);
    return call("start_board", { picture: game.picture, crop: game.crop, board, assisted: true });
  };
  return navigation.play(start(), "open");
}

/** For a board that comes with no picture. */
export async function startOnFirstPicture(board: string, assisted: boolean): Promise<Snapshot> {
  const [first] = (await call("home")).album;
  // The built-in pictures cannot be deleted.
  const picture = first!.id;
  const framing = await call("read_framing", { picture }).catch(() => null);
  return call("start_board", { picture, crop: framing?.crop ?? CENTRE, board, assisted });
}
