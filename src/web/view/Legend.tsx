import { builtIn } from '../../catalogue.js';
import { pieceText } from '../../diagram/caption.js';
import { isOrthodoxPiece } from '../../diagram/figures.js';
import type { Man } from '../../problem/man.js';
import { view } from '../state/review.js';
import { diagram } from '../state/workbench.js';
import { Figurine } from './Board.js';

/** Each fairy piece and each attribute on the board, with a man who shows it. */
export function Legend() {
  const { men } = view.value;
  const entries = new Map<string, Man>();
  for (const { colour, piece, attributes = [] } of men.toSorted((a, b) => a.colour.localeCompare(b.colour))) {
    if (!isOrthodoxPiece(piece)) entries.set(pieceText(piece, diagram.value, builtIn), { colour, piece });
    for (const name of attributes) entries.set(name, { colour, piece, attributes: [name] });
  }
  return (
    <ul class="legend hint" aria-label="Legend">
      {[...entries]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, man]) => (
          <li key={name}>
            <Figurine man={man} among={men} />
            {name}
          </li>
        ))}
    </ul>
  );
}
