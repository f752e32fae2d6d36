// The two modules of src-tauri/crates/web. Compiling runs no Rust, and the browser does it on other threads.

import smallUrl from "#core/small.wasm?url";
import wholeUrl from "#core/whole.wasm?url";
import { fail } from "./fail";

async function compile(url: string): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(url);
    if (!response.ok) return fail({ code: "downloadFailed" });
    // Only this type may be compiled as it arrives, and not every host knows it.
    if (response.headers.get("Content-Type") === "application/wasm")
      return await WebAssembly.compileStreaming(response);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) throw error;
    return fail({ code: "downloadFailed" });
  }
}

/** Solo play on JPEGs, in half the download. */
export const smallModule = (): Promise<WebAssembly.Module> => compile(smallUrl);

let whole: Promise<WebAssembly.Module> | undefined;

/** It is fetched once, and again after a failure. */
export function wholeModule(): Promise<WebAssembly.Module> {
  if (!whole) {
    whole = compile(wholeUrl);
    whole.catch(() => (whole = undefined));
  }
  return whole;
}
