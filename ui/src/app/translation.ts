// A browser translates a page by swapping each text node for a <font>. Svelte goes on writing to the node that it
// made, and inserts and removes content beside it, all of which is lost once that node has left the page.
//
// So each node is put back, empty, in front of its translation. When Svelte changes or removes the node, its
// translation is dropped, and the browser translates the new text as it does any other.

interface Translation {
  /** What the original said. */
  text: string;
  shown: ChildNode[];
}

const isFont = (node: Node | null): node is Element => node?.nodeName === "FONT";

/** Returns the way to stop. */
export function keepUpWithTranslation(): () => void {
  const translations = new WeakMap<Node, Translation>();
  /** By the node that is shown in an original's place. */
  const originals = new WeakMap<Node, Text>();

  function adopt(original: Text, text: string, shown: ChildNode[]): void {
    shown[0]?.before(original);
    original.data = "";
    translations.set(original, { text, shown });
    for (const node of shown) originals.set(node, original);
  }

  function forget(original: Node): Translation | undefined {
    const translation = translations.get(original);
    translations.delete(original);
    for (const node of translation?.shown ?? []) {
      originals.delete(node);
      node.remove();
    }
    return translation;
  }

  /** The browser has changed its language, or gone back to the page's own. */
  function retranslated(original: Text, added: ChildNode[]): void {
    const text = forget(original)?.text ?? "";
    const shown = added.filter((node) => node !== original);
    if (shown.length > 0) adopt(original, text, shown);
    else original.data = text;
  }

  function follow(records: MutationRecord[]): void {
    const newFonts = new Set(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
    for (const record of records) {
      if (record.type === "characterData") forget(record.target);
      const added = [...record.addedNodes] as ChildNode[];
      for (const node of record.removedNodes) {
        const [translation, original] = [translations.get(node), originals.get(node)];
        if (translation && node.isConnected) (node as Text).after(...translation.shown);
        else if (translation) forget(node);
        else if (original?.isConnected && !node.isConnected) retranslated(original, added);
        else if (node instanceof Text && !node.isConnected) {
          // The swap is one step, or an insertion and a removal.
          const nearby = added.length > 0 ? added : [record.previousSibling, record.nextSibling];
          const fonts = nearby.filter(isFont).filter((font) => newFonts.has(font) && !originals.has(font));
          if (fonts.length > 0) adopt(node, node.data, added.length > 0 ? fonts : fonts.slice(0, 1));
        }
      }
    }
    // These are of the changes just made.
    observer.takeRecords();
  }

  const observer = new MutationObserver(follow);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
