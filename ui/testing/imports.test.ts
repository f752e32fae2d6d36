import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>(["../src/**/*.{ts,svelte}", "!**/*.test.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});

type Import = [from: string, to: string];

/** Type-only imports are left out: the screens' names are known to the navigation, which every screen uses. */
function importsOf([path, source]: [string, string]): Import[] {
  const file = new URL(path, "file:///ui/testing/");
  const named = (url: URL): string => url.pathname.replace("/ui/src/", "").replace(/\.ts$/, "");
  const found = source.matchAll(/^ *(?:import|export) (?!type )(?:[^";]* from )?"(\.[^"]*)"/gm);
  return [...found].map(([, target]) => [named(file), named(new URL(target!, file))]);
}

/** What is left once everything that starts or ends a chain has been taken away. */
function circlesIn(imports: Import[]): string[] {
  const inner = imports.filter(
    ([from, to]) => imports.some(([other]) => other === to) && imports.some(([, other]) => other === from),
  );
  return inner.length < imports.length
    ? circlesIn(inner)
    : [...new Set(inner.map((pair) => pair.join(" → ")))];
}

const imports = Object.entries(SOURCES).flatMap(importsOf);

test("no files import each other in a circle", () => {
  expect(imports).toContainEqual(["main", "app/App.svelte"]);
  expect(circlesIn(imports)).toEqual([]);
});

test("no folders import each other in a circle", () => {
  const folders = imports.map((pair) => pair.map((file) => file.split("/")[0]) as Import);
  expect(circlesIn(folders.filter(([from, to]) => from !== to))).toEqual([]);
});
