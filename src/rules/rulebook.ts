import { BLACK, WHITE } from '../board/man.js';
import { fromOf, isSpecial, sideOf, toOf } from '../board/move.js';
import { NO_SQUARE } from '../board/square.js';
import { PHASES } from '../problem/move.js';
import { changesUnder } from './changes.js';
import type { Catalogue } from './condition.js';
import type { Changes, Exceptions, Promises, Upheaval } from './promises.js';
import type { EffectHook, Rank, Rule } from './rule.js';

/** The promises of a rule that changes nothing. A rule spreads these and withdraws what it breaks. */
export const ORTHODOX: Required<Promises> = {
  checkNeedsAttack: true,
  attackGivesCheck: true,
  plainQuietMoves: true,
  freeQuietMoves: true,
  plainCaptures: true,
  freeCaptures: true,
  // Left to the stronger promises, so that a rule which withdraws one of those does not keep these by mistake.
  freeKingSteps: false,
  freeEscapes: false,
  tameQuietMoves: false,
  tameCaptures: false,
};

/** The same rules, for games that rely on nothing that a rule says of itself: a second opinion. */
export const withoutPromises = (catalogue: Catalogue): Catalogue => ({ ...catalogue, ignoresPromises: true });

type Hook<Name extends keyof Rule> = NonNullable<Rule[Name]>;

const EARLY_PHASES = PHASES.slice(0, PHASES.indexOf('promotion'));

/** Promotion as an effect, for games in which a rule acts before it or adds to it. */
const LATE_PROMOTION: Rule = {
  offersChoice: (game, move) => game.promotes(game.position.cells[fromOf(move)], sideOf(move), toOf(move)),
  effects: {
    promotion(game, move) {
      if (game.moverSquare !== NO_SQUARE && !isSpecial(move)) game.promoteIfDue(game.moverSquare, sideOf(move));
      return true;
    },
  },
};

/** The rules of one game, sorted by hook, so that a hook that nobody uses costs one test. */
export class Rulebook {
  readonly promises: Required<Promises>;
  /** What the rules except from those. */
  readonly pendingTests: readonly NonNullable<Exceptions['isPending']>[];
  readonly leaves: Exceptions['leaves'];
  readonly exceptsMemory: boolean;
  readonly exceptsMovers: boolean;
  readonly exceptsChecks: boolean;
  readonly checksOnlyRecolour: boolean;
  readonly exceptsKings: boolean;
  /** For each rule that excepts them: whether they stray only in check. */
  readonly strayTests: readonly Exceptions['onlyInCheck'][];
  /** No man but a king has another stance than his own. */
  readonly onlyKingsStray: boolean;
  /** Rules bend the walks, but only by choosing the piece that a man walks as. */
  readonly onlyChoosesWalks: boolean;
  /** A man attacks from where he stands, by the walk of some piece of the game; and no rule adds other checks. */
  readonly attacksAreWalks: boolean;
  readonly checksAreWalks: boolean;
  /** Without exception. */
  readonly quietMovesArePlain: boolean;
  readonly stances: readonly Hook<'stance'>[];
  readonly pathFilters: readonly Hook<'allowsPath'>[];
  readonly overlookers: readonly Hook<'overlooks'>[];
  readonly generators: readonly Hook<'generate'>[];
  readonly moveKinds: readonly Hook<'moveKind'>[];
  /** Some moves are listed for a whole side, and so are not found by asking man by man. */
  readonly addsBySide: boolean;
  readonly moveFilters: readonly Hook<'allowsMove'>[];
  readonly manFilters: readonly Hook<'allowsMan'>[];
  readonly observerFilters: readonly Hook<'observes'>[];
  readonly attackers: readonly Hook<'attacks'>[];
  readonly checkers: readonly Hook<'checks'>[];
  readonly checkTests: readonly Hook<'inCheck'>[];
  readonly mateTests: readonly Hook<'isMated'>[];
  readonly stalemateTests: readonly Hook<'isStalemated'>[];
  /** Some rule has its own say on mate or stalemate; and it may call so what the usual rule does not. */
  readonly judgesEndings: boolean;
  readonly widensEndings: boolean;
  readonly positionFilters: readonly Hook<'allowsPosition'>[];
  readonly duties: readonly Hook<'fulfilsDuty'>[];
  readonly choices: readonly Hook<'offersChoice'>[];
  /** Absent unless one rule alone offers choices. */
  readonly choosesOnce: Rule['choosesOnce'];
  readonly promotionFilters: readonly Hook<'allowsPromotion'>[];
  readonly rebirthFilters: readonly Hook<'allowsRebirth'>[];
  readonly afterPromotion: readonly Hook<'afterPromotion'>[];
  readonly afterRebirth: readonly Hook<'afterRebirth'>[];
  readonly crossings: readonly Hook<'crossing'>[];
  readonly describers: readonly Hook<'describe'>[];
  readonly passes: readonly Hook<'pass'>[];
  /** By side. */
  readonly ranks: readonly (Rank | undefined)[];
  readonly ranksByMan: readonly boolean[];
  readonly rebirthSquare: Rule['rebirthSquare'];
  /** The most that a capture does besides a `rebirthSquare`. Undefined if that is not known. */
  readonly upheaval: Upheaval | undefined;
  /** The most that any move does to the board. Undefined if that is not known. */
  readonly changes: Changes | undefined;
  readonly delaysRebirth: boolean;
  readonly bringsNeutrals: boolean;
  readonly capturesKings: boolean;
  readonly replacesCaptures: boolean;
  readonly removesKings: boolean;
  readonly needsNoKings: boolean;
  readonly startsInCheck: boolean;
  /** Kings return on their `rebirthSquare` like other men, and nothing else keeps an attack from being a check. */
  readonly kingsReturn: boolean;
  /** Promotion is one of the `effects`, not a part of the movement. */
  readonly defersPromotion: boolean;
  readonly onlyCapturesHaveEffects: boolean;
  /** In the order of their phases. */
  readonly effects: readonly { readonly phase: number; readonly apply: EffectHook }[];

  constructor(given: readonly Rule[], ignoresPromises = false) {
    this.defersPromotion = given.some(
      (rule) => rule.afterPromotion ?? EARLY_PHASES.find((phase) => rule.effects?.[phase]),
    );
    const rules = this.defersPromotion ? [LATE_PROMOTION, ...given] : given;
    // Rules that share a hook need it only once.
    const hooks = <Name extends keyof Rule>(name: Name) => [
      ...new Set(rules.flatMap((rule) => (rule[name] ?? []) as Hook<Name>[])),
    ];
    const choosers = rules.flatMap((rule) => (rule.choosesWalks && rule.stance) || []);
    this.stances = [...new Set([...choosers, ...hooks('stance')])];
    this.pathFilters = hooks('allowsPath');
    this.overlookers = hooks('overlooks');
    this.onlyChoosesWalks =
      choosers.length > 0 &&
      this.stances.every((hook) => choosers.includes(hook)) &&
      this.pathFilters.length + this.overlookers.length === 0;
    this.generators = hooks('generate');
    this.moveKinds = hooks('moveKind');
    this.addsBySide = this.moveKinds.some((kind) => kind.add);
    this.manFilters = hooks('allowsMan');
    this.observerFilters = hooks('observes');
    this.moveFilters = hooks('allowsMove');
    this.attackers = hooks('attacks');
    const indirect = rules.flatMap((rule) => (rule.checksIndirectly && rule.checks) || []);
    this.checkers = [...hooks('checks').filter((hook) => !indirect.includes(hook)), ...indirect];
    this.checkTests = hooks('inCheck');
    this.mateTests = hooks('isMated');
    this.stalemateTests = hooks('isStalemated');
    const endings = [...this.mateTests, ...this.stalemateTests];
    this.judgesEndings = endings.length > 0;
    this.widensEndings = endings.some(({ narrows }) => ignoresPromises || !narrows);
    this.positionFilters = hooks('allowsPosition');
    this.duties = hooks('fulfilsDuty');
    this.choices = hooks('offersChoice');
    const offering = rules.filter((rule) => rule.offersChoice);
    this.choosesOnce = offering.length === 1 && !ignoresPromises ? offering[0].choosesOnce : undefined;
    this.promotionFilters = hooks('allowsPromotion');
    this.rebirthFilters = hooks('allowsRebirth');
    this.afterPromotion = hooks('afterPromotion');
    this.afterRebirth = hooks('afterRebirth');
    this.crossings = hooks('crossing');
    this.describers = hooks('describe');
    this.passes = hooks('pass');
    this.ranks = [WHITE, BLACK].map((side) => rules.find((rule) => rule.ranks?.[side])?.ranks?.[side]);
    this.ranksByMan = this.ranks.map((rank) => !ignoresPromises && !this.addsBySide && rank?.byMan === true);
    this.bringsNeutrals = rules.some((rule) => rule.bringsNeutrals);
    this.capturesKings = rules.some((rule) => rule.capturesKings);
    this.replacesCaptures = rules.some((rule) => rule.replacesCaptures);
    this.removesKings = rules.some((rule) => rule.removesKings);
    this.needsNoKings = rules.some((rule) => rule.needsNoKings);
    this.startsInCheck = rules.some((rule) => rule.startsInCheck);
    this.effects = PHASES.flatMap((name, phase) =>
      rules.flatMap((rule) => rule.effects?.[name] ?? []).map((apply) => ({ phase, apply })),
    );
    const promising: readonly Rule[] = ignoresPromises ? [{}] : given;
    const rebirths = [...new Set(promising.flatMap((rule) => rule.rebirthSquare ?? []))];
    this.rebirthSquare = rebirths[0];
    const promises = { ...ORTHODOX };
    for (const name of Object.keys(promises) as (keyof Promises)[]) {
      promises[name] = promising.every((rule) => rule.promises?.[name]);
    }
    const allPromiseOneOf = (...names: (keyof Promises)[]) =>
      promising.every((rule) => names.some((name) => rule.promises?.[name]));
    const leaving = promising.flatMap((rule) => rule.exceptions?.leaves ?? []);
    this.leaves = leaving[0];
    this.exceptsMemory = promising.some((rule) => rule.exceptions?.memory);
    this.exceptsMovers = promising.some((rule) => rule.exceptions?.movers);
    this.exceptsChecks = promising.some((rule) => rule.exceptions?.checks);
    // Of a capture that is excepted in these ways, nothing is known.
    const exceptsCaptures = this.leaves !== undefined || this.exceptsMovers;
    promises.tameCaptures = allPromiseOneOf('plainCaptures', 'tameCaptures') && !exceptsCaptures;
    promises.tameQuietMoves = allPromiseOneOf('plainQuietMoves', 'tameQuietMoves') && !exceptsCaptures;
    promises.freeKingSteps = allPromiseOneOf('freeQuietMoves', 'freeKingSteps');
    promises.freeEscapes = allPromiseOneOf('freeQuietMoves', 'freeKingSteps', 'freeEscapes');
    promises.plainQuietMoves &&= !this.addsBySide && leaving.length < 2 && !(this.exceptsMovers && this.exceptsChecks);
    promises.plainCaptures &&= !this.addsBySide && !exceptsCaptures;
    this.promises = { ...promises, plainCaptures: promises.plainCaptures && rebirths.length < 2 };
    const [upsetting, ...others] = promising.filter((rule) => !rule.promises?.plainCaptures || rule.rebirthSquare);
    const isAlone = others.length === 0 && !exceptsCaptures;
    this.upheaval = this.promises.plainCaptures ? {} : isAlone ? upsetting?.upheaval : undefined;
    this.pendingTests = promising.flatMap((rule) => rule.exceptions?.isPending ?? []);
    this.checksOnlyRecolour = this.exceptsChecks && promising.every((rule) => rule.exceptions?.checks !== true);
    this.strayTests = promising.flatMap(({ exceptions }) =>
      exceptions?.attackedKings ? [exceptions.onlyInCheck] : [],
    );
    this.exceptsKings = this.strayTests.length > 0;
    this.onlyKingsStray = this.exceptsKings && given.every((rule) => !rule.stance || rule.exceptions?.attackedKings);
    this.attacksAreWalks =
      this.stances.length === 0 || this.onlyKingsStray || (this.onlyChoosesWalks && !ignoresPromises);
    this.checksAreWalks = this.attacksAreWalks && this.attackers.length + this.checkers.length === 0;
    const hasExceptions = this.exceptsChecks || this.exceptsMemory || this.pendingTests.length > 0 || exceptsCaptures;
    this.quietMovesArePlain = promises.plainQuietMoves && !hasExceptions;
    this.changes = ignoresPromises ? undefined : changesUnder(given);
    this.delaysRebirth = rules.some((rule) => rule.delaysRebirth);
    this.onlyCapturesHaveEffects = this.quietMovesArePlain && !this.defersPromotion;
    this.kingsReturn =
      this.capturesKings &&
      this.checkTests.length === 0 &&
      !hasExceptions &&
      !this.exceptsKings &&
      this.promises.plainCaptures &&
      promises.freeCaptures &&
      given.every((rule) => (rule.capturesKings ? rule.rebirthSquare : rule.promises?.attackGivesCheck));
  }
}
