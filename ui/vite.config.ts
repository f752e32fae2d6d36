import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { licences } from "../scripts/licences/plugin.ts";
import { notices } from "../scripts/notices.ts";
import { OLDEST_CHROME } from "./src/app/engine.ts";

export default defineConfig({
  envPrefix: "PHOTOSLIDE_",
  plugins: [svelte({ configFile: false }), licences(), notices()],
  resolve: { alias: { "#shell": fileURLToPath(new URL("src/backend/tauri.ts", import.meta.url)) } },
  build: { target: ["ios15", "safari15", `chrome${OLDEST_CHROME}`], modulePreload: false },
});
