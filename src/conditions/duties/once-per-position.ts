import type { Game, SideCode } from '../../kit/index.js';

type Question = (game: Game, side: SideCode) => number;

/** Keeps the last answer to a question, for a hook that asks it again for each move of a position. */
export function oncePerPosition(ask: Question): Question {
  const key = new Int32Array(3);
  let asked: SideCode | undefined;
  let answer = 0;
  return (game, side) => {
    const { position } = game;
    const at = position.key();
    const { keys } = position;
    if (asked === side && key[0] === keys[at] && key[1] === keys[at + 1] && key[2] === keys[at + 2]) return answer;
    answer = ask(game, side);
    asked = side;
    for (let word = 0; word < key.length; word++) key[word] = keys[at + word];
    return answer;
  };
}
