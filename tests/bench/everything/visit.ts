// One player's visit, whose commands and screens are timed inside the page.

import type { Locator } from "@playwright/test";
import type { Commands } from "../../../ui/src/backend/types";
import type { Bridge } from "../../support/bridge";
import type { Player } from "../../support/player";

export type Name = keyof Commands;
type Send = (name: string, args: object, ...rest: unknown[]) => Promise<unknown>;

declare global {
  interface Window {
    __TAURI_INTERNALS__?: { invoke: Send };
    /** When the page last gained or lost an element, or a picture came. */
    changedAt: number;
    unanswered: number;
  }
}

/** A screen is whole once it has not changed for this long, and waits for nothing. */
const QUIET_MS = 250;

const STANDS_FOR: Record<string, string> = { childGame: "game", childHome: "home", matchGame: "game" };

/** Runs in the page before its own script. */
function watchPage(): void {
  Object.assign(window, { changedAt: 0, unanswered: 0 });
  const note = (): number =>
    requestAnimationFrame(() => setTimeout(() => (window.changedAt = performance.now())));
  new MutationObserver(note).observe(document, { subtree: true, childList: true });
  document.addEventListener("load", note, true);
  const counted =
    (send: Send): Send =>
    (name, ...rest) => {
      // No screen waits for these.
      if (["watch", "par"].includes(name)) return send(name, ...rest);
      window.unanswered += 1;
      return send(name, ...rest).finally(() => (window.unanswered -= 1));
    };
  const app = window.__TAURI_INTERNALS__;
  if (app) app.invoke = counted(app.invoke);
  let shell: { call: Send } | undefined;
  Object.defineProperty(window, "photoslide", {
    get: () => shell,
    set: (given: { call: Send }) => (shell = Object.assign(given, { call: counted(given.call) })),
  });
}

export class Visit {
  /** Milliseconds, by command, or by screen with "screen " before its name. */
  readonly times = new Map<string, number>();

  private constructor(
    readonly player: Player,
    /** Someone else with the app, for a room. */
    readonly friend: Bridge,
    readonly relay: string,
  ) {}

  static async of(player: Player, friend: Bridge, relay: string): Promise<Visit> {
    await player.page.addInitScript(watchPage);
    return new Visit(player, friend, relay);
  }

  /** Gives a command that is not timed. */
  call<Each extends Name>(name: Each, args?: Commands[Each]["args"]): Promise<Commands[Each]["answer"]> {
    return this.player.bridge.invoke(name, args);
  }

  async time<Each extends Name>(name: Each, args: Commands[Each]["args"]): Promise<Commands[Each]["answer"]> {
    const { answer, milliseconds } = await this.player.page.evaluate(
      async ([name, args]) => {
        const send =
          window.__TAURI_INTERNALS__?.invoke ?? ((...all) => window.photoslide.call(all[0], all[1]));
        const start = performance.now();
        const answer = await send(name, JSON.parse(args) as object).catch((fault: unknown) => {
          throw new Error(`${name}: ${JSON.stringify(fault)}`);
        });
        return { milliseconds: performance.now() - start, answer: JSON.stringify(answer ?? null) };
      },
      [name as string, JSON.stringify(args)] as const,
    );
    this.times.set(name, milliseconds);
    return JSON.parse(answer) as Commands[Each]["answer"];
  }

  /** Times a screen from a click on `way`, or from whatever else leads there, until it is drawn with the pictures in view. */
  async open(screen: string, way: Locator | (() => Promise<unknown>)): Promise<void> {
    const { page } = this.player;
    let start = Date.now();
    if (typeof way === "function") await way();
    else
      start = await way.first().evaluate((control: HTMLElement) => {
        const now = Date.now();
        control.click();
        return now;
      });
    await page.waitForFunction(
      ([screen, quiet]) =>
        document.querySelector(`[data-screen=${screen}] main`) &&
        window.unanswered === 0 &&
        performance.now() - window.changedAt > quiet &&
        [...document.images].every(
          (image) =>
            image.naturalWidth > 0 || image.getBoundingClientRect().top >= innerHeight || !image.offsetWidth,
        ),
      // A stand-in is shown under the name that was asked for.
      [STANDS_FOR[screen] ?? screen, QUIET_MS] as const,
      { polling: 50 },
    );
    const end = await page.evaluate(() => Date.now() - (performance.now() - window.changedAt));
    if (!this.times.has(`screen ${screen}`)) this.times.set(`screen ${screen}`, end - start);
  }
}
