import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules(`Madrasi, Madrasi RexInclusive, EiffelChess, Patrouille, Lortap, KoeKo, Isardam, Leffie, AntiKoeko, NewKoeko,
    UltraPatrol, FunctionaryChess, ProvocationChess, CentralChess, SuperGuards, AntiGuards, Woozles, BiHeffalumps,
    MultiCaptures, CASTChess, PartialParalysis, TransmissionMenace, Immobilio, men Paralysing, men Jigger,
    men Functionary, men Uncapturable, men Patrol`),
  rules('AMU', { stipulations: ['#1', 'h#1', 'ser-#2'] }),
  rules('Disparate, PADChess', { memory: true }),
  variants(`KoeKo Neighbour S, KoeKo Neighbour WE, AntiKoeko Neighbour CA, Isardam TypeB, Isardam RexInclusive, BiWoozles,
    Heffalumps, Woozles RexExclusive, BiWoozles RexExclusive, BiHeffalumps RexExclusive, MultiCaptures White,
    MultiCaptures Black, CASTChess Inverse, Immobilio S P K`),
  variants('PADChess Strict, PADChess RexInclusive, PADChess Strict RexInclusive', { memory: true }),
].flat();
