import { execFileSync } from 'node:child_process';
import { makeSquare } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import type { Entry, Setting } from '../../src/problem/problem.js';
import { ORTHODOX_SYMBOLS } from '../../src/rules/army.js';
import { type Finale, finalesOf } from '../../src/themes/final/finale.js';
import { isModel } from '../../src/themes/final/purity.js';
import { PlayTree } from '../../src/themes/play-tree.js';
import { verified } from './collection.js';

/** Reads a position on each line, and prints whether Olive calls it a model mate. */
const ASK_OLIVE = `
import json, sys
from legacy import chess, finales
for line in sys.stdin:
    men, white_is_mated = json.loads(line)
    board = chess.Board()
    board.from_algebraic(men)
    print(int(finales.analyze(board, chess.WHITE if white_is_mated else chess.BLACK).get('model', False)))
`;

const isOrthodox = ({ conditions, men }: Setting): boolean =>
  conditions.length === 0 &&
  men.every(({ colour, piece, attributes }) => colour !== 'neutral' && !attributes && ORTHODOX_SYMBOLS.includes(piece));

function questionOf({ game, ply }: Finale): string {
  const [white, black] = game.position.men.map((men) =>
    men.squares().map((square) => ply.tree.manAfter(ply, square).piece + makeSquare(square)),
  );
  return JSON.stringify([{ white, black }, ply.move.side === 'black']);
}

/** How we see a mate, and what in it Olive might see otherwise. */
function kindOf(finale: Finale): string {
  const { field, pins } = finale;
  const isInField = (man: number) => field.some(({ square }) => square === man);
  if (isModel(finale)) return pins.some(({ pinned }) => !isInField(pinned)) ? 'model, with a distant pin' : 'model';
  const isGuardedBlock = field.some(({ isBlocked, guards }) => isBlocked && guards.length > 0);
  return isGuardedBlock ? 'no model, with a guarded block' : 'no model';
}

/** `folder` is a checkout of github.com/dturevski/olive-gui. */
export function compareWithOlive(entries: readonly Entry[], folder: string): void {
  const kinds = new Map<string, string>();
  for (const entry of entries) {
    for (const search of verified(entry)?.searches.filter(({ setting }) => isOrthodox(setting)) ?? [])
      for (const finale of finalesOf(new PlayTree(0, search, { catalogue })))
        if (finale.isMate) kinds.set(questionOf(finale), kindOf(finale));
  }
  const input = [...kinds.keys()].join('\n');
  const answers = execFileSync('python3', ['-c', ASK_OLIVE], { cwd: folder, input, encoding: 'utf8' }).split('\n');
  const table: Record<string, Record<string, number>> = {};
  for (const [index, kind] of [...kinds.values()].entries()) {
    table[kind] ??= { 'Olive: model': 0, 'Olive: no model': 0 };
    table[kind][answers[index] === '1' ? 'Olive: model' : 'Olive: no model']++;
  }
  console.table(table);
}
