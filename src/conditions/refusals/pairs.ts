// What the differential run has found of each two kinds of rule.
import type { Refusal } from '../../kit/index.js';
import { CONTRADICTIONS } from './contradictions.js';
import { kinOf, type Pairs } from './kin.js';

const REFUSED_BY_POPEYE: Pairs = {
  Anda: 'Bicolores CirceAssassin ConsequentForcedSquare Magic MagicSquares Masand RoyalDynasty UltraMummer VolageChess',
  AntiCirce: 'Take&MakeChess',
  Bicolores: 'Make&TakeChess',
  CageCirce: 'AntiKoeko KoeKo NewKoeko',
  Chameleon: 'ChameleonChess LineChameleonChess',
  EiffelChess: 'Isardam KingMadrasi Madrasi',
  EinsteinChess: 'Bul Dob HurdleColourChanging PromOnly ProteanChess',
  FaceToFace: 'PointReflection',
  Football: 'NorskSjakk ProteanChess RelegationChess',
  HaanerChess: 'ExchangeCastling Kamikaze',
  HalfNeutral: 'CirceAssassin Magic MagicSquares Masand VolageChess',
  Imitator: 'DangerCirce Leffie',
  Influencer: 'KobulKings SingleBox2 SingleBox3 Snek',
  Isardam: 'KingMadrasi Madrasi',
  KobulKings: 'SingleBox2 SingleBox3 Snek',
  Magic: 'UU',
  NorskSjakk: 'ProteanChess RelegationChess',
  PartialParalysis: 'EiffelChess Imitator Isardam KingMadrasi Madrasi SeriesCapture',
  ProteanChess: 'RelegationChess',
  ReflectiveKings: 'AntiMarsCirce Make&TakeChess MarsCirce PhantomChess PlusChess',
  SeriesCapture: 'BlackChecks EiffelChess GhostChess HauntedChess Make&TakeChess Paralysing Uncapturable',
  SingleBox1: `Bul Dob Influencer KobulKings Leofamily MarineChess PromOnly ProteanChess Snek UltramarineChess
    VaultingKings`,
  Snek: 'SingleBox2 SingleBox3',
  SuperTransmutingKing: `AlphabeticChess AntiMarsCirce Dister DuellistChess FollowMyLeader Make&TakeChess MarsCirce
    Minimummer MustCapture PhantomChess PlusChess SeriesCapture`,
  TransmutedKings: 'AntiMarsCirce Football NorskSjakk PlusChess ProteanChess RelegationChess',
  VaultingKings: `AntiMarsCirce Football Make&TakeChess NorskSjakk PlusChess ProteanChess RelegationChess
    TransmutedKings`,
};

const CRASHING: Pairs = {
  '#C': 'AntiKoeko CageCirce Leffie',
  AntiCirce: 'Anda Masand',
  BackHome: 'CastlingChess ExtinctionChess',
  Bicolores: 'ConsequentForcedSquare',
  CageCirce: 'Breton ExclusiveChess Wormholes',
  ChecklessChess: 'ConsequentForcedSquare UltraMummer',
  CirceAssassin: '#C ContactGridChess Magic',
  DangerCirce: 'BackHome CastlingChess ShieldedKings',
  Dob: 'Snek Wormholes',
  ExclusiveChess: 'BackHome BrunnerChess ConsequentForcedSquare UltraMummer',
  ExtinctionChess: 'Magic',
  F: 'AliceChess BackHome CASTChess CentralChess Woozles',
  Football: 'Bul CageCirce SeriesCapture Wormholes',
  Influencer: 'Kamikaze',
  LostPieces: 'AntiKoeko ExclusiveChess Jigger KoeKo SingleBox1 SuperTransmutingKing TransmutedKings',
  'Make&TakeChess': `AntiGuards BGL BackHome BlackChecks BrunnerChess Bul CastlingChess Dob F GhostChess HauntedChess
    Lortap Patrol ProvocationChess ShieldedKings SuperGuards Uncapturable Woozles`,
  O: 'AliceChess Paralysing',
  PartialParalysis: 'O',
  PowerTransfer: `AntiGuards AntiMarsCirce BGL BackHome CastlingChess Dob GhostChess HauntedChess NoCapture Patrol
    ProvocationChess SeriesCapture ShieldedKings SuperGuards Uncapturable Woozles`,
  RepublicanChess: 'UU Wormholes',
  SeriesCapture: 'AntiKoeko ExtinctionChess ImmunChess NewKoeko PADChess PhantomChess RepublicanChess SingleBox3 Snek',
  Snek: 'TraitorChess',
  TransmissionMenace: `AntiGuards AntiMarsCirce BGL BackHome BichromChess BrunnerChess Bul CastlingChess
    ContactGridChess Dob EdgeMover GhostChess GridChess HauntedChess Imitator Lortap MarsCirce MonochromChess
    NoCapture Patrol Patrouille ProvocationChess SeriesCapture ShieldedKings SuperGuards Take&MakeChess Uncapturable
    Woozles`,
};

/** Some position has another answer than Popeye's, or too few could be compared. */
const UNLIKE: Pairs = {
  '#C': `ActuatedRevolvingBoard ActuatedRevolvingCentre BGL FaceToFace FunctionaryChess Lortap RoyalDynasty
    VogtlaenderChess Woozles`,
  AMU: 'KingMadrasi MAFF MonochromChess',
  ActuatedRevolvingBoard: 'Chameleon FrankfurtChess',
  ActuatedRevolvingCentre: 'AntiKoeko FuddledMen Jigger',
  AliceChess: `AnnanChess AntiMarsCirce Bicolores BlackChecks CageCirce CastlingChess CirceAssassin ExtinctionChess
    FaceToFace Football HauntedChess Imitator Jigger MAFF Magic MarsCirce Masand PartialParalysis RelegationChess
    RepublicanChess RoleExchange Royal RoyalSquare SAT Sentinelles SeriesCapture SingleBox3 StrictSAT`,
  AllInChess: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiCirce BackHome BlackChecks CASTChess CageCirce
    CirceAssassin ConsequentForcedSquare EdgeMover FollowMyLeader GhostChess Imitator MarsCirce MultiCaptures
    PartialParalysis PhantomChess PlusChess SeriesCapture SingleBox2 SingleBox3 Take&MakeChess UU UltraMummer
    VolageChess`,
  Anda: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings Chameleon DarkSide Influencer LineChameleonChess
    Make&TakeChess OscillatingKings RepublicanChess RoyalSquare SuperTransmutingKing SwappingKings Wormholes`,
  AnnanChess: 'Bolero F Woozles',
  AntiKings: 'KingCirce LeseMajeste',
  AntiKoeko: 'OscillatingKings',
  AntiMarsCirce: `ActuatedRevolvingBoard AnnanChess AntiCirce AntiKings AntiKoeko BichromChess CastlingChess
    ChameleonPursuit CirceAssassin ConsequentForcedSquare ContactGridChess Dister EdgeMover ExchangeCastling F
    FaceToFace FuddledMen GenevaChess GridChess Imitator Influencer Jigger KoeKo Leffie Make&TakeChess MonochromChess
    NewKoeko NorskSjakk O PointReflection RoyalDynasty UltraPatrol UltraSchachZwang`,
  BackHome: `CentralChess ChameleonPursuit ChecklessChess CirceAssassin HurdleColourChanging KoeKo SwappingKings
    UltraMummer`,
  Bicaptures: `#C AndernachChess CastlingChess ConsequentForcedSquare DarkSide Immobilio Influencer KingCirce MP
    Make&TakeChess PlusChess RoyalDynasty UltraMummer`,
  Bicolores: 'AMU CASTChess EdgeMover Isardam RepublicanChess UltraMummer',
  BlackChecks: `ActuatedRevolvingBoard AlphabeticChess BGL BackHome BrunnerChess ChecklessChess DuellistChess
    ExchangeCastling ExtinctionChess FollowMyLeader Football ForcedSquare FuddledMen Imitator LosingChess Maximummer
    SynchronMover TraitorChess`,
  Bolero: 'Leofamily',
  Breton: 'AntiCirce LineChameleonChess',
  BrunnerChess: `AntiGuards AntiKoeko Bicaptures Bicolores CASTChess ConsequentForcedSquare ContactGridChess Disparate
    EiffelChess ExtinctionChess F GenevaChess Imitator LineChameleonChess NoPromotion OscillatingKings PADChess
    Patrouille PointReflection PowerTransfer RoyalSquare SingleBox3 UltraMummer UltraPatrol UltraSchachZwang`,
  Bul: `AnnanChess AntiMarsCirce Bicolores Breton BrunnerChess CageCirce CentralChess Chameleon CirceAssassin
    ContactGridChess Disparate Dister EiffelChess Functionary FunctionaryChess GhostChess HaanerChess HalfNeutral Hole
    Imitator Immobilio KingCirce KingMadrasi KoeKo LostPieces Madrasi Minimummer PADChess Paralysing ParrainCirce
    PartialParalysis Pepo PhantomChess PlusChess ReflectiveKings Sentinelles SeriesCapture SingleBox3 Take&MakeChess
    VaultingKings VolageChess`,
  CASTChess: 'CentralChess Imitator RK ReflectiveKings',
  CageCirce: `Anda BGL BackHome BlackChecks Chameleon ChecklessChess CirceAssassin ConsequentForcedSquare Disparate
    ExtinctionChess FrankfurtChess FuddledMen HurdleColourChanging Imitator Immobilio Influencer Isardam
    Make&TakeChess MessignyChess OWU PointReflection ProteanChess SingleBox2 SingleBox3 SuperTransmutingKing
    Take&MakeChess UltraMummer VolageChess`,
  CastlingChess: 'Leofamily MarineChess UltramarineChess',
  CentralChess: 'TransmutedKings',
  Chameleon: 'RelegationChess',
  CirceAssassin: 'AntiKings NoPromotion PowerTransfer VogtlaenderChess',
  ConsequentForcedSquare: `#C AntiKings BackHome CastlingChess CentralChess Disparate GenevaChess KoeKo MAFF NoCapture
    RepublicanChess`,
  ContactGridChess: 'ActuatedRevolvingCentre Breton CentralChess Kamikaze OWU OscillatingKings PADChess',
  DangerCirce: `BichromChess BrunnerChess CASTChess EdgeMover EiffelChess ExtinctionChess FunctionaryChess GenevaChess
    GlasgowChess GridChess HauntedChess HurdleColourChanging Immobilio KingCirce KingMadrasi Make&TakeChess
    MonochromChess Paralysing PartialParalysis Patrol Royal Woozles`,
  Disparate: 'FollowMyLeader',
  Dob: `AndernachChess AnnanChess AntiKings BichromChess Bicolores Bolero BrunnerChess CageCirce CastlingChess
    Chameleon CirceAssassin ContactGridChess DangerCirce Dister EdgeMover ExchangeCastling FrankfurtChess GhostChess
    GridChess HaanerChess HalfNeutral HauntedChess Hole HurdleColourChanging Imitator Influencer Isardam KingCirce
    KoeKo LostPieces Maximummer Minimummer MonochromChess ParrainCirce PartialParalysis Pepo PhantomChess
    PointReflection ReflectiveKings RoleExchange Sentinelles SeriesCapture SuperTransmutingKing Take&MakeChess
    VolageChess Woozles`,
  ExchangeCastling: `AntiAndernachChess AntiKings Bolero ChameleonChess ConsequentForcedSquare Disparate DuellistChess
    FollowMyLeader Football FuddledMen Influencer KingMadrasi Maximummer Minimummer PointReflection PowerTransfer
    SynchronMover UltraMummer UltramarineChess VolageChess Wormholes`,
  ExtinctionChess: `#C Anda AnnanChess AntiKings Bicaptures Bicolores CastlingChess ChecklessChess Disparate
    EinsteinChess ExclusiveChess FaceToFace Football FunctionaryChess GenevaChess HalfNeutral HurdleColourChanging
    Influencer Kamikaze LeseMajeste MP MagicSquares Masand NorskSjakk O PADChess PowerTransfer Snek Take&MakeChess`,
  F: 'KingMadrasi Patrol Take&MakeChess TransmutedKings',
  FaceToFace: 'Bolero CentralChess F Imitator ReflectiveKings Woozles',
  Football: 'EinsteinChess',
  FrankfurtChess: 'Chameleon NoPromotion',
  FuddledMen: 'UltraSchachZwang',
  FunctionaryChess: 'Functionary',
  GenevaChess: 'F NoPromotion',
  GhostChess: 'TraitorChess',
  HalfNeutral: 'DarkSide LineChameleonChess RK',
  HauntedChess: 'TraitorChess',
  HurdleColourChanging: 'Chameleon LosingChess PromOnly RK RoyalDynasty TransmutedKings',
  Imitator: 'ActuatedRevolvingBoard Bolero HalfNeutral MonochromChess',
  Immobilio: 'AMU FreeSquareCirce GhostChess HaanerChess HauntedChess SingleBox2',
  ImmunChess: 'Kamikaze NoPromotion',
  Influencer: `ContactGridChess GlasgowChess HurdleColourChanging Isardam KoeKo Leffie NewKoeko NoCapture
    OscillatingKings PromSquares UltramarineChess`,
  Isardam: 'HauntedChess',
  Jigger: 'Kamikaze OscillatingKings',
  KingCirce: 'ShieldedKings VogtlaenderChess',
  KobulKings: 'Chameleon Patrol ReflectiveKings',
  KoeKo: 'ActuatedRevolvingBoard ActuatedRevolvingCentre OscillatingKings Paralysing SwappingKings',
  Leffie: 'CentralChess Leofamily MarineChess UltramarineChess',
  LineChameleonChess: 'Football',
  LostPieces: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BackHome BlackChecks Breton BrunnerChess
    CageCirce CastlingChess CentralChess ChecklessChess Disparate FreeSquareCirce GenevaChess HurdleColourChanging
    Imitator ImmunChess Influencer KobulKings Leffie LeseMajeste MAFF Madrasi Magic Make&TakeChess Masand NewKoeko OWU
    Paralysing Pepo PowerTransfer ReflectiveKings RepublicanChess RoleExchange RoyalSquare SAT Sentinelles
    SeriesCapture ShieldedKings StrictSAT SwappingKings UU UltraSchachZwang Uncapturable VogtlaenderChess VolageChess
    Wormholes`,
  MAFF: 'ExclusiveChess',
  Magic: `#C AMU AntiKoeko BGL BackHome Bicaptures BrunnerChess CASTChess CageCirce ConsequentForcedSquare
    ContactGridChess Disparate FuddledMen KoeKo Leffie Make&TakeChess MarsCirce Masand MessignyChess NewKoeko
    PartialParalysis PhantomChess PlusChess PowerTransfer ProvocationChess RK SAT SuperTransmutingKing UltraMummer
    Uncapturable`,
  MagicSquares: 'EinsteinChess Football TraitorChess',
  'Make&TakeChess': `ActuatedRevolvingBoard Bolero CirceAssassin ConsequentForcedSquare ExchangeCastling GenevaChess
    NewKoeko NoCapture Paralysing PlusChess RepublicanChess RoyalDynasty SingleBox3 UU UltraMummer`,
  MarsCirce: `ActuatedRevolvingBoard ActuatedRevolvingCentre AnnanChess AntiGuards BichromChess Bolero CASTChess
    CastlingChess ChameleonPursuit Disparate EiffelChess F FaceToFace Functionary FunctionaryChess Imitator KoeKo
    Lortap Make&TakeChess O Paralysing Patrol PointReflection ProvocationChess Snek SuperGuards UltraPatrol Woozles`,
  Masand: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings CASTChess CentralChess Leffie OscillatingKings
    PowerTransfer SwappingKings UltraMummer Uncapturable`,
  MessignyChess: `AnnanChess BackHome Bolero ConsequentForcedSquare Disparate FaceToFace FollowMyLeader MP
    Make&TakeChess PointReflection PowerTransfer RK SynchronMover`,
  MultiCaptures: `AMU AnnanChess AntiKoeko Bul CageCirce CirceAssassin ConsequentForcedSquare DangerCirce Dob
    ExtinctionChess F FuddledMen Immobilio ImmunChess KoeKo LostPieces Magic MarsCirce Masand NewKoeko NorskSjakk O RK
    SAT ShieldedKings StrictSAT UltraMummer`,
  NewKoeko: 'ActuatedRevolvingCentre Kamikaze OscillatingKings',
  NorskSjakk: 'Chameleon FrankfurtChess LineChameleonChess',
  O: '#C AnnanChess BGL CirceAssassin FaceToFace FuddledMen GenevaChess Leffie Masand Take&MakeChess TransmutedKings',
  OscillatingKings: 'DuellistChess',
  PADChess: 'AntiKoeko GhostChess HauntedChess Jigger KoeKo NewKoeko',
  Paralysing: 'LineChameleonChess UltraPatrol',
  PartialParalysis: `AMU AntiGuards AntiMarsCirce Bicolores CASTChess CentralChess ExchangeCastling F FaceToFace
    Functionary FunctionaryChess Lortap MP MarineChess MarsCirce Masand MessignyChess Patrol Patrouille
    PointReflection PowerTransfer RK RepublicanChess SuperTransmutingKing Take&MakeChess UltramarineChess
    VaultingKings Woozles`,
  Patrol: 'Patrouille',
  Pepo: `AntiGuards AntiKings Bicolores Bolero BrunnerChess CentralChess ConsequentForcedSquare EdgeMover
    ExtinctionChess F FrankfurtChess Functionary FunctionaryChess Imitator Jigger KingCirce KobulKings Lortap
    MarsCirce Masand Paralysing Patrol Patrouille ProvocationChess Royal SAT SingleBox1 Snek SuperGuards
    SuperTransmutingKing UltraMummer UltraPatrol Woozles`,
  PhantomChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre AnnanChess AntiGuards AntiKings BackHome CastlingChess
    ConsequentForcedSquare F FollowMyLeader Imitator Leffie LineChameleonChess O PADChess Pepo PointReflection
    PowerTransfer PromSquares RepublicanChess SuperGuards Tibet UltraMummer Woozles Wormholes`,
  PlusChess: `AMU AntiGuards BackHome CastlingChess CirceAssassin ConsequentForcedSquare F FaceToFace
    HurdleColourChanging Imitator Immobilio KingMadrasi Leofamily Masand MustCapture O PADChess RepublicanChess
    UltraMummer`,
  PointReflection: `AMU Bolero CastlingChess Disparate Immobilio Isardam Leffie ReflectiveKings SuperTransmutingKing
    VaultingKings`,
  PowerTransfer: 'Bolero CentralChess GlasgowChess ReflectiveKings SingleBox3 VaultingKings',
  ProteanChess: 'Chameleon MAFF NoPromotion SingleBox2',
  ReflectiveKings: 'F TransmutedKings VaultingKings',
  RepublicanChess: `AntiKings BGL BackHome ChameleonPursuit ChecklessChess ContactGridChess ExclusiveChess
    FrankfurtChess Influencer OWU OscillatingKings PADChess Patrouille UltraMummer UltramarineChess`,
  RoleExchange: `ActuatedRevolvingBoard AlphabeticChess BGL BackHome BlackChecks BrunnerChess CageCirce ChecklessChess
    CirceAssassin ConsequentForcedSquare ExtinctionChess FollowMyLeader HaanerChess Hole Imitator Influencer KoeKo
    MAFF Magic Make&TakeChess OscillatingKings RepublicanChess RoyalSquare StrictSAT SuperTransmutingKing
    SwappingKings UltraMummer`,
  RoyalDynasty: 'Isardam Kamikaze MP ParrainCirce ProteanChess Snek',
  RoyalSquare: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings AntiKoeko BGL Bicolores FollowMyLeader
    HalfNeutral Jigger Masand RepublicanChess UU Uncapturable VolageChess`,
  SAT: `#C Anda BGL BackHome CastlingChess ConsequentForcedSquare Disparate FaceToFace Masand PartialParalysis
    RepublicanChess Royal RoyalSquare SuperGuards Uncapturable Wormholes`,
  SeriesCapture: `AMU ActuatedRevolvingCentre AntiCirce Bicaptures CastlingChess ChameleonPursuit CirceAssassin
    Disparate FuddledMen Functionary GenevaChess Influencer Isardam Leffie LineChameleonChess ParrainCirce
    RoyalDynasty SingleBox1 UU UltraSchachZwang UltramarineChess`,
  SingleBox2: 'EinsteinChess',
  SingleBox3: 'Disparate EinsteinChess LosingChess ProteanChess Woozles',
  Snek: 'LosingChess MarineChess',
  StrictSAT: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiKings BGL BackHome Bicolores BlackChecks
    ConsequentForcedSquare Disparate FaceToFace HaanerChess Masand PartialParalysis Pepo ProvocationChess
    RepublicanChess RoyalSquare Uncapturable VogtlaenderChess`,
  SuperGuards: 'Royal',
  SuperTransmutingKing: `AndernachChess AntiAndernachChess BackHome Breton ChameleonChess DarkSide F FrankfurtChess
    Immobilio Influencer MAFF MagicSquares O Paralysing ProteanChess ReflectiveKings RelegationChess RoyalDynasty
    Take&MakeChess VolageChess Wormholes`,
  TraitorChess: 'AndernachChess AntiAndernachChess ChameleonPursuit DarkSide Tibet',
  TransmissionMenace: `#C AnnanChess Bolero Breton CASTChess CirceAssassin DangerCirce ExchangeCastling
    ExtinctionChess F MP Magic Make&TakeChess MarineChess MessignyChess MultiCaptures NorskSjakk O PartialParalysis
    PromSquares ProteanChess ReflectiveKings RepublicanChess RoyalSquare SAT Sentinelles StrictSAT
    SuperTransmutingKing TransmutedKings UU UltramarineChess VaultingKings`,
  TransmutedKings: 'Snek',
  UU: 'Take&MakeChess',
  UltraMummer: '#C AntiKings CentralChess GenevaChess KoeKo MAFF',
  UltramarineChess: `ChecklessChess KobulKings ProteanChess ReflectiveKings RelegationChess RoyalDynasty Sentinelles
    Snek TransmutedKings VaultingKings`,
  VolageChess: 'Immobilio RoyalDynasty',
  Woozles: 'AMU',
  Wormholes: `ActuatedRevolvingCentre Breton EiffelChess FrankfurtChess FreeSquareCirce GenevaChess GhostChess
    HaanerChess HauntedChess ImmunChess Leofamily ProteanChess RelegationChess Sentinelles Tibet VolageChess`,
};

type Grounds =
  { reason: 'popeyeRefuses' | 'unlikePopeye' } | { reason: 'popeyeCrashes' | 'popeyeInconsistent'; example: string };

const rowsOf = (pairs: Pairs, grounds: Grounds): Refusal[] =>
  Object.entries(pairs).map(([name, partners]) => ({
    ...grounds,
    rule: kinOf(name),
    // Spelt out only for a rule in play, as all of them would slow every start.
    get with() {
      return kinOf(partners);
    },
  }));

export const refusals: readonly Refusal[] = [
  ...rowsOf(REFUSED_BY_POPEYE, { reason: 'popeyeRefuses' }),
  ...rowsOf(CRASHING, { reason: 'popeyeCrashes', example: 'It crashes, or never ends, in many random positions.' }),
  ...CONTRADICTIONS.flatMap(({ example, pairs }) => rowsOf(pairs, { reason: 'popeyeInconsistent', example })),
  ...rowsOf(UNLIKE, { reason: 'unlikePopeye' }),
];
