import { type AST, parse } from "svelte/compiler";
import { isKnown } from "./support";

export interface Component {
  /** Its scripts and then each expression in its markup, as one module for the type checker. */
  script: string;
  /** Its elements, attributes and events. */
  features: string[];
}

export function readComponent(source: string): Component {
  const { module, instance, fragment } = parse(source, { modern: true });
  const textOf = (node: object): string =>
    source.slice((node as AST.BaseNode).start, (node as AST.BaseNode).end);
  const lines = [module, instance].flatMap((script) => (script ? [textOf(script.content)] : []));
  const features: string[] = [];

  function visit(node: unknown): void {
    if (typeof node !== "object" || node === null) return;
    const type = "type" in node ? String(node.type) : "";
    if (type === "RegularElement") features.push(...featuresOf(node as AST.RegularElement));
    if (/Expression$|^TemplateLiteral$/.test(type)) lines.push(`;(${textOf(node)});`);
    else Object.values(node).forEach(visit);
  }

  visit(fragment);
  return { script: [...lines, "export {};"].join("\n"), features: features.filter(isKnown) };
}

function featuresOf({ name: element, attributes }: AST.RegularElement): string[] {
  const names = attributes.flatMap((attribute) => (attribute.type === "Attribute" ? [attribute.name] : []));
  return [
    `html.elements.${element}`,
    ...names.flatMap((name) =>
      name.startsWith("on")
        ? [`api.Element.${name.slice(2)}_event`]
        : [`html.global_attributes.${name}`, `html.elements.${element}.${name}`],
    ),
  ];
}
