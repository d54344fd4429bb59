import type { Gait } from '../board/route.js';
import type { Square } from '../board/square.js';
import { InputError } from '../problem/error.js';
import { PHASES } from '../problem/move.js';
import type { Condition } from '../rules/condition.js';
import type { Piece } from '../rules/piece.js';
import type { Rule } from '../rules/rule.js';
import { checksByTrial } from '../rules/trial.js';

/** A fault in a plug-in's code, where a plain InputError is a problem that its rule refuses. */
export class PluginError extends InputError {}

/** Whether a rule has refused what it was given, so that it may be tried with something else. */
export const isRefusal = (error: unknown): error is InputError =>
  error instanceof InputError && !(error instanceof PluginError);

/** Every member of a rule, and whether it has to return something, for lack of which moves would be lost unseen. */
export const MEMBERS: Record<keyof Rule, boolean> = {
  promises: false,
  upheaval: false,
  changes: false,
  delaysRebirth: false,
  exceptions: true,
  prepare: false,
  stance: true,
  choosesWalks: false,
  allowsPath: false,
  overlooks: false,
  generate: false,
  moveKind: false,
  allowsMove: false,
  ranks: true,
  allowsMan: false,
  observes: false,
  afterRebirth: false,
  attacks: false,
  checks: false,
  inCheck: true,
  isMated: true,
  isStalemated: true,
  effects: true,
  allowsPromotion: true,
  allowsRebirth: true,
  afterPromotion: false,
  offersChoice: false,
  choosesOnce: false,
  allowsPosition: false,
  fulfilsDuty: false,
  crossing: false,
  describe: true,
  pass: false,
  rebirthSquare: true,
  bringsNeutrals: false,
  capturesKings: false,
  replacesCaptures: false,
  checksIndirectly: false,
  removesKings: false,
  needsNoKings: false,
  startsInCheck: false,
};

const guardedKinds = new WeakSet<object>();

/** Wraps the functions of one rule of a plug-in, so that what they throw names it. Built-in rules run bare. */
export class Guard {
  constructor(private readonly culprit: string) {}

  piece(piece: Piece): Piece {
    const guarded = (gaits: readonly Gait[]) =>
      gaits.map((gait) => ({ ...gait, routes: this.wrap('routes', (from: Square) => [...gait.routes(from)], true) }));
    const { rule, companions } = piece;
    const create = rule && this.wrap('rule', rule, true);
    return {
      ...piece,
      gaits: guarded(piece.gaits),
      awakeGaits: piece.awakeGaits && guarded(piece.awakeGaits),
      rule: create && this.wrap('rule', (context, index) => this.rule(create(context, index)), true),
      companions: companions && this.wrap('companions', companions, true),
    };
  }

  condition(condition: Condition): Condition {
    const adaptPiece = (piece: Piece, parameters: readonly string[]) => {
      const adapted = condition.adaptPiece?.(piece, parameters) ?? piece;
      return adapted === piece ? piece : this.piece(adapted);
    };
    const create = this.wrap('create', condition.create.bind(condition), true);
    return {
      ...condition,
      adaptPiece: this.wrap('adaptPiece', adaptPiece, true),
      extraPieces: this.wrap('extraPieces', (...given) => condition.extraPieces?.(...given) ?? [], true),
      promotions: this.wrap('promotions', (...given) => condition.promotions?.(...given) ?? given[1], true),
      create: this.wrap('create', (context) => this.rule(create(context)), true),
    };
  }

  private rule(rule: Rule): Rule {
    const stray = Object.entries(rule).find(([name, hook]) => typeof hook === 'function' && !(name in MEMBERS));
    if (stray) throw new Error(`there is no hook "${stray[0]}"`);
    const phase = Object.keys(rule.effects ?? {}).find((name) => !PHASES.some((known) => known === name));
    if (phase) throw new Error(`there is no phase "${phase}"`);
    const names = Object.keys(MEMBERS) as (keyof Rule)[];
    const guarded = Object.fromEntries(names.map((name) => [name, this.member(name, rule[name], MEMBERS[name])]));
    // A rule knows its moves by this very object, so its hooks are replaced in place, once.
    const { moveKind } = rule;
    if (moveKind && !guardedKinds.has(moveKind)) guardedKinds.add(Object.assign(moveKind, guarded.moveKind));
    return { ...guarded, moveKind };
  }

  /** A hook, or a list or table of hooks. */
  private member(name: string, value: unknown, mustReturn: boolean): unknown {
    // Rules that share this hook run it once, if they share the very function.
    if (value === checksByTrial) return value;
    if (typeof value === 'function') return Object.assign(this.wrap(name, value as () => unknown, mustReturn), value);
    if (Array.isArray(value)) return value.map((hook) => this.member(name, hook, mustReturn));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, hook]) => [key, this.member(`${name}.${key}`, hook, mustReturn)]),
    );
  }

  private wrap<Given extends unknown[], Result>(name: string, run: (...given: Given) => Result, mustReturn: boolean) {
    return (...given: Given): Result => {
      try {
        const result = run(...given);
        if (mustReturn && result === undefined) throw new Error('it returns nothing');
        return result;
      } catch (cause) {
        if (cause instanceof InputError) throw cause;
        // The plug-in may import another copy of fairymate than the one that runs it.
        if (cause instanceof Error && cause.name === 'InputError') throw new InputError(cause.message);
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw Object.assign(new PluginError(`${this.culprit} failed in ${name}: ${reason}`), { cause });
      }
    };
  }
}
