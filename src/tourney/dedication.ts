import type { Credit } from '../problem/problem.js';

const LONGEST = 80;
const LABEL = /^(?:dedication|widmung|dédicace|посвящение|dedicatoria) ?: ?/iu;
const OPENING =
  /^\(?(?:ded(?:\.|icated|icad[oa]|icat[oa])|dédiée?|in memor|to the memory|à la mémoire|gewidmet|zum gedenken|посвящ|памяти|opgedragen)/iu;
const CLOSING = /^(?!ich |diese ).* (?:gewidmet|zum gedenken)[.)]?$/iu;
/** `after A. Composer`, but not `After Kg5 the queen mates`. */
const MODEL = /^\(?(?:[Aa]fter|[Nn]ach|[Dd]['’]après|[Пп]о|[Nn]aar|[Ss]egún) (?:\p{Lu}[\p{L}.'’-]* ?){1,4}\)?$/u;

const isDedication = (line: string): boolean =>
  line.length <= LONGEST && [LABEL, OPENING, CLOSING, MODEL].some((pattern) => pattern.test(line));

/** What of an entry's own words belongs above its diagram: its title, its dedication, and whose problem it follows. */
export function dedicationOf({ title, comments = [] }: Credit): string | undefined {
  const lines = comments.map((line) => line.trim()).filter(isDedication);
  return [...new Set([title, ...lines.map((line) => line.replace(LABEL, ''))])].filter(Boolean).join(', ') || undefined;
}
