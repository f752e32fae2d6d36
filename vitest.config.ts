import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        extends: "ui/vite.config.ts",
        root: "ui",
        // Svelte runs effects only in its browser build.
        resolve: { conditions: ["browser"] },
        test: {
          name: "ui",
          include: ["{src,testing}/**/*.test.ts"],
          alias: { "#shell": fileURLToPath(new URL("ui/testing/shell.ts", import.meta.url)) },
        },
      },
      // These start real programs, which is slow on a busy machine.
      {
        test: {
          name: "scripts",
          include: ["scripts/**/*.test.ts"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
