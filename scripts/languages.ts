// Every language's words at once, for tools and tests. The page loads only the one that it uses.

import { readdirSync } from "node:fs";
import type { Text } from "../ui/src/text/en.ts";

const FOLDER = new URL("../ui/src/text/", import.meta.url);
const tags = readdirSync(FOLDER).flatMap((file) => /^(\w\w(?:-\w+)?)\.ts$/.exec(file)?.[1] ?? []);

async function load(tag: string): Promise<[string, Text]> {
  const exports = (await import(new URL(`${tag}.ts`, FOLDER).href)) as Record<string, Text>;
  return [tag, exports[tag.replace("-", "")]!];
}

/** By tag, with English first. */
export const languages: Record<string, Text> = Object.fromEntries(
  await Promise.all([...new Set(["en", ...tags])].map(load)),
);
