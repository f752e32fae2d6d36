// The Rust commands. Each rejects with a `Fault`.

import { convertFileSrc, invoke } from "@tauri-apps/api/core";
import type {
  Action,
  Fault,
  Hint,
  Home,
  InvitationView,
  Launch,
  Live,
  Method,
  Settings,
  Setup,
  SizeRecord,
  Snapshot,
  Solution,
  Source,
  Standing,
} from "./types";

export const launch = (): Promise<Launch> => invoke("launch");
export const watch = (seen: number): Promise<Live> => invoke("watch", { seen });
export const setAttended = (attended: boolean): Promise<void> => invoke("set_attended", { attended });
export const home = (): Promise<Home> => invoke("home");
export const records = (): Promise<SizeRecord[]> => invoke("records");
export const saveSettings = (settings: Settings): Promise<void> => invoke("save_settings", { settings });

export const pickPhoto = (): Promise<number | null> => invoke("pick_photo");
export const photoProgress = (): Promise<number | null> => invoke("photo_progress");
export const cancelPhoto = (): Promise<void> => invoke("cancel_photo");
export const discardPick = (): Promise<void> => invoke("discard_pick");
export const deletePicture = (picture: string): Promise<void> => invoke("delete_picture", { picture });

export const startGame = (setup: Setup): Promise<Snapshot> => invoke("start_game", { setup });
export const openGame = (game: number): Promise<Snapshot> => invoke("open_game", { game });
export const closeGame = (game: number): Promise<void> => invoke("close_game", { game });
export const deleteGame = (game: number): Promise<void> => invoke("delete_game", { game });
export const act = (game: number, sequence: number, action: Action): Promise<Standing> =>
  invoke("act", { game, sequence, action });
export const restart = (game: number, sequence: number): Promise<void> =>
  invoke("restart", { game, sequence });
export const giveUp = (game: number): Promise<Standing> => invoke("give_up", { game });

export const par = (game: number): Promise<number> => invoke("par", { game });
export const hint = (game: number): Promise<Hint> => invoke("hint", { game });
export const solve = (game: number, method: Method): Promise<Solution> => invoke("solve", { game, method });
export const cancelSearches = (game: number): Promise<void> => invoke("cancel_searches", { game });

export const readInvitation = (text: string): Promise<InvitationView> => invoke("read_invitation", { text });
export const takeLink = (): Promise<string | null> => invoke("take_link");
export const hostRoom = (setup: Setup, name: string, overInternet: boolean): Promise<void> =>
  invoke("host_room", { setup, name, overInternet });
export const joinRoom = (text: string, name: string): Promise<void> => invoke("join_room", { text, name });
export const turnBack = (): Promise<void> => invoke("turn_back");
export const leaveRoom = (): Promise<void> => invoke("leave_room");
export const startRace = (): Promise<void> => invoke("start_race");
export const rematch = (setup: Setup | null): Promise<void> => invoke("rematch", { setup });
export const keepRoomPhoto = (): Promise<void> => invoke("keep_room_photo");
export const share = (text: string): Promise<boolean> => invoke("share", { text });

const url = (name: string): string => convertFileSrc(name, "picture");
export const sourceUrl = (source: Source): string =>
  url("pick" in source ? `pick-${source.pick}` : `picture-${source.picture}`);
export const thumbnailUrl = (picture: string): string => url(`thumbnail-${picture}`);
export const boardUrl = (game: number): string => url(`board-${game}`);
export const tileUrl = (game: number, tile: number): string => url(`tile-${game}-${tile}`);

/** Tauri's own failures are plain strings. */
export function asFault(error: unknown): Fault {
  const isFault = typeof error === "object" && error !== null && "code" in error && !(error instanceof Error);
  return isFault ? (error as Fault) : { code: "unexpected", detail: String(error) };
}
