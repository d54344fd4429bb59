// The names that magazines print, as `English, German, French`. An empty or missing one is the English.

/** A condition that is not here is printed by its own name, in words. One for a single side is under its other half. */
export const PRINTED_CONDITIONS = `
  Circe: Circe, , Circé
  AntiCirce: Anticirce, , Anticircé
  MarsCirce: Mars Circe, Marscirce, Circé martien
  PhantomChess: Phantom Chess, Phantomschach, Échecs fantômes
  AntiMarsCirce: Anti-Mars Circe, Anti-Marscirce, Anticircé martien
  ImmunChess: Immune Chess, Immunschach, Échecs immuns
  AntipodeanCirce: Antipodean Circe, Antipodencirce, Circé antipodien
  ChameleonCirce: Chameleon Circe, Chamäleoncirce, Circé caméléon
  CirceAssassin: Circe Assassin, Assassin-Circe, Circé assassin
  CirceClone: Circe Clone, Kloncirce, Circé clone
  CirceDoubleAgents: Circe Double Agents, Doppelagentencirce, Circé agents doubles
  CirceTake&Make: Circe Take&Make, , Circé Take&Make
  CirceTurncoats: Circe Turncoats, Turncoat-Circe, Circé Turncoats
  ContraParrain: Contraparrain Circe, Kontraparrain-Circe, Circé contre-parrain
  CouscousCirce: Couscous Circe, Couscous-Circe, Circé couscous
  DiagramCirce: Diagram Circe, Diagrammcirce, Circé diagramme
  DiametralCirce: Diametral Circe, Diametralcirce, Circé diamétral
  EquipollentsCirce: Equipollents Circe, Äquipollenzcirce, Circé équipollent
  FileCirce: File Circe, Liniencirce, Circé vertical
  MirrorCirce: Mirror Circe, Spiegelcirce, Circé maléfique
  MirrorCirceClone: Mirror Circe Clone, Spiegel-Kloncirce, Circé clone maléfique
  MirrorCouscousCirce: Mirror Couscous Circe, Spiegel-Couscous-Circe, Circé couscous maléfique
  MirrorFileCirce: Mirror File Circe, Spiegel-Liniencirce, Circé vertical maléfique
  ParrainCirce: Circe Parrain, , Circé parrain
  PWC: PWC, Platzwechselcirce, Circé échange
  SuperCirce: Supercirce, , Supercircé
  SymmetryCirce: Symmetry Circe, Symmetriecirce, Circé symétrique
  VerticalMirrorCirce: Vertical Mirror Circe, Vertikales Spiegelcirce, Circé maléfique vertical
  CageCirce: Cage Circe, Käfigcirce, Circé cage
  AprilChess: April Chess, Aprilschach, Échecs d'avril
  FrischaufCirce: Frischauf Circe, Frischauf-Circe, Circé Frischauf
  RankCirce: Rank Circe, Reihencirce, Circé rangée
  VerticalSymmetryCirce: Vertical Symmetry Circe, Vertikales Symmetriecirce, Circé symétrique vertical
  HorizontalSymmetryCirce: Horizontal Symmetry Circe, Horizontales Symmetriecirce, Circé symétrique horizontal
  AntiCloneCirce: Clone Anticirce, Klon-Anticirce, Anticircé clone
  AntipodeanAntiCirce: Antipodean Anticirce, Antipoden-Anticirce, Anticircé antipodien
  AntiSuperCirce: Anti-Supercirce, , Anti-Supercircé
  DiagramAntiCirce: Diagram Anticirce, Diagramm-Anticirce, Anticircé diagramme
  EquipollentsAntiCirce: Equipollents Anticirce, Äquipollenz-Anticirce, Anticircé équipollent
  FileAntiCirce: File Anticirce, Linien-Anticirce, Anticircé vertical
  MirrorAntiCirce: Mirror Anticirce, Spiegel-Anticirce, Anticircé maléfique
  MirrorFileAntiCirce: Mirror File Anticirce, Spiegel-Linien-Anticirce, Anticircé vertical maléfique
  SymmetryAntiCirce: Symmetry Anticirce, Symmetrie-Anticirce, Anticircé symétrique
  VerticalSymmetryAntiCirce: Vertical Symmetry Anticirce, Vertikales Symmetrie-Anticirce, Anticircé symétrique vertical
  HorizontalSymmetryAntiCirce: Horizontal Symmetry Anticirce, Horizontales Symmetrie-Anticirce,
    Anticircé symétrique horizontal
  MarsMirrorCirce: Mirror Mars Circe, Spiegel-Marscirce, Circé martien maléfique
  AntiMarsMirrorCirce: Mirror Anti-Mars Circe, Anti-Mars-Spiegelcirce, Anticircé martien maléfique
  AntiMarsAntipodeanCirce: Antipodean Anti-Mars Circe, Anti-Mars-Antipodencirce, Anticircé martien antipodien
  MirrorImmunChess: Mirror Immune Chess, Spiegel-Immunschach, Échecs immuns maléfiques
  FileImmunChess: File Immune Chess, Linien-Immunschach, Échecs immuns verticaux
  MirrorFileImmunChess: Mirror File Immune Chess, Spiegel-Linien-Immunschach, Échecs immuns verticaux maléfiques
  DiagramImmunChess: Diagram Immune Chess, Diagramm-Immunschach, Échecs immuns diagramme
  SymmetryImmunChess: Symmetry Immune Chess, Symmetrie-Immunschach, Échecs immuns symétriques
  ImmuneVerticalSymmetry: Vertical Symmetry Immune Chess, Vertikales Symmetrie-Immunschach,
    Échecs immuns symétriques verticaux
  ImmuneHorizontalSymmetry: Horizontal Symmetry Immune Chess, Horizontales Symmetrie-Immunschach,
    Échecs immuns symétriques horizontaux
  AntipodeanImmunChess: Antipodean Immune Chess, Antipoden-Immunschach, Échecs immuns antipodiens
  EquipollentsImmunChess: Equipollents Immune Chess, Äquipollenz-Immunschach, Échecs immuns équipollents
  GenevaChess: Geneva Chess, Genfer Schach, Échecs de Genève
  PlusChess: Plus Chess, Plusschach, Échecs plus
  DangerCirce: Danger Circe, Gefahrencirce, Circé danger
  GhostChess: Ghost Chess, Geisterschach, Échecs spectres
  HauntedChess: Haunted Chess, Spukschach, Échecs hantés
  LostPieces: Lost Pieces, Verlorene Steine, Pièces perdues
  LastCapture: Last Capture, Letzter Schlag, Dernière prise
  ChineseChess: Chinese Chess, Chinesisches Schach, Échecs chinois
  Leofamily: Leo Family, Leo-Familie
  MarineChess: Marine Chess, Marineschach, Échecs marins
  UltramarineChess: Ultramarine Chess, Ultramarinschach, Échecs ultramarins
  ArgentinianChess: Argentinian Chess, Argentinisches Schach, Échecs argentins
  CavalierMajeur: Cavalier majeur
  NormalPawn: Normal Pawns, Normalbauern, Pions normaux
  PromOnly: Promotion only to, Umwandlung nur in, Promotions limitées
  TransmutedKings: Transmuting Kings, Transmutierende Könige, Rois transmutés
  TransmutedKing: Transmuting King, Transmutierender König, Roi transmuté
  ReflectiveKings: Reflecting Kings, Reflektierende Könige, Rois réflecteurs
  ReflectiveKing: Reflecting King, Reflektierender König, Roi réflecteur
  AnnanChess: Annan
  NannaChess: Nanna
  FaceToFace: Face to Face, Auge in Auge, Face à face
  BackToBack: Back to Back, Rücken an Rücken, Dos à dos
  CheekToCheek: Cheek to Cheek, Wange an Wange, Joue à joue
  PointReflection: Point Reflection, Punktspiegelung, Réflexion centrale
  Bolero: Bolero, , Boléro
  BoleroInverse: Inverse Bolero, Inverses Bolero, Boléro inversé
  PowerTransfer: Power Transfer, Krafttransfer, Transfert de pouvoir
  VaultingKings: Vaulting Kings, Springende Könige, Rois bondissants
  VaultingKing: Vaulting King, Springender König, Roi bondissant
  SuperTransmutingKing: Supertransmuting King, Supertransmutierender König, Roi supertransmuté
  Take&MakeChess: Take&Make
  Make&TakeChess: Make&Take
  MessignyChess: Messigny
  CastlingChess: Castling Chess, Rochadeschach, Échecs roque
  ExchangeCastling: Exchange Castling, Platzwechselrochade, Roque échange
  SeriesCapture: Series Capture, Serienschlag, Prises en série
  RoleExchange: Role Exchange, Rollentausch, Échange de rôles
  AllInChess: All-in Chess, All-in-Schach, Échecs All-in
  HalfInChess: Half-in Chess, Half-in-Schach, Échecs Half-in
  MainlyInChess: Mainly-in Chess, Mainly-in-Schach, Échecs Mainly-in
  BlackChecks: Black must check, Schachzwang, Les Noirs doivent faire échec
  GridChess: Grid Chess, Gitterschach, Échecs grille
  MonochromChess: Monochrome Chess, Monochromes Schach, Échecs monochromatiques
  BichromChess: Bichrome Chess, Bichromes Schach, Échecs bichromatiques
  EdgeMover: Edgemover, Randzüger, Coups au bord
  Hole: Hole, Loch, Trou
  ContactGridChess: Contact Grid Chess, Kontaktgitterschach, Grille de contact
  GlasgowChess: Glasgow Chess, Glasgower Schach, Échecs de Glasgow
  PromSquares: Promotion squares, Umwandlungsfelder, Cases de promotion
  NoWhitePromotion: No white promotion, Ohne weiße Umwandlung, Sans promotion blanche
  NoBlackPromotion: No black promotion, Ohne schwarze Umwandlung, Sans promotion noire
  Imitator: Imitator, , Imitateur
  NoIProm: No promotion to imitator, Keine Imitatorumwandlung, Sans promotion en imitateur
  Wormholes: Wormholes, Wurmlöcher, Trous de ver
  AliceChess: Alice Chess, Alice-Schach, Échecs d'Alice
  MagicSquares: Magic squares, Zauberfelder, Cases magiques
  SingleBox: Single Box, Nur Partiesatzsteine, Boîte unique
  ActuatedRevolvingCentre: Actuated Revolving Centre, Drehzentrum, Centre tournant
  ActuatedRevolvingBoard: Actuated Revolving Board, Drehbrett, Échiquier tournant
  RoyalSquare: Royal square, Königliches Feld, Case royale
  EiffelChess: Eiffel Chess, Eiffelschach, Échecs Eiffel
  Patrouille: Patrol Chess, Patrouilleschach, Patrouille
  KoeKo: Köko
  AntiKoeko: Anti-Köko
  NewKoeko: New Köko, Neues Köko, Nouveau Köko
  UltraPatrol: Ultra-Patrol Chess, Ultrapatrouilleschach, Ultra-patrouille
  FunctionaryChess: Functionary Chess, Beamtenschach, Échecs fonctionnaires
  ProvocationChess: Provocation Chess, Provokationsschach, Échecs provocateurs
  CentralChess: Central Chess, Zentralschach, Échecs centraux
  SuperGuards: Superguards, Superdeckungen, Supergardes
  AntiGuards: Antiguards, Antideckungen, Antigardes
  BiWoozles: Bi-Woozles
  BiHeffalumps: Bi-Heffalumps
  MultiCaptures: Multicaptures, Mehrfachschlag
  CASTChess: CAST Chess, CAST-Schach, Échecs CAST
  PartialParalysis: Partial Paralysis, Partielle Paralyse, Paralysie partielle
  PADChess: PAD Chess, PAD-Schach, Échecs PAD
  EinsteinChess: Einstein Chess, Einsteinschach, Échecs Einstein
  ReversalEinsteinChess: Reverse Einstein, Reverses Einsteinschach, Einstein inversé
  AntiEinsteinChess: Anti-Einstein
  ChameleonChess: Chameleon Chess, Chamäleonschach, Échecs caméléons
  ChameleonSequence: Chameleon Sequence, Chamäleonsequenz, Séquence caméléon
  ProteanChess: Protean Chess, Proteusschach, Échecs protéens
  FrankfurtChess: Frankfurt Chess, Frankfurter Schach, Échecs de Francfort
  Football: Football Chess, Fußballschach, Football
  LineChameleonChess: Line Chameleon Chess, Linienchamäleonschach, Échecs caméléons de ligne
  RelegationChess: Relegation Chess, Degradierungsschach, Échecs relégation
  KobulKings: Kobul Kings, Kobul-Könige, Rois Kobul
  SnekChess: Snek Chess, Snek-Schach, Échecs Snek
  SnekCircleChess: Circular Snek Chess, Zirkuläres Snek-Schach, Échecs Snek circulaires
  TraitorChess: Traitor Chess, Verräterschach, Échecs traîtres
  AndernachChess: Andernach
  AntiAndernachChess: Anti-Andernach
  Tibet: Tibetan Chess, Tibetisches Schach, Échecs tibétains
  DoubleTibet: Double Tibetan Chess, Doppeltibetisches Schach, Échecs tibétains doubles
  ChameleonPursuit: Chameleon Pursuit, Chamäleonverfolgung, Poursuite caméléon
  MasandGeneralised: Generalised Masand, Verallgemeinertes Masand, Masand généralisé
  Influencer: Influencer, , Influenceur
  HaanerChess: Haaner Chess, Haaner Schach, Haan
  AndaInverse: Inverse Anda, Inverses Anda, Anda inversé
  NoCapture: No captures, Ohneschlag, Sans prises
  NoWhiteCapture: No white captures, Weißer Ohneschlag, Sans prises blanches
  NoBlackCapture: No black captures, Schwarzer Ohneschlag, Sans prises noires
  UltraSchachZwang: Ultraschachzwang
  ChecklessChess: Checkless Chess, Ohneschach, Sans échecs
  Maximummer: Maximummer, Längstzüger, Maximum
  Minimummer: Minimummer, Kürzestzüger, Minimum
  MustCapture: Must capture, Schlagzwang, Prise obligatoire
  AlphabeticChess: Alphabetic Chess, Alphabetisches Schach, Échecs alphabétiques
  ForcedSquare: Forced square, Zwangsfeld, Case forcée
  ConsequentForcedSquare: Consequent forced square, Konsequentes Zwangsfeld, Case forcée conséquente
  FollowMyLeader: Follow my Leader, Verfolgungszüger, Poursuite
  SynchronMover: Synchronous moves, Synchronzüger, Coups synchrones
  AntiSynchronMover: Antisynchronous moves, Antisynchronzüger, Coups antisynchrones
  DuellistChess: Duellist Chess, Duellantenschach, Duellistes
  BackHome: Back Home, Heimkehrschach, Échecs retour
  ExclusiveChess: Exclusive Chess, Exklusivschach, Échecs exclusifs
  RoyalDynasty: Royal Dynasty, Königsdynastie, Dynastie royale
  LosingChess: Losing Chess, Schlagschach, Qui perd gagne
  ExtinctionChess: Extinction Chess, Ausrottungsschach, Échecs d'extinction
  LeseMajeste: Lèse-majesté
  ShieldedKings: Shielded Kings, Schutzkönige, Rois protégés
  BrunnerChess: Brunner Chess, Brunnerschach, Échecs Brunner
  AntiKings: Anti-Kings, Antikönige, Anti-rois
  StrictSAT: Strict SAT, Striktes SAT, SAT strict
  VogtlaenderChess: Vogtländer Chess, Vogtländer Schach, Échecs Vogtländer
  OscillatingKings: Oscillating King, Oszillierender König, Roi oscillant
  SwappingKings: Swapping Kings, Tauschkönige, Rois échangés
  RepublicanChess: Republican Chess, Republikanerschach, Échecs républicains`;

/** What may follow a condition. */
export const PRINTED_KEYWORDS = `
  RexInclusive: rex inclusive, rex inclusiv, rex inclusif
  RexExclusive: rex exclusive, rex exclusiv, rex exclusif
  Calvet: type Calvet, Typ Calvet
  Cheylan: type Cheylan, Typ Cheylan
  TypeA: type A, Typ A
  TypeB: type B, Typ B
  TypeC: type C, Typ C
  TypeD: type D, Typ D
  Type1: type 1, Typ 1
  Type2: type 2, Typ 2
  Type3: type 3, Typ 3
  PionAdvers: en pion adverse
  PionNeutre: en pion neutre
  Mirror: Mirror, Spiegel, maléfique
  Chameleon: Chameleon, Chamäleon, caméléon
  Symmetry: Symmetry, Symmetrie, symétrique
  Antipodes: Antipodes, Antipoden, antipodes
  Volcanic: Volcanic, Vulkan, volcanique
  Cage: Cage, Käfig, cage
  Relaxed: Relaxed, locker, relâché
  Irregular: irregular, unregelmäßig, irrégulière`;

export const PRINTED_ATTRIBUTES = `
  Royal: Royal, Königlich
  Chameleon: Chameleon, Chamäleon, Caméléon
  Paralysing: Paralysing, Paralysierend, Paralysant
  Functionary: Functionary, Beamtet, Fonctionnaire
  HalfNeutral: Half-neutral, Halbneutral, Demi-neutre
  HurdleColourChanging: Hurdle-colour-changing, Bockfarbwechselnd, Sautoir changeant
  Protean: Protean, Proteisch, Protéen
  Magic: Magic, Magisch, Magique
  Uncapturable: Uncapturable, Unschlagbar, Imprenable
  Patrol: Patrol, Patrouillierend, Patrouilleur
  AndaInverse: Inverse Anda, Invers-Anda, Anda inversé`;

/** By symbol, as `German, French`. The English name, which serves where one is empty, is the catalogue's. */
export const PRINTED_PIECES = `
  K: König, roi
  Q: Dame, dame
  R: Turm, tour
  B: Läufer, fou
  S: Springer, cavalier
  P: Bauer, pion
  OP: Opting Pawn
  BP: Berolinabauer, pion Berolina
  SP: Superbauer, superpion
  BS: Berolina-Superbauer, superpion Berolina
  PP: Reversbauer, pion renversé
  CP: chinesischer Bauer, pion chinois
  MP: mariner Bauer, pion marin
  DR: Drache
  SH: Schiff, bateau
  GY: Greif, griffon
  MH: marines Schiff, bateau marin
  WE: Wesir, vizir
  CA: Kamel, chameau
  Z: , zèbre
  GI: , girafe
  AN: Antilope, antilope
  15: 1,5-Springer, bondisseur 1,5
  16: 1,6-Springer, bondisseur 1,6
  24: 2,4-Springer, bondisseur 2,4
  25: 2,5-Springer, bondisseur 2,5
  35: 3,5-Springer, bondisseur 3,5
  36: 3,6-Springer, bondisseur 3,6
  37: 3,7-Springer, bondisseur 3,7
  GN: , gnou
  ZE: , zébu
  BU: Fünfspringer, bucéphale
  RF: Wurzel-50-Springer, bondisseur racine de 50
  SQ: Eichhörnchen, écureuil
  EK: Erlkönig, roi des elfes
  DU: , pièce impuissante
  N: Nachtreiter, noctambule
  CR: Kamelreiter, chameau noctambule
  ZR: Zebrareiter, zèbre noctambule
  GR: Gnureiter, gnou noctambule
  WR: Wesirreiter, vizir noctambule
  FR: Fersreiter, fers noctambule
  AM: Amazone, amazone
  EM: Kaiserin, impératrice
  PR: Prinzessin, princesse
  ET: Elefant, éléphant
  WA: , varan
  RR: Turm-Läufer-Jäger, chasseur tour-fou
  BR: Läufer-Turm-Jäger, chasseur fou-tour
  EH: Randschwein
  QQ: Odysseus
  BT: Pfadfinder
  GT: Pfadfinderin
  CT: trojanisches Pferd, cavalier troyen
  S1: (1,1)-Zickzack-Nachtreiter, noctambule zigzag (1,1)
  S2: (2,0)-Zickzack-Nachtreiter, noctambule zigzag (2,0)
  S3: (3,3)-Zickzack-Nachtreiter, noctambule zigzag (3,3)
  S4: (4,0)-Zickzack-Nachtreiter, noctambule zigzag (4,0)
  SS: Spiralspringer, cavalier spirale
  DS: Diagonalspiralspringer, cavalier spirale diagonal
  QN: Quintessenz
  AR: Erzbischof, archevêque
  RB: reflektierender Läufer, fou réfléchissant
  C: Kardinal
  BK: Reflektorspringer, cavalier rebondissant
  BN: Reflektornachtreiter, noctambule rebondissant
  B2: Turmbouncer, tour-bouncer
  B3: Läuferbouncer, fou-bouncer
  G: Grashüpfer, sauterelle
  RH: Turmhüpfer, tour-sauterelle
  BH: Läuferhüpfer, fou-sauterelle
  NH: Nachtreiterhüpfer, noctambule-sauteur
  CH: Kamelreiterhüpfer, chameau noctambule-sauteur
  ZH: Zebrareiterhüpfer, zèbre noctambule-sauteur
  GH: Gnureiterhüpfer, gnou noctambule-sauteur
  RP: Rosenhüpfer, rose-sauteuse
  KH: Königshüpfer, roi-sauteur
  KP: Springerhüpfer, cavalier-sauteur
  G2: Grashüpfer-2, sauterelle-2
  G3: Grashüpfer-3, sauterelle-3
  CG: Kontragrashüpfer, contra-sauterelle
  KA: Känguru, kangourou
  DO: Delphin, dauphin
  SO: Skorpion
  HC: Kontrahamster, contre-hamster
  RL: Turmlion, tour-lion
  BL: Läuferlion, fou-lion
  NL: Nachtreiterlion, noctambule-lion
  RN: Rosenlion, rose-lion
  KL: Kängurulion, kangourou-lion
  RT: Hase, lapin
  NO: Nonstop-Orix, orix non-stop
  M: Elch, élan
  EA: Adler, aigle
  SW: Spatz, moineau
  SC: Skarabäus, scarabée
  RM: Turmelch, élan-tour
  RE: Turmadler, aigle-tour
  RW: Turmspatz, moineau-tour
  BM: Läuferelch, élan-fou
  BE: Läuferadler, aigle-fou
  BW: Läuferspatz, moineau-fou
  DG: Doppelgrashüpfer, double sauterelle
  DK: Doppelturmhüpfer, double sauterelle-tour
  DB: Doppelläuferhüpfer, double sauterelle-fou
  EQ: Equihüpfer, équisauteur anglais
  NE: Nonstop-Equihüpfer, équisauteur
  EE: Adler-Equihüpfer, équisauteur aigle
  EN: Adler-Nonstop-Equihüpfer, équisauteur aigle non-stop
  QE: , équistoppeur
  QF: Nonstop-Equistopper, équistoppeur non-stop
  TH: Baumhüpfer
  GE: großer Baumhüpfer
  RK: Radialspringer, cavalier radial
  LH: Blatthüpfer
  GF: großer Blatthüpfer
  LE: , léo
  AO: Maoreiter, mao noctambule
  OA: Moareiter, moa noctambule
  AH: Maohüpfer, mao-sauteur
  OH: Moahüpfer, moa-sauteur
  ML: Maoreiterlion, mao noctambule-lion
  MM: Moareiterlion, moa noctambule-lion
  L: Heuschrecke, locuste
  LR: Turmheuschrecke, tour-locuste
  LB: Läuferheuschrecke, fou-locuste
  LN: Nachtreiterheuschrecke, noctambule-locuste
  LS: Rosenheuschrecke, rose-locuste
  SI: , sirène
  ND: , néréide
  PO: , poséidon
  MS: mariner Springer, cavalier marin
  SK: , scylla
  CY: , charybde
  O: Waise, orphelin
  F: Freund, ami`;
