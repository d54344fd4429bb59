import { accountFor, type StrayLine } from '../account/account.js';
import { isLoneWord } from '../account/lone-name.js';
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
  // Nobody puts a lone surname after the end word, but for a signature.
  const prose = withRoles(afterEnd ?? []).map((line) =>
    line.role === 'heading' && isLoneWord(line.text) ? { ...line, role: undefined } : line,
  );
  const lines: StrayLine[] = [
    ...solutions.flatMap((solution) => withRoles(solution, 'play')).map((line) => ({ ...line, keep: () => {} })),
    ...titles.map((title) => ({ ...title, role: 'heading' as const })),
    ...prose,
  ];
  for (const line of lines) accountFor(draft, line, vocabulary);
  return prose;
}
