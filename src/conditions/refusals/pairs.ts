// What the differential run has found of each two kinds of rule. A pair stands under one of its two names.
import type { Refusal } from '../../kit/index.js';
import { kinOf } from './kin.js';

const REFUSED_BY_POPEYE = {
  Anda: `Bicolores CirceAssassin ConsequentForcedSquare Magic MagicSquares Masand RoyalDynasty
    UltraMummer VolageChess`,
  AntiCirce: 'Take&MakeChess',
  Bicolores: 'Make&TakeChess',
  CageCirce: 'AntiKoeko KoeKo NewKoeko',
  Chameleon: 'ChameleonChess LineChameleonChess',
  EiffelChess: 'Isardam KingMadrasi Madrasi',
  EinsteinChess: 'Bul Dob HurdleColourChanging PromOnly ProteanChess',
  FaceToFace: 'PointReflection',
  Football: 'NorskSjakk ProteanChess RelegationChess',
  HaanerChess: 'ExchangeCastling Kamikaze',
  HalfNeutral: 'CirceAssassin Magic MagicSquares Masand',
  Imitator: 'DangerCirce Leffie',
  Influencer: 'KobulKings SingleBox2 SingleBox3 Snek',
  Isardam: 'KingMadrasi Madrasi',
  KobulKings: 'SingleBox2 SingleBox3 Snek',
  NorskSjakk: 'ProteanChess RelegationChess',
  PartialParalysis: 'EiffelChess Imitator Isardam KingMadrasi Madrasi SeriesCapture',
  ProteanChess: 'RelegationChess',
  ReflectiveKings: 'AntiMarsCirce Make&TakeChess MarsCirce PhantomChess PlusChess',
  SeriesCapture: 'BlackChecks EiffelChess GhostChess HauntedChess Make&TakeChess',
  SingleBox1: `Bul Dob Influencer KobulKings Leofamily MarineChess PromOnly ProteanChess Snek
    UltramarineChess VaultingKings`,
  Snek: 'SingleBox2 SingleBox3',
  SuperTransmutingKing: `AlphabeticChess AntiMarsCirce Dister DuellistChess FollowMyLeader Make&TakeChess
    MarsCirce Minimummer MustCapture PhantomChess PlusChess SeriesCapture`,
  TransmutedKings: 'AntiMarsCirce Football NorskSjakk PlusChess ProteanChess RelegationChess',
  VaultingKings: `AntiMarsCirce Football Make&TakeChess NorskSjakk PlusChess ProteanChess RelegationChess
    TransmutedKings`,
};

const CRASHING = {
  '#C': 'AntiKoeko CageCirce Leffie',
  AntiCirce: 'Anda Masand',
  Bicolores: 'ConsequentForcedSquare',
  CageCirce: 'Wormholes',
  DangerCirce: 'BackHome CastlingChess ShieldedKings',
  Dob: 'Snek Wormholes',
  ExclusiveChess: 'BackHome BrunnerChess',
  ExtinctionChess: 'Magic',
  F: 'AliceChess BackHome CASTChess CentralChess Woozles',
  Football: 'Bul CageCirce SeriesCapture Wormholes',
  Influencer: 'Kamikaze',
  LostPieces: 'AntiKoeko ExclusiveChess Jigger KoeKo SingleBox1 SuperTransmutingKing TransmutedKings',
  'Make&TakeChess': `AntiGuards BGL BackHome BrunnerChess Bul CastlingChess Dob F GhostChess HauntedChess
    Lortap Patrol ProvocationChess ShieldedKings SuperGuards Woozles`,
  O: 'AliceChess Paralysing',
  PowerTransfer: `AntiGuards AntiMarsCirce BGL BackHome CastlingChess Dob GhostChess HauntedChess
    NoCapture Patrol ProvocationChess SeriesCapture ShieldedKings SuperGuards Uncapturable Woozles`,
  SeriesCapture: 'ExtinctionChess PhantomChess Snek',
  Snek: 'TraitorChess',
  TransmissionMenace: `AntiGuards BGL BackHome BichromChess BrunnerChess Bul CastlingChess ContactGridChess Dob
    EdgeMover GhostChess GridChess HauntedChess Imitator Lortap MarsCirce MonochromChess NoCapture Patrol Patrouille
    ProvocationChess SeriesCapture ShieldedKings SuperGuards Take&MakeChess Woozles`,
};

/** Some position has another answer than Popeye's, here or with most rules that are like one of the two. */
const UNLIKE = {
  '#C': 'AntiKings BGL FaceToFace Lortap VogtlaenderChess Woozles',
  AMU: 'KingMadrasi',
  ActuatedRevolvingBoard: `#C AntiKoeko Chameleon ChameleonChess ContactGridChess FrankfurtChess FuddledMen
    Imitator Influencer Jigger Masand NewKoeko OscillatingKings ProteanChess Snek SwappingKings Tibet`,
  ActuatedRevolvingCentre: `#C AntiKoeko Chameleon ContactGridChess FuddledMen Imitator Influencer Jigger Masand
    NewKoeko OscillatingKings Snek SwappingKings Tibet Wormholes`,
  AliceChess: `Anda AnnanChess AntiGuards AntiKoeko AntiMarsCirce Bicaptures Bicolores BlackChecks Breton
    BrunnerChess Bul CageCirce CastlingChess CentralChess CirceAssassin ConsequentForcedSquare ContactGridChess
    DangerCirce Dob ExchangeCastling ExtinctionChess FaceToFace Football Functionary FunctionaryChess GenevaChess
    GhostChess HaanerChess HauntedChess Imitator Immobilio ImmunChess Isardam Jigger Kamikaze KobulKings KoeKo
    Leffie Lortap LosingChess Magic Make&TakeChess MarsCirce Masand NewKoeko OscillatingKings PADChess
    PartialParalysis Patrol Patrouille PhantomChess PlusChess PointReflection PowerTransfer PromSquares
    ProvocationChess RelegationChess RepublicanChess RoleExchange Royal RoyalSquare SAT Sentinelles SeriesCapture
    StrictSAT SuperGuards SwappingKings UltraMummer UltraPatrol VolageChess Woozles`,
  AllInChess: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AndernachChess
    AntiAndernachChess AntiCirce AntiGuards AntiMarsCirce BGL BackHome Bicaptures BlackChecks Breton BrunnerChess
    CASTChess CageCirce CastlingChess CentralChess Chameleon ChameleonChess ChameleonPursuit ChecklessChess Circe
    CirceAssassin ConsequentForcedSquare DangerCirce DarkSide Disparate EdgeMover EinsteinChess ExchangeCastling
    FollowMyLeader Football FreeSquareCirce FuddledMen Functionary FunctionaryChess GenevaChess GhostChess
    GlasgowChess HalfNeutral HauntedChess Imitator ImmunChess Influencer Isardam Jigger Kamikaze KingCirce
    KingMadrasi KobulKings Leffie Lortap LosingChess LostPieces MarsCirce MessignyChess MultiCaptures NoCapture
    NoPromotion OscillatingKings PADChess Patrol Patrouille PhantomChess PlusChess PointReflection PromSquares
    ProvocationChess RelegationChess RoleExchange RoyalDynasty SAT Sentinelles SeriesCapture SingleBox1 SingleBox2
    SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings Take&MakeChess Tibet TraitorChess UU
    UltraMummer UltraPatrol VogtlaenderChess VolageChess VolcanicCirce Woozles`,
  Anda: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BGL BackHome CASTChess
    CentralChess DarkSide FuddledMen GenevaChess ImmunChess Influencer KingCirce KobulKings LineChameleonChess
    OscillatingKings PowerTransfer RK RepublicanChess Snek SwappingKings Wormholes`,
  AnnanChess: 'Woozles',
  AntiCirce: 'Tibet',
  AntiKings: 'LeseMajeste',
  AntiKoeko: 'ContactGridChess NewKoeko OscillatingKings PADChess SwappingKings Take&MakeChess',
  AntiMarsCirce: `ActuatedRevolvingBoard ActuatedRevolvingCentre AnnanChess AntiCirce AntiKings AntiKoeko BackHome
    BichromChess BrunnerChess CASTChess CastlingChess ChameleonPursuit CirceAssassin ConsequentForcedSquare
    ContactGridChess Dister EdgeMover EinsteinChess ExchangeCastling ExtinctionChess F FaceToFace FollowMyLeader
    FuddledMen GenevaChess GridChess Imitator ImmunChess Influencer Jigger KingCirce KoeKo Leffie Leofamily
    Make&TakeChess MessignyChess MonochromChess NewKoeko NorskSjakk O PADChess PartialParalysis PointReflection
    RoleExchange SingleBox1 SuperGuards UltraMummer UltraPatrol UltraSchachZwang`,
  BackHome: `CastlingChess CentralChess ChameleonPursuit ChecklessChess CirceAssassin
    ConsequentForcedSquare HurdleColourChanging Immobilio Masand OscillatingKings ReflectiveKings SwappingKings
    TransmutedKings UltraMummer VaultingKings`,
  Bicaptures: `#C AndernachChess CASTChess ConsequentForcedSquare DarkSide EiffelChess FaceToFace
    FreeSquareCirce Functionary FunctionaryChess Immobilio Influencer KingMadrasi MP Madrasi Paralysing RK
    ReflectiveKings TransmutedKings UltraMummer VaultingKings`,
  Bicolores: `AMU AntiGuards BrunnerChess CASTChess CageCirce CentralChess ContactGridChess Disparate
    EdgeMover ExclusiveChess ExtinctionChess Functionary FunctionaryChess GenevaChess HauntedChess Immobilio
    ImmunChess Influencer Isardam KobulKings KoeKo Leffie Lortap PADChess Paralysing Patrol Patrouille Pepo
    PowerTransfer ProvocationChess RepublicanChess RoyalSquare SAT ShieldedKings SuperGuards Take&MakeChess
    UltraMummer UltraPatrol VaultingKings VogtlaenderChess Woozles`,
  BlackChecks: `ActuatedRevolvingBoard ActuatedRevolvingCentre AlphabeticChess AntiAndernachChess
    AntiCirce AntiKoeko BGL BackHome BichromChess Bicolores BrunnerChess Chameleon ChecklessChess CirceAssassin
    ContactGridChess DuellistChess EdgeMover ExchangeCastling ExtinctionChess FollowMyLeader Football ForcedSquare
    FuddledMen GenevaChess GridChess HalfNeutral Imitator ImmunChess Isardam Jigger KingCirce KoeKo Leffie
    LosingChess LostPieces Make&TakeChess Maximummer MonochromChess NewKoeko PADChess RoleExchange SAT SingleBox1
    SingleBox2 SingleBox3 SynchronMover TraitorChess VolageChess`,
  Bolero: 'AnnanChess FaceToFace Imitator Leofamily PowerTransfer',
  Breton: `AntiCirce AntiKoeko ContactGridChess DarkSide Football FrankfurtChess GhostChess HauntedChess Jigger
    LineChameleonChess NewKoeko ProteanChess VolageChess`,
  BrunnerChess: `Anda AntiGuards AntiKings AntiKoeko Bicaptures Breton CASTChess ConsequentForcedSquare
    ContactGridChess Disparate ExtinctionChess F GenevaChess GhostChess HauntedChess Imitator ImmunChess Isardam
    Jigger KingCirce KoeKo Leffie LineChameleonChess NewKoeko NorskSjakk O OscillatingKings PADChess Pepo
    PointReflection PowerTransfer RoyalSquare SAT SingleBox2 SingleBox3 SuperTransmutingKing SwappingKings
    UltraMummer UltraSchachZwang`,
  Bul: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AndernachChess AnnanChess AntiKings
    AntiMarsCirce Bicaptures Bicolores BlackChecks Bolero Breton BrunnerChess CageCirce CentralChess Chameleon
    ChameleonChess CirceAssassin ContactGridChess DangerCirce Disparate Dister EiffelChess FaceToFace FrankfurtChess
    FuddledMen Functionary FunctionaryChess GhostChess GridChess HaanerChess HalfNeutral Hole Imitator Immobilio
    Influencer KingCirce KingMadrasi KobulKings KoeKo Leffie LostPieces Madrasi Minimummer MonochromChess
    MultiCaptures NorskSjakk OscillatingKings PADChess Paralysing ParrainCirce PartialParalysis Pepo PhantomChess
    PlusChess PointReflection ProteanChess ProvocationChess ReflectiveKings RoyalSquare SAT Sentinelles SingleBox2
    SingleBox3 StrictSAT SwappingKings Take&MakeChess VolageChess Woozles`,
  CASTChess: `BichromChess CastlingChess CentralChess ContactGridChess EdgeMover GridChess Imitator
    Masand MonochromChess RK ReflectiveKings TransmutedKings VaultingKings`,
  CageCirce: `Anda AntiAndernachChess AntiCirce BGL BackHome Bicaptures Breton CASTChess ChecklessChess
    CirceAssassin ConsequentForcedSquare Disparate DuellistChess ExclusiveChess F FrankfurtChess FuddledMen Imitator
    Influencer Isardam MagicSquares OWU PointReflection ProteanChess ShieldedKings SingleBox1 UltraMummer
    VolageChess`,
  CastlingChess: 'EinsteinChess Imitator Leofamily LosingChess MagicSquares MarineChess',
  CirceAssassin: '#C AntiKings AntiKoeko ContactGridChess Jigger MP NewKoeko PowerTransfer VogtlaenderChess',
  ConsequentForcedSquare: `#C AntiKings CastlingChess CentralChess ChecklessChess ExclusiveChess GenevaChess MAFF
    Masand ReflectiveKings TransmutedKings VaultingKings`,
  ContactGridChess: 'CentralChess NewKoeko OWU OscillatingKings PADChess',
  DangerCirce: `Anda AnnanChess Bicaptures BichromChess Bicolores BrunnerChess CASTChess Disparate
    EdgeMover EiffelChess ExclusiveChess ExtinctionChess FaceToFace Functionary FunctionaryChess GhostChess
    GlasgowChess GridChess HauntedChess Immobilio KingMadrasi Madrasi Magic Make&TakeChess MessignyChess
    MonochromChess NorskSjakk Paralysing PartialParalysis Patrol Patrouille Pepo PointReflection PowerTransfer Royal
    RoyalSquare SAT SingleBox1 SingleBox2 SingleBox3 Snek SuperTransmutingKing Uncapturable VaultingKings Woozles
    Wormholes`,
  DarkSide: 'HalfNeutral Tibet',
  Dob: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AndernachChess AnnanChess AntiKings
    AntiKoeko AntiMarsCirce Bicaptures BichromChess Bicolores BlackChecks Bolero Breton BrunnerChess CageCirce
    CentralChess Chameleon CirceAssassin ContactGridChess DangerCirce Disparate Dister EdgeMover EiffelChess
    ExchangeCastling FaceToFace FrankfurtChess FuddledMen Functionary FunctionaryChess GhostChess GridChess
    HaanerChess HalfNeutral HauntedChess Hole Imitator Immobilio Influencer Isardam Jigger KingCirce KingMadrasi
    KobulKings KoeKo Leffie LostPieces Maximummer Minimummer MonochromChess MultiCaptures NewKoeko NorskSjakk
    OscillatingKings PADChess ParrainCirce PartialParalysis Pepo PhantomChess PlusChess PointReflection
    ProvocationChess ReflectiveKings RepublicanChess RoyalSquare SAT Sentinelles SeriesCapture SingleBox2 SingleBox3
    StrictSAT SwappingKings Take&MakeChess VolageChess Woozles`,
  EdgeMover: `AMU AntiGuards CentralChess Functionary FunctionaryChess Paralysing Patrol
    ProvocationChess SuperGuards UltraPatrol Woozles`,
  EinsteinChess: 'Football',
  ExchangeCastling: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AnnanChess AntiAndernachChess AntiKoeko
    Bolero CageCirce Chameleon ChameleonChess ConsequentForcedSquare ContactGridChess Disparate DuellistChess
    FaceToFace FollowMyLeader Football FuddledMen Imitator Influencer Jigger KingMadrasi MagicSquares Maximummer
    Minimummer NewKoeko PointReflection PowerTransfer SynchronMover UltraMummer UltramarineChess Wormholes`,
  ExtinctionChess: `#C Anda AnnanChess AntiKings BackHome CageCirce CastlingChess ChecklessChess Disparate
    EinsteinChess ExclusiveChess F FaceToFace Football Functionary FunctionaryChess GenevaChess HalfNeutral
    ImmunChess Influencer LeseMajeste MP MagicSquares MarineChess Masand NorskSjakk O PADChess Pepo PointReflection
    PowerTransfer SingleBox1 SingleBox2 SingleBox3 Snek Take&MakeChess`,
  F: `#C AnnanChess AntiGuards BGL Bicaptures CirceAssassin ConsequentForcedSquare
    ContactGridChess FaceToFace GenevaChess Jigger KingCirce Leffie Masand Patrol ReflectiveKings SingleBox2
    SingleBox3 SuperGuards Take&MakeChess TransmutedKings UltraMummer UltraPatrol VaultingKings`,
  FaceToFace: 'CentralChess PowerTransfer ReflectiveKings Woozles',
  FrankfurtChess: 'Chameleon ChameleonChess NoPromotion SingleBox1',
  FuddledMen: 'UltraSchachZwang',
  Functionary: 'FunctionaryChess GenevaChess',
  FunctionaryChess: 'GenevaChess',
  GhostChess: `AndernachChess DarkSide EinsteinChess HalfNeutral Immobilio Isardam LineChameleonChess
    MagicSquares OscillatingKings PADChess SwappingKings Tibet TraitorChess Wormholes`,
  HaanerChess: 'VolcanicCirce',
  HauntedChess: `AndernachChess DarkSide EinsteinChess HalfNeutral Immobilio Isardam Leffie
    LineChameleonChess MagicSquares OscillatingKings PADChess SwappingKings Tibet TraitorChess Wormholes`,
  HurdleColourChanging: 'AnnanChess Bolero Chameleon ChameleonChess LosingChess Royal VolageChess',
  Imitator: 'MonochromChess',
  Immobilio: 'AMU FreeSquareCirce HaanerChess LosingChess VolageChess',
  Influencer: `CastlingChess ContactGridChess EinsteinChess GlasgowChess Isardam Leffie NewKoeko
    OscillatingKings PromSquares SwappingKings`,
  Isardam: 'MarineChess',
  Jigger: 'OscillatingKings PADChess Take&MakeChess',
  Kamikaze: `AntiKoeko ContactGridChess FrankfurtChess HalfNeutral Jigger NewKoeko ProteanChess
    RelegationChess VolageChess`,
  KingCirce: 'AntiKings ShieldedKings VogtlaenderChess',
  KobulKings: `Chameleon Functionary FunctionaryChess HalfNeutral HurdleColourChanging Jigger Kamikaze
    MagicSquares Paralysing Patrol ReflectiveKings VolageChess`,
  KoeKo: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKoeko BackHome Breton ConsequentForcedSquare GhostChess
    HauntedChess Influencer Kamikaze NewKoeko OscillatingKings PADChess Paralysing PowerTransfer SwappingKings
    Take&MakeChess UltraMummer`,
  Leffie: 'MarineChess PADChess Take&MakeChess',
  LineChameleonChess: 'Football HalfNeutral Paralysing',
  LosingChess: 'SingleBox1',
  LostPieces: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BackHome Bicaptures Breton BrunnerChess
    CastlingChess CentralChess ChecklessChess Disparate EiffelChess GenevaChess HurdleColourChanging Imitator
    ImmunChess Influencer Isardam KingMadrasi KobulKings Leffie LeseMajeste MAFF Madrasi Magic Make&TakeChess Masand
    MessignyChess NewKoeko OWU OscillatingKings Paralysing Pepo PowerTransfer ReflectiveKings RepublicanChess
    RoleExchange RoyalSquare SAT Sentinelles ShieldedKings SingleBox2 SingleBox3 SwappingKings UltraSchachZwang
    Uncapturable Wormholes`,
  MP: 'ForcedSquare Functionary FunctionaryChess GenevaChess ImmunChess OscillatingKings SwappingKings',
  Magic: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKoeko BackHome Bicaptures
    CASTChess CageCirce CastlingChess CirceAssassin ConsequentForcedSquare ContactGridChess Disparate FuddledMen
    HaanerChess Influencer Isardam Jigger KobulKings KoeKo Leffie Masand NewKoeko Patrol Patrouille PowerTransfer
    ProvocationChess RK Sentinelles SuperTransmutingKing UltraMummer Uncapturable VolageChess`,
  MagicSquares: 'ChameleonPursuit EinsteinChess Football Snek Tibet VolageChess',
  'Make&TakeChess': `#C AMU ActuatedRevolvingBoard Anda AnnanChess Bicaptures Bolero Breton CASTChess CageCirce
    Chameleon CirceAssassin ConsequentForcedSquare DarkSide Dister ExchangeCastling ExclusiveChess ExtinctionChess
    FaceToFace Football GenevaChess HurdleColourChanging ImmunChess Influencer LineChameleonChess MAFF Masand
    MessignyChess MustCapture NoCapture Pepo PointReflection PowerTransfer RepublicanChess RoleExchange RoyalSquare
    SAT SingleBox2 SingleBox3 UU UltraMummer UltraSchachZwang UltramarineChess Uncapturable Wormholes`,
  MarsCirce: `Anda AnnanChess AntiGuards AntiKoeko BackHome BichromChess Bolero CASTChess
    CastlingChess CentralChess ChameleonPursuit CirceAssassin ContactGridChess Disparate EiffelChess
    ExchangeCastling ExtinctionChess F FaceToFace Functionary GenevaChess Imitator ImmunChess Influencer Jigger
    KingCirce KoeKo Leffie Lortap Magic Make&TakeChess Masand MessignyChess MonochromChess NewKoeko O Paralysing
    PartialParalysis Patrol Pepo PointReflection ProvocationChess RoleExchange Snek SuperGuards UltraMummer
    UltraPatrol Woozles`,
  Masand: `#C AntiKings CentralChess ContactGridChess HaanerChess Hole OscillatingKings
    PowerTransfer SwappingKings Uncapturable`,
  MessignyChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AnnanChess AntiAndernachChess AntiKoeko
    BackHome Bicaptures Bolero Bul CageCirce Chameleon ChameleonChess ConsequentForcedSquare ContactGridChess
    Disparate FollowMyLeader Football HalfNeutral Imitator Influencer Jigger LineChameleonChess MP Magic
    MagicSquares NewKoeko NorskSjakk OscillatingKings PointReflection PowerTransfer RK RelegationChess SAT
    SuperTransmutingKing SwappingKings SynchronMover UltraMummer VolageChess Wormholes`,
  MultiCaptures: `AMU AnnanChess AntiCirce AntiGuards AntiKoeko BGL Bicolores BrunnerChess CASTChess
    CageCirce CentralChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce Disparate
    ExtinctionChess F FaceToFace FuddledMen Functionary FunctionaryChess GenevaChess Hole Immobilio ImmunChess
    Isardam Jigger KingCirce KoeKo Leffie Lortap LostPieces Magic Make&TakeChess MarsCirce NewKoeko NoPromotion
    NorskSjakk O Patrol Patrouille PhantomChess PlusChess PointReflection PowerTransfer ProvocationChess RK
    ReflectiveKings SAT SeriesCapture ShieldedKings StrictSAT SuperGuards SuperTransmutingKing Take&MakeChess
    TransmutedKings UltraMummer UltraPatrol VaultingKings Woozles`,
  NewKoeko: 'OscillatingKings PADChess SwappingKings Take&MakeChess',
  NorskSjakk: `CastlingChess Chameleon ChameleonChess CirceAssassin ConsequentForcedSquare FrankfurtChess KingCirce
    LineChameleonChess SingleBox1 SingleBox2 SingleBox3 Take&MakeChess UltraMummer`,
  O: `#C AnnanChess AntiGuards BGL BackHome Bicaptures CASTChess CageCirce CirceAssassin ConsequentForcedSquare
    ContactGridChess FaceToFace GenevaChess ImmunChess Jigger KingCirce Leffie Masand ReflectiveKings SingleBox3
    SuperGuards SuperTransmutingKing Take&MakeChess TransmutedKings UltraMummer Woozles`,
  PartialParalysis: `AnnanChess AntiGuards BackHome Bicaptures Bicolores CASTChess CastlingChess CentralChess
    Chameleon ChameleonChess ExchangeCastling F FaceToFace Football Functionary FunctionaryChess Kamikaze Lortap MP
    Magic MarineChess MessignyChess NormalPawn O PADChess Patrol Patrouille PointReflection PowerTransfer
    ProvocationChess RK ReflectiveKings RepublicanChess Royal SAT SingleBox2 SingleBox3 SuperGuards
    SuperTransmutingKing Take&MakeChess TransmutedKings UltraPatrol UltramarineChess VaultingKings Woozles`,
  Patrol: 'Patrouille',
  Pepo: `AnnanChess AntiCirce AntiGuards AntiKings Bicaptures Bolero CentralChess CirceAssassin
    ConsequentForcedSquare EdgeMover F FaceToFace Functionary FunctionaryChess Imitator Jigger KobulKings Lortap
    Masand O Paralysing Patrol Patrouille PointReflection PowerTransfer ProvocationChess Royal SingleBox1 Snek
    SuperGuards SuperTransmutingKing UltraMummer UltraPatrol Woozles`,
  PhantomChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AnnanChess AntiGuards AntiKings BackHome Bolero
    CASTChess CastlingChess ChameleonPursuit ConsequentForcedSquare DangerCirce ExchangeCastling ExtinctionChess F
    FollowMyLeader FuddledMen Imitator Immobilio Leffie LineChameleonChess Magic Make&TakeChess Masand MessignyChess
    O PADChess PartialParalysis Pepo PointReflection PowerTransfer PromSquares RepublicanChess RoleExchange
    SuperGuards SynchronMover Tibet UltraMummer Woozles Wormholes`,
  PlusChess: `Anda AnnanChess AntiGuards BackHome Bicaptures Bolero BrunnerChess CASTChess CastlingChess
    ChameleonPursuit CirceAssassin ConsequentForcedSquare DangerCirce ExchangeCastling ExtinctionChess F FaceToFace
    GenevaChess Imitator KingMadrasi Leofamily Magic Make&TakeChess Masand MessignyChess MustCapture O PADChess
    PartialParalysis Pepo PointReflection PowerTransfer RepublicanChess RoleExchange Sentinelles SuperGuards UU
    UltraMummer Woozles`,
  PointReflection: `Bolero CASTChess CastlingChess CentralChess Disparate EiffelChess Functionary FunctionaryChess
    Immobilio Isardam KingMadrasi Leffie Madrasi Paralysing PowerTransfer ReflectiveKings UltraPatrol VaultingKings
    Woozles`,
  PowerTransfer: 'AnnanChess CentralChess VaultingKings',
  PromSquares: 'Sentinelles',
  ProteanChess: 'Chameleon ChameleonChess NoPromotion',
  ReflectiveKings: 'TransmutedKings VaultingKings',
  RelegationChess: 'Chameleon ChameleonChess',
  RepublicanChess: `AntiKings Bolero ChameleonPursuit ChecklessChess ConsequentForcedSquare ContactGridChess
    ExclusiveChess HalfNeutral Immobilio Influencer MagicSquares OWU OscillatingKings PADChess Patrol Patrouille
    TraitorChess UU UltraMummer UltramarineChess VolageChess Wormholes`,
  RoleExchange: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiAndernachChess AntiKoeko BGL BackHome
    BichromChess BrunnerChess CageCirce Chameleon ChameleonChess ChameleonPursuit CirceAssassin
    ConsequentForcedSquare ContactGridChess EdgeMover ExtinctionChess FollowMyLeader Football GhostChess GridChess
    HaanerChess HalfNeutral HauntedChess Hole Imitator Influencer Jigger KoeKo Magic MonochromChess NewKoeko
    OscillatingKings ParrainCirce RepublicanChess RoyalSquare SuperTransmutingKing SwappingKings SynchronMover UU
    UltraMummer VolageChess Wormholes`,
  Royal: 'SuperGuards',
  RoyalDynasty: `#C CastlingChess HurdleColourChanging Isardam Kamikaze Leffie MP ParrainCirce SingleBox1
    Snek VolageChess`,
  RoyalSquare: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiCirce AntiKings AntiKoeko BGL
    CirceAssassin ContactGridChess FollowMyLeader GenevaChess GhostChess HalfNeutral ImmunChess Isardam Jigger
    KingCirce KobulKings KoeKo Leffie Masand NewKoeko PADChess PowerTransfer ProvocationChess RepublicanChess
    SingleBox1 Snek SynchronMover Uncapturable`,
  SAT: `#C ActuatedRevolvingCentre Anda AntiCirce AntiKings AntiKoeko BackHome CastlingChess
    CentralChess CirceAssassin ConsequentForcedSquare ContactGridChess Disparate FaceToFace FuddledMen GenevaChess
    GhostChess ImmunChess Isardam Jigger KingCirce KoeKo Leffie Masand NewKoeko PADChess Pepo PowerTransfer
    RepublicanChess RoyalSquare SingleBox1 SuperTransmutingKing TransmutedKings Uncapturable VogtlaenderChess
    Wormholes`,
  SeriesCapture: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiCirce AntiGuards AntiKoeko BGL
    Bicaptures BichromChess BrunnerChess CastlingChess CentralChess CirceAssassin Disparate EdgeMover
    ExchangeCastling FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess GridChess Imitator
    ImmunChess Influencer Isardam Jigger Leffie LineChameleonChess Lortap LostPieces MessignyChess MonochromChess
    NewKoeko NorskSjakk OscillatingKings PADChess Paralysing ParrainCirce Patrol Patrouille PointReflection
    ProvocationChess RepublicanChess RoyalDynasty SAT SingleBox2 SingleBox3 StrictSAT SuperGuards SwappingKings UU
    UltraPatrol UltraSchachZwang UltramarineChess Uncapturable Woozles`,
  SingleBox2: `BackHome BichromChess EiffelChess EinsteinChess FrankfurtChess Immobilio KingCirce
    Leofamily LosingChess MarineChess ParrainCirce PowerTransfer ProteanChess RoyalDynasty ShieldedKings
    SwappingKings UltramarineChess VolageChess`,
  SingleBox3: `BackHome BichromChess EiffelChess EinsteinChess FrankfurtChess Immobilio KingCirce
    Leofamily LosingChess MarineChess OscillatingKings ParrainCirce PowerTransfer ProteanChess RoyalDynasty
    ShieldedKings SwappingKings UltramarineChess VolageChess`,
  Snek: 'AndernachChess LosingChess MarineChess Tibet TransmutedKings',
  StrictSAT: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiCirce AntiGuards AntiKings
    AntiKoeko BackHome Bicolores BlackChecks BrunnerChess CastlingChess CirceAssassin ConsequentForcedSquare
    ContactGridChess DangerCirce Disparate FaceToFace FuddledMen GenevaChess GhostChess HauntedChess ImmunChess
    Isardam Jigger KingCirce KoeKo Leffie Lortap LostPieces Make&TakeChess Masand MessignyChess NewKoeko
    OscillatingKings PADChess PartialParalysis Pepo PowerTransfer ProvocationChess RepublicanChess RoyalSquare
    SingleBox1 SuperTransmutingKing TransmutedKings UltraMummer Uncapturable VogtlaenderChess Wormholes`,
  SuperTransmutingKing: `Anda AndernachChess AntiCirce AntiKoeko BackHome Bicaptures Breton CASTChess Chameleon
    ChameleonChess ContactGridChess DarkSide F FrankfurtChess Influencer Jigger KoeKo MAFF MagicSquares NewKoeko
    PointReflection ProteanChess ReflectiveKings RelegationChess RoyalDynasty VolageChess Wormholes`,
  TraitorChess: 'AndernachChess AntiAndernachChess ChameleonPursuit DarkSide Tibet',
  TransmissionMenace: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AllInChess
    AlphabeticChess Anda AndernachChess AnnanChess AntiCirce AntiKings AntiKoeko AntiMarsCirce Bicaptures Bicolores
    Breton CASTChess CageCirce CentralChess Chameleon ChameleonChess ChameleonPursuit ChecklessChess Circe
    CirceAssassin ConsequentForcedSquare DangerCirce DarkSide Disparate Dister DuellistChess EiffelChess
    EinsteinChess ExchangeCastling ExtinctionChess F FaceToFace FollowMyLeader Football FrankfurtChess
    FreeSquareCirce Functionary FunctionaryChess GenevaChess GlasgowChess HaanerChess Hole HurdleColourChanging
    Immobilio ImmunChess Influencer Isardam Jigger Kamikaze KingCirce KingMadrasi KobulKings KoeKo Leffie
    LeseMajeste LineChameleonChess LosingChess LostPieces MP Madrasi Magic MagicSquares Make&TakeChess MarineChess
    Masand Maximummer MessignyChess Minimummer MultiCaptures MustCapture NewKoeko NoPromotion NorskSjakk O OWU
    OscillatingKings PADChess Paralysing ParrainCirce PartialParalysis Pepo PhantomChess PointReflection
    PowerTransfer PromSquares ProteanChess RK ReflectiveKings RelegationChess RepublicanChess RoleExchange Royal
    RoyalDynasty RoyalSquare SAT Sentinelles SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SwappingKings
    SynchronMover Tibet TraitorChess TransmutedKings UU UltraMummer UltraPatrol UltraSchachZwang UltramarineChess
    Uncapturable VaultingKings VolageChess VolcanicCirce Wormholes`,
  UU: `AntiGuards CentralChess Functionary FunctionaryChess Lortap Paralysing Patrol Patrouille
    ProvocationChess SuperGuards UltraPatrol`,
  UltraMummer: `#C AntiKings CentralChess ChecklessChess ExclusiveChess GenevaChess ImmunChess MAFF
    Masand ReflectiveKings TransmutedKings VaultingKings`,
  UltramarineChess: `CastlingChess ChecklessChess FrankfurtChess Influencer Isardam KobulKings Leffie
    ProteanChess ReflectiveKings RelegationChess RoyalDynasty Sentinelles Snek TransmutedKings VaultingKings`,
  VolageChess: 'OscillatingKings SwappingKings',
  Wormholes: `EiffelChess EinsteinChess GenevaChess HaanerChess ImmunChess Leofamily Sentinelles Tibet
    VolageChess`,
};

type Grounds = { reason: 'popeyeRefuses' | 'unlikePopeye' } | { reason: 'popeyeCrashes'; example: string };

const rowsOf = (pairs: Record<string, string>, grounds: Grounds): Refusal[] =>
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
  ...rowsOf(CRASHING, { reason: 'popeyeCrashes', example: 'It does so in most random positions.' }),
  ...rowsOf(UNLIKE, { reason: 'unlikePopeye' }),
];
