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

const WITH_MOVES_OF_NO_MAN = {
  ActuatedRevolvingBoard: 'OscillatingKings SwappingKings',
  ActuatedRevolvingCentre: 'OscillatingKings',
  AliceChess: 'PhantomChess PlusChess',
  AllInChess: `AntiAndernachChess AntiMarsCirce CastlingChess EinsteinChess ExchangeCastling Football KingCirce
    MessignyChess`,
  Anda: 'RK',
  AntiMarsCirce: `ActuatedRevolvingCentre BackHome BrunnerChess CASTChess ExtinctionChess KingCirce PADChess
    SingleBox1 SuperGuards`,
  Bicaptures: 'RK',
  BrunnerChess: 'Isardam Jigger KingCirce KoeKo',
  Bul: 'Bolero DangerCirce FaceToFace Influencer OscillatingKings PointReflection SwappingKings',
  CASTChess: 'CastlingChess',
  CastlingChess: 'Imitator',
  DangerCirce: `Bicaptures Disparate FaceToFace Functionary GhostChess NorskSjakk Patrouille PointReflection
    PowerTransfer SingleBox1 SingleBox3 Snek SuperTransmutingKing Uncapturable VaultingKings Wormholes`,
  Dob: 'AntiMarsCirce FaceToFace OscillatingKings PlusChess SwappingKings',
  ExchangeCastling: 'ActuatedRevolvingBoard ActuatedRevolvingCentre',
  LostPieces: 'MessignyChess OscillatingKings',
  MarsCirce: `AntiKoeko CirceAssassin ExtinctionChess GenevaChess ImmunChess Jigger KingCirce Leffie MessignyChess
    NewKoeko`,
  MessignyChess: 'ActuatedRevolvingBoard ActuatedRevolvingCentre Bul Wormholes',
  PartialParalysis: 'CastlingChess',
  PlusChess: 'BrunnerChess ExtinctionChess GenevaChess MessignyChess',
  RoleExchange: 'ActuatedRevolvingCentre Wormholes',
  SeriesCapture: 'BrunnerChess MessignyChess OscillatingKings SwappingKings',
  StrictSAT: 'CastlingChess',
};

/** Some position has another answer than Popeye's, or too few could be compared. */
const UNLIKE = {
  '#C': 'BGL FaceToFace Lortap VogtlaenderChess Woozles',
  AMU: 'KingMadrasi',
  ActuatedRevolvingBoard: '#C Chameleon FrankfurtChess Imitator Influencer Masand ProteanChess Snek',
  ActuatedRevolvingCentre: `#C AntiKoeko ContactGridChess FuddledMen Imitator Influencer Jigger Masand NewKoeko Snek
    SwappingKings Wormholes`,
  AliceChess: `Anda AnnanChess AntiGuards AntiKoeko AntiMarsCirce Bicaptures Bicolores BlackChecks Breton BrunnerChess
    Bul CageCirce CastlingChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce Dob ExchangeCastling
    ExtinctionChess FaceToFace Football FunctionaryChess GenevaChess GhostChess HaanerChess HauntedChess Imitator
    Immobilio ImmunChess Isardam Jigger Kamikaze KobulKings KoeKo Leffie Lortap LosingChess Magic Make&TakeChess
    MarsCirce Masand NewKoeko OscillatingKings PADChess PartialParalysis Patrol Patrouille PointReflection
    PowerTransfer PromSquares ProvocationChess RelegationChess RepublicanChess RoleExchange Royal RoyalSquare SAT
    Sentinelles SeriesCapture StrictSAT SuperGuards UltraMummer UltraPatrol VolageChess Woozles`,
  AllInChess: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AndernachChess AntiCirce
    AntiGuards BGL BackHome Bicaptures BlackChecks Breton BrunnerChess CageCirce CentralChess ChameleonChess
    ChameleonPursuit Circe CirceAssassin ConsequentForcedSquare DangerCirce DarkSide Disparate EdgeMover
    FollowMyLeader FreeSquareCirce FuddledMen GenevaChess GhostChess GlasgowChess HalfNeutral HauntedChess Imitator
    ImmunChess Influencer Isardam Jigger Kamikaze KingMadrasi KobulKings Leffie Lortap LosingChess LostPieces
    MarsCirce MultiCaptures NoCapture NoPromotion OscillatingKings PADChess Patrol Patrouille PhantomChess PlusChess
    PointReflection ProvocationChess RelegationChess RoleExchange RoyalDynasty SAT Sentinelles SeriesCapture
    SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings Take&MakeChess
    Tibet TraitorChess UU UltraMummer VolageChess VolcanicCirce Woozles`,
  Anda: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BGL BackHome CASTChess CentralChess DarkSide
    GenevaChess ImmunChess Influencer KingCirce KobulKings LineChameleonChess MP OscillatingKings PowerTransfer
    RepublicanChess Snek SwappingKings Wormholes`,
  AnnanChess: 'Woozles',
  AntiAndernachChess: 'SwappingKings',
  AntiCirce: 'Tibet',
  AntiKings: 'LeseMajeste',
  AntiKoeko: 'ContactGridChess NewKoeko OscillatingKings PADChess Take&MakeChess',
  AntiMarsCirce: `ActuatedRevolvingBoard AnnanChess AntiCirce AntiKings AntiKoeko BichromChess CastlingChess
    ChameleonPursuit CirceAssassin ConsequentForcedSquare ContactGridChess Dister EdgeMover EinsteinChess
    ExchangeCastling F FaceToFace FollowMyLeader FuddledMen GenevaChess GridChess Imitator ImmunChess Influencer
    Jigger KoeKo Leffie Leofamily Make&TakeChess MessignyChess MonochromChess NewKoeko NorskSjakk O PartialParalysis
    PointReflection RoleExchange UltraMummer UltraPatrol UltraSchachZwang`,
  BackHome: `CastlingChess CentralChess ChameleonPursuit ChecklessChess CirceAssassin ConsequentForcedSquare
    HurdleColourChanging Immobilio Masand OscillatingKings ReflectiveKings SwappingKings TransmutedKings UltraMummer
    VaultingKings`,
  Bicaptures: `#C AndernachChess CASTChess ConsequentForcedSquare DarkSide EiffelChess FaceToFace FreeSquareCirce
    Functionary FunctionaryChess Immobilio Influencer KingMadrasi MP Madrasi Paralysing ReflectiveKings
    TransmutedKings UltraMummer VaultingKings`,
  Bicolores: `AMU AntiGuards BrunnerChess CASTChess CageCirce CentralChess EdgeMover ExtinctionChess Functionary
    FunctionaryChess GenevaChess ImmunChess Isardam KoeKo Lortap PADChess Paralysing Patrol Patrouille Pepo
    PowerTransfer ProvocationChess RepublicanChess RoyalSquare ShieldedKings SuperGuards UltraMummer UltraPatrol
    VaultingKings`,
  BlackChecks: `ActuatedRevolvingBoard AlphabeticChess AntiAndernachChess AntiCirce AntiKoeko BGL BackHome
    BichromChess BrunnerChess ChecklessChess CirceAssassin ContactGridChess DuellistChess ExchangeCastling
    ExtinctionChess FollowMyLeader Football ForcedSquare FuddledMen GenevaChess GridChess HalfNeutral Imitator
    ImmunChess Isardam Jigger KingCirce KoeKo Leffie LosingChess LostPieces Make&TakeChess Maximummer NewKoeko
    PADChess RoleExchange SingleBox1 SynchronMover TraitorChess VolageChess`,
  Bolero: 'AnnanChess FaceToFace Imitator Leofamily PowerTransfer',
  Breton: `AntiCirce ContactGridChess DarkSide Football FrankfurtChess GhostChess HauntedChess Jigger
    LineChameleonChess NewKoeko NorskSjakk ProteanChess VolageChess`,
  BrunnerChess: `Anda AntiGuards AntiKoeko Bicaptures CASTChess ConsequentForcedSquare ContactGridChess Disparate
    ExtinctionChess F GenevaChess Imitator ImmunChess Leffie LineChameleonChess NewKoeko NorskSjakk O OscillatingKings
    PADChess Pepo PointReflection PowerTransfer RoyalSquare SAT SingleBox3 SuperTransmutingKing UltraMummer
    UltraSchachZwang`,
  Bul: `ActuatedRevolvingBoard Anda AndernachChess AnnanChess AntiKings AntiMarsCirce Bicaptures Bicolores BlackChecks
    Breton BrunnerChess CageCirce CentralChess Chameleon CirceAssassin ContactGridChess Disparate Dister EiffelChess
    FrankfurtChess FuddledMen Functionary FunctionaryChess GhostChess GridChess HaanerChess HalfNeutral Hole Imitator
    Immobilio KingCirce KingMadrasi KobulKings KoeKo LostPieces Madrasi Minimummer MultiCaptures NorskSjakk PADChess
    Paralysing ParrainCirce PartialParalysis Pepo PhantomChess PlusChess ProteanChess ReflectiveKings RoyalSquare SAT
    Sentinelles SingleBox3 StrictSAT Take&MakeChess VolageChess`,
  CASTChess: `AndernachChess BichromChess CentralChess ContactGridChess EdgeMover GridChess Imitator Masand
    MonochromChess RK ReflectiveKings TransmutedKings VaultingKings`,
  CageCirce: `Anda AntiAndernachChess AntiCirce BGL BackHome Bicaptures Breton CASTChess ChecklessChess CirceAssassin
    ConsequentForcedSquare Disparate DuellistChess ExclusiveChess F FrankfurtChess FuddledMen Imitator Immobilio
    Influencer Isardam MagicSquares OWU PointReflection ProteanChess ShieldedKings SingleBox1 UltraMummer
    VolageChess`,
  CastlingChess: 'EinsteinChess Leofamily LosingChess MagicSquares MarineChess',
  CirceAssassin: '#C AntiKings ContactGridChess Jigger MP NewKoeko PowerTransfer VogtlaenderChess',
  ConsequentForcedSquare: `#C AntiKings CastlingChess CentralChess ChecklessChess ExclusiveChess GenevaChess MAFF
    Masand ReflectiveKings TransmutedKings VaultingKings`,
  ContactGridChess: 'CentralChess NewKoeko OWU OscillatingKings PADChess',
  DangerCirce: `Anda AnnanChess BichromChess Bicolores BrunnerChess CASTChess EdgeMover EiffelChess ExclusiveChess
    ExtinctionChess FunctionaryChess GlasgowChess GridChess HauntedChess Immobilio KingMadrasi Madrasi Magic
    Make&TakeChess MessignyChess MonochromChess Paralysing PartialParalysis Patrol Pepo Royal RoyalSquare SAT
    Woozles`,
  DarkSide: 'HalfNeutral Tibet',
  Disparate: 'ExclusiveChess',
  Dob: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AndernachChess AnnanChess AntiKings Bicaptures
    BichromChess Bicolores BlackChecks Bolero Breton BrunnerChess CageCirce CentralChess Chameleon CirceAssassin
    ContactGridChess DangerCirce Dister EdgeMover ExchangeCastling FrankfurtChess FuddledMen GhostChess GridChess
    HaanerChess HalfNeutral HauntedChess Hole Imitator Immobilio Influencer Isardam KingCirce KingMadrasi KobulKings
    KoeKo Leffie LostPieces Maximummer Minimummer MonochromChess MultiCaptures NorskSjakk PADChess ParrainCirce
    PartialParalysis Pepo PhantomChess PointReflection ReflectiveKings RoyalSquare SAT Sentinelles SeriesCapture
    StrictSAT Take&MakeChess VolageChess Woozles`,
  EdgeMover: 'AMU AntiGuards Functionary FunctionaryChess Paralysing ProvocationChess SuperGuards',
  EinsteinChess: 'Football',
  ExchangeCastling: `Anda AnnanChess AntiAndernachChess AntiKoeko Bolero CageCirce ChameleonChess
    ConsequentForcedSquare ContactGridChess Disparate DuellistChess FaceToFace FollowMyLeader Football FuddledMen
    Imitator Influencer KingMadrasi MagicSquares Maximummer Minimummer NewKoeko PointReflection PowerTransfer
    SynchronMover UltraMummer UltramarineChess Wormholes`,
  ExtinctionChess: `#C Anda AnnanChess AntiKings BackHome CageCirce CastlingChess ChecklessChess Disparate
    EinsteinChess ExclusiveChess FaceToFace Football FunctionaryChess GenevaChess HalfNeutral HurdleColourChanging
    ImmunChess Influencer LeseMajeste MP MagicSquares MarineChess Masand NorskSjakk O PADChess Pepo PowerTransfer
    SingleBox1 SingleBox2 SingleBox3 Snek Take&MakeChess`,
  F: 'AnnanChess FaceToFace GenevaChess ReflectiveKings Take&MakeChess TransmutedKings UltraPatrol',
  FaceToFace: 'CentralChess Imitator PowerTransfer ReflectiveKings Woozles',
  FrankfurtChess: 'Chameleon NoPromotion SingleBox1',
  FuddledMen: 'Patrol UltraSchachZwang',
  Functionary: 'FunctionaryChess',
  GhostChess: 'Immobilio LineChameleonChess OscillatingKings PADChess TraitorChess Wormholes',
  HaanerChess: 'VolcanicCirce',
  HauntedChess: 'Immobilio Isardam LineChameleonChess OscillatingKings PADChess SwappingKings TraitorChess Wormholes',
  HurdleColourChanging: 'AnnanChess Bolero Chameleon LosingChess Royal VolageChess',
  Imitator: 'MonochromChess',
  Immobilio: 'AMU FreeSquareCirce HaanerChess LosingChess VolageChess',
  Influencer: `CastlingChess ContactGridChess EinsteinChess GlasgowChess Isardam Leffie NewKoeko OscillatingKings
    PromSquares`,
  Isardam: 'MarineChess',
  Jigger: 'OscillatingKings PADChess Take&MakeChess',
  Kamikaze: 'ContactGridChess HalfNeutral Jigger NewKoeko RelegationChess VolageChess',
  KingCirce: 'AntiKings ShieldedKings VogtlaenderChess',
  KobulKings: `Chameleon Functionary HalfNeutral HurdleColourChanging Jigger Kamikaze MagicSquares Paralysing Patrol
    ReflectiveKings VolageChess`,
  KoeKo: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKoeko BackHome ConsequentForcedSquare Influencer NewKoeko
    OscillatingKings PADChess Paralysing PowerTransfer SwappingKings UltraMummer`,
  Leffie: 'Leofamily MarineChess Masand PADChess',
  LineChameleonChess: 'Football HalfNeutral Paralysing',
  LosingChess: 'SingleBox1',
  LostPieces: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings BackHome Bicaptures Breton BrunnerChess
    CastlingChess CentralChess ChecklessChess Disparate GenevaChess HurdleColourChanging Imitator ImmunChess
    Influencer Isardam KobulKings Leffie LeseMajeste MAFF Madrasi Magic Make&TakeChess Masand NewKoeko OWU Paralysing
    Pepo PowerTransfer ReflectiveKings RepublicanChess RoleExchange RoyalSquare SAT Sentinelles ShieldedKings
    SwappingKings UltraSchachZwang Uncapturable Wormholes`,
  MP: 'ForcedSquare Functionary FunctionaryChess GenevaChess ImmunChess OscillatingKings SwappingKings',
  Magic: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKoeko BGL BackHome Bicaptures CASTChess CageCirce
    CastlingChess CirceAssassin ConsequentForcedSquare ContactGridChess Disparate FuddledMen HaanerChess Influencer
    Isardam Jigger KobulKings KoeKo Leffie Masand NewKoeko Patrouille PowerTransfer ProvocationChess RK Sentinelles
    SuperTransmutingKing Uncapturable VolageChess`,
  MagicSquares: 'ChameleonPursuit EinsteinChess Football Snek Tibet VolageChess',
  'Make&TakeChess': `ActuatedRevolvingBoard Anda AnnanChess Bicaptures Bolero CASTChess CageCirce CirceAssassin
    ConsequentForcedSquare ExchangeCastling ExtinctionChess FaceToFace GenevaChess HurdleColourChanging Masand
    MessignyChess NoCapture Pepo PointReflection RepublicanChess RoleExchange RoyalSquare SAT SingleBox3 UU
    UltraMummer UltramarineChess Uncapturable`,
  MarsCirce: `Anda AnnanChess AntiGuards BichromChess Bolero CASTChess CastlingChess ChameleonPursuit ContactGridChess
    Disparate EiffelChess ExchangeCastling F FaceToFace Functionary Imitator Influencer KoeKo Lortap Magic
    Make&TakeChess Masand MonochromChess O Paralysing PartialParalysis Patrol Pepo PointReflection ProvocationChess
    RoleExchange Snek SuperGuards UltraMummer UltraPatrol Woozles`,
  Masand: '#C AntiKings CentralChess ContactGridChess Hole OscillatingKings PowerTransfer SwappingKings Uncapturable',
  MessignyChess: `Anda AnnanChess AntiAndernachChess AntiKoeko BackHome Bicaptures Bolero CageCirce Chameleon
    ChameleonChess ConsequentForcedSquare ContactGridChess Disparate FollowMyLeader Football HalfNeutral Imitator
    Influencer Jigger LineChameleonChess MP Magic MagicSquares NewKoeko NorskSjakk OscillatingKings PointReflection
    PowerTransfer RK RelegationChess SAT SuperTransmutingKing SwappingKings SynchronMover VolageChess`,
  MultiCaptures: `AMU AnnanChess AntiCirce AntiKoeko BGL Bicolores BrunnerChess CASTChess CageCirce CentralChess
    CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce Disparate ExtinctionChess F FaceToFace
    FuddledMen Functionary FunctionaryChess GenevaChess Hole Immobilio ImmunChess Isardam Jigger KingCirce KoeKo
    Leffie Lortap LostPieces Magic Make&TakeChess MarsCirce NewKoeko NoPromotion NorskSjakk O Patrol Patrouille
    PhantomChess PlusChess PointReflection PowerTransfer ProvocationChess RK ReflectiveKings SAT SeriesCapture
    ShieldedKings StrictSAT SuperTransmutingKing Take&MakeChess TransmutedKings UltraMummer UltraPatrol VaultingKings
    Woozles`,
  NewKoeko: 'OscillatingKings PADChess Take&MakeChess',
  NorskSjakk: `CastlingChess Chameleon CirceAssassin ConsequentForcedSquare FrankfurtChess KingCirce
    LineChameleonChess SingleBox1 UltraMummer`,
  O: `#C AnnanChess AntiGuards BGL BackHome Bicaptures CASTChess CageCirce CirceAssassin ConsequentForcedSquare
    ContactGridChess FaceToFace GenevaChess Jigger KingCirce Leffie Masand SuperGuards SuperTransmutingKing
    Take&MakeChess TransmutedKings UltraMummer UltraPatrol Woozles`,
  PartialParalysis: `AntiGuards Bicaptures Bicolores CASTChess CentralChess ChameleonChess ExchangeCastling F
    FaceToFace Functionary FunctionaryChess Lortap MP Magic MarineChess MessignyChess O PADChess Patrol Patrouille
    PointReflection PowerTransfer RK ReflectiveKings RepublicanChess SAT SuperGuards SuperTransmutingKing
    Take&MakeChess TransmutedKings UltraPatrol UltramarineChess VaultingKings Woozles`,
  Patrol: 'Patrouille',
  Pepo: `AnnanChess AntiCirce AntiGuards AntiKings Bicaptures Bolero CentralChess CirceAssassin ConsequentForcedSquare
    EdgeMover F FaceToFace Functionary FunctionaryChess Imitator Jigger KobulKings Lortap Masand O Paralysing Patrol
    Patrouille PointReflection PowerTransfer ProvocationChess Royal SingleBox1 Snek SuperGuards SuperTransmutingKing
    UltraMummer UltraPatrol Woozles`,
  PhantomChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AnnanChess AntiGuards AntiKings BackHome Bolero
    CASTChess CastlingChess ChameleonPursuit ConsequentForcedSquare DangerCirce ExchangeCastling ExtinctionChess F
    FollowMyLeader FuddledMen Imitator Immobilio Leffie LineChameleonChess Magic Make&TakeChess Masand MessignyChess O
    PADChess PartialParalysis Pepo PointReflection PowerTransfer PromSquares RepublicanChess RoleExchange SuperGuards
    SynchronMover Tibet UltraMummer Woozles Wormholes`,
  PlusChess: `Anda AnnanChess AntiGuards BackHome Bicaptures Bolero CASTChess CastlingChess ChameleonPursuit
    CirceAssassin ConsequentForcedSquare DangerCirce ExchangeCastling F FaceToFace HurdleColourChanging Imitator
    KingMadrasi Leofamily Magic Make&TakeChess Masand MustCapture O PADChess PartialParalysis Pepo PointReflection
    RepublicanChess RoleExchange SuperGuards UltraMummer Woozles`,
  PointReflection: `AMU Bolero CASTChess CastlingChess CentralChess Disparate EiffelChess Functionary FunctionaryChess
    Immobilio Isardam KingMadrasi Leffie Madrasi Paralysing PowerTransfer ReflectiveKings UltraPatrol VaultingKings
    Woozles`,
  PowerTransfer: 'AnnanChess CentralChess VaultingKings',
  ProteanChess: 'Chameleon ChameleonChess NoPromotion',
  ReflectiveKings: 'TransmutedKings VaultingKings',
  RelegationChess: 'Chameleon',
  RepublicanChess: `AntiKings ChameleonPursuit ChecklessChess ConsequentForcedSquare ContactGridChess ExclusiveChess
    Immobilio Influencer MagicSquares OWU OscillatingKings Patrouille TraitorChess UU UltraMummer UltramarineChess
    VolageChess Wormholes`,
  RoleExchange: `ActuatedRevolvingBoard Anda AntiAndernachChess AntiKoeko BGL BackHome BichromChess BrunnerChess
    CageCirce Chameleon ChameleonChess ChameleonPursuit CirceAssassin ConsequentForcedSquare ContactGridChess
    ExtinctionChess FollowMyLeader Football GhostChess GridChess HaanerChess HalfNeutral HauntedChess Hole Imitator
    Influencer Jigger KoeKo Magic NewKoeko OscillatingKings ParrainCirce RepublicanChess RoyalSquare
    SuperTransmutingKing SwappingKings SynchronMover UltraMummer VolageChess`,
  Royal: 'SuperGuards',
  RoyalDynasty: '#C CastlingChess HurdleColourChanging Isardam Kamikaze MP ParrainCirce SingleBox1 Snek VolageChess',
  RoyalSquare: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiCirce AntiKings AntiKoeko BGL CirceAssassin
    ContactGridChess FollowMyLeader GenevaChess HalfNeutral ImmunChess Isardam Jigger KingCirce KobulKings KoeKo
    Leffie Masand NewKoeko PADChess PowerTransfer RepublicanChess SingleBox1 Snek Uncapturable`,
  SAT: `#C Anda AntiCirce AntiKoeko BackHome CastlingChess CirceAssassin ConsequentForcedSquare ContactGridChess
    Disparate FaceToFace GenevaChess GhostChess ImmunChess Isardam Jigger KingCirce KoeKo Leffie Masand NewKoeko
    PADChess Pepo PowerTransfer RepublicanChess RoyalSquare SingleBox1 SuperTransmutingKing TransmutedKings
    Uncapturable VogtlaenderChess Wormholes`,
  SeriesCapture: `AMU ActuatedRevolvingCentre AntiCirce AntiGuards AntiKoeko BGL Bicaptures BichromChess CastlingChess
    CirceAssassin Disparate EdgeMover ExchangeCastling FrankfurtChess FuddledMen Functionary GenevaChess GridChess
    Imitator ImmunChess Influencer Isardam Jigger Leffie LineChameleonChess Lortap LostPieces MonochromChess NewKoeko
    NorskSjakk PADChess Paralysing ParrainCirce Patrol Patrouille PointReflection ProvocationChess RepublicanChess
    RoyalDynasty SingleBox3 StrictSAT SuperGuards UU UltraSchachZwang UltramarineChess Uncapturable Woozles`,
  SingleBox2: 'EinsteinChess Immobilio Leofamily LosingChess MarineChess ProteanChess RoyalDynasty UltramarineChess',
  SingleBox3: `EinsteinChess Leofamily LosingChess MarineChess ParrainCirce PowerTransfer ProteanChess RoyalDynasty
    UltramarineChess`,
  Snek: 'AndernachChess LosingChess MarineChess Tibet TransmutedKings',
  StrictSAT: `#C ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiCirce AntiGuards AntiKings AntiKoeko BackHome
    Bicolores BlackChecks BrunnerChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce Disparate
    FaceToFace GenevaChess GhostChess HauntedChess ImmunChess Isardam Jigger KingCirce KoeKo Leffie LostPieces
    Make&TakeChess Masand MessignyChess NewKoeko PADChess PartialParalysis Pepo PowerTransfer ProvocationChess
    RepublicanChess RoyalSquare SingleBox1 TransmutedKings Uncapturable VogtlaenderChess Wormholes`,
  SuperTransmutingKing: `Anda AndernachChess BackHome Bicaptures Breton CASTChess ChameleonChess DarkSide F
    FrankfurtChess Influencer Jigger MAFF MagicSquares PointReflection ProteanChess ReflectiveKings RelegationChess
    RoyalDynasty VolageChess Wormholes`,
  TraitorChess: 'AndernachChess AntiAndernachChess ChameleonPursuit DarkSide Tibet',
  TransmissionMenace: `#C AMU AliceChess Anda AnnanChess AntiCirce AntiMarsCirce Bicaptures Bicolores Breton CASTChess
    CageCirce CentralChess Chameleon ChameleonChess Circe CirceAssassin DangerCirce EiffelChess EinsteinChess
    ExchangeCastling ExtinctionChess F FaceToFace Football Functionary FunctionaryChess GlasgowChess Hole
    HurdleColourChanging Influencer Isardam KingMadrasi Leffie LineChameleonChess MP Madrasi Magic MagicSquares
    Make&TakeChess MarineChess Masand MessignyChess MultiCaptures NoPromotion NorskSjakk O PADChess Paralysing
    PartialParalysis Pepo PhantomChess PointReflection PowerTransfer PromSquares ProteanChess ReflectiveKings
    RelegationChess RepublicanChess RoyalSquare SAT Sentinelles SingleBox1 SingleBox2 SingleBox3 StrictSAT
    TransmutedKings UU UltraPatrol UltramarineChess Uncapturable VaultingKings`,
  UU: `AntiGuards Functionary FunctionaryChess Lortap Paralysing Patrol Patrouille ProvocationChess SuperGuards
    UltraPatrol`,
  UltraMummer: `#C AntiKings CentralChess ChecklessChess ExclusiveChess GenevaChess MAFF Masand ReflectiveKings
    TransmutedKings VaultingKings`,
  UltraPatrol: 'Paralysing',
  UltramarineChess: `CastlingChess ChecklessChess FrankfurtChess Influencer KobulKings Leffie ProteanChess
    ReflectiveKings RelegationChess RoyalDynasty Sentinelles Snek TransmutedKings VaultingKings`,
  VogtlaenderChess: 'MP',
  VolageChess: 'OscillatingKings SwappingKings',
  Wormholes: `EiffelChess EinsteinChess GenevaChess HaanerChess ImmunChess Leofamily ProteanChess Sentinelles Tibet
    VolageChess`,
};

type Grounds =
  { reason: 'popeyeRefuses' | 'unlikePopeye' } | { reason: 'popeyeCrashes' | 'popeyeInconsistent'; example: string };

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
  ...rowsOf(WITH_MOVES_OF_NO_MAN, {
    reason: 'popeyeInconsistent',
    example: 'It loses track of a man, and writes moves such as .e4-a4.',
  }),
  ...rowsOf(UNLIKE, { reason: 'unlikePopeye' }),
];
