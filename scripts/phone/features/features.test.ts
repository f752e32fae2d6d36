import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readComponent } from "./components";
import { usesInScripts } from "./scripts";
import { featuresOfStyles } from "./styles";
import { lacking } from "./support";

const tooNew = (features: string[]) => features.filter((feature) => lacking(feature).length > 0);

test("new styles are found, and old ones pass", () => {
  const css = "a:has(b) { height: 9dvh; color: color-mix(in srgb, red, blue); overflow: clip; gap: 1rem }";
  expect(tooNew(featuresOfStyles(`@container (width > 1px) { ${css} }`))).toEqual([
    "css.at-rules.container",
    "css.selectors.has",
    "css.types.length.viewport_percentage_units_dynamic",
    "css.types.color.color-mix",
    "css.properties.overflow.clip",
  ]);
});

test("new functions and elements are found in a component, and our own of the same name are not", () => {
  const { script, features } = readComponent(`
    <script lang="ts">
      const list = [1, 2];
      const ours = { findLast: () => 1 };
      structuredClone(ours.findLast());
      AbortSignal.timeout(list.indexOf(1));
    </script>
    <dialog onclick={() => crypto.randomUUID()}>{list.at(-1)}</dialog>`);
  const uses = usesInScripts(new Map([[resolve("component.ts"), script]]));
  expect(tooNew([...features, ...uses.map(({ feature }) => feature)])).toEqual([
    "html.elements.dialog",
    "api.structuredClone",
    "api.AbortSignal.timeout_static",
    "api.Crypto.randomUUID",
    "javascript.builtins.Array.at",
  ]);
}, 60_000);
