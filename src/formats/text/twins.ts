import { parseSquare, type Square } from '../../board/square.js';
import { withLatinFiles } from '../../notation/letters.js';
import { InputError } from '../../problem/error.js';
import type { PlacedMan } from '../../problem/man.js';
import type { Change, Diagram, Twin } from '../../problem/problem.js';
import { parseStipulation } from '../../problem/stipulation.js';
import { manOn } from '../../problem/twins.js';
import type { Draft } from '../draft.js';
import { keyOf } from '../everyday/fold.js';
import { colourKeyed } from '../everyday/piece-names.js';
import { stipulationAt } from '../everyday/shorthand.js';
import { parseTwin } from '../popeye/parse.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted, typewritten } from '../source.js';
import { isCondition, parseTypedConditions } from './conditions.js';
import { pieceTyped } from './lettering.js';
import { COLOUR_LETTERS, pieceCalled } from './men.js';

const COLOUR = String.raw`white|black|neutra\p{L}*|wei(?:ß|ss)\p{L}*|schwarz\p{L}*|бел\p{L}+|ч[её]рн\p{L}+|wit(?:te)?(?= )|zwarte?`;
const MAN = String.raw`(?:(?:a|an|the) (?=\p{L}{4}))?(?:(${COLOUR}) ?)?([^\s\d,;+<>=→↔-]{0,4}?|\p{L}{4,}(?= ))(?: (?:on|auf|from|von))? ?([a-h][1-8])`;

/** The entry that a twin belongs to. A draft has its own letters, and its own way where words are in doubt. */
type Base = Pick<Diagram, 'men' | 'conditions'> & Partial<Pick<Draft, 'pieceOf' | 'reading'>>;

const form = (source: string) => new RegExp(`^(?:${source})(?![\\p{L}\\d])`, 'iu');
const SHIFT = form('(?:shift )?([a-h][1-8]) ?(?:==>|⇒) ?([a-h][1-8])|shift ([a-h][1-8]) ?(?:-+>?|→|to) ?([a-h][1-8])');
const EXCHANGE = form(`(?:exchange )?${MAN} ?(?:<[-=]*>|↔) ?${MAN}|exchange ${MAN}(?: and| with)? ${MAN}`);
const MOVE = form(`(?:move )?${MAN} ?(?:-*>|=>|-|→|(?:to|nach|en|à|a|на|naar)(?= )) ?()()([a-h][1-8])`);
/** `Qa2=R`, `wQa2→bRa2` */
const REPLACE = form(`${MAN} ?(?:-*>|=>?|→) ?(?:(${COLOUR}) ?)?(\\p{L}{1,15}?)(?: ?\\3)?(?! ?[a-h][1-8])`);
const REMOVE = form(`(?:- ?|(?:remove|without|ohne|sans|без|sin|zonder) )${MAN}`);
const ADD = form(`(?:\\+ ?|(?:add|with|mit|avec) )?${MAN}`);
const TURN = form(
  '(?:rotat(?:ed?|ion)|drehung(?: um)?) (90|180|270) ?°?|mirror(?:ed)? (a[18]) ?(?:<-*>|↔) ?(h1|a8|h8)',
);
const CONTINUED = /^(?:&|(?:and )?(?:continued|further|ferner)\b)[ ,:]*/i;

type Described = Partial<PlacedMan> & { square: Square };

class TwinReader {
  /** Whether the men still stand as in the diagram, so that their letters can be checked. */
  private asDiagram: boolean;

  constructor(
    private readonly diagram: Base,
    private readonly vocabulary: Vocabulary,
    continued: boolean,
  ) {
    this.asDiagram = !continued;
  }

  /** `wBa3`, `black Sa1`, `Ka1` or `a1`. A colour's letter is small, or else it is no piece. */
  private described([word, letters = '', name = '']: (string | undefined)[]): Described {
    const { diagram, vocabulary } = this;
    const called = letters.length > 2 ? pieceCalled(letters, vocabulary) : undefined;
    const hasPrefix =
      !word &&
      !called &&
      /^[wbsnzбч]./i.test(letters) &&
      (/^[wbsnzбч][\p{Lu}п]/u.test(letters) || !vocabulary.pieces.exactly(letters) || /^[wb][kqrbsp]$/i.test(letters));
    const piece = (hasPrefix ? letters.slice(1) : letters).replace(/\.$/, '');
    return {
      colour: word ? colourKeyed(keyOf(word)) : hasPrefix ? COLOUR_LETTERS[letters[0].toLowerCase()][0] : undefined,
      piece: called ?? (piece ? (diagram.pieceOf?.(piece) ?? pieceTyped(piece, vocabulary)) : undefined),
      square: parseSquare(name) as Square,
    };
  }

  private squareOf(parts: (string | undefined)[]): Square {
    const { colour, piece, square } = this.described(parts);
    const man = manOn(this.diagram.men, square);
    const isKnight = piece === 'N' && man?.piece === 'S';
    if (
      this.asDiagram &&
      man &&
      ((colour ?? man.colour) !== man.colour || (!isKnight && (piece ?? man.piece) !== man.piece))
    ) {
      throw new InputError(`the twin speaks of ${parts.join('')}, but that is a ${man.colour} ${man.piece}`);
    }
    return square;
  }

  private pair(type: 'move' | 'exchange', parts: (string | undefined)[]): Change {
    return { type, from: this.squareOf(parts.slice(0, 3)), to: this.squareOf(parts.slice(3)) };
  }

  private added(parts: (string | undefined)[]): Change {
    const { colour, piece = 'P', square } = this.described(parts);
    if (!colour) throw new InputError(`say whose man ${quoted(parts.join(''))} is, as in +wSa1 or +bPa2`);
    return { type: 'add', men: [{ colour, piece, square }] };
  }

  private replaced(parts: (string | undefined)[]): Change {
    const square = this.squareOf(parts.slice(0, 3));
    const { colour = manOn(this.diagram.men, square)?.colour, piece = 'P' } = this.described([
      parts[3],
      parts[4],
      parts[2],
    ]);
    if (!colour) throw new InputError(`there is no man on ${parts[2]} to replace`);
    return { type: 'add', men: [{ colour, piece, square }] };
  }

  /** The change at the start of a text, and its length. */
  private first(text: string): [Change[], number] {
    const inPopeye = (words: string) => [...parseTwin(words, this.vocabulary).changes];
    const stipulation = stipulationAt(text, 0);
    const forms: [RegExp, (parts: (string | undefined)[]) => Change[]][] = [
      [SHIFT, (squares) => inPopeye(`Shift ${squares.join(' ')}`)],
      [EXCHANGE, (parts) => [this.pair('exchange', parts[2] ? parts.slice(0, 6) : parts.slice(6))]],
      [MOVE, (parts) => [this.pair('move', parts)]],
      [REPLACE, (parts) => [this.replaced(parts)]],
      [REMOVE, (parts) => [{ type: 'remove', squares: [this.squareOf(parts)] }]],
      [ADD, (parts) => [this.added(parts)]],
      [TURN, ([degrees, from, to]) => inPopeye(degrees ? `Rotate ${degrees}` : `Mirror ${from}<-->${to}`)],
    ];
    if (stipulation)
      return [[{ type: 'stipulation', stipulation: parseStipulation(stipulation.notation) }], stipulation.end];
    for (const [pattern, read] of forms) {
      const parts = pattern.exec(text);
      if (parts) return [read(parts.slice(1)), parts[0].length];
    }
    const [phrase, plus, words] = /^(\+ ?)?([^,;]*)/.exec(text) as RegExpExecArray;
    const [word] = words.split(' ', 1);
    const isChange = this.vocabulary.changes.exactly(word) && !/^mirror \p{L}{3}/iu.test(words);
    if (isChange && !isCondition(word, this.vocabulary)) return [inPopeye(words), phrase.length];
    const conditions = parseTypedConditions(words.replace(/[()]/g, ' '), this.vocabulary, this.diagram.reading);
    return [
      [{ type: 'condition', conditions: [...(plus ? this.diagram.conditions : []), ...conditions] }],
      phrase.length,
    ];
  }

  read(text: string): Change[] {
    const changes: Change[] = [];
    for (let rest = text; rest; ) {
      const [more, length] = this.first(rest);
      for (const change of more) {
        const last = changes.at(-1);
        if (change.type !== 'condition' || last?.type !== 'condition') changes.push(change);
        else
          changes[changes.length - 1] = {
            ...last,
            conditions: [...new Set([...last.conditions, ...change.conditions])],
          };
      }
      if (changes.length > 64) throw new InputError('a twin may have at most 64 changes');
      this.asDiagram = false;
      rest = rest.slice(length).replace(/^(?:[\s,;.&]|and\b)+/i, '');
    }
    return changes;
  }
}

/** Reads a twin in Popeye's words or as under a diagram: `c5-d6`, `wKa1<->bPb2`, `-Pa2`, `+bSa1`, `h=2`, `Circe`. */
export function parseTypedTwin(text: string, diagram: Base, vocabulary: Vocabulary): Twin {
  try {
    return parseTwin(text, vocabulary);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const tidy = withLatinFiles(typewritten(text)).replace(/\s+/g, ' ').trim();
    const continued = CONTINUED.test(tidy);
    const changes = new TwinReader(diagram, vocabulary, continued).read(tidy.replace(CONTINUED, ''));
    if (changes.length === 0) throw error;
    return { continued, changes };
  }
}
