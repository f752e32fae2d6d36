import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { OLDEST_CHROME } from "./src/app/engine.ts";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { target: ["ios15", "safari15", `chrome${OLDEST_CHROME}`], modulePreload: false },
});
