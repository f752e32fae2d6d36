// The core's contract, by hand, until types.ts is generated with it. Then delete this file, and
// import from "./types" in commands.ts and index.ts.

import type * as Released from "./types";
import type { Action, Best, Crop, Hint, InvitationView, Live, Method, Size, Solution, Status } from "./types";

export type * from "./types";

export type Level = "gentle" | "medium" | "full";
export type Mode =
  { kind: "free" } | { kind: "daily"; date: string } | { kind: "challenge"; id: string } | { kind: "race" };
export type Settings = Released.Settings & {
  calm: boolean;
  sounds: boolean;
  markHome: boolean;
  level: Level;
  shape: "square" | "portrait" | "landscape";
  hints: "coach" | "shortest";
  lessonOffered: boolean;
};
export type System = Released.System | "web";
export type Setup = Released.Setup & { level?: Level };
export type Fault =
  | Released.Fault
  | { code: "storageInUse" }
  | { code: "storageTemporary" }
  | { code: "pictureMissing" }
  | { code: "slidesLost" }
  | { code: "badBoard"; detail: string }
  | { code: "badDate" }
  | { code: "workerCrashed" };
export type Launch = Omit<Released.Launch, "system" | "settings" | "notices"> & {
  system: System;
  settings: Settings;
  notices: Fault[];
  site: string | null;
};
export type Standing = Released.Standing & {
  stars: number | null;
  methodMoves: number | null;
  newBest: { moves: boolean; time: boolean } | null;
};
export type Snapshot = Omit<Released.Snapshot, "standing"> & {
  standing: Standing;
  mode: Mode;
  level: Level | null;
  start: number[];
  pictureMissing: boolean;
  rules: { help: boolean; restart: boolean };
};
export type Home = Released.Home & { album: { id: string; solved: boolean }[] };
export type SizeRecord = Released.SizeRecord & {
  levels: { level: Level; wins: number; best: Best | null; recent: Best[]; average: Best | null }[];
};
export type Day = {
  date: string;
  size: Size;
  level: Level;
  picture: string;
  game: number | null;
  status: Status | null;
  stars: number | null;
  moves: number | null;
  timeMs: number | null;
};
export type Ended = {
  id: number;
  picture: string | null;
  size: Size;
  mode: Mode;
  level: Level | null;
  status: Status;
  moves: number;
  timeMs: number;
  stars: number | null;
  assisted: boolean;
  endedAt: number;
};
export type Replay = {
  size: Size;
  start: number[];
  taps: number[];
  timesMs: number[];
  picture: string;
  crop: Crop;
  pictureMissing: boolean;
};

type None = Record<string, never>;
type Game = { game: number };

export type Commands = {
  launch: { args: None; answer: Launch };
  watch: { args: { seen: number }; answer: Live };
  set_attended: { args: { attended: boolean }; answer: null };
  home: { args: None; answer: Home };
  records: { args: None; answer: SizeRecord[] };
  save_settings: { args: { settings: Settings }; answer: null };
  pick_photo: { args: None; answer: number | null };
  photo_progress: { args: None; answer: number | null };
  cancel_photo: { args: None; answer: null };
  discard_pick: { args: None; answer: null };
  delete_picture: { args: { picture: string }; answer: null };
  start_game: { args: { setup: Setup }; answer: Snapshot };
  open_game: { args: Game; answer: Snapshot };
  close_game: { args: Game; answer: null };
  delete_game: { args: Game; answer: null };
  act: { args: Game & { sequence: number; action: Action }; answer: Standing };
  restart: { args: Game & { sequence: number }; answer: null };
  give_up: { args: Game; answer: Standing };
  par: { args: Game; answer: number };
  hint: { args: Game; answer: Hint };
  solve: { args: Game & { method: Method }; answer: Solution };
  cancel_searches: { args: Game; answer: null };
  read_invitation: { args: { text: string }; answer: InvitationView };
  take_link: { args: None; answer: string | null };
  host_room: { args: { setup: Setup; name: string; overInternet: boolean }; answer: null };
  join_room: { args: { text: string; name: string }; answer: null };
  turn_back: { args: None; answer: null };
  leave_room: { args: None; answer: null };
  start_race: { args: None; answer: null };
  rematch: { args: { setup: Setup | null }; answer: null };
  keep_room_photo: { args: None; answer: null };
  share: { args: { text: string }; answer: boolean };
  start_board: { args: { picture: string; crop: Crop; board: string; assisted: boolean }; answer: Snapshot };
  start_daily: { args: { date: string }; answer: Snapshot };
  calendar: { args: { month: string }; answer: Day[] };
  history: { args: { before: string | null }; answer: { games: Ended[]; next: string | null } };
  replay: { args: Game; answer: Replay };
  delete_pictures: { args: { pictures: string[] }; answer: null };
  details: { args: None; answer: string };
  keep_awake: { args: { awake: boolean }; answer: null };
};
