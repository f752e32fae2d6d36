import type { BrowserContextOptions, LaunchOptions } from "@playwright/test";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const CHROMIUM: LaunchOptions = {
  executablePath: NAMES.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0],
  // No name resolves, so the browser can reach nothing but the bridge.
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
} satisfies BrowserContextOptions;
