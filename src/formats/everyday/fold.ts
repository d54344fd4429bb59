/** A text without case or accents, so that `Köko`, `KoeKo` and `koko` are one word. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  const plain = /[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss') : lower;
  return plain.replace(/([aou])e+/g, '$1');
}

/** What all spellings of a name share: `Take & Make`, `take-and-make` and `Take&Make` have one key. */
export const keyOf = (name: string): string => keysOf([name.replaceAll('\n', ' ')])[0];

/** The keys of a list's names. One pass over them all is much quicker than one for each, and a start waits for it. */
export const keysOf = (names: readonly string[]): string[] =>
  folded(names.join('\n'))
    .replace(/(?<=[ -])(?:and|und|et|'?n'?)(?=[ -])/g, '')
    .replace(/[^\p{L}\d#\n]/gu, '')
    .split('\n');

/** The names of a list such as `patrol, патруль`, which may run over several lines. */
export const listed = (names: string): string[] => names.split(',').map((name) => name.trim());

/** Each name of a table by its key, with the head of its row. */
export function keyedRows<Head>(rows: readonly (readonly [Head, readonly string[]])[]): [key: string, head: Head][] {
  const keys = keysOf(rows.flatMap(([, names]) => names));
  return rows.flatMap(([head, names]) => names.map(() => head)).map((head, index) => [keys[index], head]);
}

/** The rows of a table such as `Patrouille: patrol, патруль`. */
export const rowsOf = (table: string): [head: string, names: string[]][] =>
  table
    .trim()
    .split(/\n(?! {4})\s*/)
    .map((row) => {
      const [head, names] = row.split(': ');
      return [head, listed(names)];
    });
