// A worker that does the core's long tasks, one at a time. It may be ended at any moment.

import init, { can_perform, install_tables, perform } from "#core/core.js";
import tablesUrl from "#core/tables.bin?url";
import pLimit from "p-limit";

export type Order =
  { module: WebAssembly.Module } | { request?: Uint8Array<ArrayBuffer>; withTables: boolean };
export type Report =
  | { progress: number }
  | { answer: Uint8Array<ArrayBuffer>; memoryBytes: number; hasTables: boolean }
  | { refused: Uint8Array<ArrayBuffer> }
  | { crash: string };

/** A request begins with the name of its task. */
const NAME_BYTES = 256;

const report = (message: Report, transfer: Transferable[] = []): void => postMessage(message, { transfer });

let memory: WebAssembly.Memory;
let hasTables = false;
const orders = pLimit(1);

/** The file is gzipped, since not every host would compress it. */
async function fetchTables(): Promise<void> {
  const { body } = await fetch(tablesUrl);
  const file = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  install_tables(new Uint8Array(file));
  hasTables = true;
}

async function obey(order: Order): Promise<void> {
  if ("module" in order) {
    ({ memory } = await init({ module_or_path: order.module }));
    return;
  }
  // Offline, a search makes do without them, and the next one tries again.
  if (order.withTables && !hasTables) await fetchTables().catch(console.warn);
  if (!order.request) return;
  if (!can_perform(order.request.subarray(0, NAME_BYTES)))
    return report({ refused: order.request }, [order.request.buffer]);
  const answer = perform(order.request);
  report({ answer, memoryBytes: memory.buffer.byteLength, hasTables }, [answer.buffer]);
}

Object.assign(self, {
  photoslideHost: {
    reportProgress: (progress: number) => report({ progress }),
    panicked: (place: string) => report({ crash: `panic at ${place}` }),
  },
});

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  orders(obey, data).catch((error: unknown) => report({ crash: String(error) }));
});
