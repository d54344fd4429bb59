import type { Problem, UnreadLine } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/rule.js';
import { detectFormat } from '../detect.js';
import { vocabularyOf } from '../popeye/vocabulary.js';
import { Source } from '../source.js';
import { conditionMentioned } from '../text/conditions.js';
import { linesIn } from '../text/lines.js';

export const holdsPosition = (text: string, catalogue: Catalogue): boolean =>
  detectFormat(text, undefined, catalogue) !== 'text' || linesIn(new Source(text)).some((line) => line.gives);

export const unreadIn = (note: string, problem: Problem, catalogue: Catalogue): UnreadLine[] =>
  note
    .split('\n')
    .filter((text) => problem.conditions.length === 0 && conditionMentioned(text, vocabularyOf('english', catalogue)))
    .map((text) => ({ text }));
