// Unpacks downloads, which would hold up a drag on the page's thread and a slide on the core's.

import { expose, transfer } from "comlink";
import { XzReadableStream } from "xz-decompress";

async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const bytes = await new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
  return transfer(bytes, [bytes]);
}

export type Unpack = typeof unpack;

expose(unpack);
postMessage("ready");
