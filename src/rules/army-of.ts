import { parseSquare } from '../board/square.js';
import { InputError } from '../problem/error.js';
import type { Diagram } from '../problem/problem.js';
import { Army, ORTHODOX_SYMBOLS } from './army.js';
import type { Catalogue, ConditionInUse } from './condition.js';
import type { Piece } from './piece.js';

/** The piece with a symbol: one of `own`, one of the catalogue, or a hunter such as `R/B`. May throw an InputError. */
export function findPiece(symbol: string, catalogue: Catalogue, own: readonly Piece[] = []): Piece | undefined {
  const [first, second, ...more] = symbol
    .split('/')
    .map((part) => [...own, ...catalogue.pieces].find((known) => known.symbol === part));
  if (!symbol.includes('/')) return first;
  return first && second && more.length === 0 ? catalogue.hunter?.(first, second) : undefined;
}

const isOfficer = (piece: Piece): boolean => piece.promotee ?? !(piece.royal || piece.pawn);

function assembled(diagram: Diagram, company: readonly ConditionInUse[], catalogue: Catalogue): Army {
  const own = (diagram.ownPieces ?? []).flatMap((use) => catalogue.definePiece?.(use) ?? []);
  const pieces = new Map<string, Piece>();
  const enlist = (symbol: string): Piece => {
    const known = pieces.get(symbol);
    if (known) return known;
    const found = findPiece(symbol, catalogue, own);
    if (!found) throw new InputError(`the piece ${symbol} is not supported`);
    const piece = company.reduce(
      (adapted, { condition, parameters }) => condition.adaptPiece?.(adapted, parameters) ?? adapted,
      found,
    );
    pieces.set(symbol, piece);
    return piece;
  };
  const standard = ORTHODOX_SYMBOLS.map((orthodox) =>
    company.reduce((symbol, { condition }) => condition.standardPieces?.[orthodox] ?? symbol, orthodox),
  );
  const onBoard = new Set(diagram.men.map((man) => man.piece));
  const inDiagram = [...new Set([...standard, ...onBoard])];
  const officers = inDiagram.filter((symbol) => isOfficer(enlist(symbol)));
  for (const { condition, parameters } of company) {
    const { pieces: takesPieces, squares, keywords } = condition.parameters ?? {};
    const isPiece = (word: string) => !keywords?.includes(word) && !(squares && parseSquare(word) !== undefined);
    if (takesPieces) parameters.filter(isPiece).forEach(enlist);
  }
  for (const { condition, parameters } of company) condition.extraPieces?.(parameters, inDiagram).forEach(enlist);
  for (const { pawn, takesEnPassant } of pieces.values()) {
    if (takesEnPassant) enlist(takesEnPassant === true ? 'P' : takesEnPassant);
    pawn?.officers?.forEach(enlist);
  }
  const all = [...pieces.values()];
  for (const companion of all.flatMap((piece) => piece.companions?.(all) ?? []))
    pieces.set(companion.symbol, companion);

  const promotionsOf = ({ pawn }: Piece) => {
    const kept = officers.filter(
      (symbol) => !pawn?.officers || (onBoard.has(symbol) && symbol !== 'K') || !ORTHODOX_SYMBOLS.includes(symbol),
    );
    return company.reduce<readonly string[]>(
      (usual, { condition, parameters }) => condition.promotions?.(parameters, usual) ?? usual,
      [...new Set([...kept, ...(pawn?.officers ?? [])])],
    );
  };
  const attributes = company.flatMap(({ condition }) =>
    catalogue.attributes?.includes(condition) && condition.name !== 'Royal' ? condition.name : [],
  );
  const marks = new Set(company.flatMap(({ condition }) => condition.marks ?? []));
  return new Army([...pieces.values()], [...new Set([...attributes, ...marks])], promotionsOf, marks);
}

const orthodoxArmies = new WeakMap<Catalogue, Army>();

/** The pieces that a diagram and its conditions need, the six standard ones first. Throws an InputError. */
export function armyOf(diagram: Diagram, company: readonly ConditionInUse[], catalogue: Catalogue): Army {
  const isOrthodox =
    company.length === 0 &&
    !diagram.ownPieces?.length &&
    diagram.men.every(({ piece }) => ORTHODOX_SYMBOLS.includes(piece));
  if (!isOrthodox) return assembled(diagram, company, catalogue);
  // A batch sets up thousands of orthodox games, and an army never changes.
  const army = orthodoxArmies.get(catalogue) ?? assembled(diagram, company, catalogue);
  orthodoxArmies.set(catalogue, army);
  return army;
}
