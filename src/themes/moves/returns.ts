import { fileOf, makeSquare, NO_SQUARE, rankOf, type Square } from '../../board/square.js';
import { originsBefore, type Ply } from '../play-tree.js';
import { inEachMove, type Theme } from '../theme.js';

/** The squares of the mover since he last stood where he now arrives, that one first. Empty if he never did. */
function circuitOf(last: Ply): Square[] {
  const { mover, arrival } = last;
  if (mover === NO_SQUARE || arrival === NO_SQUARE || last.tree.isDefence(last)) return [];
  const squares: Square[] = [];
  for (let ply: Ply | undefined = last; ply; ply = ply.previous) {
    const square = originsBefore(ply).indexOf(mover);
    if (square !== NO_SQUARE && square !== squares[0]) squares.unshift(square);
    if (square === arrival) return squares.length > 1 ? squares : [];
  }
  return [];
}

function isOnOneLine([first, second, ...others]: readonly Square[]): boolean {
  const [files, ranks] = [fileOf(second) - fileOf(first), rankOf(second) - rankOf(first)];
  return others.every((other) => (fileOf(other) - fileOf(first)) * ranks === (rankOf(other) - rankOf(first)) * files);
}

const returning = (test: (circuit: readonly Square[]) => boolean): Theme['find'] =>
  inEachMove((ply) => {
    const circuit = circuitOf(ply);
    if (circuit.length === 0 || !test(circuit)) return undefined;
    return [`${ply.tree.nameOf(ply.move.man)} goes ${[...circuit, ply.arrival].map(makeSquare).join('-')}`, circuit];
  });

export const switchback: Theme = {
  name: 'switchback',
  aliases: ['Rückkehr', 'retour', 'aller-retour', 'возврат'],
  definition:
    "A man moves back to a square on which he has stood, having kept to one line or visited just one other square. In battle play only the attacker's men count.",
  needs: [],
  find: returning(isOnOneLine),
};

export const roundTrip: Theme = {
  name: 'round trip',
  aliases: ['Rundlauf', 'circuit', 'круговой маршрут'],
  definition:
    "A man moves back to a square on which he has stood, by a way that is not on one line and visits no square twice. In battle play only the attacker's men count.",
  needs: [],
  find: returning((circuit) => !isOnOneLine(circuit) && new Set(circuit).size === circuit.length),
};
