import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure } from "../failure";
import { siteToLink, wellKnownFiles } from "../phone/app-links";

/** `npm run app-links -- DIR` */
export function appLinks([root, ...rest]: string[]): void {
  if (!root || rest.length > 0)
    throw new Failure("Name the folder at the domain's root: npm run app-links -- DIR");
  const files = Object.entries(wellKnownFiles(process.env));
  const folder = resolve(process.env.INIT_CWD ?? ".", root, ".well-known");
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    writeFileSync(join(folder, name), content);
    console.log(`Serve ${join(folder, name)} at ${siteToLink(process.env).origin}/.well-known/${name}`);
  }
}
