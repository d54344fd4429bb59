import { Random } from '../../src/plugin/random.js';
import { hasFaultWithKings, nameOf, type RuleSet } from './runs.js';
import type { How } from './trial.js';

/** A problem, in parts that can be taken away one by one. */
export interface Case {
  readonly rules: readonly string[];
  readonly stipulation: string;
  readonly options: string;
  /** Such as `white Kamikaze Ra1`. */
  readonly men: readonly string[];
}

const ORTHODOX = 'Q R R B B S S P P P P'.split(' ');
const FAIRY = 'G G G N L PA BP CA LI MA EQ SI RO M SP DU'.split(' ');
const CASTLERS = ['white Ke1', 'white Ra1', 'white Rh1', 'black Ke8', 'black Ra8', 'black Rh8'];
const SIDES = ['white', 'black'];

const PLAYS = 'h~1 h~1 h~1 h~1 h~1 ~1 h#1 h=1 #1 ser-#2 ser-=2 x2'.split(' ');
const LONGER_PLAYS = 'h~1.5 h~1.5 hx1.5 h+1.5 ser-~3 ser-x3 h~1 x2'.split(' ');
/** The most men besides the kings, where the play would be too much with more. */
const MOST_MEN: Record<string, number> = { 'h~1.5': 3, 'ser-~3': 3, 'hx1.5': 5, 'h+1.5': 4, 'ser-x3': 5, x2: 4 };
const BATTLE = /^[sr]?[#=x+]2$/;

/** The positions of a set depend on its name and the seed alone, so that a longer list changes none. */
export const randomFor = (set: RuleSet, seed: number): Random =>
  new Random([...nameOf(set)].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed));

const named = (kind: string, rules: readonly string[]) =>
  rules.flatMap((rule) => (rule.startsWith(`${kind} `) ? rule.slice(kind.length + 1) : []));

/** A side for each king. */
function kingsOf(random: Random, { kings }: How): string[] {
  if (kings === 'none') return [];
  if (kings === 'one') return [random.pick(SIDES)];
  if (kings === 'optional') return SIDES.filter(() => random.chance(0.75));
  return SIDES.flatMap((side) => Array(kings === 'several' ? random.between(1, 3) : 1).fill(side));
}

/** Men that stand close together, often near their home squares, where most rules have their fine points. */
export function randomCase(random: Random, set: RuleSet, fixedStipulation?: string): Case {
  const how: How = Object.assign({}, ...set, hasFaultWithKings(set) && { kings: 'none' });
  const rules = set.map(({ rule }) => rule);
  const stipulation = fixedStipulation ?? random.pick(how.stipulations ?? (how.memory ? LONGER_PLAYS : PLAYS));
  const fairies = how.fairyPieces !== false && random.chance(0.35) ? [random.pick(FAIRY), random.pick(FAIRY)] : [];
  const wanted = [...named('piece', rules), ...set.flatMap(({ pieces = [], bearers = [] }) => [...pieces, ...bearers])];
  const pieces = [...(how.army ?? ORTHODOX), ...fairies, ...fairies];
  const piece = () => random.pick(wanted.length > 0 && random.chance(0.45) ? wanted : pieces);
  const neutrals = how.neutrals !== false && random.chance(0.3) ? 0.3 : 0;
  const [width, height] = [random.between(3, 8), random.between(4, 8)];
  const [left, bottom] = [random.below(9 - width), random.pick([0, 8 - height, random.below(9 - height)])];
  const square = () => 'abcdefgh'[left + random.below(width)] + (1 + bottom + random.below(height));
  const most = Math.min(MOST_MEN[stipulation] ?? 9, ...set.map(({ men = 9 }) => men));
  const kings = kingsOf(random, how);
  const fits = (man: string) => !how.army && random.chance(most > 5 ? 0.75 : 0.5) && kings.includes(man.slice(0, 5));
  const men = random.chance(0.2) ? CASTLERS.filter(fits) : [];
  const place = (man: string) => {
    for (;;) {
      const where = random.chance(0.15) ? 'abcdefgh'[random.below(8)] + random.between(1, 8) : square();
      const rank = Number(where[1]);
      const onBackRank =
        man.endsWith('P') && rank % 7 === 1 && (man.startsWith('black') === (rank === 1) || random.chance(0.8));
      if (!onBackRank && !men.some((other) => other.endsWith(where))) return men.push(man + where);
    }
  };
  const attributes = named('men', rules).filter((name) => name !== 'Royal');
  const mayHave = (name: string, symbol: string) =>
    set.find(({ rule }) => rule === `men ${name}`)?.bearers?.includes(symbol) ?? true;
  const marked = (man: string) => {
    const names = attributes.filter(() => random.chance(0.5));
    const symbol = piece();
    return [man, ...names.filter((name) => mayHave(name, symbol)), symbol].join(' ');
  };
  const king = () => (rules.includes('men Royal') ? `Royal ${piece()}` : 'K');
  const rooks = men.filter((man) => man.includes(' R')).length;
  const isMissing = (side: string, index: number) =>
    kings.indexOf(side) < index || !men.some((man) => man.startsWith(`${side} K`));
  if (neutrals > 0 && men.length === 0 && !how.kings && random.chance(0.1)) place('neutral K');
  else for (const side of kings.filter(isMissing)) place(`${side} ${king()}`);
  for (let count = random.between(Math.min(3, most), most) - (most > 5 ? 0 : rooks); count > 0; count--) {
    place(marked(random.chance(neutrals) ? 'neutral' : random.pick(SIDES)));
  }
  const centre = how.centre ? ['d4', 'e4', 'd5', 'e5'].filter((it) => !men.some((man) => man.endsWith(it))) : [];
  if (centre.length > 0) men.push(men.pop()?.slice(0, -2) + random.pick(centre));
  const options = [
    random.chance(0.5) && 'HalfDuplex',
    BATTLE.test(stipulation) && 'Variations Try',
    ...set.map(({ options }) => options?.replaceAll('@', square)),
  ];
  const manned = men.map((man) => man.slice(-2));
  const withSquares = (rule: string) =>
    rule.replaceAll('@', square).replace(/(?<=[ &])&/g, () => manned.pop() ?? square());
  return {
    rules: rules.map(withSquares),
    men,
    stipulation,
    options: options.filter(Boolean).join(' '),
  };
}

/** In Popeye's input language. */
export function textOf({ rules, stipulation, options, men }: Case): string {
  const conditions = rules.filter((rule) => !/^(men|piece) /.test(rule)).map((rule) => ` condition ${rule}`);
  return `stipulation ${stipulation}${conditions.join('')} pieces ${men.join(' ')} option NoWk NoBk ${options}`.trim();
}

export const withOneManLess = (found: Case): Case[] =>
  found.men.length > 1 ? found.men.map((_, index) => ({ ...found, men: found.men.toSpliced(index, 1) })) : [];
