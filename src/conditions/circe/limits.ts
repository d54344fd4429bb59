import { hasNeutrals, ORTHODOX_SYMBOLS, type RuleContext, turnsOf, undefinedTogether } from '../../kit/index.js';
import type { Variant } from './variant.js';

/** What has no agreed meaning in the Circe family: each line is a member (`*` for any) with options, and what it does not go with. */
const UNDEFINED = `
  Circe: dummies
  * Clone: Chameleon Einstein ReversalEinstein Take&Make
  * Couscous: Diagram Take&Make
  * Rank: Mirror Diametral VerticalMirror Einstein ReversalEinstein
  * Diagram: Diametral VerticalMirror
  * Super: Diametral VerticalMirror Assassin
  * Take&Make: Diametral VerticalMirror Assassin Mirror Hole HaanerChess
  * Equipollents: Assassin
  Circe RexInclusive: Turncoats Strict LastMove
  Circe RexInclusive: MarsCirce PhantomChess Masand HaanerChess
  Circe Assassin: neutrals MarsCirce PhantomChess Masand Hole HaanerChess KoeKo Isardam
  Circe Diagram: AntiCirce Sentinelles
  Circe KoeKo: neutrals
  Circe Kamikaze: fairies LastMove Equipollents PWC Diagram Super Take&Make Clone Couscous Assassin Strict Turncoats
  Circe Kamikaze: Chameleon Einstein ReversalEinstein
  AntiCirce: ContraParrain
  AntiCirce Diagram: Circe Sentinelles
  AntiCirce Take&Make: locusts
  AntiCirce LastMove: locusts
  AntiCirce LastMove: neutrals series RexExclusive Clone Couscous Chameleon Einstein ReversalEinstein Turncoats Relaxed
  AntiCirce RexInclusive Turncoats: kings
  AntiCirce RexInclusive Relaxed: kings
  PhantomChess: locusts
  MarsCirce Diagram: Circe Sentinelles Breton Kamikaze
`
  .trim()
  .split(/\n\s*/)
  .map((line) => line.split(': ').map((words) => words.split(' ')));

/** The only options of the members that have few. */
const FEW_OPTIONS: Record<string, readonly string[]> = {
  MarsCirce: ['RexInclusive', 'RexExclusive', 'Mirror', 'Diagram'],
  PhantomChess: ['RexInclusive', 'RexExclusive'],
};

/** Throws an InputError that names the first two things that do not go together. */
export function refuseUnconfirmed(
  name: string,
  variant: Variant,
  { diagram, swapped, army, company }: RuleContext,
): void {
  const options = Object.values(variant).filter((option) => typeof option === 'string');
  const foreign = options.find((option) => FEW_OPTIONS[name]?.includes(option) === false);
  if (foreign) throw undefinedTogether(name, foreign);
  if (variant.time && variant.place !== 'Equipollents')
    throw undefinedTogether(`${name} LastMove`, variant.place ?? 'home squares');
  const present = new Set([name, ...options, ...company.map(({ condition }) => condition.family ?? condition.name)]);
  if (variant.time && variant.mirror) present.add('ContraParrain');
  if (turnsOf({ ...diagram, swapped }).isSeries) present.add('series');
  if (army.walks.some(({ captures }) => captures.overleaps)) present.add('locusts');
  if (hasNeutrals(diagram)) present.add('neutrals');
  if (army.pieces.length > ORTHODOX_SYMBOLS.length) present.add('fairies');
  if (army.indexOf('DU') >= 0) present.add('dummies');
  if (diagram.men.some((man) => army.encode(man) & army.bitOf('Royal'))) present.add('kings');
  for (const [[member, ...needed], others] of UNDEFINED) {
    if ((member !== name && member !== '*') || !needed.every((word) => present.has(word))) continue;
    const other = others.find((word) => present.has(word));
    if (other) throw undefinedTogether([name, ...needed].join(' '), other);
  }
}
