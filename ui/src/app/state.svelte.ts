import { backend, device } from "../backend";
import type { Fault, Launch, Live, RoomView, Settings, Snapshot, Source, System } from "../backend";

export type Screen =
  | { name: "home" | "records" | "settings" | "room" | "rematch" }
  | { name: "setup"; source: Source; deletable?: boolean }
  | { name: "game"; snapshot: Snapshot }
  | { name: "join"; text: string };

const WATCH_RETRY_MS = 1000;
const TILE_PATIENCE_MS = 1500;

/** What every screen shares. */
class App {
  screen: Screen | null = $state.raw(null);
  system: System = $state("desktop");
  room: RoomView | null = $state.raw(null);
  /** The message on show. */
  fault: Fault | null = $state.raw(null);
  /** Replaced by the saved ones before any screen shows. */
  settings: Settings = $state.raw({
    numbers: false,
    haptics: false,
    language: "system",
    side: 3,
    name: "",
    relay: "",
  });
  /** Settles once the game that was last on screen is saved and closed. */
  finishing: Promise<void> = Promise.resolve();
  #lastSave: Promise<unknown> = Promise.resolve();

  /** Goes back to where the player was. If this rejects, the saved data could not be opened. */
  async launch(): Promise<void> {
    const launch = await backend.launch();
    ({ system: this.system, settings: this.settings } = launch);
    this.room = launch.live.room;
    this.fault = launch.notices[0] ?? null;
    this.screen = await this.#firstScreen(launch);
    void this.#follow(launch.live);
  }

  go(screen: Screen): void {
    this.screen = screen;
    this.fault = null;
  }

  /** A room is the home of whoever is in one. */
  readonly goHome = (): void => this.go({ name: this.room ? "room" : "home" });

  readonly report = (error: unknown): undefined => {
    const fault = backend.asFault(error);
    if (fault.code !== "cancelled") this.fault = fault;
  };

  /** Shows the game once its tiles are there, so that the board never fills in piece by piece. */
  async play(opening: Promise<Snapshot>): Promise<void> {
    const snapshot = await opening.then(withTiles).catch(this.report);
    if (snapshot) this.go({ name: "game", snapshot });
  }

  /** Resolves once the change is saved. */
  change(settings: Partial<Settings>): Promise<unknown> {
    const changed = (this.settings = { ...this.settings, ...settings });
    return (this.#lastSave = this.#lastSave.then(() => backend.saveSettings(changed).catch(this.report)));
  }

  feel(feeling: device.Feeling): void {
    if (this.settings.haptics && this.system !== "desktop") device.vibrate(feeling);
  }

  /** Shows the room that was just entered or changed, without waiting for the watcher to hear of it. */
  async showRoom(): Promise<void> {
    this.room = (await backend.watch(0)).room;
    this.goHome();
  }

  async #firstScreen({ pick, game }: Launch): Promise<Screen> {
    if (pick !== null) return { name: "setup", source: { pick } };
    if (this.room) return { name: "room" };
    const snapshot = game === null ? null : await backend.openGame(game).then(withTiles).catch(this.report);
    return snapshot ? { name: "game", snapshot } : { name: "home" };
  }

  async #follow(live: Live): Promise<never> {
    for (;;) {
      this.room = live.room;
      const text = live.link !== null && (await backend.takeLink().catch(this.report));
      if (text) this.go({ name: "join", text });
      const unchanged = { ...live, link: null };
      const later = (): Promise<Live> => new Promise((done) => setTimeout(done, WATCH_RETRY_MS, unchanged));
      live = await backend.watch(live.version).catch(later);
    }
  }
}

/** Holding these keeps them in the page's memory until the board has drawn them. */
let loadedTiles: HTMLImageElement[] = [];

export async function withTiles(snapshot: Snapshot): Promise<Snapshot> {
  loadedTiles = snapshot.tiles.map((_, index) =>
    Object.assign(new Image(), { src: backend.tileUrl(snapshot.id, index + 1) }),
  );
  const tooLong = new Promise((done) => setTimeout(done, TILE_PATIENCE_MS));
  await Promise.race([Promise.allSettled(loadedTiles.map((image) => image.decode())), tooLong]);
  return snapshot;
}

export const app = new App();
