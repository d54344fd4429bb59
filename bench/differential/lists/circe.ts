import { traditionalNames } from '../../../src/conditions/circe/names.js';
import { type How, rules, type Trial, variants } from '../trial.js';

const MEMBERS = ['Circe', 'AntiCirce', 'MarsCirce', 'PhantomChess'];
const OPTIONS = `RexInclusive RexExclusive Clone Couscous Mirror Parrain ContraParrain LastMove File Rank Symmetry
  Diagram PWC Antipodes Equipollents Super Take&Make Diametral VerticalMirror Chameleon Einstein ReversalEinstein
  Turncoats Relaxed Strict Assassin Cheylan`.split(/\s+/);

const howToTry = (rule: string): How => ({
  popeyeFaults: /MarsCirce RexExclusive|(Mars|Phantom).* \+ (Madrasi|Patrouille)/,
  ...(/Super/.test(rule) && { stipulations: ['~1'] }),
});
const variant = (rule: string) => variants(rule, howToTry(rule));

export const trials: Trial[] = [
  rules('Circe, Circe RexInclusive, AntipodeanCirce, PWC, ParrainCirce, CirceAssassin, AntiCirce, men Kamikaze'),
  rules('MarsCirce, PhantomChess', howToTry('')),
  variant('Circe Chameleon S Q R B S'),
  traditionalNames.flatMap(({ name }) => variant(name)),
  MEMBERS.flatMap((name) => OPTIONS.flatMap((option) => variant(`${name} ${option}`))),
].flat();

/** Each member with each two options. */
export const pairsOfOptions: Trial[] = MEMBERS.flatMap((name) =>
  OPTIONS.flatMap((one, index) => OPTIONS.slice(index + 1).flatMap((other) => variant(`${name} ${one} ${other}`))),
);
