// Popeye's words, as English/German/French, or once where all three agree. Of two entries for a word, the first is
// the one written. Words that fairymate cannot act on are here too: they decide what a shortened word means, and
// let a refusal say "not supported", not "unknown".

export const COMMANDS = `
  BeginProblem/AnfangProblem/DebutProbleme EndProblem/EndeProblem/FinProbleme NextProblem/WeiteresProblem/ASuivre
  Twin/Zwilling/Jumeau ZeroPosition/NullStellung/ZeroPosition Stipulation/Forderung/Enonce
  SStipulation/SForderung/SEnonce Author/Autor/Auteur Origin/Quelle/Source Title/Titel/Titre
  Remark/Bemerkung/Remarque Award/Auszeichnung/Award Pieces/Steine/Pieces Forsyth Condition/Bedingung/Condition
  Option Protocol/Protokoll/Protocol Trace LaTeX LaTeXPieces/LaTeXSteine/LaTeXPieces`;

export const COLOURS = `
  White/Weiss/Blanc Black/Schwarz/Noir Neutral/Neutral/Neutre TotalInvisible/TotalUnsichtbar/TotalInvisible`;

export const ATTRIBUTES = `
  Chameleon/Chamaeleon/Cameleon Jigger Kamikaze Paralysing/Paralysierend/Paralysante Royal/Koeniglich/Royale Volage
  Functionary/Beamtet/Fonctionnaire HalfNeutral/HalbNeutral/DemiNeutre
  HurdleColourChanging/SprungbockFarbeWechselnd/CouleurEchangeantSautoir Protean/Proteisch/Protee
  Magic/Magisch/Magique Uncapturable/Unschlagbar/Imprenable Frischauf Patrol/Patrouille/Patrouille Anda
  AndaInverse/AndaInvers/AndaInverse Bul Dob AliceA AliceB Paralysing/Paralysierend/Paralysantes
  Royal/Koeniglich/Royales`;

export const CHANGES = `
  Continued/Ferner/EnPlus Move/Versetze/Deplacement Exchange/Tausche/Echange Remove/Entferne/Ote
  Substitute/Ersetze/Remplace Add/Hinzufuegen/Ajoute Rotate/Drehung/Rotation Mirror/Spiegelung/Miroir
  Shift/Verschiebung/Translation PolishType/Farbwechsel/CouleurEchange Stipulation/Forderung/Enonce
  SStipulation/SForderung/SEnonce Condition/Bedingung/Condition`;

export const OPTIONS = `
  Try/Verfuehrung/Essais Defence/Widerlegung/Defense
  TrivialTriesAvoid/TrivialeFehlversucheUnterdruecken/TrivialEssaiSupprimer SetPlay/Satzspiel/Apparent
  NullMoves/NullZuege/CoupsVides Threat/Drohung/Menace WhiteToPlay/WeissBeginnt/ApparentSeul
  Variations/Varianten/Variantes MoveNumbers/Zugnummern/Trace StartMoveNumber/StartZugnummer/Enroute
  UpToMoveNumber/BisZugnummer/JusquAuCoup NoWk/OhneWk/SansRB NoBk/OhneSk/SansRN Duplex NoThreat/OhneDrohung/SansMenace
  MaxSolutions/MaxLoesungen/MaxSolutions MaxFlightsquares/MaxFluchtfelder/MaxCasesFuites EnPassant
  CastlingMutuallyExclusive/RochadenGegenseitigAusschliessend/RoquesMutuellementExclusifs
  NoBoard/OhneBrett/SansEchiquier NoShortVariations/OhneKurzVarianten/SansVariantesCourtes
  HalfDuplex/HalbDuplex/DemiDuplex PostKeyPlay/NachSchluessel/ApresCle NonTrivial/NichtTrivial/NonTrivial Intelligent
  MaxTime/MaxZeit/MaxTemps NoCastling/KeineRochade/SansRoquer Quodlibet
  StopOnShortSolutions/StopNachKurzLoesungen/FinApresSolutionsCourtes Beep/Pieps/Bip
  SuppressGrid/OhneGitter/SansGrille WriteGrid/ZeichneGitter/AjouteGrille
  KeepMatingPiece/HalteMattsetzendenStein/RetiensPieceMatante
  GoalIsEnd/ZielIstEnde/ButEstFin MatesIn1/MattsIn1/MatsEn1 Search/Suchen/Search
  NoSymmetry/KeineSymmetrie/NonSymetrique MultiSolutions/MehrereLoesungen/MultiSolutions`;

export const CONDITIONS = `
  #C ActuatedRevolvingBoard ActuatedRevolvingCentre AliceChess/AliceSchach/Alice AllInChess
  AlphabeticChess/AlphabetischesSchach/EchecsAlphabetique AMU Anda AndaInverse/AndaInvers/AndaInverse
  AndernachChess/AndernachSchach/EchecsAndernach AnnanChess/AnnanSchach/AnnanEchecs
  AntiAndernachChess/AntiAndernachSchach/EchecsAntiAndernach AntiCirce AntiCloneCirce
  AntiEinsteinChess/AntiEinsteinSchach/EchecsAntiEinstein AntiGuards/AntiDeckungen/Antigardes
  AntiKings/AntiKoenige/AntiRois AntiKoeko AntiMarsAntipodeanCirce AntiMarsCirce
  AntiMarsMirrorCirce/AntiMarsMalefiqueCirce/AntiMarsMalefiqueCirce
  AntipodeanAntiCirce/AntiAntipodenCirce/AntiCirceAntipoden AntipodeanCirce/AntipodenCirce/CirceAntipoden
  AntipodeanImmunChess/AntipodenImmunSchach/ImmunAntipoden AntiSuperCirce AprilChess/AprilSchach/EchecsAvril
  ArgentinianChess/ArgentinischesSchach/EchecsArgentins BackHome/NachHause/Retour BackToBack/RueckenAnRuecken/DosADos
  BGL Bicaptures BichromChess/BichromesSchach/Bichromatique Bicolores BiHeffalumps BiWoozles
  BlackAlphabeticChess/SchwarzesAlphabetischesSchach/NoirEchecsAlphabetique
  BlackAntiSynchronMover/SchwarzerAntiSynchronZueger/NoirAntiSynchronCoup BlackChecks/SchwarzSchaecher/NoirEchecs
  BlackConsequentForcedSquare/SchwarzesKonsequentesZwangsfeld/NoirCaseForceConsequent
  BlackEdgeMover/SchwarzerRandzueger/NoirBordCoup BlackFollowMyLeader/SchwarzerVerfolgungszueger/NoirPoursuite
  BlackForcedSquare/SchwarzesZwangsfeld/NoirCaseForce BlackMaxDister/SchwarzerMaxDister/NoirMaxDister
  BlackMaximummer/SchwarzerLaengstzueger/NoirMaximum BlackMinDister/SchwarzerMinDister/NoirMinDister
  BlackMinimummer/SchwarzerKuerzestzueger/NoirMinimum BlackMustCapture/SchwarzerSchlagzwang/NoirPriseForce
  BlackOscillatingKings/SchwarzeOszillierendeKoenige/NoirRoisOscillant
  BlackPromSquares/UWFeldSchwarz/NoirCasePromotion
  BlackReflectiveKing/SchwarzerReflektierenderKoenig/NoirRoiReflecteur
  BlackRoyalSquare/SchwarzesKoeniglichesFeld/NoirCaseRoyal
  BlackSuperTransmutingKing/SchwarzerSuperTransmutierenderKoenig/NoirSuperRoiTransmute
  BlackSynchronMover/SchwarzerSynchronZueger/NoirSynchronCoup
  BlackTransmutedKing/SchwarzerTransmutierenderKoenig/NoirRoiTransmute
  BlackUltraSchachZwang/SchwarzerUltraSchachZwang/NoirUltraSchachZwang
  BlackVaultingKing/SchwarzerVaultingKing/NoirVaultingKing Bolero BoleroInverse/BoleroInvers/BoleroInverse Breton
  BrunnerChess/BrunnerSchach/EchecsBrunner CageCirce/KaefigCirce/CirceCage CASTChess/CASTSchach/CASTechecs
  CastlingChess/RochadeSchach/EchecsRoque CavalierMajeur CentralChess/ZentralSchach/EchecsCentral
  ChameleonChess/ChamaeleonSchach/EchecsCameleon ChameleonCirce/ChamaeleonCirce/CirceCameleon
  ChameleonPursuit/ChamaeleonVerfolgung/CameleonPoursuite ChameleonSequence/ChamaeleonSequenz/CameleonSequence
  ChecklessChess/Ohneschach/SansEchecs CheekToCheek/WangeAnWange/JoueAJoue ChineseChess/ChinesischesSchach/Chinoises
  Circe CirceAssassin/AssassinCirce/CirceAssassin CirceClone CirceDoubleAgents/DoppelAgentenCirce/CirceDoubleAgents
  CirceTake&Make CirceTurncoats/TurncoatCirce/CirceTurncoats ContactGridChess/KontaktGitter/ContactGrille
  ContraParrain/KontraParrain/ContraParrain CouscousCirce/CouscousCirce/CirceCouscous
  DangerCirce/GefahrenCirce/CirceDanger DarkSide DiagramAntiCirce/AntiDiagrammCirce/AntiCirceDiagramme
  DiagramCirce/DiagrammCirce/CirceDiagramme DiagramImmunChess/DiagrammImmunSchach/ImmunDiagramme
  DiametralCirce/DiametralCirce/CirceDiametrale Disparate DoubleTibet/DoppelTibetSchach/DoubleTibet
  DuellistChess/DuellantenSchach/Duelliste Dummy EiffelChess/EiffelSchach/EchecsEiffel
  EinsteinChess/EinsteinSchach/EchecsEinstein EquipollentsAntiCirce/AntiEquipollentsCirce/AntiCirceEquipollents
  EquipollentsCirce/EquipollentsCirce/CirceEquipollents
  EquipollentsImmunChess/EquipollentsImmunSchach/ImmunEquipollents ExchangeCastling/PlatzwechselRochade/EchangeRoque
  ExclusiveChess/ExklusivSchach/EchecsExclusif ExtinctionChess/AusrottungsSchach/EchecsExtinction
  FaceToFace/AngesichtZuAngesicht/FaceAFace FileAntiCirce/AntiFileCirce/AntiFileCirce FileCirce
  FileImmunChess/FileImmunSchach/ImmunFile Football/Fussball/Football FrankfurtChess/FrankfurtSchach/Francfort
  FrischaufCirce FuddledMen FunctionaryChess/BeamtenSchach/EchecsFonctionnaire GenevaChess/GenferSchach/EchecsGeneve
  GhostChess/Geisterschach/EchecsGhost GlasgowChess/GlasgowSchach/EchecsGlasgow GridChess/Gitterschach/Grille
  HaanerChess/HaanerSchach/Haan HalfInChess HauntedChess/SpukSchach/EchecsHantes Heffalumps Hole/Loch/Trou
  HorizontalSymmetryAntiCirce/HorizontaleAntiSymmetrieCirce/AntiCirceSymetriqueHorizontale
  HorizontalSymmetryCirce/HorizontaleSymmetrieCirce/CirceSymetriqueHorizontale Hypervolage Imitator Immobilio
  ImmunChess/Immunschach/Immun ImmuneHorizontalSymmetry/ImmuneHorizontaleSymmetrie/ImmuneSymetriqueHorizontale
  ImmuneVerticalSymmetry/ImmuneVertikaleSymmetrie/ImmuneSymetriqueVerticale Influencer/Influencer/Influenceur Isardam
  KobulKings/KobulKoenige/RoisKobul KoeKo LastCapture/LetzterSchlag/DernierePrise Leffie Leofamily LeseMajeste
  LineChameleonChess/LinienChamaeleonSchach/EchecsCameleonLigne Lortap/Elliuortap/Elliuortap
  LosingChess/Schlagschach/QuiPerdGagne LostPieces/VerloreneSteine/PiecesPerdues Madrasi MAFF
  MagicSquares/MagischeFelder/CaseMagique MainlyInChess Make&TakeChess/Make&TakeSchach/Make&TakeEchecs
  MarineChess/MarinesSchach/EchecsMarins MarsCirce MarsMirrorCirce/MarsSpiegelCirce/MarsCirceMalefique Masand
  MasandGeneralised/MasandVerallgemeinert/MasandGeneralise Maximummer/Laengstzueger/Maximum
  MessignyChess/MessignySchach/EchecsMessigny MirrorAntiCirce/AntiSpiegelCirce/AntiCirceMalefique
  MirrorCirce/SpiegelCirce/CirceMalefique MirrorCirceClone/SpiegelCirceclone/CirceCloneMalefique
  MirrorCouscousCirce/SpiegelCouscousCirce/CirceCouscousMalefique
  MirrorFileAntiCirce/AntiSpiegelFileCirce/AntiFileCirceMalefique MirrorFileCirce/SpiegelFileCirce/FileCirceMalefique
  MirrorFileImmunChess/SpiegelFileImmunSchach/ImmunFileMalefique MirrorImmunChess/SpiegelImmunSchach/ImmunMalefique
  MonochromChess/MonochromesSchach/Monochromatique MultiCaptures NannaChess/NannaSchach/NannaEchecs
  NewKoeko/NeuKoeko/KoekoNouveaux NoBlackCapture/SchwarzerOhneschlag/NoirSansPrises
  NoBlackPromotion/OhneSchwarzUW/SansNoirPromotion NoCapture/Ohneschlag/SansPrises NoIProm/OhneIUW/SansIProm
  NormalPawn/NormalBauern/PionNormale NorskSjakk NoWhiteCapture/WeisserOhneschlag/BlancSansPrises
  NoWhitePromotion/OhneWeissUW/SansBlancPromotion OWU PADChess/PADSchach/PADEchecs
  ParrainCirce/CirceParrain/CirceParrain PartialParalysis/PartielleParalyse/ParalysePartielle
  PatienceChess/PatienceSchach/EchecsPatience Patrouille/PatrouilleSchach/Patrouille Pepo
  PhantomChess/PhantomSchach/EchecsPhantom PlusChess/PlusSchach/EchecsPlus
  PointReflection/Punktspiegelung/ReflexionCentrale PowerTransfer/KraftTransfer/TransfertPouvoir
  PromOnly/UWnur/PromSeul ProteanChess/ProteischesSchach/EchecsProtee
  ProvocationChess/ProvokationSchach/EchecsProvacateurs PWC/PlatzwechselCirce/CirceEchange RankCirce
  ReflectiveKings/ReflektierendeKoenige/RoisReflecteurs RelegationChess/Degradierung/Degradierung
  RepublicanChess/RepublikanerSchach/EchecsRepublicain
  ReversalEinsteinChess/ReversesEinsteinSchach/ReversEchecsEinstein Rokagogo RoleExchange/Rollentausch/EchangeRole
  RoyalDynasty/KoenigsDynastie/DynastieRoyale SAT Sentinelles SeriesCapture/SerienSchlag/SerieCapture
  ShieldedKings/Schutzkoenige/ShieldedKings SingleBox/NurPartiesatzsteine/SingleBox SnekChess/SnekSchach/EchecsSnek
  SnekCircleChess/SnekZirkulaerSchach/EchecsSnekCirculaires StrictSAT SuperCirce
  SuperGuards/SuperDeckungen/Supergardes SwappingKings/TauschKoenige/RoisEchanges
  SymmetryAntiCirce/AntiSymmetrieCirce/AntiCirceSymetrique SymmetryCirce/SymmetrieCirce/CirceSymetrique
  SymmetryImmunChess/SymmetrieImmunSchach/ImmunSymmetrique Take&MakeChess/Take&MakeSchach/Take&MakeEchecs
  Tibet/TibetSchach/Tibet TraitorChess/TraitorChess/EchecsTraitor TransmissionMenace
  TransmutedKings/TransmutierendeKoenige/RoisTransmutes UltramarineChess/UltramarinesSchach/EchecsUltramarins
  UltraPatrol/UltraPatrouille/UltraPatrouille UltraSchachZwang VaultingKings
  VerticalMirrorCirce/VertikalesSpiegelCirce/CirceMalefiqueVerticale
  VerticalSymmetryAntiCirce/VertikaleAntiSymmetrieCirce/AntiCirceSymetriqueVerticale
  VerticalSymmetryCirce/VertikaleSymmetrieCirce/CirceSymetriqueVerticale
  VogtlaenderChess/VogtlaenderSchach/EchecsVogtlaender Volage
  WhiteAlphabeticChess/WeissesAlphabetischesSchach/BlancEchecsAlphabetique
  WhiteAntiSynchronMover/WeisserAntiSynchronZueger/BlancAntiSynchronCoup
  WhiteConsequentForcedSquare/WeissesKonsequentesZwangsfeld/BlancCaseForceConsequent
  WhiteEdgeMover/WeisserRandzueger/BlancBordCoup WhiteFollowMyLeader/WeisserVerfolgungszueger/BlancPoursuite
  WhiteForcedSquare/WeissesZwangsfeld/BlancCaseForce WhiteMaxDister/WeisserMaxDister/BlancMaxDister
  WhiteMaximummer/WeisserLaengstzueger/BlancMaximum WhiteMinDister/WeisserMinDister/BlancMinDister
  WhiteMinimummer/WeisserKuerzestzueger/BlancMinimum WhiteMustCapture/WeisserSchlagzwang/BlancPriseForce
  WhiteOscillatingKings/WeisseOszillierendeKoenige/BlancRoisOscillant WhitePromSquares/UWFeldWeiss/BlancCasePromotion
  WhiteReflectiveKing/WeisserReflektierenderKoenig/BlancRoiReflecteur
  WhiteRoyalSquare/WeissesKoeniglichesFeld/BlancCaseRoyal
  WhiteSuperTransmutingKing/WeisserSuperTransmutierenderKoenig/BlancSuperRoiTransmute
  WhiteSynchronMover/WeisserSynchronZueger/BlancSynchronCoup
  WhiteTransmutedKing/WeisserTransmutierenderKoenig/BlancRoiTransmute
  WhiteUltraSchachZwang/WeisserUltraSchachZwang/BlancUltraSchachZwang
  WhiteVaultingKing/WeisserVaultingKing/BlancVaultingKing Woozles Wormholes/Wurmloecher/TrousDeVer`;

/** What may follow a condition of the Circe family. */
export const CIRCE_KEYWORDS = `
  RexInclusive/RexInklusive/RexInclusif RexExclusive/RexExklusive/RexExclusif LastMove/LetzterZug/CoupDernier
  WaitCapture/NaechsterSchlag/PriseProchaine Clone Couscous Mirror/Spiegel/Malefique April/April/Avril Equipollents
  Parrain ContraParrain/KontraParrain/ContraParrain Rank/Reihe/Rangee File/File/Colonne Symmetry/Symmetrie/Symetrie
  VerticalSymmetry/VertikaleSymmetrie/VerticaleSymetrique
  HorizontalSymmetry/HorizontaleSymmetrie/HorizontaleSymetrique Diagram/Diagramm/Diagramme PWC/Platzwechsel/Echange
  Antipodes/Antipoden/Antipodes Super Take&Make Cage/Kaefig/Cage CaptureSquare/Schlagfeld/CaseDePrise Diametral
  VerticalMirror/VertikalSpiegel/MalefiqueVerticale Frischauf Chameleon/Chamaeleon/Chameleon
  Chameleon/Chamaeleon/Cameleon Turncoats/TurncoatCirce/Turncoats Einstein
  ReversalEinstein/ReversesEinstein/ReversEinstein Relaxed/Locker/Relache Strict/Strikt/Strict Assassin
  Volcanic/Vulkan/Volcan Parachute/Fallschirm/Parachute Calvet Cheylan`;

/** What may follow other conditions. */
export const OTHER_KEYWORDS = `
  RexInclusive/RexInklusive/RexInclusif RexExclusive/RexExklusive/RexExclusif TypeB/TypB/TypeB TypeC/TypC/TypeC
  TypeA/TypA/TypeA TypeD/TypD/TypeD
  Type1/Typ1/Type1 Type2/Typ2/Type2 Type3/Typ3/Type3 PionAdvers PionNeutre ParaSentinelles Berolina
  MaximumWhite/MaximumWeiss/MaximumBlanc MaximumBlack/MaximumSchwarz/MaximumNoir MaximumTotal
  VerticalShift/VertikalVerschieben/VerticalDecalage HorizontalShift/HorizontalVerschieben/HorizontalDecalage
  DiagonalShift/DiagonalVerschieben/DiagonalDecalage Orthogonal Irregular/Unregelmaessig/Irregulier
  GridLine/GitterLinie/LigneGrille Transmuting/Transmutierend/Transmute Ultra Exact/Exakt/Exact Strict/Strikt/Strict
  Neighbour/Nachbar/Voisin Adverse/Advers/Adverse Chromatic/Chromatisch/Chromatique PY Absolute/Absolut/Absolu
  Inverse/Invers/Inverse White/Weiss/Blanc Black/Schwarz/Noir`;
