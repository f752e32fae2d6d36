import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { chooseParts } from "../arguments";
import { buildPage } from "../build";
import { type Environment, run } from "../programs";
import { ARM64_LIBRARIES, FOR_ARM64, FOR_RUST } from "../setup/packages";
import { installComponent, installTargets, requireRust } from "../setup/rust";
import { installSystemPackages } from "../setup/system";
import { installActionlint } from "../setup/tools";

const ANDROID = "x86_64-linux-android";
const IOS = "aarch64-apple-ios";
const ARM64 = "aarch64-unknown-linux-gnu";

const PARTS: Record<string, () => void> = {
  workflow() {
    installActionlint();
    run("actionlint", []);
  },
  android: () => clippy(ANDROID, {}),
  // DOCS_RS makes Tauri and objc2 skip their Swift and Objective-C, and any SDKROOT keeps cc from xcrun.
  ios: () => clippy(IOS, { DOCS_RS: "1", SDKROOT: resolve(".") }),
  arm64() {
    installSystemPackages(FOR_ARM64);
    testOnArm64(["--package", "photoslide-puzzle"]);
    // One at a time: given both, cargo would pass if only one of them had the test.
    testOnArm64(["--package", "photoslide-solver", "--test", "portable"]);
    testOnArm64(["--package", "photoslide-photo", "--test", "portable"]);
  },
};

/** `npm run check:mobile [-- PART...]` */
export function checkMobile(args: string[]): void {
  const parts = chooseParts(PARTS, args);
  requireRust();
  installSystemPackages(FOR_RUST);
  installTargets([ANDROID, IOS, ARM64]);
  installComponent("clippy");
  for (const part of parts) part();
}

function clippy(target: string, env: Environment): void {
  // The page must exist to be embedded, but what it holds makes no difference to clippy.
  if (!existsSync("ui/dist/index.html")) buildPage();
  // Nothing is linked, so `true` can stand in for the C compiler and the archiver of an absent SDK.
  const suffix = target.replaceAll("-", "_");
  const withoutC = { [`CC_${suffix}`]: "true", [`AR_${suffix}`]: "true" };
  const args = ["clippy", "--locked", "--workspace", "--target", target, "--", "-D", "warnings"];
  run("cargo", args, { ...withoutC, ...env });
}

function testOnArm64(selection: string[]): void {
  run("cargo", ["test", "--locked", "--target", ARM64, ...selection], {
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: "aarch64-linux-gnu-gcc",
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: `qemu-aarch64 -L ${ARM64_LIBRARIES}`,
  });
}
