// Usage: tsx scripts/first-run.ts FOLDER. Runs the module that is bound there, with no saves, and writes its
// answers beside it, from which a first visit draws home while that module is on its way.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

interface Bindings {
  initSync: (options: { module: Buffer }) => void;
  Game: new () => { call(name: string, json: string): Promise<string> };
}

const folder = resolve(process.argv[2] ?? "");
// All that these commands ask of a host is which pictures it has, and to be told things.
const host: Record<string | symbol, unknown> = { pictures: { ids: () => [] } };
const photoslideHost = new Proxy(host, { get: (_, name) => host[name] ?? (() => undefined) });
Object.assign(globalThis, { photoslideHost });
const { initSync, Game } = (await import(pathToFileURL(join(folder, "core.js")).href)) as Bindings;
initSync({ module: readFileSync(join(folder, "play.wasm")) });
const game = new Game();
// The rest of a launch has a random player in it, and would make each build differ.
const { system, settings } = JSON.parse(await game.call("launch", "{}")) as Record<string, unknown>;
const [launch, home] = [JSON.stringify({ system, settings }), await game.call("home", "{}")];
writeFileSync(join(folder, "first-run.js"), `export default { launch: ${launch}, home: ${home} };\n`);
// The core's timers would keep this alive.
process.exit();
