// The names that people give to conditions and their keywords.

/** Names in use beside Popeye's own. Case, accents, spaces, hyphens and the word "chess" make no difference. */
export const EVERYDAY = `
  Circe: цирце, кирке
  Circe RexInclusive: King-Circe, Total Circe, Königscirce, Circé royal
  AntiCirce: антицирце
  AntipodeanCirce: Antipodean, Antipodes Circe, Circé antipodes, Circé antipodien
  MarsCirce: Martian Circe, Circé martien, Circe marciano, марсианское цирце, Марс-цирце
  AntiMarsCirce: Anticircé martien
  MirrorCirce: Circé miroir, Circe espejo, зеркальное цирце
  ChameleonCirce: Circe camaleón, Kameleoncirce, хамелеон-цирце
  FileCirce: Circé vertical, Circé colonne, Liniencirce
  SymmetryCirce: Symmetrical Circe, symmetrisches Circe
  EquipollentsCirce: Equipollent Circe, Circé équipollent, Äquipollenzcirce
  CirceClone: Clone Circe, Kloncirce
  CirceDoubleAgents: Double Agents Circe, Circé agents doubles
  ParrainCirce: Patencirce, Circe padrino
  ContraParrain: Circé contre-parrain, Contraparrain Circe
  PWC: Exchange Circe, Interchange Circe, Circe intercambio, обменное цирце
  SuperCirce: суперцирце
  PhantomChess: Phantoms, échecs fantômes, ajedrez fantasma, Fantoomschaak, фантом
  Take&MakeChess: T&M, тейк энд мейк
  Sentinelles: Sentinels, Sentinel, Sentinelle, Centinelas, Schildwachen, Schildwachten, сентинеллы, часовые
  Sentinelles PionAdvers: Enemy Sentinels, Adverse Sentinels, Sentinelles en pion adverse
  Sentinelles PionNeutre: Neutral Sentinels, Sentinelles en pion neutre
  Madrasi: Madrassi, мадраси
  Isardam: изардам, исардам
  KoeKo: Kölner Kontaktschach, Kölner Kontakt, Kontaktschach, Contact chess, кёко
  Patrouille: Patrol, ajedrez patrulla, патруль, патрульные шахматы
  Lortap: Anti-Patrol
  AndernachChess: андернах, андернахские шахматы
  AntiAndernachChess: антиандернах
  EinsteinChess: эйнштейн, эйнштейновские шахматы
  ReversalEinsteinChess: Reverse Einstein, Einstein inversé
  AnnanChess: Annanese, Southern chess, аннан
  HaanerChess: Haaner
  Masand: масанд, мазанд
  MonochromChess: Monochrome, Monochromatic, Monochrom, Monochroom, monocromático, монохромные шахматы
  BichromChess: Bichrome, Bichromatic, Bichroom, bicromático, бихромные шахматы
  GridChess: Gridboard, Grid line, Grid lines, Gitterbrett, Gitterlinie, Roosterschaak, ajedrez de rejilla, решётка, решётчатые шахматы
  ChecklessChess: Prohibition chess, шахматы без шахов
  AlphabeticChess: Alphabetical, ABC, alphabétiques, Alfabetisch, alfabético, алфавитные шахматы
  Maximummer: Maxi, Maximumzüger, Langstezetter, максимуммер
  BlackMaximummer: Maximum noir, Black Maxi
  WhiteMaximummer: Maximum blanc, White Maxi
  WhiteMaximummer BlackMaximummer: Double Maximummer, Doppellängstzüger, Double Maximum, Maximum double,
    двойной максимуммер
  BlackMinimummer: Minimummer, Kürzestzüger, Minimum, Minimum noir, минимуммер
  WhiteMinimummer: Minimum blanc
  WhiteMinimummer BlackMinimummer: Double Minimummer, Doppelkürzestzüger, Double Minimum
  BlackMustCapture: Schwarz muss schlagen, Black captures if he can, les Noirs doivent prendre
  WhiteMustCapture: Weiß muss schlagen, White captures if he can, les Blancs doivent prendre
  WhiteMustCapture BlackMustCapture: Must capture, Schlagzwang, Schlagpflicht, Prise obligatoire, Slagdwang
  BlackChecks: Black must check, Schachzwang
  UltraSchachZwang: Black moves only to check, ультрашахцванг
  NoCapture: No captures, Captureless, sans prise, sin capturas, без взятий
  TransmutedKings: Transmuting Kings, Transmuting, Transmuted King, Rois transmutants, Reyes transmutados,
    Transmuterende koningen, трансмутирующие короли
  ReflectiveKings: Reflecting Kings, Rois réflectifs
  KobulKings: Kobul, короли Кобул
  WhiteEdgeMover BlackEdgeMover: Edgemover, Randzüger
  Hole: Holes, Löcher, Trous, Agujero, Agujeros, Gaten, дыра, дыры
  PromOnly: Promotion only to, Umwandlung nur in
  AntiKings: Anti-King, Antikönig, Anti-roi, антикороли
  FunctionaryChess: Fonctionnaires, Functionaries
  RepublicanChess: Republikaner, républicains, республиканские шахматы
  LosingChess: Giveaway chess, Räuberschach, поддавки
  VogtlaenderChess: Vogtländisches Schach, Vogtland, Vogtlander
  DuellistChess: Duellists, Duelist, Duellant, Duellistes
  Disparate: Disparates, échecs disparates
  Imitator: Imitators, Imitatoren, Imitateur, Imitateurs, имитатор
  NoIProm: No promotion to imitator, keine Imitatorumwandlung, sans promotion en imitateur
  AntiMarsMirrorCirce: Anti-Mars-Spiegelcirce, Anticircé martien maléfique
  MarsMirrorCirce: Mirror Mars Circe, Spiegel-Marscirce, Circé martien maléfique
  MirrorAntiCirce: Anticirce Malefique, Anticircé miroir, Spiegel-Anticirce
  AntiSuperCirce: Super-Anticirce, Anti-Supercircé
  AntiCloneCirce: Clone Anticirce, Anticircé clone, Klon-Anticirce
  AntipodeanAntiCirce: Antipoden-Anticirce, Anticircé antipodien, Anticircé antipodes
  DiagramAntiCirce: Diagramm-Anticirce
  EquipollentsAntiCirce: Equipollent Anticirce, Anticircé équipollent
  SymmetryAntiCirce: Symmetrical Anticirce, Symmetrie-Anticirce, Anticircé symétrie
  CirceAssassin: Assassinen-Circe
  CageCirce: Circé en cage
  RankCirce: Reihencirce, Circé rangée
  DiametralCirce: Diametrical Circe, diametrales Circe, Circé diamétral
  VerticalMirrorCirce: Circé miroir vertical, Circé maléfique vertical
  CirceTurncoats: Turncoats Circe
  Circe Volcanic: Vulkancirce, Circé volcanique
  FrischaufCirce: Circé Frischauf
  ImmunChess: Immune chess, échecs immuns
  MirrorImmunChess: Mirror Immune chess
  FileImmunChess: File Immune chess
  DiagramImmunChess: Diagram Immune chess
  SymmetryImmunChess: Symmetry Immune chess
  AntipodeanImmunChess: Antipodean Immune chess
  EquipollentsImmunChess: Equipollents Immune chess
  GenevaChess: échecs de Genève, échecs genevois
  GhostChess: Ghosts chess, Gespensterschach, échecs spectres
  ChineseChess: échecs chinois
  Leofamily: Leo-Familie
  MarineChess: Seeschach, Marineschach
  UltramarineChess: Ultramarinschach
  ArgentinianChess: Argentine chess
  CavalierMajeur: Cavaliers majeurs
  Make&TakeChess: M&T
  NannaChess: Nanna
  FaceToFace: Auge in Auge
  PointReflection: Point reflections, réflexion ponctuelle
  BoleroInverse: Inverse Bolero, inverses Bolero, Boléro inversé
  AndaInverse: Inverse Anda, inverses Anda, Anda inversé
  VaultingKings: Vaulting King, Springende Könige, Rois bondissants
  WhiteSuperTransmutingKing BlackSuperTransmutingKing: Supertransmuting Kings, Supertransmuted Kings,
    supertransmutierende Könige, Rois supertransmutés, Pressburger Kings, Pressburger Könige
  BlackSuperTransmutingKing: Black supertransmuted King, Black Pressburger King, schwarzer Pressburger König,
    Roi noir supertransmuté
  WhiteSuperTransmutingKing: White supertransmuted King, White Pressburger King, weißer Pressburger König,
    Roi blanc supertransmuté
  WhiteTransmutedKing: White transmuting King, Roi blanc transmuté
  BlackTransmutedKing: Black transmuting King, Roi noir transmuté
  WhiteReflectiveKing: White reflecting King, Roi blanc réflecteur
  BlackReflectiveKing: Black reflecting King, Roi noir réflecteur
  WhiteOscillatingKings BlackOscillatingKings: Oscillating Kings, oszillierende Könige, Rois oscillants
  SwappingKings: Königstausch
  ShieldedKings: Rois protégés, Rois blindés
  RoyalDynasty: königliche Dynastie
  ExtinctionChess: échecs d'extinction
  ExchangeCastling: roque échange
  BackHome: Back-Home chess, Heimkehrschach, échecs retour
  BlackFollowMyLeader: Follow my leader, Verfolgungszüger
  Maximummer Ultra: Ultra-Maximummer, Ultralängstzüger, Ultra-Maximum
  BlackMaximummer Ultra: Black Ultra-Maximummer, schwarzer Ultralängstzüger
  WhiteMaximummer Ultra: White Ultra-Maximummer, weißer Ultralängstzüger
  BlackForcedSquare: Black forced squares, schwarze Zwangsfelder, case forcée noire
  WhiteForcedSquare: White forced squares, weiße Zwangsfelder, case forcée blanche
  BlackRoyalSquare: Black royal squares, case royale noire
  WhiteRoyalSquare: White royal squares, case royale blanche
  BlackPromSquares: Black promotion squares, schwarze Umwandlungsfelder
  WhitePromSquares: White promotion squares, weiße Umwandlungsfelder
  NoWhitePromotion NoBlackPromotion: Promotionless chess, Ohne-Umwandlung-Schach, échecs sans promotion
  MagicSquares: Magic square, magisches Feld, Zauberfeld, Zauberfelder, cases magiques
  Wormholes: Wormhole, Wurmloch, trou de ver
  ContactGridChess: Kontaktgitterschach, grille de contact
  NewKoeko: Neues Köko, nouveau Köko
  AntiKoeko: Anti-Kontaktschach
  UltraPatrol: Ultrapatrouilleschach
  CentralChess: échecs centraux
  ProvocationChess: Provokationsschach, échecs provocateurs, échecs provocation
  SuperGuards: Superguard, Superdeckung, Supergarde
  AntiGuards: Antiguard, Antideckung, Antigarde
  MultiCaptures: Multicapture, Mehrfachschlag
  Bicaptures: Bicapture, Selbstschlagschach, échecs autoprise
  SeriesCapture: Series captures, prises en série
  PartialParalysis: teilweise Lähmung
  ExclusiveChess: échecs exclusifs
  FuddledMen: Fuddled, Fuddled chess, benebelte Steine
  AliceChess: échecs d'Alice
  ActuatedRevolvingCentre: Actuated Revolving Center, Drehzentrum, centre tournant
  ActuatedRevolvingBoard: Drehbrett, échiquier tournant
  AllInChess: échecs All-in
  RelegationChess: Degradierungsschach, échecs relégation, échecs dégradation
  ChameleonChess: échecs caméléons
  LineChameleonChess: échecs caméléons de ligne
  ProteanChess: Proteusschach, échecs protéens
  FrankfurtChess: Frankfurter Schach, échecs de Francfort
  GlasgowChess: Glasgower Schach, échecs de Glasgow
  NorskSjakk: Norwegian chess, norwegisches Schach, échecs norvégiens
  TraitorChess: Verräterschach, échecs traîtres
  Tibet: Tibetan chess, tibetisches Schach, échecs tibétains
  DoubleTibet: Double Tibetan chess, doppeltibetisches Schach
  Volage: échecs volages
  Hypervolage: échecs hypervolages
  SnekCircleChess: Circular Snek chess
  Football: Fußballschach
  SingleBox: Single box chess, boîte unique
  MasandGeneralised: Generalised Masand, Generalized Masand, Masand generalized, verallgemeinertes Masand
  StrictSAT: striktes SAT, SAT strict
  MAFF: Mate with a free field, Matt auf freiem Feld
  OWU: One white unit
  BGL: Begrenzte Gesamtlänge
  LeseMajeste: Lese majesty, Majestätsbeleidigung`;

export const EVERYDAY_KEYWORDS = `
  RexInclusive: RI, Rex incl, Rex inkl, Rex inclusiv, Rex inklusiv, Rex inclusivo, Rex inclusief, kings included,
    including kings, rois inclus, roi inclus, рекс инклюзив, включая королей
  RexExclusive: Rex excl, Rex exclusiv, Rex exklusiv, kings excluded
  Calvet: type Calvet, Typ Calvet, Calvet type, tipo Calvet, Кальве
  Cheylan: type Cheylan, Typ Cheylan, Cheylan type, tipo Cheylan, Шейлан
  PionAdvers: pion adverse, en pion adverse
  PionNeutre: en pion neutre
  Volcanic: volcanique
  Turncoats: Turncoat
  Adverse: adverses
  Type1: type I, Typ I
  Type2: type II, Typ II
  Type3: type III, Typ III`;

/** Conditions that other programs or the magazines have, and Popeye has not. */
export const ELSEWHERE = `Anti-Take&Make, Anti-Make&Take, Rifle chess, Fusil, Schießschach, Kriegspiel, Chess960, Fischer Random,
  Cylinder, Cylindrical, Zylinder, Zylinderbrett, Cylindre, Cilindro, Cilinder, цилиндр, Torus, Anchor ring, Möbius,
  Marseillais, Progressive chess, Atomic chess, Crazyhouse, Bughouse, Dynamo chess, Magnet chess, Gravity chess,
  Anti-Madrasi, Anti-Sentinelles, Anti-Annan, Anti-Breton, Anti-Masand, Anti-Isardam, Anti-Maximummer, Equalmummer,
  Single Combat, Dister, Knightmate, Relay chess, Cannibals, Kannibalen,
  Cannibales, Bosma, Kiev chess, Kyiv chess, Oshi-Zumo, Mutants,
  Rex Multiplex, Rex Solus chess, Siamese Kings, Rois siamois, Guerrilla, Polarised, Pocket knight,
  Transmigration, Metamorphosis chess, Proca, Hoeg, Spiegelschach,
  Platzwechselschach, Kamikaze chess, Kamikazeschach, Échecs kamikazes`;

/** Names that are also people or places. */
export const PROPER = `Andernach, Einstein, Annan, Breton, Haan, Haaner, Eiffel, Messigny, Masand, Kobul, Bosma, Hoeg, Proca, Möbius,
  Vogtland, Nanna, андернах, эйнштейн, Marseillais`;

/** Names that are also everyday words or themes, as are most names without their "chess". */
export const ORDINARY = `Alice, Anda, AMU, ABC, BGL, SAT, OWU, MAFF, Pepo, Tibet, Bolero, Football, Fussball, Dummy, Disparate,
  Disparates, Volage, Hole, Holes, Loch, Löcher, Trou, Trous, Gaten, Agujero, Agujeros, дыра, дыры, Maximum, Minimum, Maxi,
  Grille, решётка, Retour, Back home, nach Hause, Back to back, Face to face, Dos à dos, Dark side, Immun, Francfort,
  Chinoises, Lost pieces, verlorene Steine, Pièces perdues, Last capture, letzter Schlag, Dernière prise, Role exchange,
  Rollentausch, Échange rôle, Black checks, Noir échecs, Sans échecs, No capture, No captures, Ohneschlag, Captureless,
  Sans prise, Sans prises, Sin capturas, без взятий, Must capture, Bicolores, Influencer, Patrol, патруль, Phantoms,
  фантом, часовые, Monochrome, Monochrom, Monochromatic, Alphabetical, Antipodean, Fusil, Mutants, Guerrilla, Polarised,
  Rex Multiplex, Single combat, Follow my leader, Degradierung, Punktspiegelung, Point reflection, Swapping kings, Fuddled,
  Series capture, Serienschlag, Power transfer, Black must check, Black must capture, White must capture,
  Schwarz muss schlagen, Weiß muss schlagen, Republikaner, Duellant, Duelist, Functionaries, Imitator,
  Imitators, Imitatoren, Imitateur, Imitateurs, Auge in Auge, Königstausch, Rois protégés, Magic square, Zauberfeld,
  Wormhole, Wurmloch, Trou de ver, Drehbrett, Mehrfachschlag, Series captures, Prises en série, One white unit,
  Boîte unique, Teilweise Lähmung, Springende Könige, Lese majesty, Majestätsbeleidigung, Cavaliers majeurs,
  Anda inverse, Inverse Anda`;
