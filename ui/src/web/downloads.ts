// The large files that the core and its helpers need. The page fetches them for all its workers, each once, and again
// after a failure.

import { BUNDLES } from "#core/bundles.js";
import { transfer, wrap } from "comlink";
import { fail } from "./fail";
import type { Bundle, Modules } from "./instance";
import type { Unpack } from "./unpack.worker";

const PACKED = import.meta.glob<string>("../../../target/web-core/*.xz", {
  eager: true,
  query: "?url",
  import: "default",
});

const underWay = new Set<Promise<unknown>>();

export const downloadsEnded = (): Promise<unknown> => Promise.allSettled(underWay);

export function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = fetch(url)
    .then(async (response) =>
      response.ok ? new Uint8Array(await response.arrayBuffer()) : Promise.reject(new Error()),
    )
    .catch(() => fail({ code: "downloadFailed" }))
    .finally(() => underWay.delete(bytes));
  underWay.add(bytes);
  return bytes;
}

function once<Name, T>(get: (name: Name) => Promise<T>): (name: Name) => Promise<T> {
  const known = new Map<Name, Promise<T>>();
  return (name) => {
    const value = known.get(name) ?? get(name);
    known.set(name, value);
    value.catch(() => known.delete(name));
    return value;
  };
}

const unpacker = once(
  () =>
    new Promise<{ unpack: Unpack }>((resolve, reject) => {
      const worker = new Worker(new URL("./unpack.worker.ts", import.meta.url), { name: "unpack" });
      worker.onmessage = () => resolve({ unpack: wrap<Unpack>(worker) });
      worker.onerror = reject;
    }),
);

async function unpacked(name: string): Promise<ArrayBuffer> {
  try {
    const [packed, { unpack }] = await Promise.all([
      download(PACKED[`../../../target/web-core/${name}.xz`]!),
      unpacker(""),
    ]);
    return await unpack(transfer(packed, [packed.buffer]));
  } catch {
    return fail({ code: "downloadFailed" });
  }
}

const pack = once(unpacked);

/** Compiling runs no Rust, and the browser does it on other threads. */
export const modulesOf = once(async (bundle: Bundle): Promise<Modules> => {
  const compiling = BUNDLES[bundle].map(async ([name, file, start, end]) => {
    return [name, await WebAssembly.compile(new Uint8Array(await pack(file), start, end - start))] as const;
  });
  return new Map(await Promise.all(compiling));
});

export const faceModel = async (): Promise<Uint8Array> => new Uint8Array(await pack("faces"));

/** Begins what a link is going to need, beside the core. Whatever fails is tried again when it is needed. */
export function prepareFor(link = ""): void {
  const isInvitation = /#join/i.test(link);
  const bundles: Bundle[] = isInvitation ? ["play", "photos", "rooms"] : link ? ["play", "photos"] : ["play"];
  // A gift may need a pattern, which keeps off faces.
  Promise.all(bundles.map(modulesOf))
    .then(() => (link && !isInvitation ? faceModel() : undefined))
    .catch(() => undefined);
}
