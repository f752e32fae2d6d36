// Generated from src-tauri/src/wire by `UPDATE_TYPES=1 cargo test --workspace --lib typescript`.

export type Fault = { "code": "cancelled" } | { "code": "outOfStep" } | { "code": "badSize" } | { "code": "unexpected", detail: string, } | { "code": "pickLost" } | { "code": "photoUnreadable", detail: string, } | { "code": "photoEmpty" } | { "code": "notAPicture" } | { "code": "photoUnsupported", format: string, } | { "code": "photoIncomplete" } | { "code": "photoDamaged" } | { "code": "tooManyBytes", megabytes: number, } | { "code": "tooManyPixels", width: number, height: number, } | { "code": "storageFull" } | { "code": "storageDamaged" } | { "code": "storageNewer" } | { "code": "storageFailed", detail: string, } | { "code": "setAside", folder: string, } | { "code": "missing" } | { "code": "badInvitation" } | { "code": "badName" } | { "code": "badRelay" } | { "code": "badRoomPhoto" } | { "code": "roomFull" } | { "code": "roomEnded" } | { "code": "otherVersion" } | { "code": "unreachable" } | { "code": "relayUnreachable" } | { "code": "noNetwork" } | { "code": "notHost" } | { "code": "localNetworkRefused" };

export type Size = { columns: number, rows: number, };

export type Crop = { quarterTurns: number, x: number, y: number, zoom: number, };

export type Source = { "pick": number } | { "picture": string };

export type Setup = { source: Source, crop: Crop, size: Size, };

export type Action = { "slide": number } | "undo" | "redo";

export type Method = "short" | "human";

export type Status = "playing" | "won" | "gaveUp";

export type Best = { moves: number, timeMs: number, };

export type Standing = { 
/**
 * The number that the next action must carry.
 */
sequence: number, status: Status, moves: number, elapsedMs: number, clockRunning: boolean, assisted: boolean, 
/**
 * After a win: the personal best that it had to beat.
 */
bestBefore: Best | null, };

export type Snapshot = { id: number, picture: string, crop: Crop, size: Size, tiles: Array<number>, 
/**
 * The gap's cell at the start and after each slide, undone ones included.
 */
trail: Array<number>, 
/**
 * How many slides of the trail are played.
 */
played: number, race: boolean, par: number | null, hasLookalikes: boolean, standing: Standing, };

export type Hint = { 
/**
 * The sequence number of the board that the hint is for.
 */
sequence: number, cell: number, movesLeft: number, shortest: boolean, };

export type Proof = "fewestMoves" | "fewestTaps";

export type StageGoal = { "row": number } | { "column": number } | "finish";

export type Stage = { goal: StageGoal, 
/**
 * The index of its first tap.
 */
start: number, };

export type Solution = { 
/**
 * The cell to tap at each step.
 */
taps: Array<number>, moves: number, proof: Proof | null, stages: Array<Stage>, };

export type Language = "system" | "en" | "ko";

export type Settings = { numbers: boolean, haptics: boolean, language: Language, 
/**
 * The short side of the last board that was chosen.
 */
side: number, 
/**
 * The name last used in a room.
 */
name: string, 
/**
 * The relay for rooms over the internet. Empty means iroh's public ones.
 */
relay: string, };

export type System = "android" | "ios" | "desktop";

export type Launch = { system: System, settings: Settings, game: number | null, pick: number | null, live: Live, notices: Array<Fault>, };

export type Unfinished = { id: number, picture: string, size: Size, moves: number, placed: number, elapsedMs: number, };

export type Home = { unfinished: Array<Unfinished>, builtIn: Array<string>, library: Array<string>, };

export type SizeRecord = { size: Size, wins: number, best: Best | null, };

export type Live = { version: number, room: RoomView | null, 
/**
 * A link that opened the app and has not been shown yet.
 */
link: string | null, };

export type InvitationView = { 
/**
 * Set if the room is over the internet.
 */
relay: string | null, };

export type RoomView = { round: number, size: Size, 
/**
 * The photo, once this device has it.
 */
picture: string | null, photoKept: boolean, racing: boolean, 
/**
 * Set once the race is on and this device has its board.
 */
race: RaceView | null, players: Array<Player>, connected: boolean, invitation: string | null, relay: string | null, 
/**
 * Why the room has ended, or why this device cannot save its part in it.
 */
trouble: Fault | null, };

export type RaceView = { game: number, 
/**
 * Milliseconds since 1970.
 */
startsAt: number, };

export type Player = { id: string, name: string, isMe: boolean, isHost: boolean, present: boolean, hasPhoto: boolean, moves: number, placed: number, 
/**
 * Set by a result that replayed.
 */
timeMs: number | null, gaveUp: boolean, };
