// Fetches one file and unpacks it as it comes, which would hold up a drag on the page's thread and a slide on the core's.

import { XzReadableStream } from "xz-decompress";

async function unpack(url: string): Promise<ArrayBuffer> {
  const { ok, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} did not come.`);
  return new Response(new XzReadableStream(body)).arrayBuffer();
}

addEventListener("message", ({ data }: MessageEvent<string>) => {
  unpack(data).then(
    (bytes) => postMessage(bytes, { transfer: [bytes] }),
    () => postMessage(null),
  );
});
