import type { FileChooser, Page } from "@playwright/test";
import type { Shell } from "../../ui/src/backend/shell";
import { Bridge } from "./bridge";

declare global {
  interface Window {
    photoslide: Shell;
    onShared(text: string, files: string[]): Promise<void>;
  }
}

/** Runs in the page before its own script. Headless Chromium has no share sheet. This has its limit. */
function installShareSheet(): void {
  navigator.canShare = () => true;
  navigator.share = async ({ text = "", files = [] } = {}) => {
    if (files.length > 10) throw new DOMException("Permission denied", "NotAllowedError");
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    await window.onShared(
      text,
      contents.map((bytes) =>
        btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("")),
      ),
    );
  };
}

/**
 * The browser build's backend, behind the bridge's methods. It lives in the page's workers, so a command
 * opens the page if it is closed, and opening the page again restarts it.
 */
export class Tab extends Bridge {
  #link = "";
  #pick: string | undefined;
  #gallery: FileChooser | undefined;
  #galleries = 0;
  #shared = "";
  #sharedFiles: Buffer[] = [];

  private constructor(private readonly page: Page) {
    super("");
  }

  static async of(page: Page, url: string): Promise<Tab> {
    const tab = Object.assign(new Tab(page), { url });
    await page.exposeFunction("onShared", (text: string, files: string[]) => {
      tab.#shared = text;
      tab.#sharedFiles = files.map((file) => Buffer.from(file, "base64"));
    });
    await page.addInitScript(installShareSheet);
    page.on("filechooser", (gallery) => {
      tab.#galleries += 1;
      tab.#gallery = gallery;
      void tab.#answerGallery();
    });
    return tab;
  }

  /** Loads the page afresh, at the link that is waiting if there is one. */
  async open(): Promise<void> {
    if (this.#isOpen()) await this.kill();
    await this.page.goto(this.url + this.#link);
    this.#link = "";
  }

  override start(): Promise<this> {
    return Promise.resolve(this);
  }

  override async kill(): Promise<void> {
    if (this.page.isClosed()) return;
    // A step through the history, which the page makes as it returns to home, cancels a navigation.
    await this.page.goto("about:blank").catch(() => this.page.goto("about:blank"));
  }

  override async invoke<T>(command: string, args: object = {}): Promise<T> {
    if (!this.#isOpen()) await this.open();
    const outcome = await this.page.evaluate(
      ([command, args]) =>
        window.photoslide.call(command, args).then(
          (answer) => ({ answer }),
          (fault: unknown) => ({ fault: fault instanceof Error ? fault.message : JSON.stringify(fault) }),
        ),
      [command, args] as const,
    );
    if ("fault" in outcome) throw new Error(`${command}: ${outcome.fault}`);
    return outcome.answer as T;
  }

  override async device(event: Parameters<Bridge["device"]>[0], text = ""): Promise<string> {
    if (event === "shared") return this.#shared;
    if (event === "galleries") return String(this.#galleries);
    if (event === "pick") {
      this.#pick = text;
      await this.#answerGallery();
    } else if (event === "link") {
      this.#link = text.replace(/^photoslide:\/\/|^[^#]*#/, "#");
      if (this.#isOpen()) await this.page.evaluate((link) => (location.hash = link), this.#link);
      if (this.#isOpen()) this.#link = "";
    } else {
      throw new Error(`A browser has no "${event}". Tag this test @app.`);
    }
    return "";
  }

  override sharedPicture(index = 0): Promise<Buffer> {
    return Promise.resolve(this.#sharedFiles[index] ?? Buffer.alloc(0));
  }

  #isOpen(): boolean {
    return this.page.url().startsWith(this.url);
  }

  async #answerGallery(): Promise<void> {
    const [gallery, path] = [this.#gallery, this.#pick];
    if (!gallery || path === undefined) return;
    this.#gallery = this.#pick = undefined;
    await (path ? gallery.setFiles(path.split("\n")) : gallery.element().dispatchEvent("cancel"));
  }
}
