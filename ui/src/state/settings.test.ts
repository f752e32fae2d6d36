// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { answer, refuse } from "../../testing/rust.svelte";
import type { Settings } from "../backend";
import { messages } from "./messages.svelte";
import { settings } from "./settings.svelte";

test("a change shows at once, is taken back alone if it fails, and the message goes once one is saved", async () => {
  settings.load({ calm: false, numbers: false } as Settings);
  void settings.change({ calm: true });
  void settings.change({ numbers: true });
  expect(settings.current).toEqual({ calm: true, numbers: true });
  await refuse("save_settings", { code: "storageFull" });
  expect([settings.current, messages.current]).toEqual([
    { calm: false, numbers: true },
    { code: "storageFull" },
  ]);
  await answer("save_settings", null);
  expect([settings.current, messages.current]).toEqual([{ calm: false, numbers: true }, null]);
});
