// The page's way to Rust in a browser. The core runs in one worker, and its long tasks in others.

import moduleUrl from "#core/core_bg.wasm?url";
import { proxy, transfer, wrap, type Remote } from "comlink";
import type { Fault } from "../backend";
import type { Shell } from "../backend/shell";
import { keepAwake, openGallery, pickPhoto, savePicture, share, sharePicture } from "./browser";
import type { Core } from "./core.worker";
import { fail } from "./fail";
import { Helpers, type Lane } from "./helpers";
import { followHistory } from "./history";
import { followSleep, hasSavedHere, openBackupDialog, savesHost, type SavesHost } from "./keeping";
import { Pictures, readyMade } from "./pictures";
import { SITE_NAME, takeOver, wasDisplaced } from "./tab";
import { keepForOffline, switchVersion } from "./update";

export * as device from "./device";

const LOG = `${SITE_NAME} log`;
/** A core that crashes sooner than this after loading would only crash again. */
const SOUND_AFTER_MS = 15_000;

let core: Promise<Remote<Core>> | undefined;
let hasFailed = false;
/** The link that opened the page, until the core has it. */
let firstLink: string | undefined;
let hasStarted = false;
/** The requests that await the core, each by the way to fail it. */
const pending = new Set<(fault: Fault) => void>();

/** Never settles, since the page is going. */
function reload(): Promise<never> {
  if (firstLink) history.replaceState(history.state, "", firstLink);
  location.reload();
  return new Promise(() => undefined);
}

/** Every answered action is saved, so a fresh page loses nothing. */
function crashed(): void {
  if (performance.now() > SOUND_AFTER_MS) void reload();
  hasFailed = true;
  core = fail({ code: "workerCrashed" });
  pending.forEach((reject) => reject({ code: "workerCrashed" }));
}

function readLog(): string {
  try {
    return localStorage.getItem(LOG) ?? "";
  } catch {
    return "";
  }
}

function saveLog(log: string): void {
  try {
    localStorage.setItem(LOG, log);
  } catch {
    // Where storage is refused, the log lasts as long as the page.
  }
}

export interface Host extends SavesHost {
  pickPhoto: typeof pickPhoto;
  share: typeof share;
  sharePicture: typeof sharePicture;
  savePicture: typeof savePicture;
  keepAwake: typeof keepAwake;
  saveLog: typeof saveLog;
  crashed: typeof crashed;
  runTask(id: number, lane: Lane, request: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>>;
  endTask(id: number): void;
}

function hostOf(remote: Remote<Core>, helpers: Helpers): Host {
  const runTask: Host["runTask"] = async (id, lane, request) => {
    const onProgress = (progress: number): void => void remote.reportProgress(id, progress);
    const answer = await helpers.run({ id, lane, request, onProgress });
    return transfer(answer, [answer.buffer]);
  };
  const endTask = (id: number): void => helpers.cancel(id);
  return { ...savesHost, pickPhoto, share, sharePicture, savePicture, keepAwake, saveLog, crashed, runTask, endTask };
}

/** Compiling runs no Rust, and the browser does it on other threads. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleUrl).catch(() => undefined);
  if (!response?.ok) return fail({ code: "downloadFailed" });
  // Only this type may be compiled as it arrives, and not every host knows it.
  if (response.headers.get("Content-Type") === "application/wasm")
    return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function start(): Promise<Remote<Core>> {
  if (wasDisplaced()) return fail({ code: "storageInUse" });
  const worker = new Worker(new URL("./core.worker.ts", import.meta.url), { name: "core" });
  const remote = wrap<Core>(worker);
  worker.onerror = (event) => {
    if (!hasStarted || /RuntimeError|RangeError/.test(event.message)) crashed();
  };
  // A page that the browser keeps for its Back button must not keep the files from another tab.
  addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && void reload());

  const prepareStorage = async (): Promise<string | undefined> => {
    const canSave = hasSavedHere() || (await remote.canSave(SITE_NAME));
    if (canSave) await takeOver(() => worker.terminate());
    if (await switchVersion()) await reload();
    return canSave ? SITE_NAME : undefined;
  };
  const [module, folder] = await Promise.all([compile(), prepareStorage()]);
  const host = proxy(hostOf(remote, new Helpers(module)));
  await remote.start(module, host as unknown as Remote<Host>, readLog(), folder);
  hasStarted = true;
  followSleep(remote, () => worker.terminate());
  if (firstLink) await remote.offerLink(firstLink);
  firstLink = undefined;
  keepForOffline();
  return remote;
}

function ask<T>(request: (core: Remote<Core>) => Promise<T>): Promise<T> {
  core ??= start().finally(() => (hasFailed ||= !hasStarted));
  const started = core;
  return new Promise((resolve, reject) => {
    pending.add(reject);
    void started
      .then(request)
      .then(resolve, reject)
      .finally(() => pending.delete(reject));
  });
}

async function call(name: string, args: object): Promise<unknown> {
  if (name === "launch" && hasFailed) return reload();
  if (name === "pick_photo") openGallery();
  if (name === "restore_backup") openBackupDialog();
  try {
    return JSON.parse(await ask((core) => core.call(name, JSON.stringify(args))));
  } catch (error) {
    throw typeof error === "string" ? JSON.parse(error) : error;
  } finally {
    if (name === "launch") document.getElementById("loading")?.remove();
  }
}

const pictures = new Pictures((name) => ask((core) => core.picture(name)));

followHistory((link) => {
  if (hasStarted) void ask((core) => core.offerLink(link));
  else firstLink = link;
});

export const shell: Shell = {
  call,
  receiveFile: (file) => ask((core) => core.offerFile(file)),
  pictureUrl: (name) => readyMade(name) ?? pictures.url(name),
  loadPicture: async (name) => readyMade(name) ?? pictures.load(name),
};
