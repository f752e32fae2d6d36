// What src-tauri/crates/web exports. It is written here so that checking the page needs no Rust build.

declare module "#core/core.js" {
  export default function init(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<{ memory: WebAssembly.Memory; __indirect_function_table: WebAssembly.Table }>;

  export class Game {
    call(name: string, json: string): Promise<string>;
    picture(name: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
    close_storage(): void;
    offer_link(link: string): Promise<void>;
    grant_wish(wish: number, file: Blob): void;
    offer_file(file: Blob): Promise<void>;
    offer_files(files: File[]): Promise<void>;
  }

  export function install_storage(folder: string): Promise<void>;
  export function perform(request: Uint8Array): Promise<Uint8Array<ArrayBuffer>>;
  export function install_tables(file: Uint8Array): void;
}

declare module "#core/bundles.js" {
  /** Each bundle's modules, and where they lie in its packs. */
  export const BUNDLES: Record<
    "play" | "more" | "solver" | "arrivals" | "photos" | "decoders" | "sending" | "backups" | "rooms",
    [name: string, pack: string, start: number, end: number][]
  >;
}

declare module "#core/first-run.js" {
  const answers: { launch: import("../backend").Foreseen; home: import("../backend").Home };
  export default answers;
}
