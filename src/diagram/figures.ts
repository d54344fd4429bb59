import { findPiece } from '../rules/army-of.js';
import type { Catalogue } from '../rules/condition.js';
import { SHAPES, type ShapeName } from './shapes.js';

/** How a piece is shown: an orthodox figurine, turned clockwise by so many degrees. */
export interface Figure {
  readonly shape: ShapeName;
  readonly turn: number;
}

/** By the piece's symbol. */
export type Figures = ReadonlyMap<string, Figure>;

const [RIGHT, DOWN, LEFT] = [90, 180, 270];

/** What readers expect: hoppers and the nightrider upside down, Chinese men to the left, lions to the right. */
const CUSTOMARY: Readonly<Record<string, Figure>> = {
  G: { shape: 'Q', turn: DOWN },
  RH: { shape: 'R', turn: DOWN },
  BH: { shape: 'B', turn: DOWN },
  N: { shape: 'S', turn: DOWN },
  LE: { shape: 'Q', turn: LEFT },
  PA: { shape: 'R', turn: LEFT },
  VA: { shape: 'B', turn: LEFT },
  MA: { shape: 'S', turn: LEFT },
  LI: { shape: 'Q', turn: RIGHT },
  RL: { shape: 'R', turn: RIGHT },
  BL: { shape: 'B', turn: RIGHT },
  L: { shape: 'Q', turn: LEFT },
  AM: { shape: 'Q', turn: RIGHT },
  EM: { shape: 'R', turn: RIGHT },
  PR: { shape: 'B', turn: RIGHT },
  CA: { shape: 'S', turn: LEFT },
  Z: { shape: 'S', turn: RIGHT },
};

/** The pieces that are akin to an orthodox one, and take its shape while a turn of it is free. */
const KIN: Readonly<Record<ShapeName, string>> = {
  K: 'EK PO ST SO KH',
  Q: 'SI SE CG DG G2 G3 KA KL DO HA HC M EA SW MG SC RT BO B1 OR NO EQ NE EE EN QE QF TH GE LH GF EH ET',
  R: 'TR FA LR RM RE RW DK B2 WR WE DA WA RR GT GL SH MH',
  B: 'ND LO LB BM BE BW DB B3 FR FE AL BR BT AR RB C GY',
  S: 'MS SA MO AO OA AH OH ML MM NA NH NL LN KO KP SK CY BK BN CT UU RK DR RO RA RP RN LS GI AN GN OK BI ZE CR ZR',
  P: 'CP DU O F',
};

/** A hunter is akin to the piece that it goes forward as. */
function kinOf(symbol: string, catalogue: Catalogue): ShapeName | undefined {
  const [forward] = symbol.split('/');
  if (isOrthodoxPiece(forward)) return forward;
  if (Object.hasOwn(CUSTOMARY, forward)) return CUSTOMARY[forward].shape;
  if (findPiece(forward, catalogue)?.pawn) return 'P';
  return (Object.keys(KIN) as ShapeName[]).find((shape) => KIN[shape].split(' ').includes(forward));
}

const turned = (shapes: readonly ShapeName[], turns: readonly number[]): Figure[] =>
  shapes.flatMap((shape) => turns.map((turn) => ({ shape, turn })));

// A knight upside down is read as a nightrider, so it is given away last.
const OFFICERS = [...turned(['S', 'B', 'R', 'Q'], [LEFT, RIGHT]), ...turned(['B', 'R', 'Q', 'S'], [DOWN])];
const PAWNS = turned(['P'], [DOWN, LEFT, RIGHT]);
const SPARE = [...turned(['K'], [DOWN, LEFT, RIGHT]), ...turned(['S', 'B', 'R', 'Q', 'P', 'K'], [45, 135, 225, 315])];

export const isOrthodoxPiece = (symbol: string): symbol is ShapeName => Object.hasOwn(SHAPES, symbol);

/** Gives the orthodox pieces, and each of these, a figure of its own, whatever their order. Those `kept` stay. */
export function chooseFigures(symbols: Iterable<string>, catalogue: Catalogue, kept?: Figures): Figures {
  const fairies = [...new Set(symbols)].filter((symbol) => !isOrthodoxPiece(symbol)).sort();
  const figures = new Map([...(kept ?? [])].filter(([symbol]) => fairies.includes(symbol)));
  for (const shape of Object.keys(SHAPES) as ShapeName[]) figures.set(shape, { shape, turn: 0 });
  const isFree = ({ shape, turn }: Figure) =>
    ![...figures.values()].some((taken) => taken.shape === shape && taken.turn === turn);
  for (const [symbol, figure] of Object.entries(CUSTOMARY)) {
    if (fairies.includes(symbol) && !figures.has(symbol) && isFree(figure)) figures.set(symbol, figure);
  }
  for (const symbol of fairies.filter((fairy) => !figures.has(fairy))) {
    const kin = kinOf(symbol, catalogue);
    const akin = kin === 'P' ? PAWNS : turned(kin ? [kin] : [], [LEFT, RIGHT]);
    const choices = [...akin, ...(kin === 'P' ? [...SPARE, ...OFFICERS] : [...OFFICERS, ...SPARE, ...PAWNS])];
    figures.set(symbol, choices.find(isFree) ?? choices[0]);
  }
  return figures;
}
