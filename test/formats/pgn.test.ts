import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { writeProblems } from '../../src/formats/write.js';
import { catalogue, entriesOf, errorsOf, menOf, problemOf, stipulationOf, unreadOf, verdictOf } from './support.js';

const FEN = '[FEN "7k/8/5K2/8/8/8/8/R7 w - - 0 1"]\n';

describe('reading', () => {
  it.each([
    ['[Stipulation "s#3"]\n', '*', 's#3'],
    ['[Termination "mate in 2"]\n', '*', '#2'],
    ['[White "Composer A"]\n[Black "h#2"]\n', '*', 'h#2'],
    ['[Event "Puzzle #5: White to play and mate in three"]\n', '*', '#3'],
    ['', '{#4} *', '#4'],
    ['[Event "Mate in 2 puzzles"]\n[Round "003"]\n', '*', '#2'],
    ['[Event "#12"]\n[Site "P1012345"]\n', '1. Kg6 Kg8 2. Ra8# *', '#2'],
    ['', '1. Kg6 Kg8 2. Ra8# 1-0', '#2'],
  ])('finds the stipulation in %j %j', (tags, moves, stipulation) => {
    expect(stipulationOf(problemOf(`${tags}${FEN}\n${moves}`))).toBe(stipulation);
  });

  it('renumbers the moves, with each variation after the move that it answers', () => {
    const moves = '23.Kg6! (23.Kf7 $2 {a try} Kh7) {on} 23...Kg8 (23... -- 24.Ra2) 24.Ra8# *';
    expect(problemOf(`${FEN}\n${moves}`).intention.solution.split(/\n */)).toEqual([
      '1.Kg6!',
      '1...Kg8',
      '2.Ra8#',
      'threat:',
      '2.Ra2',
      '1.Kf7?',
      '1...Kh7',
    ]);
  });

  it("takes a game's FEN as given, and sets a problem's aside with a remark", () => {
    const fen = '[FEN "r3k3/8/8/8/3pP3/8/8/4K2R b K e3 0 1"]\n';
    const game = problemOf(`[Termination "mate in 2"]\n${fen}`);
    expect(game.options).toEqual({ halfDuplex: true, noCastling: [56], enPassant: [20], rightsGiven: true });
    const problem = problemOf(`[Stipulation "#2"]\n${fen}`);
    expect(problem.options).toEqual({});
    expect(problem.assumptions.join()).toMatch(/White starts.*NoCastling a8.*EnPassant e3/);
  });

  it('takes White for the composer, unless two people played', () => {
    expect(problemOf(`[White "Composer \\"A\\""]\n[Black "#2"]\n${FEN}`).credit.authors).toEqual(['Composer "A"']);
    expect(problemOf(`[White "Player A"]\n[Black "Player B"]\n${FEN}{#2}`).credit).toMatchObject({
      title: 'Player A - Player B',
    });
  });

  it('names what it cannot solve, and goes on', () => {
    const text = `[Event "x"]\n\n1.e4 *\n\n${FEN}\n1.Kg6 1-0\n\n${FEN}\n1.Kg6 Kx9\n\n${FEN}\n1.Kg6 Kg8 2.Ra8#`;
    expect(errorsOf(text)).toEqual([
      '1:1 this is a game, not a problem: it has no FEN tag',
      expect.stringMatching(/^5:1 this is a study/),
      '11:7 not a move in PGN: "Kx9"',
    ]);
    expect(menOf(entriesOf(text)[3].problem)).toBe('bKh8 wKf6 wRa1');
  });

  it('refuses deep variations', () => {
    expect(errorsOf(`${FEN}${'1.Kg6 ('.repeat(50_000)}`)).toEqual(['2:231 variations are nested more than 32 deep']);
  });
});

describe("the standard and books' habits", () => {
  const TAGS = '[Stipulation "#2"]\n[FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"]\n';
  const CLEAN = `${TAGS}\n1. Ra6 bxa6 2. b7# 1-0\n`;

  it.each([
    '1.Ra6bxa62.b7#1-0',
    '1.♖a6!! b×a6 2.b7‡ 1–0',
    '1.Ta6 Lc7 2.Txa7 matt 1:0',
    '1. Ra1-a6 b7:a6 2. b6-b7 mate',
    '1. Ra6 +- bxa6 ± 2. b7# +− *',
    '1. Ra6+- bxa6 +/- 2. b7++',
    '1 Ra6 N $18 $146 1 ... bxa6 = 2 b7# ½-½',
    '1. Ra6$1 bxa6$4 2. b7#$18',
    '1. Ra6 $5 bxa6 $6 2. b7#',
    '1. Ra6!? bxa6! 2. b7#',
    '1. Ra6 (1. Ra5 $6 a6) bxa6 2. b7#',
    '1. Ra6 (1. Ra5?! a6!) (1. Rxa7+ Bxa7 0-1) bxa6 2. b7#',
    '1. Ra6 () ( {nothing} ) bxa6 (1... Bc7 2. Rxa7#) $2 2. b7#',
    '1. Ra6 ; 1. Ra5 { was the game\n% 1. Rb1 (\nbxa6 {a; b\n[Site "x"] c} 2. b7#',
    '{[%csl Ra1]} 1. Ra6 {[%clk 0:01:00] Now Rb1 is no good} bxa6 2. b7# 1-0 {Fine.}\n\nThanks for reading.',
  ])('reads %j', (moves) => {
    const { status, settings } = verdictOf(problemOf(`${TAGS}\n${moves}\n`));
    expect([status, settings[0].replay, settings[0].flaws]).toEqual(['sound', 'holds', []]);
  });

  it.each(['--', 'Z0', '0000', 'null'])('takes %s for a pass', (pass) => {
    expect(problemOf(`${FEN}[Stipulation "#2"]\n1.Kf7 ${pass} 2.Rh1#`).intention.solution).toMatch(/threat:\s+2.Rh1#/);
  });

  it.each([
    ['e8Q Nc3', '1.e8Q', '1...Nc3'],
    ['e8=NNc3', '1.e8=N', '1...Nc3'],
    ['e8(R) 0-0-0', '1.e8(R)', '1...O-O-O'],
    ['exd6e.p.+ Nbd7', '1.exd6+', '1...Nbd7'],
    ['exd6 (e.p.) Gh1', '1.exd6', '1...Gh1'],
    ['e4Nf6', '1.e4', '1...Nf6'],
  ])('parts the moves %s', (moves, ...parts) => {
    expect(problemOf(`${TAGS}1.${moves}`).intention.solution.split(/\n */)).toEqual(parts);
  });

  it.each(['; a note', '% for a program', '{a note}', '; [Stipulation "h#2"]', '\n'])(
    'allows %j among the tags',
    (line) => {
      const problem = problemOf(`${line}\n${CLEAN.replace('\n', `\n${line}\n`)}`);
      expect([stipulationOf(problem), verdictOf(problem).status]).toEqual(['#2', 'sound']);
    },
  );

  it.each(['[Event "#3 Puzzle book"]', '[Black "#14 of the book"]', '[Round "#7"]', '{#5, from a game}'])(
    'takes %s for a number',
    (number) => {
      const problem = problemOf(`${FEN}${number}\n1.Kg6 Kg8 2.Ra8# 1-0`);
      expect([stipulationOf(problem), unreadOf(problem)]).toEqual(['#2', []]);
      expect(problem.assumptions).toEqual(['The stipulation #2 is taken from the main line.']);
    },
  );

  it.each([
    ['a tag of its own', `[Fairy "Madrasi"]\n${CLEAN}`],
    ['the event', `[Event "Madrasi"]\n${CLEAN}`],
    ['a tag without its quotation marks', CLEAN.replace('\n', '\n[Condition Madrasi]\n')],
    ['a heading', `Madrasi\n\n${CLEAN}`],
    ['the heading of a section', `${CLEAN}\nMadrasi\n\n${CLEAN}`],
    ['a comment above the moves', CLEAN.replace('1. Ra6', '{Played under Madrasi rules} 1. Ra6')],
    ['a comment among the moves', CLEAN.replace('bxa6', '{Madrasi} bxa6')],
    ['a line after the result', `${CLEAN}Madrasi`],
  ])('leaves a condition in %s unread', (_, text) => {
    for (const { problem } of entriesOf(text)) expect(unreadOf(problem)).toEqual([expect.stringContaining('Madrasi')]);
  });

  it.each([
    '[Event "Glasgow"]\n[Site "Frankfurt"]\n[White "Player A"]\n[Black "Player B"]\n[WhiteElo "2100"]\n[ECO "B22"]',
    '[White "Mate in one"]\n[Black "Black to move"]',
    '[Event "Mate in 1 puzzles: Chapter 3"]\n[Annotator "Editor B"]\n[Opening "Queen\'s Gambit"]',
    '[Event "Problem 12"]\n[Termination "Normal"]\n{Black to play and mate. The rook on h8 does it.}',
    '[Event "Black mates in 1"]\n[Variation "Two Knights Defence, 4.d3"]\n[TimeControl "40/7200:3600"]',
  ])("finds nothing unread in a book's %j", (tags) => {
    const problem = problemOf(`[FEN "7r/8/8/8/8/1k6/8/K7 b - - 0 1"]\n${tags}\n\n1... Rh1# 0-1`);
    expect([unreadOf(problem), verdictOf(problem).status]).toEqual([[], 'sound']);
  });

  it.each([
    ['Circe rules apply here', 1],
    ['In the twin b) the rook is on g1', 1],
    ['Add a black pawn on h7', 1],
    ['Ra1 is a pao', 1],
    ['The rook on a6 is taboo, and Ra1-a5 fails', 0],
    ['Both bxa6 and Bc7 lose to a mate in 1', 0],
  ])('weighs the annotation %j', (text, count) => {
    expect(unreadOf(problemOf(CLEAN.replace('bxa6', `{${text}} bxa6`)))).toHaveLength(count);
  });

  it('lets sources and labelled comments name a condition', () => {
    const text = `[Source "Circe Review"]\n[Event "Circe Review"]\n${TAGS}{Comment: Circe would spoil it}\n1.Ra6 *`;
    expect(unreadOf(problemOf(text))).toEqual([]);
  });

  it('reads a tag that comes twice, and keeps those that it has no field for', () => {
    const problem = problemOf(`[Condition "Circe"]\n[Condition "Madrasi"]\n[Annotator "Editor B"]\n${CLEAN}`);
    expect(problem.conditions.map(({ name }) => name)).toEqual(['Circe', 'Madrasi']);
    expect(problem.credit.comments).toEqual(['Annotator: Editor B']);
  });

  it('loses no game to a comment or a variation that is never closed', () => {
    const text = `${TAGS}1.Ra6 {oh\n\n${TAGS}1.Ra6 (1.Ra5\n\n${CLEAN}`;
    expect(errorsOf(text)).toEqual(['3:7 this comment is never closed', '7:7 this variation is never closed']);
    expect(entriesOf(text)).toHaveLength(3);
  });
});

describe('writing', () => {
  const pgnOf = (text) => writeProblems([problemOf(text)], { format: 'pgn', catalogue });
  const withoutComment = (pgn) => pgn.replace(/\{[^}]*\}/, '');
  const MORPHY = 'Composer "A" }\nWhite: Kc8 Ra1 b6\nBlack: Ka8 Bb8 a7 b7\n#2\n';

  it.each([
    [`${MORPHY}1.Rxa7+? Bxa7!\n1.Ra6! {zugzwang}\n1...bxa6 2.b7#\n1...Bc7 2.Rxa7#`, ['Ra6', 'bxa6', 'b7#']],
    ['White: Kf6 Ra1\nBlack: Kh8 Pb3\n#2\n1.Kf7! (2.Rh1#) Kh7 2.Rh1#', ['Kf7', 'Kh7', 'Rh1#']],
    ['White: Kg6 Rb1 Sa1\nBlack: Kh8\nh#2\n1.Kg8 Sc2 2.Kh8 Rb8#\n1.Kg8 Rb2 2.Kh8 Rb8#', ['Kg8', 'Nc2', 'Kh8', 'Rb8#']],
    ['White: Ke1 Ra1 e7\nBlack: Kh8\nh#1.5\n1...0-0-0 2.Kh7 e8=S', ['O-O-O', 'Kh7']],
    ['White: Kg6 Ra1\nBlack: Kh8\nser-#2\n1.Ra2 2.Ra8#', []],
  ])('gives chess.js the main line of %#', (text, line) => {
    const chess = new Chess();
    chess.loadPgn(pgnOf(text));
    expect(chess.history().slice(0, line.length || 1)).toEqual(line);
    expect(problemOf(pgnOf(text)).intention.solution).toBe(problemOf(text).intention.solution);
  });

  it.each([
    `${MORPHY}1.Rxa7+? Bxa7!\n1.Ra6! bxa6 2.b7#\n1...Bc7 2.Rxa7#`,
    'White: Kg6 Rb1 Sa1\nBlack: Kh8\nh#2\n1.Kg8 Sc2 2.Kh8 Rb8#\n1.Kg8 Rb2 2.Kh8 Rb8#',
  ])('gets the same verdict from its moves alone: %#', (text) => {
    const [fromMoves, fromText] = [withoutComment(pgnOf(text)), text].map((one) => verdictOf(problemOf(one)));
    expect(fromMoves.settings[0].replay).toBe('holds');
    expect(fromMoves.summary).toBe(fromText.summary);
  });

  it('writes a game for each twin, with its own solution', () => {
    const pgn = pgnOf('White: Kg6 Ra1\nBlack: Kh8\n#1 b) a1-b1\na) 1.Ra8#\nb) 1.Rb8#');
    const games = entriesOf(pgn).map(({ problem }) => [menOf(problem), problem.intention.solution]);
    expect(games).toEqual([
      ['bKh8 wKg6 wRa1', '1.Ra8#'],
      ['bKh8 wKg6 wRb1', '1.Rb8#'],
    ]);
  });

  it.each([
    ['White: Ka1 Gb1\nBlack: Kh8\n#2', /not the fairy man on b1/],
    ['White: Ka1\nBlack: Kh8\n#2 Circe', /not Circe/],
    ['White: Ka1 Pb1\nBlack: Kh8\n#2', /a pawn on b1/],
  ])('refuses %j', (text, error) => expect(() => pgnOf(text)).toThrow(error));
});
