import type { Language } from '../notation/letters.js';
import { lineShapeOf } from '../notation/line-shape.js';
import { makeRemovals } from '../notation/write-move.js';
import { otherSide } from '../problem/man.js';
import type { Branch, Play, Sequel } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { popeyeMove } from './popeye-move.js';
import { PHRASES } from './popeye-phrases.js';

const numbered = (number: number, width: number): string => `${number}.`.padStart(width + 1);

/** Help and series play: a solution on each line. */
function* lines(setting: Setting, branches: readonly Branch[], isSet: boolean, language: Language): Generator<string> {
  const { introduction, moves } = turnsOf(setting);
  // Popeye counts from 1 again after an introduction, but not in set play, nor for a series of one move.
  const hasIntroduction = introduction > 0 && !isSet && moves > 1;
  const shape = lineShapeOf(setting);
  const side = introduction > 0 && !hasIntroduction ? otherSide(shape.numbered) : shape.numbered;
  const pending: { branch: Branch; text: string; count: number; introduced: number }[] = [];
  const follow = (next: readonly Branch[], text: string, count: number, introduced: number) => {
    for (const branch of next.toReversed()) pending.push({ branch, text, count, introduced });
  };
  // The set play of a problem that starts with half a move skips the whole first move.
  const skipsMove = isSet && branches[0]?.move.side === side && shape.first > 0;
  follow(branches, skipsMove ? '  1...  ...' : '', skipsMove ? 1 : 0, 0);
  for (let step = pending.pop(); step; step = pending.pop()) {
    let { branch, text, count, introduced } = step;
    if (branch.move.side === side) text += numbered(++count, 3);
    else if (count === 0 && hasIntroduction) text += numbered(++introduced, 3);
    else if (count === 0) text += `${numbered(++count, 3)}..`;
    text += popeyeMove(branch.move, branch.goal, language);
    if (branch.next.length === 0) yield text;
    else follow(branch.next, `${text} `, count, introduced);
  }
}

function treeLine({ move, goal }: Branch, ply: number, language: Language): string {
  const number = numbered(Math.ceil(ply / 2), ply === 1 ? 4 : 4 * ply - 1);
  return number + (ply % 2 === 0 ? '..' : '') + popeyeMove(move, goal, language);
}

function remarkOn({ threats, passEffects, zugzwang }: Sequel, language: Language): string {
  if (threats?.length) return ` ${PHRASES[language].threat}${makeRemovals(passEffects ?? [], language)}`;
  return zugzwang ? ` ${PHRASES[language].zugzwang}` : '';
}

/** Battle play: a move on each line, indented by its ply. */
function* tree(branch: Branch, ply: number, language: Language, mark = ''): Generator<string> {
  yield treeLine(branch, ply, language) + mark + remarkOn(branch, language);
  for (const threat of branch.threats ?? []) yield* tree(threat, ply + 2, language);
  for (const next of branch.next) yield* tree(next, ply + 1, language);
}

/** The moves by which the attacker in reflex play is obliged to lose. */
const obliged = (branches: readonly Branch[], ply: number, language: Language): string[] =>
  branches.map((branch) => `${treeLine(branch, ply, language)} ?!?`);

function* postKey(play: NonNullable<Play['postKey']>, language: Language): Generator<string> {
  yield play.check ? ' +' : remarkOn(play, language);
  for (const threat of play.threats ?? []) yield* tree(threat, 3, language);
  for (const defence of play.next) yield* tree(defence, 2, language);
  for (const refutation of play.refutations ?? []) {
    yield* [treeLine(refutation, 2, language), `        ${PHRASES[language].refutes}`];
  }
}

function* battle({ options }: Setting, play: Play, language: Language): Generator<string> {
  if (play.postKey) return yield* postKey(play.postKey, language);
  if (options.setPlay) {
    for (const defence of play.setPlay) yield* tree(defence, 2, language);
    yield '';
  }
  yield* obliged(play.obligations ?? [], 1, language);
  for (const attack of [...play.tries, ...play.solutions]) {
    const { refutations = [] } = attack;
    const mark = refutations.length > 0 ? ' ?' : ' !';
    if (options.variations) yield* tree(attack, 1, language, mark);
    else yield treeLine(attack, 1, language) + mark;
    if (refutations.length > 0) yield `    ${PHRASES[language].but}`;
    for (const refutation of refutations) {
      yield* [`${treeLine(refutation, 2, language)} !`, ...obliged(refutation.next, 3, language)];
    }
    yield '';
  }
}

/** Popeye's solution text for one setting, line by line. */
export function* popeyePlay(setting: Setting, play: Play, language: Language = 'english'): Generator<string> {
  const { options } = setting;
  if (lineShapeOf(setting).kind === 'battle') return yield* battle(setting, play, language);
  if (options.setPlay) {
    yield* lines(setting, play.setPlay, true, language);
    yield '';
  }
  yield* obliged(play.obligations ?? [], 1, language);
  yield* lines(setting, play.solutions, false, language);
}
