// What the differential run has found of each two kinds of rule. A pair stands under one of its two names.
import type { Refusal } from '../../kit/index.js';
import { kinOf } from './kin.js';

const REFUSED_BY_POPEYE = {
  Anda: `Bicolores CirceAssassin ConsequentForcedSquare Magic MagicSquares Masand RoyalDynasty
    UltraMummer VolageChess`,
  AntiCirce: 'Take&MakeChess',
  BackHome: 'ExtinctionChess',
  Bicolores: 'Make&TakeChess',
  CageCirce: 'AntiKoeko KoeKo NewKoeko',
  Chameleon: 'ChameleonChess LineChameleonChess',
  EiffelChess: 'KingMadrasi Madrasi',
  EinsteinChess: 'Bul Dob HurdleColourChanging PromOnly ProteanChess',
  FaceToFace: 'PointReflection',
  Football: 'NorskSjakk ProteanChess RelegationChess',
  HaanerChess: 'ExchangeCastling Kamikaze',
  HalfNeutral: 'CirceAssassin Magic MagicSquares Masand',
  Imitator: 'DangerCirce Leffie',
  Influencer: 'KobulKings SingleBox2 SingleBox3 Snek',
  Isardam: 'EiffelChess KingMadrasi Madrasi Paralysing',
  KobulKings: 'SingleBox2 SingleBox3 Snek',
  NorskSjakk: 'ProteanChess RelegationChess',
  Paralysing: 'KingMadrasi Leffie',
  PartialParalysis: 'EiffelChess Imitator Isardam KingMadrasi Madrasi Paralysing SeriesCapture',
  ProteanChess: 'RelegationChess',
  ReflectiveKings: 'AntiMarsCirce Make&TakeChess MarsCirce PhantomChess PlusChess',
  SAT: 'DangerCirce NewKoeko PADChess',
  SeriesCapture: 'BlackChecks EiffelChess GhostChess HauntedChess Make&TakeChess',
  SingleBox1: `Bul Dob Influencer KobulKings Leofamily MarineChess PromOnly ProteanChess SAT Snek
    UltramarineChess VaultingKings`,
  Snek: 'SingleBox2 SingleBox3',
  StrictSAT: `AntiCirce BrunnerChess CirceAssassin ContactGridChess GenevaChess Isardam KoeKo
    Make&TakeChess NewKoeko PADChess PowerTransfer`,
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
  Football: 'Bul CageCirce Wormholes',
  Influencer: 'Kamikaze',
  LostPieces: 'AntiKoeko ExclusiveChess Jigger KoeKo SingleBox1 SuperTransmutingKing TransmutedKings',
  'Make&TakeChess': `AntiGuards BGL BackHome Bul CastlingChess Dob F GhostChess HauntedChess Lortap Patrol
    ProvocationChess ShieldedKings SuperGuards Woozles`,
  O: 'AliceChess Paralysing Woozles',
  PowerTransfer: `AntiGuards AntiMarsCirce BGL BackHome CastlingChess Dob GhostChess HauntedChess
    NoCapture Patrol ProvocationChess SeriesCapture ShieldedKings SuperGuards Uncapturable Woozles`,
  SeriesCapture: 'Breton ExtinctionChess Football PhantomChess Snek',
  Snek: 'TraitorChess',
  StrictSAT: 'AntiKoeko Jigger Leffie SingleBox1',
  TransmissionMenace: `AntiGuards BGL BackHome BichromChess BrunnerChess Bul CastlingChess ContactGridChess Dob
    EdgeMover GhostChess GridChess HauntedChess Imitator Lortap MarsCirce MonochromChess NoCapture Patrol Patrouille
    ProvocationChess SeriesCapture ShieldedKings SuperGuards Take&MakeChess Woozles`,
};

/** Some position has another answer than Popeye's, or too few could be compared. */
const UNLIKE = {
  '#C': `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess AntiCirce
    AntiGuards AntiKings AntiMarsCirce BGL BackHome Bicolores Bolero Breton BrunnerChess Bul CASTChess CentralChess
    ChameleonPursuit ChecklessChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce DarkSide
    Disparate Dister Dob EdgeMover EiffelChess ExclusiveChess ExtinctionChess F FaceToFace Football FrankfurtChess
    FuddledMen Functionary FunctionaryChess GenevaChess GhostChess HalfNeutral HauntedChess HurdleColourChanging
    Imitator Immobilio ImmunChess Influencer Isardam Jigger KingCirce KobulKings KoeKo LineChameleonChess Lortap
    LosingChess LostPieces MAFF Magic MagicSquares Make&TakeChess MarsCirce Masand MultiCaptures NewKoeko NorskSjakk
    O OWU OscillatingKings PADChess Paralysing PartialParalysis Patrol Patrouille PhantomChess PlusChess
    PointReflection PowerTransfer ProteanChess ProvocationChess ReflectiveKings RepublicanChess RoyalDynasty
    RoyalSquare SAT SeriesCapture ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards
    SuperTransmutingKing SwappingKings SynchronMover Take&MakeChess Tibet TraitorChess TransmutedKings UltraMummer
    UltraPatrol UltraSchachZwang Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  ActuatedRevolvingBoard: `Chameleon ContactGridChess FrankfurtChess FuddledMen Imitator Influencer KoeKo Masand
    NewKoeko OscillatingKings ProteanChess Snek SwappingKings Tibet`,
  ActuatedRevolvingCentre: `AntiKoeko ContactGridChess FuddledMen Influencer Jigger KoeKo NewKoeko OscillatingKings
    Royal SwappingKings`,
  AliceChess: `AlphabeticChess Anda AnnanChess AntiGuards Breton CageCirce ContactGridChess Dister
    DuellistChess FaceToFace FollowMyLeader Football ForcedSquare GenevaChess GhostChess HaanerChess HauntedChess
    Imitator Immobilio Isardam Jigger Kamikaze KobulKings KoeKo Leffie Lortap LosingChess Magic MarsCirce Masand
    Maximummer Minimummer MustCapture NewKoeko OscillatingKings PADChess PartialParalysis Patrol Patrouille
    PhantomChess PointReflection PromSquares ProvocationChess RelegationChess Royal RoyalSquare Sentinelles
    SuperGuards SwappingKings SynchronMover VolageChess Woozles`,
  AllInChess: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AndernachChess AntiAndernachChess AntiCirce AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome Bicaptures
    BichromChess Bicolores BlackChecks Bolero Breton BrunnerChess Bul CASTChess CageCirce CastlingChess CentralChess
    Chameleon ChameleonChess ChameleonPursuit ChecklessChess Circe CirceAssassin ConsequentForcedSquare
    ContactGridChess DangerCirce DarkSide Disparate Dister Dob DuellistChess EdgeMover EiffelChess EinsteinChess
    ExchangeCastling ExclusiveChess ExtinctionChess F FaceToFace FollowMyLeader Football ForcedSquare FrankfurtChess
    FreeSquareCirce FuddledMen Functionary FunctionaryChess GenevaChess GhostChess GlasgowChess GridChess
    HaanerChess HalfNeutral HauntedChess Hole HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam
    Jigger Kamikaze KingCirce KingMadrasi KobulKings KoeKo Leffie Leofamily LeseMajeste LineChameleonChess Lortap
    LosingChess LostPieces MAFF Magic MagicSquares Make&TakeChess MarineChess MarsCirce Masand Maximummer
    MessignyChess Minimummer MonochromChess MultiCaptures MustCapture NewKoeko NoCapture NoPromotion NorskSjakk O
    OWU OscillatingKings PADChess Paralysing ParrainCirce PartialParalysis Patrol Patrouille Pepo PhantomChess
    PlusChess PointReflection PowerTransfer PromSquares ProteanChess ProvocationChess ReflectiveKings
    RelegationChess RepublicanChess RoleExchange RoyalDynasty RoyalSquare SAT Sentinelles SeriesCapture
    ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings
    SynchronMover Take&MakeChess Tibet TraitorChess TransmissionMenace TransmutedKings UU UltraMummer UltraPatrol
    UltraSchachZwang UltramarineChess Uncapturable VaultingKings VogtlaenderChess VolageChess VolcanicCirce Woozles
    Wormholes`,
  Anda: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings AntiKoeko BGL CASTChess
    CentralChess DarkSide Dister DuellistChess ExclusiveChess FollowMyLeader FuddledMen Influencer KingCirce
    KobulKings Leffie LineChameleonChess LosingChess MAFF OWU OscillatingKings RK RoyalSquare ShieldedKings Snek
    SuperTransmutingKing SwappingKings SynchronMover VogtlaenderChess Wormholes`,
  AntiCirce: 'Tibet',
  AntiKings: 'LeseMajeste',
  AntiKoeko: 'NewKoeko OscillatingKings SwappingKings Take&MakeChess TransmutedKings VaultingKings',
  AntiMarsCirce: `ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess AntiGuards
    AntiKings AntiKoeko BichromChess Bolero Breton CASTChess CentralChess Chameleon ChameleonPursuit CirceAssassin
    ContactGridChess Dister DuellistChess EdgeMover EiffelChess EinsteinChess ExclusiveChess F FaceToFace
    FollowMyLeader FuddledMen Functionary FunctionaryChess GhostChess GridChess HalfNeutral Imitator Immobilio
    Influencer Jigger KingCirce KoeKo Leffie Leofamily LineChameleonChess Lortap LosingChess MAFF Magic MarsCirce
    Masand Maximummer MonochromChess MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing
    PartialParalysis PointReflection ProvocationChess RoyalDynasty RoyalSquare Sentinelles ShieldedKings SingleBox1
    SingleBox2 SingleBox3 Snek SuperGuards SwappingKings SynchronMover Tibet TraitorChess UltraPatrol
    UltraSchachZwang Uncapturable VogtlaenderChess Woozles`,
  BackHome: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AntiCirce AntiGuards
    AntiKings AntiKoeko AntiMarsCirce BGL Bicolores Bolero Breton BrunnerChess Bul CASTChess CageCirce CentralChess
    ChameleonPursuit ChecklessChess CirceAssassin ConsequentForcedSquare ContactGridChess DarkSide Disparate Dister
    Dob EdgeMover EiffelChess FaceToFace Football FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess
    GhostChess GridChess HalfNeutral HauntedChess HurdleColourChanging Imitator Immobilio ImmunChess Influencer
    Jigger KobulKings KoeKo Leffie Leofamily LineChameleonChess Lortap LosingChess LostPieces MAFF MP Magic
    MagicSquares MarineChess MarsCirce Masand MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess
    Paralysing PartialParalysis Patrol Patrouille PhantomChess PlusChess PointReflection ProteanChess
    ProvocationChess RK ReflectiveKings RepublicanChess RoyalDynasty RoyalSquare SAT ShieldedKings SingleBox1
    SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings SynchronMover Tibet
    TraitorChess TransmutedKings UU UltraMummer UltraPatrol UltraSchachZwang UltramarineChess Uncapturable
    VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  Bicaptures: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AndernachChess AntiAndernachChess AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome BichromChess
    Bicolores Bolero Breton BrunnerChess Bul CASTChess CageCirce CastlingChess CentralChess Chameleon ChameleonChess
    ChameleonPursuit ChecklessChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce DarkSide
    Disparate Dister Dob DuellistChess EdgeMover EiffelChess ExchangeCastling ExclusiveChess ExtinctionChess F
    FaceToFace FollowMyLeader Football ForcedSquare FrankfurtChess FreeSquareCirce FuddledMen Functionary
    FunctionaryChess GenevaChess GhostChess GlasgowChess HaanerChess HalfNeutral HauntedChess Hole
    HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam Jigger Kamikaze KingMadrasi KobulKings
    Leffie Leofamily LeseMajeste LineChameleonChess Lortap LosingChess LostPieces MAFF Madrasi Magic MagicSquares
    Make&TakeChess MarineChess Masand Maximummer MessignyChess Minimummer MonochromChess MultiCaptures MustCapture
    NewKoeko NoCapture NoPromotion NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis Patrol
    Patrouille Pepo PhantomChess PlusChess PointReflection PowerTransfer PromSquares ProteanChess ProvocationChess
    RK ReflectiveKings RelegationChess RepublicanChess RoleExchange RoyalDynasty RoyalSquare SAT SeriesCapture
    ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings
    SynchronMover Tibet TraitorChess TransmissionMenace TransmutedKings UltraMummer UltraPatrol UltraSchachZwang
    UltramarineChess Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  Bicolores: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AnnanChess AntiCirce
    AntiGuards AntiKings AntiKoeko BGL Bolero Breton BrunnerChess Bul CASTChess CageCirce CentralChess
    ChameleonPursuit ChecklessChess ContactGridChess DangerCirce DarkSide Disparate Dister Dob EdgeMover EiffelChess
    ExclusiveChess F FaceToFace Football FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess
    GhostChess HauntedChess HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam Jigger KingCirce
    KobulKings KoeKo Leffie LineChameleonChess Lortap LosingChess LostPieces MAFF Magic MagicSquares Masand
    MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis Patrol Patrouille
    PointReflection PowerTransfer ProteanChess ProvocationChess ReflectiveKings RepublicanChess RoyalDynasty
    RoyalSquare SAT ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing
    SwappingKings SynchronMover Take&MakeChess Tibet TraitorChess TransmutedKings UltraPatrol UltraSchachZwang
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  BlackChecks: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AndernachChess AntiAndernachChess AntiCirce AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome Bicaptures
    BichromChess Bicolores Bolero Breton BrunnerChess Bul CASTChess CageCirce CastlingChess CentralChess Chameleon
    ChameleonChess ChameleonPursuit ChecklessChess Circe CirceAssassin ConsequentForcedSquare ContactGridChess
    DangerCirce DarkSide Disparate Dister Dob DuellistChess EdgeMover EiffelChess EinsteinChess ExchangeCastling
    ExclusiveChess ExtinctionChess F FaceToFace FollowMyLeader Football ForcedSquare FrankfurtChess FreeSquareCirce
    FuddledMen Functionary FunctionaryChess GenevaChess GhostChess GlasgowChess GridChess HaanerChess HalfNeutral
    HauntedChess Hole HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam Jigger Kamikaze
    KingCirce KobulKings KoeKo Leffie Leofamily LeseMajeste LineChameleonChess Lortap LosingChess LostPieces MAFF
    Magic MagicSquares Make&TakeChess MarineChess MarsCirce Masand Maximummer MessignyChess Minimummer
    MonochromChess MultiCaptures MustCapture NewKoeko NoCapture NoPromotion NorskSjakk O OWU OscillatingKings
    PADChess Paralysing ParrainCirce PartialParalysis Patrol Patrouille Pepo PhantomChess PlusChess PointReflection
    PowerTransfer PromSquares ProteanChess ProvocationChess ReflectiveKings RelegationChess RepublicanChess
    RoleExchange RoyalDynasty RoyalSquare SAT Sentinelles ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek
    StrictSAT SuperGuards SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess TransmissionMenace
    TransmutedKings UltraMummer UltraPatrol UltraSchachZwang UltramarineChess Uncapturable VaultingKings
    VogtlaenderChess VolageChess VolcanicCirce Woozles Wormholes`,
  Bolero: 'Imitator Leofamily MarineChess',
  Breton: `AntiCirce AntiKoeko Chameleon ChameleonChess ContactGridChess DarkSide EinsteinChess
    Football FrankfurtChess ImmunChess Influencer Jigger Kamikaze KingCirce KoeKo LineChameleonChess NewKoeko
    NorskSjakk ProteanChess RelegationChess Royal RoyalDynasty Snek SuperTransmutingKing VolageChess Wormholes`,
  BrunnerChess: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AntiGuards AntiKings
    AntiKoeko AntiMarsCirce BGL Bolero Breton CASTChess CageCirce CentralChess ChameleonPursuit ChecklessChess
    CirceAssassin ContactGridChess DangerCirce DarkSide Disparate Dister EdgeMover EiffelChess F Football
    FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess GhostChess HalfNeutral HauntedChess
    HurdleColourChanging Imitator Immobilio ImmunChess Influencer Jigger KingCirce KobulKings Leffie
    LineChameleonChess Lortap LosingChess LostPieces MAFF Magic MagicSquares Make&TakeChess Masand MultiCaptures
    NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis Patrol PhantomChess PlusChess
    PointReflection ProteanChess ProvocationChess ReflectiveKings RepublicanChess RoyalDynasty RoyalSquare SAT
    ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek SuperGuards SuperTransmutingKing SwappingKings SynchronMover
    Tibet TraitorChess UltraPatrol UltraSchachZwang Uncapturable VaultingKings VolageChess Woozles Wormholes`,
  Bul: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AndernachChess
    AnnanChess AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL Bolero Breton BrunnerChess CASTChess CageCirce
    CentralChess Chameleon ChameleonPursuit ChecklessChess CirceAssassin ContactGridChess DangerCirce DarkSide
    Disparate Dister EdgeMover EiffelChess ExclusiveChess FaceToFace FrankfurtChess FuddledMen Functionary
    FunctionaryChess GenevaChess GhostChess HaanerChess HalfNeutral HauntedChess Hole Imitator Immobilio ImmunChess
    Influencer Jigger KingCirce KingMadrasi KobulKings KoeKo Leffie LineChameleonChess Lortap LosingChess LostPieces
    MAFF MagicSquares MultiCaptures NewKoeko NorskSjakk OWU OscillatingKings PADChess Paralysing PartialParalysis
    Patrol PhantomChess PlusChess PointReflection PowerTransfer ProteanChess ProvocationChess ReflectiveKings
    RepublicanChess RoyalDynasty RoyalSquare SAT ShieldedKings SingleBox2 SingleBox3 Snek StrictSAT SuperGuards
    SuperTransmutingKing SwappingKings SynchronMover Take&MakeChess Tibet TraitorChess UltraPatrol UltraSchachZwang
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  CASTChess: `BGL BichromChess CentralChess ContactGridChess EdgeMover GridChess HurdleColourChanging
    Imitator Leofamily LosingChess MP MarineChess Masand MonochromChess PointReflection RK ReflectiveKings
    RoyalDynasty TransmutedKings UU UltramarineChess VaultingKings`,
  CageCirce: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AntiKings BGL Breton CASTChess
    ChecklessChess Disparate Dister DuellistChess ExclusiveChess FollowMyLeader FuddledMen Imitator Influencer
    Isardam LosingChess MAFF Magic Masand OWU OscillatingKings PointReflection PromSquares ProteanChess RoyalDynasty
    ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek SwappingKings SynchronMover VogtlaenderChess VolageChess`,
  CastlingChess: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AntiAndernachChess AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome Bicolores Bolero BrunnerChess Bul
    CASTChess CageCirce CentralChess Chameleon ChameleonChess ChameleonPursuit CirceAssassin ConsequentForcedSquare
    ContactGridChess DarkSide Disparate Dister Dob DuellistChess EdgeMover EinsteinChess ExclusiveChess
    ExtinctionChess F FollowMyLeader Football ForcedSquare FrankfurtChess FuddledMen Functionary FunctionaryChess
    GenevaChess GhostChess GlasgowChess HalfNeutral HauntedChess HurdleColourChanging Imitator Immobilio ImmunChess
    Influencer Jigger KoeKo Leffie Leofamily LeseMajeste LineChameleonChess Lortap LosingChess LostPieces MAFF Magic
    MagicSquares MarineChess MarsCirce Masand MultiCaptures NewKoeko NoPromotion NorskSjakk O OWU OscillatingKings
    PADChess Paralysing ParrainCirce PartialParalysis Patrol Pepo PhantomChess PlusChess PointReflection PromSquares
    ProteanChess ProvocationChess ReflectiveKings RelegationChess RepublicanChess RoyalDynasty RoyalSquare SAT
    SeriesCapture ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing
    SwappingKings SynchronMover Tibet TraitorChess UltraPatrol UltraSchachZwang UltramarineChess Uncapturable
    VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  CentralChess: `AntiGuards AntiKoeko ContactGridChess FaceToFace Imitator Isardam Jigger KoeKo Leffie
    Lortap Masand NewKoeko Patrol Patrouille PointReflection ProvocationChess SuperGuards UltraPatrol Woozles`,
  Chameleon: 'FrankfurtChess ProteanChess RelegationChess',
  ChecklessChess: 'DuellistChess ParrainCirce',
  CirceAssassin: `AntiKings AntiKoeko ContactGridChess HaanerChess Hole Influencer Isardam Jigger KoeKo
    Leffie MP NewKoeko`,
  ConsequentForcedSquare: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AntiGuards AntiKings
    AntiKoeko AntiMarsCirce BGL Bolero Breton BrunnerChess Bul CASTChess CageCirce CentralChess ChameleonPursuit
    ChecklessChess CirceAssassin ContactGridChess DangerCirce DarkSide Disparate Dob EdgeMover EiffelChess
    ExclusiveChess F FaceToFace Football FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess
    GhostChess HauntedChess HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam Jigger KobulKings
    KoeKo Leffie Leofamily LineChameleonChess Lortap LostPieces MAFF MP Magic MagicSquares Make&TakeChess
    MarineChess Masand MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis
    Patrol PhantomChess PlusChess PointReflection PowerTransfer ProteanChess ProvocationChess RK ReflectiveKings
    RepublicanChess RoyalDynasty RoyalSquare SAT ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT
    SuperGuards SwappingKings SynchronMover Tibet TraitorChess TransmutedKings UU UltraPatrol UltramarineChess
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  ContactGridChess: 'AntiKoeko Influencer NewKoeko OWU PADChess TransmutedKings VaultingKings VolcanicCirce',
  DangerCirce: `AliceChess Anda AnnanChess AntiCirce AntiKings AntiKoeko BGL BichromChess Breton
    CASTChess CirceAssassin ContactGridChess Disparate Dister DuellistChess EdgeMover EiffelChess ExclusiveChess
    FaceToFace FollowMyLeader FuddledMen Functionary GhostChess GlasgowChess GridChess HalfNeutral HauntedChess
    Immobilio Isardam Jigger KingCirce KingMadrasi KoeKo Leffie LosingChess MAFF Madrasi Magic Masand MonochromChess
    MultiCaptures NewKoeko NorskSjakk OWU OscillatingKings Paralysing PartialParalysis Patrol PhantomChess
    PointReflection Royal RoyalDynasty RoyalSquare SingleBox1 SingleBox2 SingleBox3 Snek SuperTransmutingKing
    SwappingKings SynchronMover Uncapturable VaultingKings VogtlaenderChess Woozles Wormholes`,
  DarkSide: 'HalfNeutral Tibet',
  Dob: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AntiGuards AntiKings
    AntiKoeko AntiMarsCirce BGL BichromChess Bolero Breton BrunnerChess CASTChess CageCirce CentralChess
    ChameleonPursuit ChecklessChess CirceAssassin ContactGridChess DangerCirce DarkSide Disparate Dister EdgeMover
    EiffelChess ExclusiveChess FaceToFace Football FrankfurtChess FuddledMen Functionary FunctionaryChess
    GenevaChess GhostChess GridChess HalfNeutral HauntedChess Hole Imitator Immobilio ImmunChess Influencer Jigger
    KingCirce KobulKings KoeKo Leffie LineChameleonChess Lortap LosingChess LostPieces MAFF MagicSquares Minimummer
    MonochromChess MultiCaptures NewKoeko NorskSjakk OWU OscillatingKings PADChess Paralysing ParrainCirce
    PartialParalysis Patrol PhantomChess PlusChess PointReflection ProteanChess ProvocationChess ReflectiveKings
    RepublicanChess RoyalDynasty RoyalSquare SAT Sentinelles ShieldedKings SingleBox2 SingleBox3 StrictSAT
    SuperGuards SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess UltraPatrol UltraSchachZwang
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles`,
  EdgeMover: 'AMU AntiGuards Functionary FunctionaryChess Paralysing ProvocationChess SuperGuards',
  EiffelChess: 'Leofamily',
  EinsteinChess: 'Football',
  ExchangeCastling: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AnnanChess AntiAndernachChess AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome BichromChess Bicolores
    Bolero Breton BrunnerChess Bul CASTChess CageCirce CastlingChess CentralChess Chameleon ChameleonChess
    ChameleonPursuit ChecklessChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce DarkSide
    Disparate Dister Dob DuellistChess EdgeMover EiffelChess EinsteinChess ExclusiveChess ExtinctionChess F
    FaceToFace FollowMyLeader Football ForcedSquare FrankfurtChess FuddledMen Functionary FunctionaryChess
    GenevaChess GhostChess GlasgowChess HalfNeutral HauntedChess Hole HurdleColourChanging Imitator Immobilio
    ImmunChess Influencer Isardam Jigger Kamikaze KingMadrasi KobulKings KoeKo Leffie Leofamily LeseMajeste
    LineChameleonChess Lortap LosingChess LostPieces MAFF Magic MagicSquares Make&TakeChess MarineChess MarsCirce
    Masand Maximummer MessignyChess Minimummer MonochromChess MultiCaptures MustCapture NewKoeko NoCapture
    NoPromotion NorskSjakk O OWU OscillatingKings PADChess Paralysing ParrainCirce PartialParalysis Patrol
    Patrouille Pepo PhantomChess PlusChess PointReflection PowerTransfer PromSquares ProteanChess ProvocationChess
    ReflectiveKings RelegationChess RepublicanChess RoleExchange RoyalDynasty RoyalSquare SAT SeriesCapture
    ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings
    SynchronMover Tibet TraitorChess TransmissionMenace TransmutedKings UltraMummer UltraPatrol UltraSchachZwang
    UltramarineChess Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  ExtinctionChess: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess AntiCirce
    AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL Bicolores Bolero Breton BrunnerChess Bul CASTChess CageCirce
    CentralChess ChameleonPursuit ChecklessChess ConsequentForcedSquare ContactGridChess DangerCirce DarkSide
    Disparate Dister Dob EdgeMover EiffelChess ExclusiveChess F FaceToFace Football FrankfurtChess FuddledMen
    Functionary FunctionaryChess GenevaChess GhostChess HalfNeutral HauntedChess HurdleColourChanging Imitator
    Immobilio ImmunChess Influencer Isardam Jigger KobulKings KoeKo Leffie LeseMajeste LineChameleonChess Lortap
    MAFF MP MagicSquares Make&TakeChess MarineChess MarsCirce Masand MultiCaptures NewKoeko NorskSjakk O OWU
    PADChess Paralysing PartialParalysis Patrol Patrouille PhantomChess PlusChess PointReflection PowerTransfer
    ProteanChess ProvocationChess ReflectiveKings SAT ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT
    SuperGuards SuperTransmutingKing SynchronMover Take&MakeChess Tibet TraitorChess TransmutedKings UltraMummer
    UltraPatrol UltraSchachZwang UltramarineChess Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles
    Wormholes`,
  F: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AnnanChess AntiGuards AntiKings BGL
    Bolero Breton CageCirce ChameleonPursuit ChecklessChess CirceAssassin ContactGridChess DangerCirce DarkSide
    Disparate Dister EdgeMover EiffelChess ExclusiveChess FaceToFace Football FrankfurtChess FuddledMen Functionary
    GenevaChess GhostChess HauntedChess Immobilio ImmunChess Influencer Jigger KingCirce Leffie LineChameleonChess
    LosingChess MAFF MagicSquares MarsCirce Masand MultiCaptures NorskSjakk OWU OscillatingKings PADChess Paralysing
    PartialParalysis Patrol PhantomChess PlusChess ProteanChess ProvocationChess ReflectiveKings RoyalDynasty
    RoyalSquare ShieldedKings SingleBox2 SingleBox3 SuperGuards SuperTransmutingKing SwappingKings SynchronMover
    Take&MakeChess Tibet TraitorChess TransmutedKings UltraSchachZwang Uncapturable VaultingKings VogtlaenderChess
    VolageChess Wormholes`,
  FrankfurtChess: 'NoPromotion',
  FuddledMen: 'OscillatingKings SwappingKings UltraSchachZwang',
  Functionary: 'FunctionaryChess',
  GenevaChess: `Anda AnnanChess AntiKings BGL Bolero Dister DuellistChess ExclusiveChess FaceToFace
    FollowMyLeader FuddledMen Functionary FunctionaryChess LosingChess MAFF NorskSjakk OWU OscillatingKings
    PointReflection PromSquares ReflectiveKings RoyalDynasty RoyalSquare ShieldedKings SingleBox1 SingleBox2
    SingleBox3 SuperTransmutingKing SwappingKings SynchronMover TransmutedKings VaultingKings VogtlaenderChess
    Wormholes`,
  GhostChess: `AndernachChess AntiKings BGL Dister DuellistChess ExclusiveChess FollowMyLeader
    FuddledMen HalfNeutral Immobilio KobulKings KoeKo LosingChess MAFF Masand OWU OscillatingKings RoyalDynasty
    RoyalSquare ShieldedKings SwappingKings SynchronMover Tibet TraitorChess VogtlaenderChess Wormholes`,
  HaanerChess: 'VolcanicCirce',
  HauntedChess: `AntiKings BGL DarkSide Dister DuellistChess EinsteinChess ExclusiveChess FollowMyLeader
    FuddledMen HalfNeutral Isardam KoeKo LineChameleonChess LosingChess MAFF MagicSquares OWU OscillatingKings
    PADChess RoyalDynasty ShieldedKings SwappingKings SynchronMover Tibet TraitorChess VogtlaenderChess Wormholes`,
  HurdleColourChanging: 'AnnanChess Bolero Chameleon LosingChess Royal RoyalDynasty',
  Imitator: 'MonochromChess',
  Immobilio: 'AMU FreeSquareCirce HaanerChess LosingChess RoyalDynasty',
  Influencer: 'EinsteinChess GlasgowChess Isardam OscillatingKings PromSquares SwappingKings',
  Isardam: 'LosingChess RoyalDynasty',
  Kamikaze: `AntiKoeko ContactGridChess FrankfurtChess HalfNeutral Jigger KoeKo NewKoeko ProteanChess
    RelegationChess RoyalDynasty VolageChess`,
  KingCirce: 'AntiKings ShieldedKings VogtlaenderChess',
  KobulKings: `Chameleon Functionary HalfNeutral HurdleColourChanging Jigger Kamikaze MagicSquares
    MarineChess Paralysing Patrol UltramarineChess Uncapturable VolageChess`,
  KoeKo: `AntiKoeko Influencer NewKoeko OscillatingKings PADChess Paralysing SwappingKings
    Take&MakeChess VaultingKings`,
  Leffie: 'MarineChess Take&MakeChess TransmutedKings VaultingKings',
  LineChameleonChess: 'Football HalfNeutral Paralysing',
  LostPieces: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AndernachChess AntiGuards
    AntiKings BGL Breton CASTChess CentralChess Chameleon ChameleonPursuit ChecklessChess Disparate Dister
    DuellistChess EiffelChess EinsteinChess F FollowMyLeader FrankfurtChess FuddledMen Functionary FunctionaryChess
    GenevaChess GhostChess HaanerChess HurdleColourChanging Imitator Immobilio ImmunChess Influencer KingMadrasi
    KobulKings Leffie LeseMajeste LineChameleonChess Lortap MAFF Madrasi Magic Masand MultiCaptures NewKoeko
    NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis Patrol Patrouille ProteanChess
    ProvocationChess ReflectiveKings RelegationChess RoyalSquare Sentinelles ShieldedKings SingleBox2 SingleBox3
    Snek SuperGuards SwappingKings SynchronMover Tibet TraitorChess UltraPatrol UltraSchachZwang Uncapturable
    VogtlaenderChess Woozles Wormholes`,
  MP: 'ForcedSquare Functionary ImmunChess OscillatingKings RoyalDynasty',
  Magic: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiKings AntiKoeko CASTChess
    CirceAssassin ContactGridChess Disparate FuddledMen HaanerChess Influencer Isardam Jigger KobulKings KoeKo
    Masand NewKoeko OscillatingKings Patrouille ProvocationChess RK Sentinelles SuperTransmutingKing SwappingKings
    Uncapturable VogtlaenderChess VolageChess`,
  MagicSquares: 'ChameleonPursuit EinsteinChess Football Tibet',
  'Make&TakeChess': `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AnnanChess AntiKings AntiKoeko AntiMarsCirce Bolero Breton CASTChess CageCirce CentralChess Chameleon
    ChameleonPursuit ChecklessChess CirceAssassin DangerCirce DarkSide Dister DuellistChess ExclusiveChess
    FaceToFace FollowMyLeader Football ForcedSquare FrankfurtChess FuddledMen Functionary FunctionaryChess
    GenevaChess GlasgowChess HalfNeutral HurdleColourChanging Immobilio ImmunChess Influencer Jigger Leffie
    Leofamily LeseMajeste LineChameleonChess LosingChess LostPieces MAFF Magic MagicSquares MarineChess MarsCirce
    Masand MultiCaptures MustCapture NewKoeko NoPromotion NorskSjakk OWU OscillatingKings PADChess Paralysing
    PartialParalysis PhantomChess PlusChess PointReflection PromSquares ProteanChess RelegationChess RoyalDynasty
    RoyalSquare SAT SingleBox1 SingleBox2 SingleBox3 Snek SwappingKings SynchronMover Tibet TraitorChess UU
    UltraPatrol UltraSchachZwang UltramarineChess Uncapturable VogtlaenderChess VolageChess Wormholes`,
  MarsCirce: `ActuatedRevolvingBoard ActuatedRevolvingCentre AnnanChess AntiGuards AntiKoeko
    BichromChess CASTChess ChameleonPursuit CirceAssassin ContactGridChess EiffelChess FaceToFace Functionary
    FunctionaryChess GenevaChess Imitator ImmunChess Influencer Jigger KingCirce KoeKo Leffie Lortap Magic Masand
    MonochromChess NewKoeko PADChess Paralysing PartialParalysis Patrol PointReflection ProvocationChess RoyalSquare
    Snek SuperGuards UltraPatrol Woozles`,
  Masand: `ActuatedRevolvingCentre AntiKings AntiKoeko ContactGridChess HaanerChess Hole Jigger
    Leffie NewKoeko OscillatingKings SwappingKings Uncapturable VogtlaenderChess`,
  MessignyChess: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AnnanChess AntiAndernachChess AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome Bicolores Bolero
    BrunnerChess Bul CASTChess CageCirce CastlingChess CentralChess Chameleon ChameleonChess ChameleonPursuit
    CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce DarkSide Disparate Dister Dob DuellistChess
    EdgeMover EinsteinChess ExclusiveChess ExtinctionChess F FollowMyLeader Football ForcedSquare FrankfurtChess
    Functionary FunctionaryChess GenevaChess GhostChess GlasgowChess HalfNeutral HauntedChess HurdleColourChanging
    Imitator Immobilio ImmunChess Influencer Jigger KoeKo Leffie Leofamily LeseMajeste LineChameleonChess Lortap
    LosingChess LostPieces MAFF MP Magic MagicSquares Make&TakeChess MarineChess MarsCirce Masand MultiCaptures
    NewKoeko NoPromotion NorskSjakk O OWU OscillatingKings PADChess Paralysing ParrainCirce PartialParalysis Patrol
    Pepo PhantomChess PlusChess PointReflection PowerTransfer PromSquares ProteanChess ProvocationChess RK
    ReflectiveKings RelegationChess RepublicanChess RoyalDynasty RoyalSquare SAT SeriesCapture ShieldedKings
    SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings SynchronMover
    Tibet TraitorChess TransmissionMenace UltraMummer UltraPatrol UltraSchachZwang UltramarineChess Uncapturable
    VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  MultiCaptures: `AMU AntiCirce AntiKoeko BGL CASTChess CentralChess CirceAssassin ContactGridChess
    Disparate FaceToFace FuddledMen Functionary FunctionaryChess GenevaChess Hole Immobilio ImmunChess Isardam
    Jigger KingCirce KoeKo Leffie Lortap Magic MarsCirce Masand NewKoeko NoPromotion NorskSjakk PartialParalysis
    Patrol Patrouille PhantomChess ProvocationChess RK ReflectiveKings ShieldedKings SingleBox1 SingleBox2
    SingleBox3 SuperTransmutingKing Take&MakeChess TransmutedKings UltraPatrol VaultingKings Woozles`,
  NewKoeko: 'OscillatingKings SwappingKings Take&MakeChess TransmutedKings VaultingKings',
  NorskSjakk: `AntiCirce AntiKoeko Chameleon CirceAssassin ContactGridChess FrankfurtChess ImmunChess
    Isardam Jigger KingCirce KoeKo Leffie LineChameleonChess NewKoeko PADChess RoyalDynasty SingleBox1 SingleBox2
    SingleBox3 Take&MakeChess`,
  O: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AntiGuards AntiKings BGL Bolero
    Breton CASTChess CageCirce CentralChess ChameleonPursuit ChecklessChess CirceAssassin ContactGridChess
    DangerCirce DarkSide Disparate Dister EdgeMover EiffelChess ExclusiveChess Football FrankfurtChess FuddledMen
    Functionary GenevaChess GhostChess HauntedChess Immobilio ImmunChess Influencer Jigger KingCirce Leffie
    LineChameleonChess LosingChess MAFF MagicSquares MarsCirce Masand MultiCaptures NorskSjakk OWU OscillatingKings
    PADChess PartialParalysis Patrol PhantomChess PlusChess ProteanChess ProvocationChess ReflectiveKings
    RoyalDynasty RoyalSquare ShieldedKings SingleBox2 SingleBox3 SuperGuards SuperTransmutingKing SwappingKings
    SynchronMover Take&MakeChess Tibet TraitorChess TransmutedKings UltraPatrol UltraSchachZwang Uncapturable
    VaultingKings VogtlaenderChess VolageChess Wormholes`,
  ParrainCirce: 'RoyalDynasty',
  PartialParalysis: `ActuatedRevolvingBoard ActuatedRevolvingCentre AnnanChess AntiAndernachChess CASTChess
    CentralChess ChameleonChess FaceToFace Football Functionary FunctionaryChess GhostChess HauntedChess Kamikaze
    Leffie Lortap MP Magic MarineChess Masand PADChess Patrol PointReflection ProvocationChess RK ReflectiveKings
    Royal SingleBox3 SuperGuards SuperTransmutingKing Take&MakeChess TransmutedKings UltraPatrol UltramarineChess
    VaultingKings`,
  Patrouille: 'VaultingKings',
  Pepo: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess
    AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome Bicolores Bolero Breton BrunnerChess Bul CASTChess
    CageCirce CentralChess ChameleonPursuit ChecklessChess CirceAssassin ConsequentForcedSquare ContactGridChess
    DangerCirce DarkSide Disparate Dister Dob EdgeMover EiffelChess ExclusiveChess ExtinctionChess F FaceToFace
    Football FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess GhostChess HalfNeutral HauntedChess
    HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam Jigger KingCirce KobulKings KoeKo Leffie
    LineChameleonChess Lortap LosingChess LostPieces MAFF Magic MagicSquares Make&TakeChess MarsCirce Masand
    MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis Patrol Patrouille
    PhantomChess PlusChess PointReflection PowerTransfer ProteanChess ProvocationChess ReflectiveKings
    RepublicanChess Royal RoyalDynasty RoyalSquare SAT SeriesCapture ShieldedKings SingleBox1 SingleBox2 SingleBox3
    Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings SynchronMover Take&MakeChess Tibet TraitorChess
    TransmutedKings UltraMummer UltraPatrol UltraSchachZwang Uncapturable VaultingKings VogtlaenderChess VolageChess
    Woozles Wormholes`,
  PhantomChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre Anda AnnanChess AntiGuards AntiKings
    AntiKoeko BichromChess Bolero CASTChess CentralChess ChameleonPursuit ContactGridChess EiffelChess
    FollowMyLeader FuddledMen Functionary FunctionaryChess Hole Imitator Immobilio Jigger Leffie LineChameleonChess
    Lortap Magic Masand MonochromChess NewKoeko PADChess Paralysing PartialParalysis PointReflection PromSquares
    ProvocationChess RoyalSquare SuperGuards SynchronMover Tibet UltraPatrol Woozles Wormholes`,
  PlusChess: `ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess AntiGuards
    AntiKoeko BichromChess Bolero CASTChess CentralChess Chameleon ChameleonPursuit ContactGridChess EiffelChess
    EinsteinChess FaceToFace FollowMyLeader FuddledMen Functionary FunctionaryChess GridChess HaanerChess
    HurdleColourChanging Imitator Immobilio Influencer Isardam KingMadrasi KoeKo Leffie Leofamily LineChameleonChess
    Lortap LosingChess MP Madrasi Magic MarineChess Masand MonochromChess MultiCaptures MustCapture NewKoeko
    Paralysing PartialParalysis Patrol Patrouille PointReflection ProvocationChess RK RelegationChess RoyalDynasty
    RoyalSquare Sentinelles SuperGuards SynchronMover TraitorChess UU UltraPatrol UltramarineChess Woozles`,
  PointReflection: `Bolero Disparate EiffelChess Functionary FunctionaryChess Immobilio Isardam KingMadrasi
    Leffie Madrasi Paralysing`,
  PowerTransfer: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AnnanChess AntiAndernachChess AntiKings AntiKoeko Bolero Breton BrunnerChess CASTChess CentralChess Chameleon
    ChameleonChess ChameleonPursuit ChecklessChess DangerCirce DarkSide Disparate Dister DuellistChess
    ExclusiveChess FaceToFace FollowMyLeader Football ForcedSquare FrankfurtChess FuddledMen Functionary
    FunctionaryChess GenevaChess GlasgowChess HaanerChess HalfNeutral Hole HurdleColourChanging Immobilio ImmunChess
    Influencer Jigger Kamikaze KoeKo Leffie Leofamily LeseMajeste LineChameleonChess LosingChess LostPieces MAFF
    Magic MagicSquares Make&TakeChess MarineChess Masand Maximummer Minimummer MultiCaptures MustCapture NewKoeko
    NoPromotion NorskSjakk OWU OscillatingKings PADChess Paralysing PartialParalysis PlusChess PointReflection
    PromSquares ProteanChess ReflectiveKings RelegationChess RepublicanChess RoyalDynasty RoyalSquare SAT SingleBox1
    SingleBox2 SingleBox3 Snek SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess UltraPatrol
    UltraSchachZwang UltramarineChess VaultingKings VogtlaenderChess VolageChess Wormholes`,
  ReflectiveKings: `AnnanChess AntiKoeko ContactGridChess Isardam KobulKings KoeKo Leffie Masand NewKoeko
    Patrouille PointReflection Snek TransmutedKings UltramarineChess VaultingKings Woozles`,
  RepublicanChess: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AntiGuards AntiKings
    AntiKoeko AntiMarsCirce Bolero Breton CASTChess CentralChess ChameleonPursuit ChecklessChess ContactGridChess
    DangerCirce DarkSide Disparate Dister EdgeMover EiffelChess ExclusiveChess F FaceToFace Football FrankfurtChess
    Functionary FunctionaryChess GenevaChess GhostChess HalfNeutral HauntedChess HurdleColourChanging Imitator
    Immobilio ImmunChess Influencer Jigger KobulKings Leffie LineChameleonChess Lortap LostPieces MAFF Magic
    MagicSquares Make&TakeChess MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing
    PartialParalysis Patrol Patrouille PhantomChess PlusChess PointReflection ProteanChess ProvocationChess
    ReflectiveKings RoyalSquare SAT ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT SuperGuards
    SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess UU UltraPatrol UltraSchachZwang
    UltramarineChess Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  RoleExchange: `#C AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AlphabeticChess Anda
    AntiAndernachChess AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BackHome BichromChess Bicolores Bolero
    Breton BrunnerChess Bul CASTChess CageCirce CastlingChess CentralChess Chameleon ChameleonChess ChameleonPursuit
    ChecklessChess CirceAssassin ConsequentForcedSquare ContactGridChess DangerCirce DarkSide Disparate Dister Dob
    DuellistChess EdgeMover EiffelChess ExclusiveChess ExtinctionChess F FaceToFace FollowMyLeader Football
    ForcedSquare FrankfurtChess FuddledMen Functionary FunctionaryChess GenevaChess GhostChess GlasgowChess
    GridChess HaanerChess HalfNeutral HauntedChess Hole HurdleColourChanging Imitator Immobilio ImmunChess
    Influencer Isardam Jigger Kamikaze KobulKings KoeKo Leffie Leofamily LeseMajeste LineChameleonChess Lortap
    LosingChess LostPieces MAFF Magic MagicSquares Make&TakeChess MarineChess MarsCirce Masand Maximummer
    MessignyChess Minimummer MonochromChess MultiCaptures MustCapture NewKoeko NoCapture NoPromotion NorskSjakk O
    OWU OscillatingKings PADChess Paralysing ParrainCirce PartialParalysis Patrol Patrouille Pepo PhantomChess
    PlusChess PointReflection PowerTransfer PromSquares ProteanChess ProvocationChess ReflectiveKings
    RelegationChess RepublicanChess RoyalDynasty RoyalSquare SAT SeriesCapture ShieldedKings SingleBox1 SingleBox2
    SingleBox3 Snek StrictSAT SuperGuards SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess
    TransmissionMenace TransmutedKings UU UltraMummer UltraPatrol UltraSchachZwang UltramarineChess Uncapturable
    VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  Royal: 'SuperGuards',
  RoyalSquare: `ActuatedRevolvingBoard ActuatedRevolvingCentre AntiCirce AntiKings AntiKoeko
    CirceAssassin ContactGridChess HalfNeutral ImmunChess Isardam Jigger KingCirce KobulKings KoeKo Leffie Masand
    NewKoeko OscillatingKings PADChess ProvocationChess SingleBox1 Snek SwappingKings Uncapturable VogtlaenderChess`,
  SAT: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess AntiCirce
    AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL Bolero Breton CASTChess CageCirce CentralChess ChameleonPursuit
    ChecklessChess CirceAssassin ContactGridChess DarkSide Disparate Dister EdgeMover EiffelChess ExclusiveChess
    FaceToFace Football FrankfurtChess Functionary GenevaChess GhostChess HalfNeutral HauntedChess
    HurdleColourChanging Imitator ImmunChess Influencer Isardam Jigger KingCirce KobulKings KoeKo Leffie
    LineChameleonChess Lortap LosingChess LostPieces MAFF Magic MagicSquares MarsCirce Masand MultiCaptures
    NorskSjakk OWU OscillatingKings PartialParalysis Patrol PhantomChess PlusChess PointReflection ProteanChess
    ProvocationChess ReflectiveKings RoyalDynasty RoyalSquare ShieldedKings SingleBox2 SingleBox3 Snek SuperGuards
    SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess TransmutedKings UltraSchachZwang
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  SeriesCapture: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AntiAndernachChess
    AntiCirce AntiGuards AntiKings AntiKoeko AntiMarsCirce BGL BichromChess Bicolores Bolero BrunnerChess Bul
    CASTChess CageCirce CentralChess ChameleonChess ChameleonPursuit ChecklessChess CirceAssassin DangerCirce
    DarkSide Disparate Dob EdgeMover ExclusiveChess F FaceToFace FrankfurtChess FuddledMen Functionary
    FunctionaryChess GenevaChess GlasgowChess GridChess HalfNeutral Hole HurdleColourChanging Imitator Immobilio
    ImmunChess Influencer Isardam Jigger KobulKings Leffie Leofamily LeseMajeste LineChameleonChess Lortap
    LostPieces MAFF Magic MagicSquares MarineChess Masand MonochromChess MultiCaptures NewKoeko NoCapture
    NoPromotion NorskSjakk O OWU OscillatingKings PADChess Paralysing ParrainCirce Patrol Patrouille PlusChess
    PointReflection PromSquares ProvocationChess ReflectiveKings RelegationChess RepublicanChess RoyalDynasty
    RoyalSquare SAT ShieldedKings SingleBox1 SingleBox2 SingleBox3 StrictSAT SuperGuards SwappingKings Tibet
    TraitorChess UU UltraPatrol UltraSchachZwang UltramarineChess Uncapturable VaultingKings VogtlaenderChess
    VolageChess Woozles`,
  SingleBox1: 'FrankfurtChess ImmunChess LosingChess RoyalDynasty',
  SingleBox2: `BichromChess EiffelChess EinsteinChess FrankfurtChess Immobilio ImmunChess Leofamily
    LosingChess MarineChess ProteanChess RoyalDynasty ShieldedKings UltramarineChess VolageChess`,
  SingleBox3: `EinsteinChess FrankfurtChess ImmunChess KingCirce Leofamily LosingChess MarineChess
    ParrainCirce ProteanChess RoyalDynasty SwappingKings UltramarineChess`,
  Snek: `AndernachChess Football HurdleColourChanging Leffie Leofamily LosingChess MagicSquares
    MarineChess RoyalDynasty Tibet TransmutedKings UltramarineChess`,
  StrictSAT: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess Anda AnnanChess AntiGuards
    AntiKings AntiMarsCirce BGL Bolero Breton CASTChess CageCirce CentralChess ChameleonPursuit ChecklessChess
    DangerCirce DarkSide Disparate Dister EdgeMover EiffelChess ExclusiveChess F FaceToFace Football FrankfurtChess
    FuddledMen Functionary GhostChess HalfNeutral HauntedChess HurdleColourChanging Imitator ImmunChess Influencer
    KingCirce KobulKings LineChameleonChess Lortap LosingChess LostPieces MAFF Magic MagicSquares MarsCirce Masand
    MultiCaptures NorskSjakk O OWU OscillatingKings PartialParalysis Patrol PhantomChess PlusChess PointReflection
    ProteanChess ProvocationChess ReflectiveKings RoyalDynasty RoyalSquare ShieldedKings SingleBox2 SingleBox3 Snek
    SuperGuards SuperTransmutingKing SwappingKings SynchronMover Tibet TraitorChess TransmutedKings UltraSchachZwang
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  SuperTransmutingKing: `AndernachChess AntiAndernachChess AntiKoeko CASTChess ChameleonChess ContactGridChess
    DarkSide FrankfurtChess Influencer Isardam Jigger KoeKo MagicSquares NewKoeko Paralysing PointReflection
    ProteanChess ReflectiveKings RelegationChess RoyalDynasty Snek Tibet VaultingKings VolageChess Wormholes`,
  'Take&MakeChess': 'Jigger NormalPawn',
  TraitorChess: 'AndernachChess AntiAndernachChess ChameleonPursuit DarkSide Tibet',
  TransmissionMenace: `#C AMU ActuatedRevolvingCentre AliceChess AlphabeticChess Anda AndernachChess AnnanChess
    AntiCirce AntiKings AntiKoeko AntiMarsCirce Bicolores Breton CASTChess CageCirce CentralChess Chameleon
    ChameleonChess ChameleonPursuit ChecklessChess Circe CirceAssassin ConsequentForcedSquare DangerCirce DarkSide
    Disparate Dister DuellistChess EiffelChess EinsteinChess ExclusiveChess ExtinctionChess F FaceToFace
    FollowMyLeader Football ForcedSquare FrankfurtChess FreeSquareCirce FuddledMen Functionary FunctionaryChess
    GenevaChess GlasgowChess HaanerChess Hole HurdleColourChanging Immobilio ImmunChess Influencer Isardam Jigger
    Kamikaze KingCirce KingMadrasi KobulKings KoeKo Leffie Leofamily LeseMajeste LineChameleonChess LosingChess
    LostPieces MAFF MP Madrasi Magic MagicSquares Make&TakeChess MarineChess Masand Maximummer Minimummer
    MultiCaptures MustCapture NewKoeko NoPromotion NorskSjakk O OWU OscillatingKings PADChess Paralysing
    ParrainCirce PartialParalysis Pepo PhantomChess PointReflection PowerTransfer PromSquares ProteanChess RK
    RelegationChess RepublicanChess Royal RoyalDynasty RoyalSquare SAT Sentinelles SingleBox1 SingleBox2 SingleBox3
    Snek StrictSAT SwappingKings SynchronMover Tibet TraitorChess TransmutedKings UU UltraMummer UltraPatrol
    UltraSchachZwang UltramarineChess Uncapturable VaultingKings VogtlaenderChess VolageChess VolcanicCirce
    Wormholes`,
  UU: 'AntiGuards FunctionaryChess Lortap Paralysing Patrouille SuperGuards UltraPatrol',
  UltraMummer: `AMU ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess AntiGuards AntiKings
    AntiKoeko AntiMarsCirce BGL Bicolores Bolero Breton BrunnerChess Bul CASTChess CageCirce CentralChess
    ChameleonPursuit ChecklessChess CirceAssassin ContactGridChess DangerCirce DarkSide Disparate Dob EdgeMover
    EiffelChess ExclusiveChess F FaceToFace Football FrankfurtChess FuddledMen Functionary FunctionaryChess
    GenevaChess GhostChess HauntedChess HurdleColourChanging Imitator Immobilio ImmunChess Influencer Isardam Jigger
    KobulKings KoeKo Leffie Leofamily LineChameleonChess Lortap LostPieces MAFF MP Magic MagicSquares Make&TakeChess
    MarineChess Masand MultiCaptures NewKoeko NorskSjakk O OWU OscillatingKings PADChess Paralysing PartialParalysis
    Patrol PhantomChess PlusChess PointReflection PowerTransfer ProteanChess ProvocationChess RK ReflectiveKings
    RepublicanChess RoyalDynasty RoyalSquare SAT ShieldedKings SingleBox1 SingleBox2 SingleBox3 Snek StrictSAT
    SuperGuards SwappingKings SynchronMover Tibet TraitorChess TransmutedKings UU UltraPatrol UltramarineChess
    Uncapturable VaultingKings VogtlaenderChess VolageChess Woozles Wormholes`,
  UltramarineChess: `Bolero ChecklessChess Influencer Leffie ProteanChess RelegationChess RoyalDynasty
    Sentinelles TransmutedKings VaultingKings`,
  VolageChess: `GridChess HurdleColourChanging Immobilio MagicSquares OscillatingKings RoyalDynasty
    SwappingKings Wormholes`,
  Woozles: `AnnanChess AntiGuards Functionary FunctionaryChess Imitator Lortap MagicSquares Patrol
    Patrouille PointReflection ProvocationChess SuperGuards TransmutedKings UltraPatrol VaultingKings`,
  Wormholes: 'Chameleon EiffelChess EinsteinChess HaanerChess ImmunChess Sentinelles Tibet',
};

const rowsOf = (pairs: Record<string, string>) =>
  Object.entries(pairs).map(([name, partners]) => ({ rule: kinOf(name), with: kinOf(partners) }));

export const refusals: readonly Refusal[] = [
  ...rowsOf(REFUSED_BY_POPEYE).map((row): Refusal => ({ ...row, reason: 'popeyeRefuses' })),
  ...rowsOf(CRASHING).map(
    (row): Refusal => ({ ...row, reason: 'popeyeCrashes', example: 'It does so in most random positions.' }),
  ),
  ...rowsOf(UNLIKE).map((row): Refusal => ({ ...row, reason: 'unlikePopeye' })),
];
