import { defineConfig } from "@playwright/test";
import { CHROMIUM, PHONE } from "./support/chromium";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../target/test-results",
  // The real window shares one screen and one keyboard focus.
  workers: 1,
  // Generous, since they only bound how long a failure takes to show.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: { ...PHONE, launchOptions: CHROMIUM, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
