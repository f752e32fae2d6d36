// The one instance of src-tauri/crates/web that a worker runs, and the bundles that are loaded into it.

import type { BUNDLES } from "#core/bundles.js";
import init from "#core/core.js";

export type Bundle = keyof typeof BUNDLES;
/** A bundle's modules by name. Some are shared with other bundles. */
export type Modules = Map<string, WebAssembly.Module>;

let exports: Awaited<ReturnType<typeof init>>;
const instances = new Map<string, Promise<unknown>>();

/** Starts on the `play` bundle. */
export async function startInstance([play]: Modules): Promise<WebAssembly.Memory> {
  exports = await init({ module_or_path: play![1] });
  return exports.memory;
}

function instantiate([file, module]: [string, WebAssembly.Module]): Promise<unknown> {
  const instance = instances.get(file) ?? WebAssembly.instantiate(module, { __wasm_split: exports });
  instances.set(file, instance);
  return instance;
}

/** Makes the function by which Rust asks for a bundle, and is called back with whether it came. */
export const bundleLoader =
  (obtain: (bundle: Bundle) => Promise<Modules> | Modules) =>
  async (bundle: Bundle, callback: number, data: number): Promise<void> => {
    const answer = exports.__indirect_function_table.get(callback) as (
      data: number,
      hasCome: boolean,
    ) => void;
    const load = async (): Promise<unknown> => Promise.all([...(await obtain(bundle))].map(instantiate));
    answer(data, await load().then(Boolean, () => false));
  };
