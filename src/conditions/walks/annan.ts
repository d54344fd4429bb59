import { borrowingFrom, type Condition, InputError, isRoyal, neighbour } from '../../kit/index.js';

const TYPES = ['TypeA', 'TypeB', 'TypeC', 'TypeD'];

function borrowingOnFile(name: string, place: string, ahead: number): Condition {
  return {
    name,
    definition: `A man that stands directly ${place} another of its side moves and attacks as that one does. With TypeB kings lend no walk, with TypeC they borrow none, and with TypeD they do neither.`,
    parameters: { keywords: TYPES },
    create({ parameters }) {
      if (new Set(parameters).size > 1) throw new InputError(`${name} takes only one of ${TYPES.join(', ')}`);
      const [type = 'TypeA'] = parameters;
      const kingsLend = type === 'TypeA' || type === 'TypeC';
      const kingsBorrow = type === 'TypeA' || type === 'TypeB';
      return borrowingFrom((game, side, square) => {
        const lender = neighbour(game, side, square, 0, ahead, side);
        if (lender === 0 || (!kingsLend && isRoyal(lender))) return 0;
        return kingsBorrow || !isRoyal(game.position.cells[square]) ? lender : 0;
      });
    },
  };
}

export const annan = borrowingOnFile('AnnanChess', 'in front of', -1);
export const nanna = borrowingOnFile('NannaChess', 'behind', 1);
