import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { extends: "ui/vite.config.ts", root: "ui", test: { name: "ui", include: ["src/**/*.test.ts"] } },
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
