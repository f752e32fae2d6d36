import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Project, readOurs, ROOT, textsOf } from "./project.ts";

type Packages = Record<string, { version: string; license?: string; dependencies?: Record<string, string> }>;

/** The packages of package-lock.json that we depend on at run time, or that are among the page's `modules`. */
export function npmPackages(modules: string[]): Project[] {
  const { packages } = JSON.parse(readOurs("package-lock.json")) as { packages: Packages };
  const direct = Object.keys(packages[""]?.dependencies ?? {}).map((name) => `node_modules/${name}`);
  const isShipped = (path: string): boolean =>
    direct.includes(path) || (path !== "" && modules.some((module) => module.includes(`/${path}/`)));
  return Object.entries(packages)
    .filter(([path]) => isShipped(path) && existsSync(join(ROOT, path)))
    .map(([path, { version, license = "" }]) => {
      const name = path.replace(/.*node_modules\//, "");
      return {
        name,
        version,
        licence: license,
        source: `https://www.npmjs.com/package/${name}/v/${version}`,
        texts: textsOf(join(ROOT, path), license, `the ${name} contributors`),
      };
    });
}
