/** A text without case or accents, so that `Köko`, `KoeKo` and `koko` are one word. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  const plain = /[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss') : lower;
  return plain.replace(/([aou])e+/g, '$1');
}

/** What all spellings of a name share: `Take & Make`, `take-and-make` and `Take&Make` have one key. */
export const keyOf = (name: string): string =>
  folded(name)
    .replace(/(?<=[ -])(?:and|und|et|'?n'?)(?=[ -])/g, '')
    .replace(/[^\p{L}\d#]/gu, '');

/** The rows of a table such as `Patrouille: patrol, патруль`. */
export const rowsOf = (table: string): [head: string, names: string[]][] =>
  table
    .trim()
    .split(/\n(?! {4})\s*/)
    .map((row) => {
      const [head, names] = row.split(': ');
      return [head, names.split(/,\s+/)];
    });
