// One function for each released command. New code uses `call`; this file goes when nothing uses it.

import { call } from "./commands";
import type {
  Action,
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
  Standing,
} from "./types";

export * from "./pictures";
export { asFault } from "./commands";

export const launch = (): Promise<Launch> => call("launch");
export const watch = (seen: number): Promise<Live> => call("watch", { seen });
export const setAttended = (attended: boolean): Promise<null> => call("set_attended", { attended });
export const home = (): Promise<Home> => call("home");
export const records = (): Promise<SizeRecord[]> => call("records");
export const saveSettings = (settings: Settings): Promise<null> => call("save_settings", { settings });

export const pickPhoto = (): Promise<number | null> => call("pick_photo");
export const photoProgress = (): Promise<number | null> => call("photo_progress");
export const cancelPhoto = (): Promise<null> => call("cancel_photo");
export const discardPick = (): Promise<null> => call("discard_pick");
export const deletePicture = (picture: string): Promise<null> => call("delete_picture", { picture });

export const startGame = (setup: Setup): Promise<Snapshot> => call("start_game", { setup });
export const openGame = (game: number): Promise<Snapshot> => call("open_game", { game });
export const closeGame = (game: number): Promise<null> => call("close_game", { game });
export const deleteGame = (game: number): Promise<null> => call("delete_game", { game });
export const act = (game: number, sequence: number, action: Action): Promise<Standing> =>
  call("act", { game, sequence, action });
export const restart = (game: number, sequence: number): Promise<null> => call("restart", { game, sequence });
export const giveUp = (game: number): Promise<Standing> => call("give_up", { game });

export const par = (game: number): Promise<number> => call("par", { game });
export const hint = (game: number): Promise<Hint> => call("hint", { game });
export const solve = (game: number, method: Method): Promise<Solution> => call("solve", { game, method });
export const cancelSearches = (game: number): Promise<null> => call("cancel_searches", { game });

export const readInvitation = (text: string): Promise<InvitationView> => call("read_invitation", { text });
export const takeLink = (): Promise<string | null> => call("take_link");
export const hostRoom = (setup: Setup, name: string, overInternet: boolean): Promise<null> =>
  call("host_room", { setup, name, overInternet });
export const joinRoom = (text: string, name: string): Promise<null> => call("join_room", { text, name });
export const turnBack = (): Promise<null> => call("turn_back");
export const leaveRoom = (): Promise<null> => call("leave_room");
export const startRace = (): Promise<null> => call("start_race");
export const rematch = (setup: Setup | null): Promise<null> => call("rematch", { setup });
export const keepRoomPhoto = (): Promise<null> => call("keep_room_photo");
export const share = (text: string): Promise<boolean> => call("share", { text });
