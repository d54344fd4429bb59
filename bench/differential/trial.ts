/** How a rule must be tried. */
export interface How {
  /** `optional`: now and then a side has none. `one`: only one side has. `several`: up to three a side. */
  readonly kings?: 'none' | 'one' | 'optional' | 'several';
  /** It remembers earlier moves, so it needs longer play, with fewer men. */
  readonly memory?: boolean;
  /** The most men besides the kings, for a rule whose moves have many outcomes. */
  readonly men?: number;
  /** A man stands on one of the four central squares. */
  readonly centre?: true;
  /** In place of the usual ones. */
  readonly stipulations?: readonly string[];
  /** Symbols of pieces that must stand on the board often. */
  readonly pieces?: readonly string[];
  /** For an attribute: the only pieces that may have it. They stand on the board often. */
  readonly bearers?: readonly string[];
  /** In place of the orthodox officers and pawns. */
  readonly army?: readonly string[];
  readonly neutrals?: false;
  readonly fairyPieces?: false;
  /** Words for the problem's `option` line. Each `@` stands for a random square. */
  readonly options?: string;
  /** The sets of rules, written as `Circe + Madrasi`, under which Popeye contradicts itself. The docs must show how. */
  readonly popeyeFaults?: RegExp;
  /** The same where the fault needs a king, as when its checks contradict its captures. These sets are tried without kings. */
  readonly faultsWithKings?: RegExp;
}

export interface Trial extends How {
  /**
   * A condition as a problem names it, an attribute as `men Magic`, or a piece as `piece O`.
   * After the name `@` is a random square, and `&` the square of a man.
   */
  readonly rule: string;
  /** It is much like another rule of the list, which stands for it in the run `pairs`. */
  readonly isVariant?: boolean;
}

/** Rules with commas between them, which are tried alone and in pairs. */
export const rules = (list: string, how: How = {}): Trial[] =>
  list
    .trim()
    .split(/,\s+/)
    .map((rule) => ({ rule: rule.replace(/\s+/g, ' '), ...how }));

export const variants = (list: string, how: How = {}): Trial[] =>
  rules(list, how).map((trial) => ({ ...trial, isVariant: true }));
