import type { Plugin } from "vite";
import { languages } from "./languages.ts";

type Notice = "needsScript" | "oldBrowser" | "oldWebView";

/** Puts a paragraph in every language in place of a comment such as `<!-- notice oldBrowser -->`, since no script can choose. */
export function notices(): Plugin {
  const paragraphs = (_: string, notice: Notice): string =>
    Object.entries(languages)
      .map(([tag, { direction, system }]) => `<p lang="${tag}" dir="${direction}">${system[notice]}</p>`)
      .join("\n");
  return {
    name: "notices",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace(/<!-- notice (\w+) -->/g, paragraphs),
    },
  };
}
