import type { Branch } from '../problem/play.js';
import { turnsOf } from '../problem/turns.js';
import { counted } from '../problem/wording.js';
import type { Catalogue } from '../rules/condition.js';
import { findThemes } from '../themes/find.js';
import type { Verification } from '../verdict/verify.js';
import { isOutside } from './eligibility.js';
import { rangeText, type SectionRules } from './rules.js';

/** How an entry stands to the rules on its play. What is `unchecked` does not count against it. */
export interface PlayCheck {
  readonly breaches: readonly string[];
  readonly unchecked: readonly string[];
}

const firstMoves = (branches: readonly Branch[]): number => new Set(branches.map(({ move }) => move.code)).size;

/** Each solution is a phase, and so is each try and each set line that the author gives. In battle play all set play is one. */
function phasesOf({ searches, verdict }: Verification): number {
  const counts = searches.map(({ setting, intended }, index) => {
    const found = verdict.settings[index];
    const solutions = Math.max(found.intended.length || found.solutions, firstMoves(intended.solutions));
    if (turnsOf(setting).isCooperative)
      return solutions + Math.max(firstMoves(intended.setPlay), +intended.declaresSetPlay);
    // A random move is one try, though it stands for many.
    const tries = new Set(intended.tries.map(({ written }) => written)).size;
    return solutions + tries + Math.min(1, intended.setPlay.length);
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

export function checkPlay(
  verification: Verification,
  { phases, themes }: SectionRules,
  catalogue: Catalogue,
): PlayCheck {
  const { searches, verdict } = verification;
  const [breaches, unchecked]: string[][] = [[], []];
  const isRead = searches.length > 0 && verdict.unread.length === 0;
  const count = phasesOf(verification);
  if (phases && isOutside(count, phases)) {
    const isKnown = isRead && verdict.settings.every(({ stopped, intention }) => !stopped || intention === 'solution');
    if (isKnown) breaches.push(`${counted(count, 'phase')} (the rules ask for ${rangeText(phases)})`);
    else unchecked.push(`whether it has ${rangeText(phases)} phases`);
  }
  const { required = [], oneOf = [] } = themes ?? {};
  for (const names of [...required.map((name) => [name]), oneOf].filter(({ length }) => length > 0)) {
    const report = isRead ? findThemes(verification, { catalogue, only: names, most: 1 }) : undefined;
    if (report?.shown.length) continue;
    const theme = `the theme ${names.join(' or ')}`;
    const [lack] = report?.inapplicable ?? [];
    if (report?.complete && !lack) breaches.push(`it does not show ${theme}`);
    else unchecked.push(`whether it shows ${theme}${lack ? ` (${lack.reason})` : ''}`);
  }
  return { breaches, unchecked };
}
