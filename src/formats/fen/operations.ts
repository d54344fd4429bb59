import { InputError, type Location } from '../../problem/error.js';
import { accountFor } from '../account/account.js';
import type { Draft } from '../draft.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { typewritten } from '../source.js';
import { readComment, readTag } from '../tags.js';
import { type FenFields, takeAsGame, takeAsProblem } from './fen.js';

/** Matches where EPD's operations follow a FEN. */
export const OPERATIONS =
  /(?:^|[\s;])(?:(?:dm|bm|am|pv|sm|pm|ce|ac[dns]|hmvc|fmvn)\s+\S|(?:id|c\d|stipulation)\s+["“])/i;
/** The standard's other opcodes, which hold an engine's figures or the course of a game. */
const STANDARD = /^(?:ac[dns]|am|ce|draw_\w+|eco|nic|noop|pm|rc|resign|sm|tc(?:gs|ri|si)|v\d)$/;
const STRING = /"(?:[^"\\]|\\.)*"?/g;
const OPERATION = new RegExp(`(?:${STRING.source}|[^;"])+`, 'g');

const unquoted = (operand: string): string => operand.replace(/^"(.*)"$/s, '$1').replace(/\\(["\\])/g, '$1');

/** The moves of an operand, which books number. */
const movesIn = (value: string): string[] => value.split(/(?:[\s,]|(?<![^\s,])\d{1,4}\s?\.+)+/).filter(Boolean);

function makeSolution(line: readonly string[], keys: readonly string[], isAfterKey: boolean): string {
  const numberOf = (ply: number) => (ply % 2 === 0 ? `${ply / 2 + 1}.` : ply === 1 && isAfterKey ? '1...' : '');
  const first = Number(isAfterKey);
  const bare = (move = '') => move.replace(/[+#!?]/g, '');
  const others = keys.filter((key) => bare(key) !== bare(line[0])).map((key) => numberOf(first) + key);
  return [line.map((move, ply) => numberOf(first + ply) + move).join(' '), ...others].filter(Boolean).join('\n');
}

export function readOperations(
  draft: Draft,
  text: string,
  history: FenFields,
  vocabulary: Vocabulary,
  location?: Location,
): void {
  let mate: number | undefined;
  const keys: string[] = [];
  let line: string[] = [];
  for (const [operation] of (text.includes('"') ? text : text.replace(/[“”„]/g, '"')).matchAll(OPERATION)) {
    const [, code = '', operands = ''] = /^\s*([^\s"]+)\s*(.*)/s.exec(operation.trimEnd()) ?? [];
    const name = code.toLowerCase();
    const value = unquoted(operands);
    const length = /^#?\s?(-?\d{1,9})$/.exec(typewritten(value))?.[1];
    if (length && (name === 'dm' || (name === 'bm' && value[0] === '#'))) {
      if (mate !== undefined && mate !== Number(length)) throw new InputError(`two lengths, ${mate} and ${length}`);
      mate = Number(length);
    } else if (name === 'dm') throw new InputError('dm needs the number of moves, and then a semicolon');
    else if (name === 'bm') for (const key of movesIn(value)) keys.push(key);
    else if (name === 'pv') line = movesIn(value);
    else if (name === 'id') draft.addTitle(value);
    else if (/^c\d$/.test(name)) readComment(draft, value, vocabulary, location);
    else if (name === 'notes')
      for (const note of operands.match(STRING) ?? [operands]) readComment(draft, unquoted(note), vocabulary, location);
    else if (STANDARD.test(name)) draft.note('comments', operation);
    else if (
      !/^(?:hmvc|fmvn)$/.test(name) &&
      /\S/.test(operation) &&
      !readTag(draft, name, value, vocabulary, location)
    ) {
      const keep = () => draft.note('comments', operation);
      accountFor(draft, { text: value ? `${code} ${value}` : operation.trim(), location, keep }, vocabulary);
    }
  }
  if (draft.stipulation) takeAsProblem(draft, history);
  else if (mate !== undefined) takeAsGame(draft, history, mate);
  if (!draft.intention.solution) draft.addSolution(makeSolution(line, keys, !!draft.options.postKeyPlay), location);
}
