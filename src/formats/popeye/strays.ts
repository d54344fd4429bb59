import { accountFor, type StrayLine } from '../account/account.js';
import { rolesInNote } from '../account/note.js';
import type { Role } from '../account/sentence.js';
import type { Strays } from './reader.js';
import type { Vocabulary } from './vocabulary.js';

function withRoles(lines: readonly StrayLine[], first?: Role): StrayLine[] {
  const roleOf = rolesInNote(first);
  return lines.map((line) => ({ ...line, role: roleOf(line.text) }));
}

/** Has each stray line of a problem kept, or listed as unread. Returns those after the end word, with their roles. */
export function accountForStrays({ draft, solutions, titles, afterEnd }: Strays, vocabulary: Vocabulary): StrayLine[] {
  const prose = withRoles(afterEnd ?? []);
  const lines: StrayLine[] = [
    ...solutions.flatMap((solution) => withRoles(solution, 'play')).map((line) => ({ ...line, keep: () => {} })),
    ...titles.map((title) => ({ ...title, role: 'heading' as const })),
    ...prose,
  ];
  for (const line of lines) accountFor(draft, line, vocabulary);
  return prose;
}
