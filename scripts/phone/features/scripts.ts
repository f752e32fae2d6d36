// The build rewrites new syntax but not new functions. A name alone says little (`at` may be ours), so
// the type checker is asked which names are the platform's, and whose member each is.

import ts from "typescript";
import { isKnown, type Use } from "./support";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  allowJs: true,
  strict: true,
  types: [],
};

/** The platform's globals and members that `sources` use. The keys are absolute paths, real or not. */
export function usesInScripts(sources: Map<string, string>): Use[] {
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (file) => sources.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...sources.keys()], OPTIONS, host);
  const checker = program.getTypeChecker();
  const uses: Use[] = [];

  function featureOf(name: ts.Identifier): string | undefined {
    const declaration = checker
      .getSymbolAtLocation(name)
      ?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    if (!declaration) return undefined;
    const { parent, text } = name;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
    const asGlobal = [
      `api.${text}`,
      `api.Window.${text}`,
      `api.${text}_static`,
      `javascript.builtins.${text}`,
    ];
    if (!isMember) return asGlobal.find(isKnown);

    const receiver = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
    const declarer = ts.isInterfaceDeclaration(declaration.parent) ? [declaration.parent.name.text] : [];
    const owners = [...declarer, ...ancestry(receiver), parent.expression.getText()];
    const asMember = owners.flatMap((owner) => placesFor(owner, text));
    return [...asMember, ...(owners.includes("window") ? asGlobal : [])].find(isKnown);
  }

  for (const file of sources.keys()) {
    const visit = (node: ts.Node): void => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      const feature = ts.isIdentifier(node) ? featureOf(node) : undefined;
      if (feature) uses.push({ feature, file });
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file)!);
  }
  return uses;
}

/** The data files a mixin's members under the interfaces that include it, so each of those is tried. */
function ancestry(type: ts.Type): string[] {
  return [type.getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(ancestry)];
}

function placesFor(owner: string, member: string): string[] {
  const builtIn = owner.replace(/^Readonly|Constructor$/g, "");
  return [
    `api.${owner}.${member}`,
    `api.${owner}.${member}_static`,
    `javascript.builtins.${builtIn}.${member}`,
    `javascript.builtins.Intl.${builtIn}.${member}`,
    ...(/\dArray$/.test(builtIn) ? [`javascript.builtins.TypedArray.${member}`] : []),
  ];
}
