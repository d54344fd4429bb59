import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules(`Breton, ChameleonChess, KobulKings, AndernachChess, AntiAndernachChess, Sentinelles,
    HaanerChess, men Chameleon, ProteanChess, FrankfurtChess, Football R S, LineChameleonChess,
    RelegationChess, DoubleTibet, Influencer, Anda, AndaInverse, men HalfNeutral, men Anda`),
  rules('NorskSjakk', {
    faultsWithKings: /^Norsk.* \+ .*(Anti(?!pod|Mars)\w*Circe|Koe[Kk]o|Jigger|Contact|Geneva|Immun|Isardam|Leffie|PAD)/,
  }),
  rules('ChameleonPursuit', { memory: true }),
  rules('Volage, men Volage', { memory: true, neutrals: false }),
  rules('EinsteinChess', { fairyPieces: false }),
  // Popeye writes that a neutral king who takes a pawn becomes a king.
  rules('SnekChess', {
    fairyPieces: false,
    kings: 'optional',
    popeyeFaults: /^Snek.* \+ (piece|men (Bul|Dob|Hurdle)|Chinese)/,
  }),
  // Popeye turns the black king white.
  rules('TraitorChess', { kings: 'none', stipulations: ['h~1', 'hx1.5', 'ser-hx2'] }),
  rules('Masand, men Magic', { neutrals: false }),
  variants(`Breton Adverse, Breton Chromatic, Breton PY, Breton Adverse Chromatic, Breton Chromatic PY,
    Breton Adverse PY, ReversalEinsteinChess, AntiEinsteinChess, ChameleonChess Q S R Q, Sentinelles PionAdvers,
    Sentinelles PionNeutre, Sentinelles MaximumWhite 2 MaximumBlack 1, Sentinelles MaximumTotal 3,
    Sentinelles PionAdvers MaximumWhite 2 MaximumTotal 4, Sentinelles ParaSentinelles, Sentinelles Berolina,
    Sentinelles PionAdvers ParaSentinelles MaximumBlack 2, Sentinelles PionNeutre MaximumTotal 2,
    ProteanChess RexExclusive, FrankfurtChess RexExclusive, Football G P, SnekCircleChess, Tibet, MasandGeneralised,
    ChameleonSequence S R Q S, men AndaInverse`),
  variants('men Protean', { popeyeFaults: /men Protean/ }),
  variants('Hypervolage', { neutrals: false }),
].flat();
