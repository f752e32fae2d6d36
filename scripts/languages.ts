// Every language's words at once, for tools and tests. The page loads only the one that it uses.

import { readdirSync } from "node:fs";
import { require } from "tsx/cjs/api";
import type { Text } from "../ui/src/text/en.ts";

const FOLDER = "../ui/src/text";
const files = readdirSync(new URL(FOLDER, import.meta.url));
const tags = files.flatMap((file) => /^(\w\w(?:-\w+)?)\.ts$/.exec(file)?.[1] ?? []);

function load(tag: string): [string, Text] {
  const exports = require(`${FOLDER}/${tag}.ts`, import.meta.url) as Record<string, Text>;
  return [tag, exports[tag.replace("-", "")]!];
}

/** By tag, with English first. */
export const languages: Record<string, Text> = Object.fromEntries([...new Set(["en", ...tags])].map(load));
