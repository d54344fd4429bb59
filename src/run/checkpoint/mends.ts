import type { GoalName } from '../../problem/stipulation.js';
import { turnsOf } from '../../problem/turns.js';
import type { Game } from '../../rules/game.js';
import type { Task } from '../job.js';

interface Subject extends Task {
  readonly game: Game;
  readonly hasPlugins: boolean;
}

const hasGoal = ({ setting: { stipulation } }: Subject, ...names: GoalName[]): boolean =>
  [stipulation.goal, stipulation.otherGoal].some((goal) => goal && names.includes(goal.name));
const hasCondition = ({ setting }: Subject, name: RegExp): boolean =>
  setting.conditions.some((condition) => name.test(condition.name));
const hasNeutralKing = ({ game: { position } }: Subject): boolean => position.kings[0] === position.kings[1];

/**
 * What releases have mended, and the searches whose earlier answers may be wrong. A release that changes any answer adds
 * a row at the end. Checkpoints refer to the rows by their place, so none is ever moved, removed or changed.
 */
export const MENDS: readonly (readonly [what: string, touches: (subject: Subject) => boolean])[] = [
  ['neutral kings that can be captured', (it) => it.game.rules.capturesKings && hasNeutralKing(it)],
  ['the goal %', (it) => hasGoal(it, 'winPiece')],
  ['the goals !#, ## and ##!', (it) => hasGoal(it, 'autoMate', 'doubleMate', 'countermate')],
  ['the goal + in checkless chess', (it) => hasGoal(it, 'check') && hasCondition(it, /Checkless/)],
  [
    'locusts under AntiCirce and Andernach',
    (it) => it.game.army.overleaps && hasCondition(it, /Anti(?!pod)|Andernach/),
  ],
  [
    'en passant under Andernach, and by dragons under Circe',
    (it) => (it.game.army.indexOf('DR') >= 0 && !!it.game.rules.rebirthSquare) || hasCondition(it, /^Andernach/),
  ],
  ['searches with plug-ins', (it) => it.hasPlugins],
  ['the plain search', (it) => it.plain === true],
  [
    'reflex play with neutrals',
    ({ setting }) =>
      /^(?:reflex|semiReflex)$/.test(setting.stipulation.play) &&
      setting.men.some(({ colour }) => colour === 'neutral'),
  ],
  ['castling with a promoted reverse pawn', (it) => it.game.army.indexOf('PP') >= 0],
  [
    'the Circe options Diagram and Take&Make Relaxed',
    ({ setting }) => setting.conditions.some(({ name, parameters }) => /Diagram|Relaxed/.test(name + parameters)),
  ],
  [
    'maos and moas in mummers',
    (it) => hasCondition(it, /mummer/) && it.game.army.pieces.some(({ symbol }) => /^M[AO]$/.test(symbol)),
  ],
  [
    'the limits of Sentinelles PionNeutre',
    ({ setting }) => setting.conditions.some(({ parameters }) => parameters.includes('PionNeutre')),
  ],
  [
    'Circe Take&Make with grids, colours and edges',
    (it) =>
      hasCondition(it, /Grid|chrom|Edge/) &&
      it.setting.conditions.some(({ name, parameters }) => /Circe.*Take&Make/.test(name + parameters)),
  ],
  ['Masand under Circe', (it) => hasCondition(it, /Masand/) && hasCondition(it, /Circe|PWC/)],
  ['Take&Make with NormalPawn', (it) => hasCondition(it, /^Take&Make/) && hasCondition(it, /NormalPawn/)],
  ['threats and Breton under Kobul kings', (it) => hasCondition(it, /Kobul/)],
  [
    'royal pawns that can be captured',
    ({ game: { rules, army, position } }) =>
      rules.capturesKings && position.kings.some((king) => army.isPawn(position.cells[king])),
  ],
  ['attributes under Kobul kings', (it) => hasCondition(it, /Kobul/)],
  [
    'Assassin Circe with other conditions',
    ({ setting: { conditions } }) =>
      conditions.length > 1 && conditions.some(({ name, parameters }) => /Assassin/.test(name + parameters)),
  ],
  ['Breton with other rules', (it) => hasCondition(it, /Breton/)],
  [
    'threats that choose a square',
    ({ setting }) =>
      !turnsOf(setting).isCooperative &&
      setting.conditions.some(
        ({ name, parameters }) => /Super|Take&Make/.test(name + parameters) && /Circe/.test(name),
      ),
  ],
];
