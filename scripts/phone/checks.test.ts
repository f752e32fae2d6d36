import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withTargets } from "./build-or-run";
import { callersIn } from "./private-calls";

const TREE = `0app v0.1.0 (/app) heic
1netwatch v0.19.3
2netdev v0.46.3 apple-system-configuration-extra,gateway
3objc2-system-configuration v0.3.2 SCDynamicStore
2objc2-system-configuration v0.3.2 SCDynamicStore (*)
1resolver v0.1.2
2system-configuration v0.8.0
3system-configuration-sys v0.6.0
1serde v1.0.0 derive`;

test("a crate counts as calling private iOS functions if it has the real bindings", () => {
  expect(callersIn(TREE)).toEqual(["netdev", "resolver"]);
  const standIn = "v0.8.99 (/app/src-tauri/stand-ins/system-configuration)";
  expect(callersIn(TREE.replace("v0.8.0\n3system-configuration-sys v0.6.0", standIn))).toEqual(["netdev"]);
});

test("an Android package is for our three processors, unless others are named", () => {
  const ours = ["--target", "aarch64", "armv7", "x86_64"];
  expect(withTargets(["build", "--aab", "--", "-v"])).toEqual(["build", "--aab", ...ours, "--", "-v"]);
  expect(withTargets(["build", "-t", "i686"])).toEqual(["build", "-t", "i686"]);
  expect(withTargets([])).toEqual([]);
});

test("every command that Rust or the page sends to a phone is in its Kotlin and its Swift", () => {
  const plugin = "src-tauri/plugins/phone";
  const namesIn = (folder: string, pattern: RegExp) =>
    readdirSync(join(plugin, folder))
      .flatMap((file) => [...readFileSync(join(plugin, folder, file), "utf8").matchAll(pattern)])
      .map(([, name]) => name);
  const sent = new Set([...namesIn("src", /\.run(?:_mobile_plugin)?\S*\("(\w+)"/g), "openSettings"]);
  expect(new Set(namesIn("android/src/main/java", /@Command\s+fun (\w+)/g))).toEqual(sent);
  const swift = namesIn("ios/Sources", /@objc public func (\w+)\(_ invoke/g);
  expect(new Set([...swift, "allowLocalNetwork", "useWifi", "savePicture", "saveInFolder"])).toEqual(sent);
});

test("the phones' library has only crate types that Cargo optimises at link time", () => {
  const types = /^crate-type = (.*)$/m.exec(readFileSync("src-tauri/Cargo.toml", "utf8"))![1]!;
  expect(JSON.parse(types)).toEqual(["cdylib", "staticlib"]);
});
