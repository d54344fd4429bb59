import { bySide } from '../../kit/index.js';
import { KingsInCheck } from './kings-in-check.js';

function vaultersIn(parameters: readonly string[]): string[] {
  const named = parameters.filter((word) => word !== 'Transmuting');
  return named.length > 0 ? named : ['EQ'];
}

export const vaultingKings = bySide(
  { both: 'VaultingKings', white: 'WhiteVaultingKing', black: 'BlackVaultingKing' },
  {
    definition: (who) =>
      `${who} has a king that, while in check, also moves and attacks as the pieces named, or else as an equihopper. With Transmuting he has only those walks then.`,
    parameters: { keywords: ['Transmuting'], pieces: true },
    extraPieces: vaultersIn,
    create(sides, context) {
      const { army, parameters } = context;
      const pieces = vaultersIn(parameters).reduce((bits, symbol) => bits | (1 << army.indexOf(symbol)), 0);
      return new KingsInCheck(sides, context).walkingAs(!parameters.includes('Transmuting'), pieces);
    },
  },
);
