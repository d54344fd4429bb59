import { describe, expect, it } from 'vitest';
import { parseSquare } from '../../src/board/square.js';
import { builtIn } from '../../src/catalogue.js';
import { conditionText, manText, twinLines } from '../../src/diagram/caption.js';
import { vocabularyOf } from '../../src/formats/popeye/vocabulary.js';
import { parseTypedTwin } from '../../src/formats/text/twins.js';
import { parse } from '../../src/library.js';
import { makeStipulation, parseStipulation } from '../../src/problem/stipulation.js';
import { itemsOf } from '../../src/web/edits/credit.js';
import { changed, withRules } from '../../src/web/edits/edits.js';
import { placing, removing } from '../../src/web/edits/men.js';
import { diagramOf, partsOf } from '../../src/web/edits/parts.js';
import { withoutTwin, withTwin, withTwinRaised, withZeroposition } from '../../src/web/edits/twins.js';
import { textOf } from '../../src/web/state/files.js';
import { tested } from './support.js';

const P = 'pieces white Kb6 Rc1 black Kb8 stipulation h#1';
const PAWN = 'pieces white Ka1 Rb1 black Kh8 Pb7 stipulation h#2';
const MIRROR = { type: 'mirror', mirror: 'a1<-->h1' };

const of = (text, solution?) => ({ ...parse(text)[0], intention: { solution } });
const move = (from, to, type = 'move') => ({ type, from: parseSquare(from), to: parseSquare(to) });
const add = (colour, piece, square) => ({ type: 'add', men: [{ colour, piece, square: parseSquare(square) }] });
const after = (problem, part, ...changes) => changes.reduce((one, change) => changed(one, part, change), problem);
const menOf = ({ men }) => men.map(manText).sort().join(' ');
const summaryOf = (problem) => tested(problem).verdict.summary;
const [LEFT, RIGHT, UP] = ['c4', 'e4', 'd5'].map((to) => move('d4', to, 'shift'));

describe('an edit of the diagram', () => {
  it('moves and removes men', () => {
    const problem = after(of(PAWN), 0, move('b1', 'b2'), removing(parseSquare('b7')));
    expect([menOf(problem), problem.twins]).toEqual(['bKh8 wKa1 wRb2', []]);
  });

  it('moves a king who is placed again', () => {
    const king = placing(of(PAWN).men, { colour: 'white', piece: 'K' }, parseSquare('c3'));
    expect(menOf(after(of(PAWN), 0, king))).toBe('bKh8 bPb7 wKc3 wRb1');
  });

  it('is followed by the twins that speak of the man, and by his written moves', () => {
    const given = of(
      `${P} twin move c1 c2 twin add white Qc1 twin mirror a1<-->h1 remove f1`,
      'a) 1.Ka8 Rc1-c8#\nb) 1.Ka8 Rc2-c8#\nc) 1.Ka8 Qc1-c8#',
    );
    const problem = after(given, 0, move('c1', 'd1'), move('d1', 'c2'), move('c2', 'c4'));
    expect(twinLines(problem)).toEqual(['b) c4→c2', 'c) +wQc4', 'd) mirror a1↔h1, −f4']);
    expect(problem.intention.solution).toBe('a) 1.Ka8 Rc4-c8#\nb) 1.Ka8 Rc2-c8#\nc) 1.Ka8 Qc4-c8#');
  });

  it('leaves the play of a proof game, which starts elsewhere', () => {
    const given = of('forsyth rsbqkbsr/pppppppp/8/8/8/8/PPPPPPPP/RSBQKBSR stipulation dia0.5', '1.e2-e4');
    expect(summaryOf(after(given, 0, move('e2', 'e4')))).toBe('sound');
  });

  it('leaves the move of another man who comes to that square', () => {
    const given = of(PAWN, '1.b6 Rb1-b2 2.b5 Ka1-b1 3.b4 Kb1-c1\n1.b5 Rb1-b3');
    expect(after(given, 0, move('b1', 'b4')).intention.solution).toBe(
      '1.b6 Rb4-b2 2.b5 Ka1-b1 3.b4 Kb1-c1\n1.b5 Rb4-b3',
    );
  });
});

describe('an edit of a twin', () => {
  it.each([
    ['a man who is dragged about', [move('b1', 'b2'), move('b2', 'c2')], 'b1→c2'],
    ['a man who comes and goes', [move('b1', 'c1'), add('white', 'S', 'e4'), move('e4', 'e5'), removing(36)], 'b1→c1'],
    ['a man who is displaced on the way', [move('b1', 'b7'), move('b7', 'c7')], '−b7, b1→c7'],
    ['two men who change places', [move('b1', 'c3'), move('b7', 'b1'), move('c3', 'b7')], 'b1↔b7'],
    ['a man who takes the place of another', [move('b1', 'c3'), move('a1', 'b1')], 'b1→c3, a1→b1'],
    [
      'turns',
      [{ type: 'rotate', degrees: 90 }, move('h2', 'h3'), { type: 'rotate', degrees: 90 }],
      'rotate 180°, g8→f8',
    ],
    ['a man who is dragged back', [move('b1', 'b2'), move('b2', 'b1')], 'no change'],
  ])('keeps the difference after %s', (_, changes, words) => {
    const problem = after(of(PAWN), 1, ...changes);
    expect([menOf(problem), twinLines(problem)]).toEqual([menOf(of(PAWN)), [`b) ${words}`]]);
  });

  it('that undoes it leaves it in its place, and in files', () => {
    const problem = after(of(`${P} twin move c1 c2 twin move c1 c3`), 1, move('c2', 'c1'));
    expect(twinLines(after(problem, 1, move('c1', 'c5')))).toEqual(['b) c1→c5', 'c) c1→c3']);
    for (const format of ['olv', 'popeye'])
      expect(twinLines(parse(textOf([{ problem }], format))[0])).toEqual(['b) h#1', 'c) c1→c3']);
  });

  it('changes its stipulation and its conditions alone', () => {
    const given = of(`${P} condition Hole h1 twin move c1 c2`);
    const conditions = [...given.conditions, { name: 'Circe', parameters: [] }];
    const problem = withRules(withRules(given, 1, { stipulation: parseStipulation('h=2') }), 2, { conditions });
    expect([makeStipulation(problem.stipulation), problem.conditions]).toEqual(['h#1', given.conditions]);
    expect(twinLines(problem)).toEqual(['b) c1→c2, h=2', 'c) Hole h1, Circe']);
    expect(twinLines(withRules(problem, 2, { conditions: [] }))[1]).toBe('c) −h1');
  });

  it('is not hidden by a twin that cannot be made', () => {
    const given = of(`${P} twin move d1 d2 move b6 a6 twin move c1 c3`);
    expect(partsOf(given).map(({ diagram, fault }) => fault ?? menOf(diagram))).toEqual([
      'bKb8 wKb6 wRc1',
      'there is no man on d1 to move',
      'bKb8 wKb6 wRc3',
    ]);
    expect(twinLines(after(after(given, 2, move('c3', 'c4')), 1, move('c1', 'c2')))).toEqual([
      'b) b6→a6, c1→c2',
      'c) c1→c4',
    ]);
  });
});

describe('the letters of the solution', () => {
  const TEXT = 'a) 1.Ka8 Rc1-c8# {first}\nb) c1-c2 1.Ka8 Rc2-c8#\nc) 1.Ka8 Rc1-c8# {series}';
  const given = of(`${P} twin move c1 c2 twin stipulation ser-h#1`, TEXT);
  const stateOf = (problem) => [summaryOf(problem), problem.intention.solution];

  it('follow a twin that is removed', () => {
    const problem = withoutTwin(given, 1);
    expect(stateOf(problem)).toEqual(['sound', 'a) 1.Ka8 Rc1-c8# {first}\nb) 1.Ka8 Rc1-c8# {series}']);
    expect(stateOf(withoutTwin(problem, 1))).toEqual(['sound', '1.Ka8 Rc1-c8# {first}']);
  });

  it('follow twins that change places', () => {
    expect(stateOf(withTwinRaised(given, 2))).toEqual([
      'sound',
      'a) 1.Ka8 Rc1-c8# {first}\nb) 1.Ka8 Rc1-c8# {series}\nc) c1-c2 1.Ka8 Rc2-c8#',
    ]);
  });

  it('follow a zeroposition, and come back from it', () => {
    const zero = withZeroposition(given, true);
    expect(stateOf(zero)).toEqual([
      'sound',
      '{Diagram: 1.Ka8 Rc1-c8# ‹first›}\na) c1-c2 1.Ka8 Rc2-c8#\nb) 1.Ka8 Rc1-c8# {series}',
    ]);
    expect(stateOf(withZeroposition(zero, false))).toEqual(['sound', TEXT]);
  });

  it('keep the play of a zeroposition in step with its diagram', () => {
    const zero = after(withZeroposition(given, true), 0, move('c1', 'c3'), MIRROR);
    expect(stateOf(withZeroposition(zero, false))).toEqual([
      'sound',
      'a) 1.Kh8 Rf3-f8# {first}\nb) f1-f2 1.Kh8 Rf2-f8#\nc) 1.Kh8 Rf3-f8# {series}',
    ]);
  });

  it('bind the play of the diagram to it when the first twin comes', () => {
    const twin = parseTypedTwin('c1-c2', of(P), vocabularyOf('english', builtIn));
    expect(withTwin(of(P, 'Try: 1.Kc8 Rc7?\n1.Ka8 Rc8#'), 1, twin).intention.solution).toBe(
      'a)\nTry: 1.Kc8 Rc7?\n1.Ka8 Rc8#',
    );
  });

  it('that only count variations go when the first twin comes', () => {
    const text = 'pieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 stipulation #2';
    const problem = after(of(text, '1.Ra6!\na) 1...bxa6 2.b7#\nb) 1...Bc7 2.Rxa7#'), 1, move('a1', 'a2'));
    expect(stateOf(problem)).toEqual(['sound', 'a) 1.Ra6!\n1...bxa6 2.b7#\n1...Bc7 2.Rxa7#']);
  });

  it('may be missing, and then the lines of a removed twin become a comment', () => {
    const problem = withoutTwin(of(`${P} twin move c1 c2`, '1.Ka8 Rc1-c8#\n1.Ka8 Rc2-c8#'), 1);
    expect(stateOf(problem)).toEqual(['sound', '1.Ka8 Rc1-c8#\n{Was: 1.Ka8 Rc2-c8#}']);
  });
});

it('a continued twin stays the same problem when the one before it goes, or changes places with it', () => {
  const given = of(`${PAWN} twin move b1 b2 twin continued move b2 b3 remove b7 twin continued move a1 a2`);
  expect(twinLines(withoutTwin(given, 1))).toEqual(['b) −b7, b1→b3', '+c) a1→a2']);
  expect(twinLines(withoutTwin(given, 2))).toEqual(['b) b1→b2', '+c) −b7, a1→a2, b2→b3']);
  const raised = withTwinRaised(given, 2);
  expect([2, 1, 3].map((part) => menOf(diagramOf(raised, part)))).toEqual(
    [1, 2, 3].map((part) => menOf(diagramOf(given, part))),
  );
});

describe('a board that is mirrored or shifted', () => {
  it('takes along its twins, holes, options, goal and position A', () => {
    const text = `pieces white Kb2 Pc2 black Kg7 stipulation a=>b1 pieces white Kb2 Pc4 black Kg6 option NoCastling b2
      condition Hole e5 MagicSquares d3 twin rotate 90 remove e3 twin stipulation hzb52`;
    const problem = after(of(text), 0, MIRROR);
    expect([menOf(problem), menOf(problem.start), problem.options.noCastling]).toEqual([
      'bKb6 wKg2 wPf4',
      'bKb7 wKg2 wPf2',
      [parseSquare('g2')],
    ]);
    expect([problem.conditions.map(conditionText), twinLines(problem)]).toEqual([
      ['Hole d5', 'MagicSquares e3'],
      ['b) rotate 270°, −d3', 'c) hzg52'],
    ]);
  });

  it.each([
    [
      '1.Rab1! {guards b7} 1...exd5 2.R1c2# 1...Sb~ 2.ed# {Type2}',
      '1.Rhg1! {guards g7} 1...dxe5 2.R1f2# 1...Sg~ 2.de# {Type2}',
    ],
    ['1.KA8 RC8#', '1.KH8 RF8#'],
    ['1.Ra8 Tç8#', '1.Rh8 Tf8#'],
  ])('maps %s', (before, mirrored) => {
    expect(after(of(P.replace('h#1', '#2'), before), 0, MIRROR).intention.solution).toBe(mirrored);
  });

  it('tells the file of a pawn from the letter of a piece', () => {
    const given = of('pieces white Kb6 Bf1 LEh1 black Kb8 Pa6 stipulation h#2', '1.ka8 bxa6 2.kb8 leh2');
    expect(after(given, 0, MIRROR).intention.solution).toBe('1.kh8 bxh6 2.kg8 lea2');
  });

  it('gives a rebirth its new square', () => {
    const text = 'pieces white Kb2 Rc6 Gc2 Bd3 black Ka7 Ra6 Pf4 neutral Pe4 condition Circe stipulation h#2';
    expect(after(of(text, '1.Kb8 Bxa6(Ra8) 2.Kb7'), 0, RIGHT).intention.solution).toBe('1.Kc8 Be3*b6[+bRh8] 2.Kc7');
  });

  it('makes a comment of a line that leaves the board', () => {
    expect(after(of(P, '1.Ka8 Rc8#\nTry: 1.Kc8 Rd1?'), 0, LEFT).intention.solution).toBe(
      '{Off the board: 1.Ka8 Rc8#}\nTry: 1.Kb8 Rc1?',
    );
  });

  it.each([
    [P, UP, 'the man on b8'],
    [`${P} twin move c1 h1`, RIGHT, 'a twin names h1'],
    [`${P} condition Hole h1`, RIGHT, 'the hole on h1'],
  ])('is refused in %s', (text, shift, cause) => {
    expect(() => after(of(text), 0, shift)).toThrow(cause);
  });

  it('in a twin takes along that play alone', () => {
    const problem = after(of(`${P} twin move c1 c2`, 'a) 1.Ka8 Rc8#\nb) 1.Ka8 Rc8#'), 1, MIRROR);
    expect([summaryOf(problem), twinLines(problem), problem.intention.solution]).toEqual([
      'sound',
      ['b) mirror a1↔h1, f1→f2'],
      'a) 1.Ka8 Rc8#\nb) 1.Kh8 Rf8#',
    ]);
  });
});

describe('a list that is typed as one text', () => {
  it('does not split an item that was left alone', () => {
    expect(itemsOf('Composer; A; Composer B;', ';', ['Composer; A'])).toEqual(['Composer; A', 'Composer B']);
    expect(itemsOf('new\ntwo\n\nlines', '\n', ['two\n\nlines'])).toEqual(['new', 'two\n\nlines']);
  });
});
