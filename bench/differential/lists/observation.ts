import { rules, type Trial, variants } from '../trial.js';
import { NO_CASTLING } from './moves.js';

export const trials: Trial[] = [
  rules(`Madrasi, Madrasi RexInclusive, EiffelChess, Patrouille, Lortap, KoeKo, Isardam, Leffie, AntiKoeko, NewKoeko,
    UltraPatrol, FunctionaryChess, ProvocationChess, CentralChess, SuperGuards, AntiGuards, Woozles, BiHeffalumps,
    MultiCaptures, PartialParalysis, Immobilio, men Paralysing, men Jigger,
    men Functionary, men Uncapturable, men Patrol`),
  rules('CASTChess', NO_CASTLING),
  variants('CASTChess Inverse', NO_CASTLING),
  // Popeye lends no walk of a piece that only a promotion has brought, and that of a queen only now and then.
  rules('TransmissionMenace', { army: 'R B S'.split(' ') }),
  rules('AMU', { stipulations: ['#1', 'h#1', 'ser-#2'] }),
  rules('Disparate, PADChess', { memory: true }),
  variants(`KoeKo Neighbour S, KoeKo Neighbour WE, AntiKoeko Neighbour CA, Isardam TypeB, Isardam RexInclusive, BiWoozles,
    Heffalumps, Woozles RexExclusive, BiWoozles RexExclusive, BiHeffalumps RexExclusive, MultiCaptures White,
    MultiCaptures Black, Immobilio S P K`),
  variants('PADChess Strict, PADChess RexInclusive, PADChess Strict RexInclusive', { memory: true }),
].flat();
