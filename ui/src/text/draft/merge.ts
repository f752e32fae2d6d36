type Table = Record<string, unknown>;
type All<Tables extends Table[]> = Tables extends [infer First, ...infer Rest extends Table[]]
  ? First & All<Rest>
  : unknown;

/** Joins tables section by section. A later table adds words to a section, or replaces them. */
export function merged<Tables extends Table[]>(...tables: Tables): All<Tables> {
  const all: Table = {};
  for (const [name, section] of tables.flatMap((table) => Object.entries(table))) {
    all[name] = typeof section === "object" ? { ...(all[name] as object), ...section } : section;
  }
  return all as All<Tables>;
}
