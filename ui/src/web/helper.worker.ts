// A worker that does the core's long tasks, one at a time. It may be ended at any moment.

import { install_tables, perform } from "#core/core.js";
import tablesUrl from "#core/tables.bin?url";
import pLimit from "p-limit";
import { bundleLoader, startInstance, type Modules } from "./instance";

export type Order =
  { play: Modules } | { task?: { request: Uint8Array<ArrayBuffer>; modules: Modules }; withTables: boolean };
export type Report =
  | { progress: number }
  | { answer: Uint8Array<ArrayBuffer>; memoryBytes: number; hasTables: boolean }
  | { crash: string };

/** Each report passes through the page. */
const PROGRESS_STEP = 0.05;

const report = (message: Report, transfer: Transferable[] = []): void => postMessage(message, { transfer });

let memory: WebAssembly.Memory;
/** Those of the present task's bundle. */
let modules: Modules;
let hasTables = false;
let reported = 0;
const orders = pLimit(1);

/** The file is gzipped, since not every host would compress it. */
async function fetchTables(): Promise<void> {
  const { body } = await fetch(tablesUrl);
  const file = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  install_tables(new Uint8Array(file));
  hasTables = true;
}

async function obey(order: Order): Promise<void> {
  if ("play" in order) {
    memory = await startInstance(order.play);
    return;
  }
  // Offline, a search makes do without them, and the next one tries again.
  if (order.withTables && !hasTables) await fetchTables().catch(console.warn);
  if (!order.task) return;
  ({ modules } = order.task);
  const answer = await perform(order.task.request);
  report({ answer, memoryBytes: memory.buffer.byteLength, hasTables }, [answer.buffer]);
}

Object.assign(self, {
  photoslideHost: {
    loadBundle: bundleLoader(() => modules),
    reportProgress(progress: number) {
      if (Math.abs(progress - reported) >= PROGRESS_STEP) report({ progress: (reported = progress) });
    },
    panicked: (place: string) => report({ crash: `panic at ${place}` }),
  },
});

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  orders(obey, data).catch((error: unknown) => report({ crash: String(error) }));
});
