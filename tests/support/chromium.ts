import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { BrowserContextOptions, LaunchOptions } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

export const CHROMIUM: LaunchOptions = {
  executablePath: onPath.find((path) => existsSync(path)),
  // No name resolves, so the browser can reach nothing but the bridge.
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
} satisfies BrowserContextOptions;
