import type { Condition } from '../../kit/index.js';
import { antiCirce } from './anticirce.js';
import { antiMarsCirce } from './antimars.js';
import { circe } from './circe.js';
import { immune } from './immune.js';
import { marsCirce } from './mars.js';
import { traditional } from './variant.js';

/** The base, its options, and what they mean; by traditional name. */
const NAMES: Record<string, readonly [Condition, string, string]> = {
  AntipodeanCirce: [circe, 'Antipodes', 'A captured man returns a (4,4) leap away.'],
  ChameleonCirce: [
    circe,
    'Chameleon',
    'A captured officer returns as the next of knight, bishop, rook, queen, knight.',
  ],
  CirceAssassin: [
    circe,
    'Assassin',
    'A reborn man removes whatever stands on its home square, so that a threat to capture can be a check.',
  ],
  CirceClone: [circe, 'Clone', 'A captured man returns as the piece that captured it, unless that was a king.'],
  CirceDoubleAgents: [
    circe,
    'Turncoats Mirror',
    "A captured man returns on the other side's home square, and joins that side.",
  ],
  'CirceTake&Make': [
    circe,
    'Take&Make',
    'A captured man is not lost, but at once makes a move of its own without capture.',
  ],
  CirceTurncoats: [circe, 'Turncoats', 'A captured man returns to its home square and changes colour.'],
  ContraParrain: [
    circe,
    'ContraParrain',
    'A captured man returns after the next move, displaced the opposite way to that move.',
  ],
  CouscousCirce: [circe, 'Couscous', "A captured man returns on its capturer's home square."],
  DiagramCirce: [circe, 'Diagram', 'A captured man returns to its square in the diagram.'],
  DiametralCirce: [circe, 'Diametral', 'A captured man returns diametrically opposite its home square.'],
  EquipollentsCirce: [
    circe,
    'Equipollents',
    'A captured man is displaced as far, and the same way, as its capturer came.',
  ],
  FileCirce: [circe, 'File', 'A captured man returns to its home rank on the file of the capture.'],
  MirrorCirce: [circe, 'Mirror', 'A captured man returns to the home square of its like of the other colour.'],
  MirrorCirceClone: [
    circe,
    'Clone Mirror',
    "A captured man returns as the piece that captured it, on that piece's home square.",
  ],
  MirrorCouscousCirce: [
    circe,
    'Couscous Mirror',
    'A captured man returns where its capturer would if it had the other colour.',
  ],
  MirrorFileCirce: [
    circe,
    'File Mirror',
    "A captured man returns to the other side's home rank on the file of the capture.",
  ],
  ParrainCirce: [
    circe,
    'Parrain',
    'A captured man returns after the next move, displaced from where it fell as far, and the same way, as that move goes.',
  ],
  PWC: [circe, 'PWC', 'A captured man returns on the square that its capturer has left.'],
  SuperCirce: [circe, 'Super', 'A captured man returns on any empty square, or not at all, as its capturer chooses.'],
  SymmetryCirce: [circe, 'Symmetry', 'A captured man returns diametrically opposite the square where it fell.'],
  VerticalMirrorCirce: [
    circe,
    'VerticalMirror',
    'A captured man returns to its home square mirrored from left to right.',
  ],
  CageCirce: [
    circe,
    'Cage',
    'A captured man returns on any square where it could move only by capturing, if there is one.',
  ],
  AprilChess: [
    circe,
    'Super Strict April',
    'Only the pieces named return when captured, on any empty square that the capturer chooses.',
  ],
  FrischaufCirce: [circe, 'Frischauf', 'A promoted man returns as a fairy piece does, on its promotion rank.'],
  RankCirce: [circe, 'Rank', 'A captured man returns to its home file on the rank of the capture.'],
  VerticalSymmetryCirce: [
    circe,
    'VerticalSymmetry',
    'A captured man returns on the square of the capture mirrored from left to right.',
  ],
  HorizontalSymmetryCirce: [
    circe,
    'HorizontalSymmetry',
    'A captured man returns on the square of the capture mirrored from top to bottom.',
  ],
  AntiCloneCirce: [
    antiCirce,
    'Clone',
    'A capturer becomes the piece that it took, and goes to the home square of that.',
  ],
  AntipodeanAntiCirce: [antiCirce, 'Antipodes', 'A capturer goes on a (4,4) leap away.'],
  AntiSuperCirce: [antiCirce, 'Super', 'A capturer goes on to any empty square.'],
  DiagramAntiCirce: [antiCirce, 'Diagram', 'A capturer goes back to its square in the diagram.'],
  EquipollentsAntiCirce: [antiCirce, 'Equipollents', 'A capturer goes on as far again, the same way.'],
  FileAntiCirce: [antiCirce, 'File', 'A capturer goes to its home rank on the file of the capture.'],
  MirrorAntiCirce: [antiCirce, 'Mirror', 'A capturer goes to the home square of its like of the other colour.'],
  MirrorFileAntiCirce: [
    antiCirce,
    'File Mirror',
    "A capturer goes to the other side's home rank on the file of the capture.",
  ],
  SymmetryAntiCirce: [antiCirce, 'Symmetry', 'A capturer goes diametrically opposite the square of the capture.'],
  VerticalSymmetryAntiCirce: [
    antiCirce,
    'VerticalSymmetry',
    'A capturer goes to the square of the capture mirrored from left to right.',
  ],
  HorizontalSymmetryAntiCirce: [
    antiCirce,
    'HorizontalSymmetry',
    'A capturer goes to the square of the capture mirrored from top to bottom.',
  ],
  MarsMirrorCirce: [marsCirce, 'Mirror', 'A man captures from the home square of its like of the other colour.'],
  AntiMarsMirrorCirce: [
    antiMarsCirce,
    'Mirror',
    'A man moves without capture from the home square of its like of the other colour.',
  ],
  AntiMarsAntipodeanCirce: [
    antiMarsCirce,
    'Antipodes',
    'A man moves without capture from the square a (4,4) leap away.',
  ],
  MirrorImmunChess: [
    immune,
    'Mirror',
    'A man is immune while the home square of its like of the other colour is occupied.',
  ],
  FileImmunChess: [immune, 'File', 'A man is immune while the square of its home rank on its file is occupied.'],
  MirrorFileImmunChess: [
    immune,
    'File Mirror',
    "A man is immune while the square of the other side's home rank on its file is occupied.",
  ],
  DiagramImmunChess: [immune, 'Diagram', 'A man is immune while its square in the diagram is occupied.'],
  SymmetryImmunChess: [immune, 'Symmetry', 'A man is immune while the square diametrically opposite is occupied.'],
  ImmuneVerticalSymmetry: [
    immune,
    'VerticalSymmetry',
    'A man is immune while its square mirrored from left to right is occupied.',
  ],
  ImmuneHorizontalSymmetry: [
    immune,
    'HorizontalSymmetry',
    'A man is immune while its square mirrored from top to bottom is occupied.',
  ],
  AntipodeanImmunChess: [immune, 'Antipodes', 'A man is immune while the square a (4,4) leap away is occupied.'],
  EquipollentsImmunChess: [
    immune,
    'Equipollents',
    'A man may be captured only if the square as far beyond it as its capturer comes is empty.',
  ],
};

/** The members of the Circe family that have names of their own. */
export const traditionalNames: readonly Condition[] = Object.entries(NAMES).map(([name, [base, options, meaning]]) =>
  traditional(name, base, options.split(' '), `${meaning} The same as ${base.name} ${options}.`),
);
