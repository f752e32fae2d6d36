import { spawn } from "node:child_process";
import type { Launch } from "../../ui/src/backend/types";
import type { Bridge } from "./bridge";
import { inRepository } from "./files";

/** Runs `work` with a relay on loopback, which it is given the address of. */
export async function withRelay<T>(work: (relay: string) => Promise<T>): Promise<T> {
  const relay = spawn(inRepository("target/debug/examples/relay"), { stdio: ["pipe", "pipe", "inherit"] });
  try {
    const address = await new Promise<Buffer>((resolve, reject) => {
      relay.stdout.once("data", resolve);
      relay.once("error", reject).once("exit", () => reject(new Error("The relay did not start.")));
    });
    return await work(address.toString().trim());
  } finally {
    relay.kill();
  }
}

/** Has this backend host its rooms through `relay`, and never through a public one. */
export async function useRelay(bridge: Bridge, relay: string): Promise<void> {
  const { settings } = await bridge.invoke<Launch>("launch");
  await bridge.invoke("save_settings", { settings: { ...settings, relay } });
}
