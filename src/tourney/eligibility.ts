import { conditionText } from '../diagram/caption.js';
import { isOrthodoxPiece } from '../diagram/figures.js';
import type { ConditionUse, Problem, Setting } from '../problem/problem.js';
import { makeStipulation, type Stipulation } from '../problem/stipulation.js';
import { counted } from '../problem/wording.js';
import { FEATURES, type Feature, type Range, rangeText, type SectionRules, type Selection } from './rules.js';

/** What the positions of an entry show of the game before them. */
export interface History {
  readonly illegal: readonly string[];
  readonly promoted: readonly string[];
  readonly obtrusive: readonly string[];
}

export const isOutside = (value: number, { min = 0, max = Infinity }: Range): boolean => value < min || value > max;

export function isAsked(stipulation: Stipulation, asked: string): boolean {
  const whole = makeStipulation(stipulation);
  return asked === whole || asked + stipulation.moves === whole;
}

function settingBreaches({ stipulation, men }: Setting, rules: SectionRules): (string | false | undefined)[] {
  const name = makeStipulation(stipulation);
  return [
    rules.stipulations?.every((asked) => !isAsked(stipulation, asked)) &&
      `${name} is not asked for (only ${rules.stipulations.join(', ')})`,
    rules.moves &&
      isOutside(stipulation.moves, rules.moves) &&
      `${name} has ${counted(stipulation.moves, 'move')} (the rules ask for ${rangeText(rules.moves)})`,
    rules.men && isOutside(men.length, rules.men) && `${men.length} men (the rules ask for ${rangeText(rules.men)})`,
  ];
}

interface FairyElement<Item> {
  readonly noun: string;
  readonly text: (item: Item) => string;
  /** Whether an item of the entry falls under one of the rules. */
  readonly fits: (item: Item, named: Item) => boolean;
  readonly isFairy: (item: Item) => boolean;
}

const CONDITIONS: FairyElement<ConditionUse> = {
  noun: 'condition',
  text: conditionText,
  fits: (use, named) => use.name === named.name && named.parameters.every((word) => use.parameters.includes(word)),
  isFairy: () => true,
};

const PIECES: FairyElement<string> = {
  noun: 'piece',
  text: String,
  fits: (piece, named) => piece === named,
  isFairy: (piece) => !isOrthodoxPiece(piece),
};

function selectionBreaches<Item>(
  kind: FairyElement<Item>,
  used: readonly Item[],
  selection: Selection<Item> = {},
): string[] {
  const { noun, text, fits, isFairy } = kind;
  const { required = [], banned = [], allowed, some } = selection;
  const isAmong = (item: Item, list: readonly Item[]) => list.some((named) => fits(item, named));
  const isForbidden = (item: Item) =>
    isAmong(item, banned) || (allowed && isFairy(item) && !isAmong(item, [...allowed, ...required]));
  return [
    ...(some && !used.some(isFairy) ? [`a fairy ${noun} is required`] : []),
    ...required
      .filter((named) => !used.some((item) => fits(item, named)))
      .map((named) => `the ${noun} ${text(named)} is required`),
    ...used.filter(isForbidden).map((item) => `the ${noun} ${text(item)} is not allowed`),
  ];
}

/** Why an entry is outside the rules. Every twin must keep to a limit or a ban; one is enough for what is required. */
export function breachesOf(problem: Problem, settings: readonly Setting[], history: History, rules: SectionRules) {
  const men = settings.flatMap((setting) => setting.men);
  const has: Record<Feature, boolean> = {
    neutrals: men.some((man) => man.colour === 'neutral'),
    neutralKings: men.some(
      ({ colour, piece, attributes }) => colour === 'neutral' && (piece === 'K' || attributes?.includes('Royal')),
    ),
    twins: problem.twins.length > 0,
    zeropositions: problem.zeroposition,
    duplex: problem.options.duplex === true,
    promotedForce: history.promoted.length > 0,
    obtrusiveForce: history.obtrusive.length > 0,
    illegalPositions: history.illegal.length > 0,
  };
  const breaches = [
    ...settings.flatMap((setting) => settingBreaches(setting, rules)),
    ...selectionBreaches(
      CONDITIONS,
      settings.flatMap((setting) => setting.conditions),
      rules.conditions,
    ),
    ...selectionBreaches(PIECES, [...new Set(men.map((man) => man.piece))], rules.pieces),
    ...(Object.keys(FEATURES) as Feature[]).map(
      (feature) =>
        rules[feature] === (has[feature] ? 'banned' : 'required') && `${FEATURES[feature]} are ${rules[feature]}`,
    ),
  ];
  return [...new Set(breaches.filter((breach) => typeof breach === 'string'))];
}
