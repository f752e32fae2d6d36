// Opening the browser's storage for SQLite, in the core's worker.

import { install_storage } from "#core/core.js";
import { fail } from "./fail";

/** How long another tab, or this one before a reload, may take to close its files. */
const PATIENCE_MS = 8000;
const RETRY_MS = 50;
/** What Chrome and Firefox, and then Safari, say of a file that another worker holds. */
const IN_USE = /NoModificationAllowedError|InvalidStateError/;

/** Rejects with a `Fault`. */
export async function openStorage(folder: string): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await install_storage(folder);
    } catch (error) {
      const detail = String(error);
      if (!IN_USE.test(detail)) return fail({ code: "storageFailed", detail });
      if (performance.now() > deadline) return fail({ code: "storageInUse" });
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}

/** Browsers refuse in many ways and at any of these steps, so the only test is to try. */
export async function canSave(): Promise<boolean> {
  try {
    const root = await navigator.storage.getDirectory();
    const name = `photoslide-trial-${crypto.randomUUID()}`;
    const file = await root.getFileHandle(name, { create: true });
    try {
      type Synchronous = { createSyncAccessHandle(): Promise<{ close(): void }> };
      (await (file as unknown as Synchronous).createSyncAccessHandle()).close();
    } finally {
      root.removeEntry(name).catch(console.warn);
    }
    return true;
  } catch {
    return false;
  }
}
