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
  Bicolores: 'ConsequentForcedSquare UltraMummer',
  Breton: 'AntiCirce',
  BrunnerChess: 'DangerCirce Magic PowerTransfer',
  Bul: 'Breton',
  CageCirce: 'Breton ExclusiveChess Wormholes',
  ChecklessChess: 'ConsequentForcedSquare UltraMummer',
  CirceAssassin: '#C ContactGridChess Magic',
  DangerCirce: 'BackHome CastlingChess ShieldedKings',
  Dob: 'Snek Wormholes',
  ExclusiveChess: 'BackHome BrunnerChess ConsequentForcedSquare UltraMummer',
  ExtinctionChess: 'Magic Snek',
  F: `AliceChess BackHome CASTChess CentralChess PartialParalysis Patrol Pepo Take&MakeChess TransmissionMenace
    TransmutedKings Woozles`,
  Football: 'Bul CageCirce SeriesCapture Wormholes',
  Influencer: 'Kamikaze',
  Leffie: 'LostPieces',
  LosingChess: 'Snek',
  LostPieces: 'AntiKoeko ExclusiveChess Jigger KoeKo SingleBox1 SuperTransmutingKing TransmutedKings',
  Magic: 'AntiKoeko ContactGridChess KoeKo Leffie Make&TakeChess NewKoeko',
  'Make&TakeChess': `AntiGuards AntiMarsCirce BGL BackHome BlackChecks BrunnerChess Bul CastlingChess Dob F GhostChess
    HauntedChess Lortap Patrol ProvocationChess ShieldedKings SuperGuards Uncapturable Woozles`,
  NewKoeko: 'LostPieces',
  O: 'AliceChess Paralysing Take&MakeChess',
  PartialParalysis: 'O',
  Pepo: 'Snek',
  PowerTransfer: `AntiGuards AntiMarsCirce BGL BackHome CastlingChess Dob GhostChess HauntedChess NoCapture Patrol
    ProvocationChess SeriesCapture ShieldedKings SuperGuards Uncapturable Woozles`,
  RepublicanChess: 'UU Wormholes',
  RoyalDynasty: 'Snek',
  SeriesCapture: 'AntiKoeko ExtinctionChess ImmunChess NewKoeko PADChess PhantomChess RepublicanChess SingleBox3 Snek',
  Snek: 'MarsCirce TraitorChess TransmutedKings',
  TransmissionMenace: `AntiGuards AntiMarsCirce BGL BackHome BichromChess BrunnerChess Bul CastlingChess
    ContactGridChess Dob EdgeMover GhostChess GridChess HauntedChess Imitator Lortap MarsCirce MonochromChess
    NoCapture Patrol Patrouille ProvocationChess SeriesCapture ShieldedKings SuperGuards Take&MakeChess Uncapturable
    Woozles`,
  Wormholes: 'FreeSquareCirce',
};

/** Some position has another answer than Popeye's, or too few could be compared. */
const UNLIKE: Pairs = {
  '#C': `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BGL FaceToFace FunctionaryChess Lortap RK
    RoyalDynasty VogtlaenderChess Woozles`,
  AMU: 'ExclusiveChess GridChess KingMadrasi MAFF MonochromChess',
  ActuatedRevolvingBoard: 'Chameleon FrankfurtChess',
  ActuatedRevolvingCentre: 'AntiKoeko FuddledMen Jigger',
  AliceChess: `AnnanChess AntiMarsCirce Bicolores BlackChecks CageCirce CirceAssassin ExtinctionChess FaceToFace
    Football HauntedChess MAFF Magic Masand PartialParalysis ReflectiveKings RelegationChess RepublicanChess
    RoleExchange Royal RoyalSquare SAT Sentinelles SingleBox3 StrictSAT`,
  AllInChess: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiCirce BackHome BlackChecks CASTChess CageCirce
    CirceAssassin ConsequentForcedSquare EdgeMover FollowMyLeader GhostChess Imitator MarsCirce MultiCaptures
    PartialParalysis PhantomChess PlusChess SeriesCapture SingleBox2 SingleBox3 Take&MakeChess UU UltraMummer
    VolageChess`,
  Anda: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings Chameleon DarkSide Influencer LineChameleonChess
    Make&TakeChess OscillatingKings RepublicanChess RoyalSquare SuperGuards SuperTransmutingKing SwappingKings
    Wormholes`,
  AnnanChess: 'Bolero F Woozles',
  AntiKings: 'KingCirce LeseMajeste',
  AntiKoeko: 'OscillatingKings',
  AntiMarsCirce: `ActuatedRevolvingBoard AnnanChess AntiCirce AntiKings BichromChess CastlingChess ChameleonPursuit
    ConsequentForcedSquare Dister EdgeMover ExchangeCastling F FaceToFace FuddledMen GridChess Influencer KoeKo
    MonochromChess NewKoeko NorskSjakk O ParrainCirce PointReflection RoyalDynasty UltraPatrol UltraSchachZwang`,
  BackHome: `ChameleonPursuit ChecklessChess CirceAssassin Disparate HurdleColourChanging KoeKo NewKoeko ParrainCirce
    RepublicanChess SwappingKings UltraMummer`,
  Bicaptures: `#C AndernachChess CastlingChess ConsequentForcedSquare DarkSide FollowMyLeader Immobilio Influencer
    KingCirce MP Make&TakeChess PlusChess RoyalDynasty UltraMummer`,
  Bicolores: 'AMU AntiKoeko CASTChess EdgeMover Isardam RepublicanChess',
  BlackChecks: `ActuatedRevolvingBoard AlphabeticChess BGL BackHome ChecklessChess DuellistChess ExchangeCastling
    FollowMyLeader Football ForcedSquare FuddledMen Imitator LosingChess Maximummer SynchronMover TraitorChess`,
  Bolero: 'Leofamily',
  Breton: 'LineChameleonChess',
  BrunnerChess: `AntiGuards AntiKoeko Bicolores BlackChecks CASTChess CentralChess ConsequentForcedSquare
    ContactGridChess Disparate EiffelChess F GenevaChess Imitator LineChameleonChess NoPromotion OscillatingKings
    PADChess Patrouille RoyalDynasty RoyalSquare SingleBox1 SingleBox3 UltraMummer UltraPatrol UltraSchachZwang`,
  Bul: `AntiAndernachChess Bicolores BrunnerChess CageCirce CentralChess Chameleon CirceAssassin ContactGridChess
    Disparate Dister EiffelChess Functionary FunctionaryChess GhostChess HaanerChess HalfNeutral Hole Imitator
    Immobilio KingCirce KingMadrasi KoeKo LostPieces Madrasi Magic Masand Minimummer NoPromotion PADChess Paralysing
    ParrainCirce PartialParalysis Pepo PhantomChess ReflectiveKings Sentinelles SeriesCapture SingleBox3
    Take&MakeChess VaultingKings VolageChess`,
  CASTChess: 'AntiAndernachChess CentralChess HaanerChess Imitator RK ReflectiveKings',
  CageCirce: `Anda BGL BackHome BlackChecks Chameleon ChecklessChess CirceAssassin ConsequentForcedSquare Disparate
    ExtinctionChess FrankfurtChess FuddledMen HurdleColourChanging Imitator Immobilio Influencer Isardam
    Make&TakeChess MessignyChess OWU PointReflection ProteanChess SingleBox2 SingleBox3 SuperTransmutingKing
    Take&MakeChess UltraMummer VolageChess`,
  CastlingChess: 'AnnanChess FuddledMen Leofamily MarineChess UltramarineChess',
  CentralChess: '#C FaceToFace FuddledMen Isardam Leffie Paralysing PowerTransfer TransmutedKings',
  Chameleon: 'ProteanChess RelegationChess',
  ChecklessChess: 'OWU',
  CirceAssassin: 'AntiKings NoPromotion PowerTransfer VogtlaenderChess',
  ConsequentForcedSquare: `#C AntiKings AntiKoeko BackHome CastlingChess GenevaChess KoeKo MAFF NewKoeko NoCapture
    RepublicanChess`,
  ContactGridChess: 'ActuatedRevolvingCentre Breton CentralChess Kamikaze OWU OscillatingKings PADChess',
  DangerCirce: `BichromChess CASTChess CirceAssassin EdgeMover EiffelChess ExtinctionChess FunctionaryChess
    GenevaChess GlasgowChess GridChess HauntedChess HurdleColourChanging Immobilio KingCirce KingMadrasi
    Make&TakeChess MonochromChess Paralysing PartialParalysis Patrol Royal UltraPatrol Woozles`,
  Disparate: 'FollowMyLeader',
  Dob: `AndernachChess AnnanChess AntiKings BichromChess Bicolores Bolero CageCirce CastlingChess Chameleon
    CirceAssassin ContactGridChess DangerCirce Dister EdgeMover ExchangeCastling FrankfurtChess GhostChess GridChess
    HaanerChess HalfNeutral HauntedChess Hole HurdleColourChanging Imitator Influencer Isardam KingCirce KoeKo
    LostPieces Masand Maximummer Minimummer MonochromChess ParrainCirce PartialParalysis Pepo PhantomChess
    PointReflection ReflectiveKings RoleExchange Sentinelles SeriesCapture SuperTransmutingKing Take&MakeChess
    VolageChess Woozles`,
  EdgeMover: 'ShieldedKings',
  ExchangeCastling: `AnnanChess AntiAndernachChess AntiKings Bolero ChameleonChess ConsequentForcedSquare Disparate
    DuellistChess FollowMyLeader Football FuddledMen Influencer KingMadrasi Maximummer Minimummer PointReflection
    PowerTransfer SynchronMover UltraMummer UltramarineChess VolageChess`,
  ExclusiveChess: 'MAFF',
  ExtinctionChess: `#C Anda AnnanChess AntiKings Bicaptures Bicolores BlackChecks CastlingChess CentralChess
    ChecklessChess Disparate EinsteinChess ExchangeCastling ExclusiveChess FaceToFace Football FunctionaryChess
    GenevaChess HalfNeutral HurdleColourChanging Imitator Influencer Kamikaze LeseMajeste MP MagicSquares Masand
    NorskSjakk O PADChess PowerTransfer Take&MakeChess`,
  F: 'AMU KingMadrasi',
  FaceToFace: 'Bolero F ReflectiveKings Woozles',
  Football: 'EinsteinChess',
  FrankfurtChess: 'Chameleon NoPromotion',
  FuddledMen: 'ExclusiveChess UltraSchachZwang',
  FunctionaryChess: 'Functionary',
  GenevaChess: 'F NoPromotion Take&MakeChess',
  GhostChess: 'TraitorChess',
  HalfNeutral: 'DarkSide LineChameleonChess SuperGuards',
  HauntedChess: 'TraitorChess',
  HurdleColourChanging: 'Chameleon Leofamily LosingChess PromOnly RK RoyalDynasty TransmutedKings',
  Imitator: 'ActuatedRevolvingBoard ExclusiveChess FaceToFace HalfNeutral MonochromChess',
  Immobilio: 'AMU FreeSquareCirce GhostChess HaanerChess HauntedChess SingleBox2',
  ImmunChess: 'Kamikaze NoPromotion OWU',
  Influencer: `ContactGridChess GlasgowChess GridChess HurdleColourChanging Isardam KoeKo Leffie NewKoeko NoCapture
    OscillatingKings PromSquares RepublicanChess UltramarineChess`,
  Isardam: 'HauntedChess',
  Jigger: 'Kamikaze OscillatingKings',
  KingCirce: 'LeseMajeste ShieldedKings VogtlaenderChess',
  KobulKings: 'Chameleon Patrol ReflectiveKings',
  KoeKo: 'ActuatedRevolvingBoard ActuatedRevolvingCentre OscillatingKings Paralysing SwappingKings',
  Leffie: 'Leofamily MarineChess UltramarineChess',
  LineChameleonChess: 'Football',
  LostPieces: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BackHome BlackChecks Breton BrunnerChess
    CageCirce CastlingChess CentralChess ChecklessChess ContactGridChess Disparate FreeSquareCirce GenevaChess
    HurdleColourChanging Imitator ImmunChess Influencer KobulKings LeseMajeste MAFF Madrasi Magic Make&TakeChess
    Masand OWU Paralysing Pepo PowerTransfer ReflectiveKings RepublicanChess RoleExchange RoyalSquare SAT Sentinelles
    ShieldedKings StrictSAT UU UltraSchachZwang Uncapturable VogtlaenderChess VolageChess`,
  MAFF: 'OWU',
  Magic: `#C AMU BGL BackHome Bicaptures CASTChess CageCirce ConsequentForcedSquare Disparate FuddledMen MarsCirce
    Masand MessignyChess PartialParalysis PlusChess PowerTransfer ProvocationChess RK SAT SuperTransmutingKing
    UltraMummer Uncapturable`,
  MagicSquares: 'EinsteinChess Football TraitorChess',
  'Make&TakeChess': `ActuatedRevolvingBoard Bolero CirceAssassin ConsequentForcedSquare ExchangeCastling GenevaChess
    Leffie NewKoeko NoCapture Paralysing PlusChess RepublicanChess RoyalDynasty SingleBox3 UU UltraMummer`,
  MarsCirce: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiGuards BichromChess Bolero CASTChess CastlingChess
    ChameleonPursuit Disparate EiffelChess F Functionary Lortap Make&TakeChess O Paralysing Patrol PointReflection
    ProvocationChess SuperGuards UltraPatrol Woozles`,
  Masand: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings CASTChess CentralChess Leffie O
    OscillatingKings PowerTransfer SwappingKings UltraMummer Uncapturable`,
  MessignyChess: `AnnanChess BackHome Bolero ConsequentForcedSquare Disparate FollowMyLeader MP
    Make&TakeChess Masand PartialParalysis PointReflection PowerTransfer RK SynchronMover TraitorChess`,
  MultiCaptures: `AMU AnnanChess Bul CageCirce CirceAssassin ConsequentForcedSquare DangerCirce Dob ExtinctionChess F
    FuddledMen ImmunChess LostPieces Magic MarsCirce Masand NorskSjakk O RK SAT ShieldedKings SingleBox1 StrictSAT
    UltraSchachZwang`,
  NewKoeko: 'ActuatedRevolvingCentre Kamikaze OscillatingKings',
  NorskSjakk: 'Chameleon FrankfurtChess LineChameleonChess',
  O: '#C AnnanChess BGL CirceAssassin FuddledMen GenevaChess Leffie TransmutedKings',
  OscillatingKings: 'DuellistChess',
  PADChess: 'AntiKoeko GhostChess HauntedChess Jigger KoeKo NewKoeko NoPromotion',
  Paralysing: 'ExclusiveChess LineChameleonChess UltraPatrol',
  PartialParalysis: `AMU AntiGuards AntiMarsCirce Bicolores CASTChess ExchangeCastling FaceToFace Lortap MarsCirce
    Masand Patrol Patrouille PointReflection PowerTransfer RK RepublicanChess SuperTransmutingKing Take&MakeChess
    VaultingKings Woozles`,
  Patrol: 'Patrouille',
  Pepo: `AntiGuards AntiKings Bicolores Bolero BrunnerChess CentralChess ConsequentForcedSquare EdgeMover
    ExtinctionChess FrankfurtChess Functionary FunctionaryChess GenevaChess Imitator Jigger KingCirce KobulKings
    Lortap MarsCirce Masand Paralysing Patrol Patrouille ProvocationChess Royal SAT SingleBox1 StrictSAT SuperGuards
    SuperTransmutingKing UltraMummer UltraPatrol Woozles`,
  PhantomChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiGuards AntiKings CastlingChess
    ConsequentForcedSquare F FollowMyLeader Leffie LineChameleonChess LostPieces Magic O PADChess Pepo PowerTransfer
    PromSquares RepublicanChess RoyalSquare SuperGuards Tibet Wormholes`,
  PlusChess: `AMU CastlingChess ConsequentForcedSquare F FuddledMen HurdleColourChanging Imitator Immobilio Leofamily
    Masand MustCapture O RepublicanChess UltraMummer`,
  PointReflection: 'AMU Bolero CastlingChess Isardam Leffie ReflectiveKings VaultingKings',
  PowerTransfer: 'Bolero GlasgowChess ReflectiveKings SingleBox3 VaultingKings',
  ProteanChess: 'MAFF NoPromotion SingleBox2',
  ReflectiveKings: 'F TransmutedKings VaultingKings',
  RepublicanChess: `AntiKings BGL ChameleonPursuit ChecklessChess ContactGridChess ExclusiveChess FrankfurtChess OWU
    OscillatingKings PADChess Patrouille UltraMummer UltramarineChess`,
  RoleExchange: `ActuatedRevolvingBoard AlphabeticChess BGL BackHome BlackChecks CageCirce ChecklessChess
    CirceAssassin ConsequentForcedSquare ExtinctionChess FollowMyLeader HaanerChess Hole HurdleColourChanging Imitator
    Influencer KoeKo MAFF Magic Make&TakeChess OscillatingKings RepublicanChess RoyalSquare StrictSAT
    SuperTransmutingKing SwappingKings UltraMummer`,
  RoyalDynasty: 'Isardam Kamikaze KobulKings MP ParrainCirce ProteanChess UltramarineChess',
  RoyalSquare: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings AntiKoeko BGL Bicolores FollowMyLeader
    HalfNeutral Jigger Masand RepublicanChess UU Uncapturable VolageChess`,
  SAT: `#C Anda BGL BackHome ConsequentForcedSquare Disparate FaceToFace Masand PartialParalysis RepublicanChess
    RoyalSquare SuperGuards Uncapturable Wormholes`,
  SeriesCapture: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiCirce Bicaptures CastlingChess
    ChameleonPursuit CirceAssassin Disparate FuddledMen Functionary GenevaChess Influencer Isardam Leffie
    LineChameleonChess ParrainCirce PlusChess RoyalDynasty SingleBox1 UU UltraSchachZwang UltramarineChess Wormholes`,
  SingleBox2: 'EinsteinChess',
  SingleBox3: 'Disparate EinsteinChess LosingChess MonochromChess ProteanChess Woozles',
  Snek: 'MarineChess',
  StrictSAT: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiKings BGL BackHome Bicolores BlackChecks
    ConsequentForcedSquare Disparate FaceToFace HaanerChess Masand PartialParalysis ProvocationChess RepublicanChess
    RoyalSquare Uncapturable VogtlaenderChess`,
  SuperGuards: 'Royal',
  SuperTransmutingKing: `AndernachChess AntiAndernachChess AntiKings BackHome Breton ChameleonChess DarkSide F
    FrankfurtChess Immobilio Influencer Kamikaze MAFF MagicSquares O Paralysing PointReflection ProteanChess RK
    ReflectiveKings RelegationChess RoyalDynasty Take&MakeChess VolageChess Wormholes`,
  TraitorChess: 'AndernachChess AntiAndernachChess ChameleonPursuit DarkSide Tibet',
  TransmissionMenace: `#C Bolero Breton CASTChess CirceAssassin DangerCirce ExchangeCastling ExtinctionChess MP Magic
    Make&TakeChess MarineChess MessignyChess MultiCaptures NorskSjakk O PromSquares ProteanChess ReflectiveKings
    RepublicanChess RoyalSquare SAT Sentinelles StrictSAT SuperTransmutingKing TransmutedKings UU UltramarineChess
    VaultingKings`,
  UU: 'Take&MakeChess',
  UltraMummer: '#C AntiKings AntiKoeko ContactGridChess GenevaChess KoeKo MAFF NoCapture',
  UltramarineChess: `ChecklessChess KobulKings ProteanChess ReflectiveKings RelegationChess Sentinelles Snek
    TransmutedKings VaultingKings`,
  VolageChess: 'ChameleonPursuit Immobilio LineChameleonChess RoyalDynasty',
  Woozles: 'AMU',
  Wormholes: `ActuatedRevolvingCentre AntiCirce Chameleon EiffelChess FrankfurtChess FunctionaryChess GenevaChess
    GhostChess HaanerChess HauntedChess ImmunChess Leofamily ProteanChess RelegationChess Sentinelles Tibet
    VolageChess VolcanicCirce`,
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
