import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { chooseParts } from "../arguments";
import { buildPage } from "../build";
import { checkPrivateCalls } from "../phone/private-calls";
import { checkSyntax } from "../phone/syntax";
import { type Environment, run } from "../programs";
import { ARM32_LIBRARIES, ARM64_LIBRARIES, FOR_ARM32, FOR_ARM64, FOR_RUST } from "../setup/packages";
import { installComponent, installTargets, requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";
import { installActionlint } from "../setup/tools";
import { runTimed, type Step } from "../timing";

// Each target costs minutes, so Android's is the 32-bit one. No code of ours is for 64-bit Android alone,
// and iOS's check covers what is for 64-bit phones.
const ANDROID = "armv7-linux-androideabi";
const IOS = "aarch64-apple-ios";
const ARM64 = "aarch64-unknown-linux-gnu";
const ARM32 = "armv7-unknown-linux-gnueabihf";

/** Quickest first, so that a slip fails early. */
const PARTS: Record<string, () => void> = {
  workflow() {
    installActionlint();
    run("actionlint", []);
  },
  syntax: () => checkSyntax("src-tauri/plugins/phone"),
  store: () => checkPrivateCalls(IOS),
  page() {
    buildPage();
    run("tsx", ["scripts/phone/features/main.ts"]);
  },
  android: () => clippy(ANDROID, {}),
  // DOCS_RS makes Tauri and objc2 skip their Swift and Objective-C, and any SDKROOT keeps cc from xcrun.
  ios: () => clippy(IOS, { DOCS_RS: "1", SDKROOT: resolve(".") }),
  arm64() {
    installSystemPackages(FOR_ARM64);
    testUnderQemu(ARM64, "aarch64-linux-gnu-gcc", `qemu-aarch64 -L ${ARM64_LIBRARIES}`);
  },
  arm32() {
    // conda-forge does not have this target, so it is kept apart from those that it can stand in for.
    run("rustup", ["target", "add", ARM32]);
    installSystemPackages(FOR_ARM32);
    testUnderQemu(ARM32, "arm-linux-gnueabihf-gcc", `qemu-arm -L ${ARM32_LIBRARIES}`);
  },
};

/** `npm run check:mobile [-- PART...]` */
export function checkMobile(args: string[]): void {
  const names = args.length > 0 ? args : Object.keys(PARTS);
  const steps = chooseParts(PARTS, names).map((part, index): Step => [names[index]!, part]);
  requireRust();
  runTimed([["install", () => install(names)], ...steps]);
}

function install(parts: string[]): void {
  installSystemPackages(FOR_RUST);
  // All three or none, since conda-forge's compiler is installed afresh for each new set of targets.
  if (parts.some((part) => ["android", "ios", "arm64"].includes(part))) installTargets([ANDROID, IOS, ARM64]);
}

function clippy(target: string, env: Environment): void {
  installComponent("clippy");
  // The page must exist to be embedded, but what it holds makes no difference to clippy.
  if (!existsSync("ui/dist/index.html")) buildPage();
  // Nothing is linked, so `true` can stand in for the C compiler and the archiver of an absent SDK.
  const suffix = target.replaceAll("-", "_");
  const withoutC = { [`CC_${suffix}`]: "true", [`AR_${suffix}`]: "true" };
  const args = ["clippy", "--locked", "--workspace", "--target", target, "--", "-D", "warnings"];
  run("cargo", args, { ...withoutC, ...env });
}

function testUnderQemu(target: string, linker: string, runner: string): void {
  const prefix = `CARGO_TARGET_${target.toUpperCase().replaceAll("-", "_")}`;
  const env = { [`${prefix}_LINKER`]: linker, [`${prefix}_RUNNER`]: runner };
  const test = (selection: string[]): void =>
    run("cargo", ["test", "--locked", "--target", target, ...selection], env);
  test(["--package", "photoslide-puzzle"]);
  // One at a time: given both, cargo would pass if only one of them had the test.
  test(["--package", "photoslide-solver", "--test", "portable"]);
  test(["--package", "photoslide-photo", "--test", "portable"]);
}
