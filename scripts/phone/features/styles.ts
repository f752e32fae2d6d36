import { type CssNode, parse, walk } from "css-tree";
import { isKnown } from "./support";

/** The data files these units under names of its own. */
const UNITS: [RegExp, string][] = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];
const FUNCTION_GROUPS = ["", "color.", "image.", "gradient.", "easing-function.", "transform-function."];

/** The properties, keywords, units, functions, selectors and at-rules in a style sheet. */
export function featuresOfStyles(css: string): string[] {
  const features: string[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    features.push(...namesFor(node, this.declaration?.property));
  });
  return features.map((feature) => `css.${feature}`).filter(isKnown);
}

function namesFor(node: CssNode, property: string | undefined): string[] {
  switch (node.type) {
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return [`properties.${property}.${node.name}`];
    case "Dimension":
      return [`types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`];
    case "Function":
      return FUNCTION_GROUPS.map((group) => `types.${group}${node.name}`);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.media.${node.name}`];
    default:
      return [];
  }
}
