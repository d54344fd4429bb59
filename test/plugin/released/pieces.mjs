export default ({ along, passing, piece, queenLines, ride, toCapture, toMove }) => ({
  pieces: [
    piece('K3', 'long kangaroo', 'Lands just beyond the third man on a queen line.', queenLines(passing('-*h-*h-*h'))),
    piece(
      'RC',
      'rook-bishop',
      'Moves as a rook, captures as a bishop.',
      toMove(along(0, 1, ride)),
      toCapture(along(1, 1, ride)),
    ),
  ],
});
