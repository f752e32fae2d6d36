import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { DOUBLE_TAP_MS, SLOW_DOUBLE_TAP_MS } from "../../ui/src/parts/doubleTap";
import { inRepository, newFolder, tapsToSolve } from "./files";
import { useOwnScreen } from "./screen";

const PATIENCE = { timeout: 60_000, intervals: [20, 50, 100] };
/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function xdotool(...args: string[]): string {
  return execFileSync("xdotool", args, { encoding: "utf8", stdio: "pipe" }).trim();
}

/** Keeps the app's files in `home` and its rooms on loopback, and its window off a Wayland desktop. */
export function environment(home: string): NodeJS.ProcessEnv {
  const folders = { XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
  const language = { LANG: "C.UTF-8", LANGUAGE: "en" };
  return { ...process.env, ...folders, ...language, GDK_BACKEND: "x11", PHOTOSLIDE_LOOPBACK: "1" };
}

/** A WebKit window that is driven through WebDriver. */
class DrivenWindow {
  #url = "";
  #driver!: ChildProcess;
  #lastPress = { name: "", at: 0 };

  constructor(readonly home: string) {}

  protected async start(wanted: object): Promise<void> {
    await useOwnScreen();
    const port = await freePort();
    this.#driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      // Tauri lets its web view be driven only if this is set.
      env: { ...environment(this.home), TAURI_WEBVIEW_AUTOMATION: "true" },
      stdio: "ignore",
      detached: true,
    });
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#send("GET", "/status")).toPass(PATIENCE);
    const capabilities = { alwaysMatch: wanted };
    this.#url += `/session/${(await this.#send<{ sessionId: string }>("POST", "/session", { capabilities })).sessionId}`;
  }

  protected async visit(url: string): Promise<void> {
    await this.#send("POST", "/url", { url });
  }

  async close(): Promise<void> {
    await this.#send("DELETE", "").catch(() => undefined);
    process.kill(-this.#driver.pid!, "SIGKILL");
  }

  /** Runs an expression in the page, and waits for it if it is a promise. */
  evaluate<T>(expression: string): Promise<T> {
    return this.#send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async shows(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.evaluate<string>("document.body.innerText"), PATIENCE).toMatch(text);
  }

  async press(name: string): Promise<void> {
    // Another button on the same spot would otherwise be taken for the second half of a double tap.
    const isAsked = await this.evaluate<boolean>("!!document.querySelector('[data-destroys]')");
    const pause = isAsked ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
    if (name !== this.#lastPress.name) await setTimeout(Math.max(0, this.#lastPress.at + pause - Date.now()));
    const named = `normalize-space()="${name}" or @aria-label="${name}" or .//*[@alt="${name}"]`;
    await this.#click(`(//button[not(@disabled)] | //label)[${named}][not(ancestor::*[@inert])]`);
    this.#lastPress = { name, at: Date.now() };
  }

  async type(label: string, text: string): Promise<void> {
    const field = await this.#find(`//label[contains(., "${label}")]/*`);
    await this.#send("POST", `/element/${field}/value`, { text });
  }

  tiles(): Promise<number[]> {
    return this.evaluate("[...document.querySelectorAll('[data-tile]')].map((cell) => +cell.dataset.tile)");
  }

  /** Solves the board, dragging the first line with the mouse and clicking the others. */
  async solve(columns: number): Promise<void> {
    await this.shows("Give up");
    const tiles = await this.tiles();
    const [first, ...others] = tapsToSolve(tiles, columns);
    const cell = (index: number): string => `(//*[@data-tile])[${index + 1}]`;
    const over = async (index: number): Promise<object> => {
      const origin = { [ELEMENT]: await this.#find(cell(index)) };
      return { type: "pointerMove", duration: 50, origin, x: 0, y: 0 };
    };
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [await over(first!), down, await over(tiles.indexOf(0)), up];
    await this.#send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    for (const index of others) await this.#click(cell(index));
  }

  async screenshot(): Promise<Buffer> {
    // With no GPU, the driver waits for the next paint, which a page at rest never makes.
    await this.evaluate("void document.body.animate({ opacity: [1, 0.999] }, 1000)");
    return Buffer.from(await this.#send<string>("GET", "/screenshot"), "base64");
  }

  async #find(path: string): Promise<string> {
    let found: Record<string, string> = {};
    await expect(
      async () => (found = await this.#send("POST", "/element", { using: "xpath", value: path })),
    ).toPass(PATIENCE);
    return found[ELEMENT]!;
  }

  async #click(path: string): Promise<void> {
    await expect(async () => this.#send("POST", `/element/${await this.#find(path)}/click`, {})).toPass(
      PATIENCE,
    );
  }

  async #send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(this.#url + path, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
}

/** The real app in its real window. */
export class AppWindow extends DrivenWindow {
  constructor(
    readonly application: string = inRepository("target/debug/photoslide-app"),
    home: string = newFolder(),
  ) {
    super(home);
  }

  async open(...args: string[]): Promise<this> {
    await this.start({ "webkitgtk:browserOptions": { binary: this.application, args } });
    return this;
  }

  /** Chooses a file in the system's dialog. */
  async pick(path: string): Promise<void> {
    await this.press("Choose photos");
    const dialog = (): string =>
      xdotool("search", "--onlyvisible", "--name", "Open File|Select|Choose").split("\n")[0]!;
    await expect(dialog).toPass(PATIENCE);
    // The dialog drops keys until it has drawn itself, so this repeats until it has closed.
    await expect(async () => {
      xdotool("windowfocus", "--sync", dialog(), "key", "ctrl+l", "ctrl+a", "type", "--delay", "15", path);
      await expect(() => {
        xdotool("key", "Return");
        expect(dialog).toThrow();
      }).toPass({ timeout: 10_000, intervals: [500] });
    }).toPass(PATIENCE);
  }
}

/** WebKitGTK's own small browser, which has Safari's engine. */
export class WebKitWindow extends DrivenWindow {
  constructor() {
    super(newFolder());
  }

  async open(url: string): Promise<this> {
    await this.start({});
    await this.visit(url);
    return this;
  }
}
