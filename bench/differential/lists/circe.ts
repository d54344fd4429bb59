import { traditionalNames } from '../../../src/conditions/circe/names.js';
import { type How, rules, type Trial, variants } from '../trial.js';

const CAPTURING = ['Circe', 'AntiCirce'];
const MEMBERS = [...CAPTURING, 'ImmunChess', 'MarsCirce', 'AntiMarsCirce', 'PhantomChess', 'GenevaChess'];
const OPTIONS = `RexInclusive, RexExclusive, Clone, Couscous, Mirror, Parrain, ContraParrain, LastMove, WaitCapture,
  April R P, File, Rank, Symmetry, VerticalSymmetry, HorizontalSymmetry, Diagram, PWC, Antipodes, Equipollents, Super,
  Take&Make, Cage, CaptureSquare, Diametral, VerticalMirror, Frischauf, Chameleon, Einstein, ReversalEinstein,
  Turncoats, Relaxed, Strict, Assassin, Volcanic, Parachute, Cheylan`.split(/,\s+/);

/** They let a man move or capture by where it stands, or by where it ends. */
const RESTRAINTS = `Lortap Patrol Provocation Functionary Central Eiffel Madrasi Paralysing chromChess Grid EdgeMover
  Koe[Kk]o Patrouille Jigger`.split(/\s+/);
const faultsWithKings = new RegExp(`^(Phantom|Plus).* \\+ .*(${RESTRAINTS.join('|')})|^Mars.* \\+ AntiMars`);

const howToTry = (rule: string): How => ({
  faultsWithKings,
  popeyeFaults:
    /^MarsCirce RexExclusive|^AntiMars\w* ?Antipode|Mars.* \+ (Madrasi|Patrouille|Isardam)|(Phantom|Plus).* \+ Isardam|^Phantom.* \+ FaceToFace|Circe \w.* \+ \w+PromSquares/,
  ...(/Super|AprilChess/.test(rule) && { stipulations: ['~1'] }),
  ...(/AntiCirce.*Cage/.test(rule) && { men: 3 }),
});
const variant = (rule: string) => variants(rule, howToTry(rule));

export const trials: Trial[] = [
  rules('Circe, Circe RexInclusive, AntipodeanCirce, PWC, ParrainCirce, CirceAssassin, AntiCirce, men Kamikaze'),
  rules('CageCirce, Circe Volcanic, ImmunChess, GenevaChess, DangerCirce, GhostChess, HauntedChess'),
  rules('PlusChess', { centre: true, faultsWithKings }),
  // Popeye gives a neutral king one move only.
  rules('LostPieces', { neutrals: false }),
  rules('MarsCirce, AntiMarsCirce, PhantomChess', howToTry('')),
  variants('Circe Chameleon S Q R B S, men Frischauf, ParrainCirce LastCapture Black S @, LastCapture White P@'),
  traditionalNames.flatMap(({ name }) => variant(name === 'AprilChess' ? 'AprilChess S P' : name)),
  MEMBERS.flatMap((name) => OPTIONS.flatMap((option) => variant(`${name} ${option}`))),
].flat();

/** Circe and Anticirce with each two options. */
export const pairsOfOptions: Trial[] = CAPTURING.flatMap((name) =>
  OPTIONS.flatMap((one, index) => OPTIONS.slice(index + 1).flatMap((other) => variant(`${name} ${one} ${other}`))),
);
