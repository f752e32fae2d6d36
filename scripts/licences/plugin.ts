// Writes licences.json beside the page, from the two lock files, so that the list cannot go stale.

import type { Plugin } from "vite";
import { type Licences, LICENCES_FILE } from "../../ui/src/about/licences.ts";
import { crates } from "./crates.ts";
import { npmPackages } from "./npm.ts";
import { others } from "./others.ts";
import type { Project } from "./project.ts";

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const projects = [...crates(), ...npmPackages([...this.getModuleIds()]), ...others()];
      this.emitFile({ type: "asset", fileName: LICENCES_FILE, source: JSON.stringify(gather(projects)) });
    },
  };
}

/** Sorts the projects, and keeps one copy of texts that differ only in their spacing. */
export function gather(projects: Project[]): Licences {
  const texts: string[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (text: string): number => {
    const words = text.trim().replace(/\s+/g, " ");
    const index = indexes.get(words) ?? texts.push(unwrap(text)) - 1;
    indexes.set(words, index);
    return index;
  };
  const sorted = projects.toSorted((first, second) => first.name.localeCompare(second.name, "en"));
  const credits = sorted.map((project) => ({ ...project, texts: [...new Set(project.texts.map(indexOf))] }));
  return { credits, texts };
}

/** Licences are wrapped at 80 columns, which a phone would wrap again. */
function unwrap(text: string): string {
  const paragraphs = text.trim().split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, " ")).join("\n\n");
}
