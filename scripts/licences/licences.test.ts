import { expect, test } from "vitest";
import { folderWith } from "../testing";
import { crates } from "./crates.ts";
import { npmPackages } from "./npm.ts";
import { gather } from "./plugin.ts";
import { textsOf } from "./project.ts";

test("each platform's crates are listed with their texts, and build tools and our own are not", () => {
  const listed = crates();
  const names = listed.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(["iroh", "jni", "objc2-ui-kit", "webkit2gtk", "wasm-bindgen"]),
  );
  for (const absent of ["tauri-build", "serde_derive", "proptest", "photoslide-puzzle"]) {
    expect(names).not.toContain(absent);
  }
  expect(listed.filter(({ licence, texts }) => licence === "" || texts.length === 0)).toEqual([]);
}, 300_000);

test("a development package is listed only if some of it is in the page", () => {
  const names = npmPackages(["/repository/node_modules/svelte/src/index.js"]).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["svelte", "uqr"]));
  expect(names).not.toContain("svelte-check");
});

test("a package with no licence file gets its holders and the terms that it names", () => {
  const [holders, terms] = textsOf(folderWith({}), "Zlib OR MIT", "Ada");
  expect(holders).toBe("Copyright (c) Ada");
  expect(terms).toMatch(/^Permission is hereby granted/);
  expect(textsOf(folderWith({ "LICENSE.md": "Theirs", "README.md": "" }), "MIT", "Ada")).toEqual(["Theirs"]);
});

test("a text that only differs in its wrapping is kept once", () => {
  const project = (name: string, text: string) => ({
    name,
    version: "",
    licence: "",
    source: "",
    texts: [text],
  });
  const { credits, texts } = gather([
    project("b", "One\ntwo\n\nThree"),
    project("a", " One two\r\n\r\nThree\n"),
  ]);
  expect(texts).toEqual(["One two\n\nThree"]);
  expect(credits.map(({ name, texts }) => [name, texts])).toEqual([
    ["a", [0]],
    ["b", [0]],
  ]);
});
