// Albums for benchmarks.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bridge } from "../support/bridge";
import { inRepository } from "../support/files";

/**
 * Restarts the app with `count` more small photos, each unlike the others. They are put in its folder, where a
 * launch finds them, since adding thousands takes many minutes. So none has a frame, a day or a set yet.
 */
export async function crowd(bridge: Bridge, count: number): Promise<void> {
  const source = inRepository("ui/web/thumbnails");
  const photos = readdirSync(source).map((name) => readFileSync(join(source, name)));
  await bridge.invoke("launch");
  await bridge.kill();
  mkdirSync(join(bridge.folder, "pictures"), { recursive: true });
  for (let photo = 0; photo < count; photo++) {
    const id = String(photo).padStart(16, "f");
    const bytes = Buffer.concat([photos[photo % photos.length]!, Buffer.from(id)]);
    writeFileSync(join(bridge.folder, "pictures", `${id}.jpg`), bytes);
  }
  await bridge.start();
  await bridge.invoke("launch");
}
