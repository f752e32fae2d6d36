// Which system packages each job needs. Each is known by what it provides, whoever installed it.

import { existsSync } from "node:fs";
import { isOnPath, outputOf, succeeds } from "../programs";
import type { SystemPackage } from "./system";

function program(name: string, debian: string = name): SystemPackage {
  return { name, debian, isPresent: () => isOnPath(name) };
}

function onLinux(packages: SystemPackage[]): SystemPackage[] {
  return process.platform === "linux" ? packages : [];
}

export const FOR_RUST: SystemPackage[] = onLinux([program("cc", "build-essential")]);

export const FOR_APP: SystemPackage[] = onLinux([
  ...FOR_RUST,
  program("pkg-config"),
  {
    name: "WebKitGTK 4.1 and its headers",
    debian: "libwebkit2gtk-4.1-dev",
    isPresent: () => succeeds("pkg-config", ["--exists", "webkit2gtk-4.1"]),
  },
  { name: "D-Bus headers", debian: "libdbus-1-dev", isPresent: () => succeeds("pkg-config", ["dbus-1"]) },
]);

/** SQLite and ring are C, and only LLVM compiles C to WebAssembly. */
export const FOR_WEB: SystemPackage[] = [...FOR_RUST, program("clang"), program("llvm-ar", "llvm")];

export const FOR_BROWSER: SystemPackage[] = [
  program("chromium"),
  {
    name: "fonts for Arabic and Hindi",
    debian: "fonts-noto-core",
    isPresent: () => Boolean(outputOf("fc-list", [":lang=hi"])),
  },
  {
    name: "fonts for Chinese, Japanese and Korean",
    debian: "fonts-noto-cjk",
    isPresent: () => Boolean(outputOf("fc-list", [":lang=ko"])),
  },
  {
    name: "Roboto, which is Android's font",
    debian: "fonts-roboto-unhinted",
    isPresent: () => Boolean(outputOf("fc-list", ["Roboto"])),
  },
  program("fc-list", "fontconfig"),
];

/** Debian has the first, and Ubuntu the second. */
export const FIREFOX_NAMES = ["firefox-esr", "firefox"];

export const FOR_FIREFOX: SystemPackage[] = [
  { name: "Firefox", debian: "firefox-esr", isPresent: () => FIREFOX_NAMES.some(isOnPath) },
];

export const FOR_HTTPS: SystemPackage[] = [program("openssl")];

export const FOR_WINDOW: SystemPackage[] = [
  program("WebKitWebDriver", "webkit2gtk-driver"),
  program("Xvfb", "xvfb"),
  program("xdotool"),
];

export const FOR_READING_SAVES: SystemPackage[] = [program("sqlite3")];

export const ARM64_LIBRARIES = "/usr/aarch64-linux-gnu";

export const FOR_ARM64: SystemPackage[] = [
  program("qemu-aarch64", "qemu-user"),
  program("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),
  {
    name: `the ARM64 C library in ${ARM64_LIBRARIES}`,
    debian: "libc6-dev-arm64-cross",
    isPresent: () => existsSync(`${ARM64_LIBRARIES}/lib/crt1.o`),
  },
];

export const ARM32_LIBRARIES = "/usr/arm-linux-gnueabihf";

export const FOR_ARM32: SystemPackage[] = [
  program("qemu-arm", "qemu-user"),
  program("arm-linux-gnueabihf-gcc", "gcc-arm-linux-gnueabihf"),
  {
    name: `the 32-bit ARM C library in ${ARM32_LIBRARIES}`,
    debian: "libc6-dev-armhf-cross",
    isPresent: () => existsSync(`${ARM32_LIBRARIES}/lib/crt1.o`),
  },
];
