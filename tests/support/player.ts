import { readFileSync } from "node:fs";
import { expect, type CDPSession, type Locator, type Page } from "@playwright/test";
import type { GameId, Size, Snapshot, System } from "../../ui/src/backend/types";
import { Bridge } from "./bridge";
import { tapsToSolve } from "./files";
import { noteTaps, tapAfresh } from "./patience";
import { installPhone } from "./phone";
import { sharedSite, type Site } from "./site";
import { Tab } from "./tab";

/** tsx wraps named functions in a helper that the page lacks. */
const TSX_HELPER = "globalThis.__name = (named) => named";

export interface Point {
  x: number;
  y: number;
}

/** How large iOS reports each kind of touch. Spread one into a point. */
export const FINGERTIP = { radiusX: 20, radiusY: 20 };
export const FLAT_FINGER = { radiusX: 52, radiusY: 52 };
export const SIDE_OF_HAND = { radiusX: 115, radiusY: 115 };

/** Someone holding a phone: the page in Chromium, real touch, and a backend of their own. */
export class Player {
  /** Uncaught errors and breaches of the content security policy. */
  readonly errors: string[] = [];
  readonly #fingers = new Map<number, Point>();
  /** The time that touches carry, in seconds, so that their speed does not depend on the machine's. */
  #time = Date.now() / 1000;

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    readonly bridge: Bridge,
  ) {}

  /** Someone with the app. */
  static async of(page: Page, system: System = "android"): Promise<Player> {
    await page.addInitScript(TSX_HELPER);
    await page.addInitScript(installPhone, system);
    return Player.#with(page, await new Bridge().start());
  }

  /** Someone with the browser version. */
  static async inBrowser(page: Page, site?: Pick<Site, "url">): Promise<Player> {
    await page.addInitScript(TSX_HELPER);
    return Player.#with(page, await Tab.of(page, (site ?? (await sharedSite())).url));
  }

  static async #with(page: Page, bridge: Bridge): Promise<Player> {
    await page.addInitScript(noteTaps);
    const player = new Player(page, await page.context().newCDPSession(page), bridge);
    page.on("pageerror", (error) => player.errors.push(error.message));
    page.on(
      "console",
      (message) => /Content Security/.test(message.text()) && player.errors.push(message.text()),
    );
    return player;
  }

  async open(): Promise<void> {
    await (this.bridge instanceof Tab ? this.bridge.open() : this.page.goto(this.bridge.url));
    // A page reads every time from before it loaded as zero.
    this.#time = Math.max(this.#time, Date.now() / 1000);
  }

  /** Kills the app and opens it again. */
  async relaunch(): Promise<void> {
    await this.bridge.kill();
    await this.bridge.start();
    await this.open();
  }

  /** Opens the app as if it had been left on this game. */
  async openOn(game: GameId): Promise<void> {
    await this.bridge.show([game], false);
    await this.open();
    await expect(this.page.locator(`[data-game="${game}"]`)).toBeAttached();
  }

  async startGame(size: Size): Promise<Snapshot> {
    const snapshot = await this.bridge.startGame(size);
    await this.openOn(snapshot.id);
    await expect.poll(() => this.tiles()).toEqual(snapshot.tiles);
    return snapshot;
  }

  /** The game on screen, as Rust has it. */
  async shownGame(): Promise<Snapshot> {
    const game = await this.page.locator("[data-game]").getAttribute("data-game");
    return this.bridge.snapshot(Number(game) as GameId);
  }

  async showsBoard(columns: number, rows: number): Promise<void> {
    await expect(this.page.locator("[data-tile]")).toHaveCount(columns * rows);
    await expect.poll(async () => (await this.shownGame()).size).toEqual({ columns, rows });
  }

  /** Waits until the game on screen has its par saved, after which no search is running. */
  async par(): Promise<number> {
    await expect.poll(async () => (await this.shownGame()).par).not.toBeNull();
    return (await this.shownGame()).par!;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  heading(name: string | RegExp): Locator {
    return this.page.getByRole("heading", { name, exact: true });
  }

  score(name: "moves" | "time"): Locator {
    return this.page.locator(`[data-score=${name}]`);
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await tapAfresh(this.button(name).first());
  }

  /** From home. `part` is one of the Progress screen's. */
  async openProgress(part: string, title = "Progress"): Promise<void> {
    await this.press(title);
    await tapAfresh(this.page.getByRole("radio", { name: part, exact: true }));
  }

  /** From home and back: deletes the game that was left last, or else the last that ended. */
  async deleteGame(): Promise<void> {
    await this.openProgress("Games");
    await this.press("Delete games", "Delete this game");
    await expect(this.button("Undo")).toBeVisible();
    await this.press("Back");
  }

  tiles(): Promise<number[]> {
    return this.page.$$eval("[data-tile]", (cells) => cells.map((cell) => Number(cell.dataset.tile)));
  }

  /** The board as it is painted, or with -1 where no tile has come to rest. */
  drawnTiles(): Promise<number[]> {
    return this.page.evaluate(() => {
      const tiles = [...document.querySelectorAll(".tile:not(.hidden)")];
      return [...document.querySelectorAll<HTMLElement>("[data-tile]")].map((cell) => {
        const at = cell.getBoundingClientRect();
        const isHere = ({ x, y }: DOMRect): boolean => Math.hypot(x - at.x, y - at.y) < 0.5;
        const image = tiles.find((tile) => isHere(tile.getBoundingClientRect()))?.querySelector("img");
        return image ? parseInt(image.src.split("-").pop()!) : cell.dataset.tile === "0" ? 0 : -1;
      });
    });
  }

  centres(): Promise<Point[]> {
    return this.page.$$eval("[data-tile]", (cells) =>
      cells
        .map((cell) => cell.getBoundingClientRect())
        .map((at) => ({ x: at.x + at.width / 2, y: at.y + at.height / 2 })),
    );
  }

  /** Puts a finger down or moves it, `after` milliseconds since the last touch. */
  async touch(finger: number, at: Point, after = 16): Promise<void> {
    const type = this.#fingers.has(finger) ? "touchMove" : "touchStart";
    this.#fingers.set(finger, at);
    await this.#send(type, [...this.#fingers.keys()], after);
  }

  /** Puts down or moves one finger for each point, in one event. */
  async touchAll(points: Point[]): Promise<void> {
    const type = this.#fingers.size > 0 ? "touchMove" : "touchStart";
    points.forEach((at, finger) => this.#fingers.set(finger, at));
    await this.#send(type, [...this.#fingers.keys()], 16);
  }

  async lift(finger: number, after = 16): Promise<void> {
    await this.#send("touchEnd", [finger], after);
    this.#fingers.delete(finger);
  }

  async cancelTouches(): Promise<void> {
    await this.#send("touchCancel", [], 16);
    this.#fingers.clear();
  }

  /** Each tap takes 50 ms. */
  async tapCells(cells: number[]): Promise<void> {
    const centres = await this.centres();
    for (const cell of cells) {
      await this.touch(0, centres[cell]!, 25);
      await this.lift(0, 25);
    }
  }

  /** In Find the piece: taps each tile that is asked for, until the game is won. */
  async findPieces(): Promise<void> {
    const [wanted, won] = [this.page.locator("[data-wanted]"), this.page.locator("[data-status=won]")];
    for (;;) {
      await expect(wanted.or(won).first()).toBeAttached();
      if (await won.count()) return;
      const tile = await wanted.getAttribute("data-wanted");
      const asked = this.page.locator(`[data-wanted="${tile}"]`);
      // A piece that lies where the last one did is tapped so soon after it that the game sees a double tap.
      await expect(async () => {
        if (await asked.count()) await tapAfresh(this.page.locator(`[data-tile="${tile}"]`));
        await expect(asked).toHaveCount(0, { timeout: 2000 });
      }).toPass();
    }
  }

  /** By sliding, also in a game that began with Find the piece. */
  async solve(): Promise<void> {
    await expect(this.page.locator("[data-tile]").first()).toBeVisible();
    if (await this.page.locator("[data-prompt]").count()) {
      await this.page.keyboard.press("f");
      await expect(this.page.locator("[data-prompt]")).toHaveCount(0);
    }
    const centres = await this.centres();
    const columns = centres.filter(({ y }) => y === centres[0]!.y).length;
    await this.tapCells(tapsToSolve(await this.tiles(), columns));
  }

  /** Hands the game a file unasked, as another app's share or a drop does. */
  async receive(path: string): Promise<void> {
    await this.page.evaluate(
      async (base64) => {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const app = window.__TAURI_INTERNALS__;
        await (app ? app.invoke("receive_file", bytes) : window.photoslide.receiveFile(new Blob([bytes])));
      },
      readFileSync(path, "base64"),
    );
  }

  /** Keeps a command's answer from the app's page until the returned function is called. */
  async holdAnswer(command: string): Promise<() => Promise<void>> {
    let release = (): void => undefined;
    const released = new Promise<void>((done) => (release = done));
    await this.page.route(`**/invoke/${command}`, async (route) => {
      const response = await route.fetch();
      await released;
      await route.fulfill({ response });
    });
    return async () => {
      const answered = this.page.waitForResponse(`**/invoke/${command}`);
      release();
      await answered;
    };
  }

  /** Sends the app to the background or brings it back, as far as the page can tell. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async #send(
    type: `touch${"Start" | "Move" | "End" | "Cancel"}`,
    fingers: number[],
    after: number,
  ): Promise<void> {
    const touchPoints = fingers.map((id) => ({ id, ...this.#fingers.get(id)! }));
    await this.cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: (this.#time += after / 1000),
    });
  }
}
