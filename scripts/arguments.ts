import { resolve } from "node:path";
import { Failure } from "./failure";

/** Resolves a path from where the user typed it, since npm moves to the repository's root. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** The parts that the user named, or all of them if none. */
export function chooseParts<Part>(parts: Record<string, Part>, names: string[]): Part[] {
  if (names.length === 0) return Object.values(parts);
  return names.map((name) => {
    const part = Object.hasOwn(parts, name) ? parts[name] : undefined;
    if (part) return part;
    throw new Failure(`There is no part "${name}". Choose from: ${Object.keys(parts).join(", ")}.`);
  });
}
