import type { Searchable } from './search.js';

const NARROWS = 'It narrows the search, which can then show a cook, and never says "sound".';

/** In Popeye's words, with a number or squares to type over. Set play, tries and duplex have boxes of their own. */
const OPTIONS = {
  WhiteToPlay: 'White starts a helpmate, which is then half a move shorter.',
  HalfDuplex: 'White and Black exchange roles.',
  'Defence 2': 'Tries with up to so many refutations are listed.',
  NoThreat: 'Threats are not listed.',
  NoShortVariations: 'Defences that lose sooner than the threat are not listed.',
  TrivialTriesAvoid: 'Checks are not listed as tries.',
  MatesIn1: 'In self play, the defences that reach the goal are listed though others hold out longer.',
  PostKeyPlay: 'The diagram shows the position after the key.',
  Quodlibet: 'In self and reflex play, White may also reach the goal itself.',
  GoalIsEnd: 'The play fails if the wrong side reaches the goal.',
  NullMoves: 'Either side may pass, which shows where a tempo is lacking.',
  'NoCastling e1': 'The kings and rooks on these squares have moved.',
  'CastlingMutuallyExclusive a1h8': 'Of these two rooks, only the one that castles first may do so.',
  'EnPassant e7e6e5': 'The last move was this double step.',
  NoWk: 'White has no king.',
  NoBk: 'Black has no king.',
  SuppressGrid: 'The lines of a grid are not drawn.',
  'MaxSolutions 10': 'The search stops after so many solutions.',
  'MaxTime 60': 'The search stops after so many seconds.',
  StopOnShortSolutions: 'The search stops at a short solution.',
  'Threat 1': `An attack must check, or threaten to win in so many moves. ${NARROWS}`,
  'MaxFlightsquares 1': `An attack may leave the defender's king only so many moves. ${NARROWS}`,
  'NonTrivial 0 1': `An attack may leave one nontrivial defence, and a whole line so many more. ${NARROWS}`,
  KeepMatingPiece: `The side that is to reach the goal keeps a man besides its king. ${NARROWS}`,
  'StartMoveNumber 2': `The first moves from this number on are searched. ${NARROWS}`,
  'UpToMoveNumber 10': `The first moves up to this number are searched. ${NARROWS}`,
};

export const optionChoices = (): Searchable[] =>
  Object.entries(OPTIONS).map(([name, definition]) => ({ name, definition, aliases: [name.split(' ')[0]] }));
