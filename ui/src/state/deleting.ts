import { call, type GameId } from "../backend";
import { messages } from "./messages.svelte";

/** Deletes at once, and offers to take it back. */
export function deleteGame(game: GameId): void {
  const undo = (): void => void call("undo_delete_game").catch(messages.report);
  call("delete_game", { game }).then(
    (withPicture) => messages.offerUndo({ withPicture, undo }),
    messages.report,
  );
}
