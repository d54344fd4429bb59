export default ({ ORTHODOX, pieceOf, withPiece }) => ({
  conditions: [
    {
      name: 'FrankfurtChess',
      definition: 'A man that captures takes on the walk of its victim.',
      create: () => ({
        // Captures now have a side effect. All else is as in orthodox chess.
        promises: { ...ORTHODOX, plainCaptures: false },
        effects: {
          transformation({ position, moverSquare, victim }) {
            if (victim) position.put(moverSquare, withPiece(position.cells[moverSquare], pieceOf(victim)));
            return true;
          },
        },
      }),
    },
  ],
});
