// Model-translated. `translate.ts` says how the tables are read.

import type { Translations } from './translate.js';

const conditions = `
  Circe: Une pièce prise renaît sur sa case d’origine. {!Strict Assassin Volcanic Parachute Relaxed: Si celle-ci est occupée, elle disparaît.} Tour, Fou et Cavalier renaissent sur la case de la couleur de celle de la prise, un Pion sur sa deuxième rangée et une pièce féerique sur sa rangée de promotion, dans la colonne de la prise.
  AntiCirce: La pièce qui prend renaît aussitôt sur sa case Circé. {!Relaxed Assassin Volcanic Parachute: Elle ne peut prendre ou faire échec que si celle-ci est libre.} {!RexExclusive RexInclusive: La règle vaut aussi pour les Rois.} {!Cheylan Calvet: Elle peut prendre sur sa propre case de renaissance.}
  MarsCirce: Pour prendre ou faire échec, une pièce renaît d’abord sur sa case Circé, qui doit être libre, et prend de là. Les autres coups sont normaux.
  PhantomChess: Une pièce peut aussi jouer et prendre à partir de sa case Circé, si celle-ci est libre. {!RexInclusive RexExclusive: Les Rois font exception.}
  AntiMarsCirce: Pour jouer sans prendre, une pièce renaît d’abord sur sa case Circé, qui doit être libre, et joue de là. Les prises et les échecs sont normaux.
  ImmunChess: Une pièce ne peut être prise que si sa case de renaissance Circé était libre ensuite, mais elle ne renaît pas. {RexInclusive: Cela vaut aussi pour les Rois, donc pour les échecs.}
  GenevaChess: Une pièce ne prend et ne fait échec que si sa propre case Circé est vide, donc jamais depuis cette case. {!RexInclusive RexExclusive: Les Rois font exception.}
  MirrorCirce: Une pièce prise renaît sur la case Circé de la même pièce de l’autre couleur.
  AntipodeanCirce: Une pièce prise renaît à quatre colonnes et quatre rangées de la case de la prise.
  PWC: Une pièce prise renaît sur la case que la pièce prenante vient de quitter.
  ParrainCirce: Une pièce prise renaît après le coup suivant, décalée de la case de la prise comme l’est la pièce qui joue ce coup.
  EquipollentsCirce: Une pièce prise est décalée d’un trajet de même longueur et de même sens que celui de la prise.
  SuperCirce: Au choix du camp qui prend, la pièce prise renaît sur n’importe quelle case libre. {!Strict: Elle peut aussi ne pas renaître.}
  AprilChess: Seules les pièces indiquées renaissent quand elles sont prises, sur une case libre au choix du camp qui prend.
  CirceAssassin: Une pièce prise renaît même si sa case Circé est occupée, et fait disparaître l’occupant. Une menace de prise peut ainsi être un échec.
  AntiCloneCirce: La pièce qui prend adopte la nature de sa victime, et renaît sur la case Circé correspondante.
  AntiMarsAntipodeanCirce: Une pièce joue sans prendre à partir de la case située à quatre colonnes et quatre rangées d’elle.
  PlusChess: Une pièce placée sur une des quatre cases centrales peut aussi prendre et faire échec depuis toute autre case centrale libre.
  DangerCirce: Une pièce attaquée, Roi compris, peut aussi jouer sur sa case Circé, y prendre et y faire échec.
  GhostChess: Une pièce prise reste sous la case de la prise, et reparaît quand celle-ci est libérée. Elle est dès lors imprenable.
  HauntedChess: Une pièce prise reste sous la case de la prise, et reparaît quand celle-ci est libérée. S’il y en a plusieurs, la dernière prise reparaît la première.
  LostPieces: Après chaque coup disparaît toute pièce adverse qui serait mat si elle était le Roi.
  LastCapture: Indique la pièce prise par le coup qui précède le diagramme. En Circé parrain, elle renaît après le premier coup. {White Black Neutral:}
  ChineseChess: Un Pion peut aussi se promouvoir en Léo, Pao, Vao ou Mao, même si le diagramme n’en a pas.
  Leofamily: Léo, Pao, Vao et Mao remplacent Dame, Tour, Fou et Cavalier @army
  MarineChess: Sirène, Triton, Néréide et Cavalier marin remplacent Dame, Tour, Fou et Cavalier @army
  UltramarineChess: Les officiers marins, le Poséidon et le Pion marin remplacent les six pièces orthodoxes @army
  ArgentinianChess: Senora, Faro, Loco et Saltador remplacent Dame, Tour, Fou et Cavalier @army
  CavalierMajeur: Le Noctambule remplace le Cavalier @army
  @army: dans la promotion, le roque, la renaissance et la position initiale.
  NormalPawn: Sur sa première rangée, un Pion avance et prend comme ailleurs.
  PromOnly: Un Pion ne se promeut qu’en l’une des pièces indiquées, même absentes du diagramme.
  TransmutedKings, TransmutedKing: % ont un Roi qui, en échec, ne joue et n’attaque que comme les pièces qui lui font échec.
  ReflectiveKings, ReflectiveKing: % ont un Roi qui, en échec, joue et attaque aussi comme les pièces qui lui font échec.
  AnnanChess: Une pièce placée juste devant une pièce de son camp joue et attaque comme celle-ci. {TypeA:} {TypeB TypeD: Les Rois ne prêtent pas leur marche.} {TypeC TypeD: Les Rois n’empruntent aucune marche.}
  NannaChess: Une pièce placée juste derrière une pièce de son camp joue et attaque comme celle-ci. {TypeA:} {TypeB TypeD: Les Rois ne prêtent pas leur marche.} {TypeC TypeD: Les Rois n’empruntent aucune marche.}
  FaceToFace: Quand une pièce blanche est juste au-dessous d’une pièce noire, elles échangent leurs marches.
  BackToBack: Quand une pièce blanche est juste au-dessus d’une pièce noire, elles échangent leurs marches.
  CheekToCheek: Une pièce placée juste à côté d’une pièce adverse sur sa rangée joue et attaque comme celle-ci, et entre deux comme les deux.
  PointReflection: Deux pièces de couleur quelconque, symétriques par rapport au centre de l’échiquier, comme en b3 et g6, échangent leurs marches.
  Bolero: Un officier prend normalement, mais joue sans prendre comme celui qui commence la partie sur sa colonne. {!RexInclusive: Les Rois font exception.}
  BoleroInverse: Un officier joue normalement, mais prend et fait échec comme celui qui commence la partie sur sa colonne. {!RexInclusive: Les Rois font exception.}
  PowerTransfer: Une pièce dont la case Circé est occupée joue et attaque comme l’occupant, quelle que soit sa couleur. {!RexInclusive: Les Rois font exception.}
  VaultingKings, VaultingKing: % ont un Roi qui, en échec, joue et attaque {!Transmuting: aussi} {Transmuting: seulement} comme les pièces indiquées, ou à défaut comme un Équisauteur anglais.
  SuperTransmutingKing: % ont un Roi qui, en échec, doit jouer lui-même, comme une pièce qui lui fait échec. Il devient alors cette pièce, et cesse d’être Roi.
  Take&MakeChess: La pièce qui prend doit aussitôt jouer, sans prise, un coup de la pièce prise ; sinon la prise est illégale. Un Pion ne se promeut qu’à la fin du coup, et ne peut finir sur sa première rangée. {!Absolute: Les échecs sont normaux.} {Absolute: Une pièce ne fait échec que si elle pouvait continuer après la prise du Roi.}
  Make&TakeChess: Pour prendre, une pièce joue d’abord, sans prise, un coup de sa victime, puis prend de là selon sa propre marche. Elle fait échec de même.
  Bicaptures: Une pièce peut aussi prendre les pièces de son camp, sauf le Roi.
  MessignyChess: Au lieu de jouer, une pièce peut échanger sa place avec une pièce adverse de même nature, sauf si l’une d’elles vient de le faire.
  CastlingChess: Un Roi peut roquer à tout moment avec une pièce de couleur quelconque, distante d’au moins trois pas sur une ligne de Dame dégagée. Il fait deux pas vers elle, et elle va sur la case qu’il a traversée.
  Rokagogo: Un Roi peut roquer à tout moment avec une Tour de son camp, distante d’au moins trois pas sur une rangée ou une colonne dégagée.
  ExchangeCastling: Au lieu de roquer, chaque Roi peut une fois échanger sa place avec un officier de son camp, même pour sortir d’échec.
  SeriesCapture: Une pièce qui vient de prendre peut rejouer aussitôt, sauf si elle fait échec. La série finit au plus tard par un coup sans prise.
  RoleExchange: Au lieu de jouer, les Blancs peuvent tourner l’échiquier d’un demi-tour et inverser la couleur de toutes les pièces. Un nombre limite ces échanges.
  AllInChess: Chaque camp peut jouer les pièces des deux couleurs, mais non annuler le dernier coup.
  HalfInChess: Chaque camp ne joue que les pièces de l’adversaire.
  MainlyInChess: Chaque camp peut jouer les pièces des deux couleurs, sauf celle qui vient de jouer.
  BlackChecks: Les Noirs ne jouent que pour faire échec, et passent sinon. Le mat et le pat sont normaux.
  GridChess: Une grille divise l’échiquier {!Orthogonal Irregular GridLine VerticalShift HorizontalShift DiagonalShift: en seize carrés de quatre cases} {VerticalShift HorizontalShift DiagonalShift: en cellules de quatre cases au plus} {Orthogonal Irregular GridLine: comme indiqué}. Tout coup et tout échec doit franchir une de ses lignes. {VerticalShift DiagonalShift: La grille habituelle est décalée d’une rangée.} {HorizontalShift: La grille habituelle est décalée d’une colonne.} {DiagonalShift: Elle l’est aussi d’une colonne.}
  MonochromChess: Tout coup et tout échec doit rester sur des cases de même couleur ; seul le petit roque est donc possible.
  BichromChess: Tout coup et tout échec doit mener à une case de l’autre couleur ; il n’y a donc pas de roque.
  EdgeMover: % ne jouent que vers le bord de l’échiquier, et ne font échec qu’à un Roi qui s’y trouve.
  Hole: Les cases indiquées ne font pas partie de l’échiquier : aucune pièce n’y entre, ne les traverse ni ne s’en sert comme sautoir.
  ContactGridChess: Une grille divise l’échiquier en seize carrés de quatre cases. Tout coup doit franchir une de ses lignes, et finir à côté d’une pièce située de l’autre côté d’une ligne. Cela vaut aussi pour la prise du Roi, et une pièce ne renaît que là où elle a un tel contact.
  GlasgowChess: Un Pion se promeut sur sa septième rangée, et non sur la huitième.
  PromSquares: % promeuvent leurs Pions sur les cases indiquées, et nulle part ailleurs. Il en va de même des Pions adverses qui marchent à rebours.
  NoPromotion: % ne peuvent pas jouer un Pion sur une case où il serait promu, et aucun Pion qui renaît n’est promu pendant leur coup. Les échecs sont normaux.
  Imitator: Les Imitateurs, sur les cases indiquées, reproduisent chaque coup en direction et en longueur. Un coup ou un échec n’est possible que s’ils le peuvent : par des cases libres, vers une case libre, et avec leur propre sautoir pour un saut. Un Pion peut se promouvoir en Imitateur.
  NoIProm: Aucun Pion ne peut se promouvoir en Imitateur.
  Wormholes: Une pièce qui arrive sur une des cases indiquées passe sur n’importe quelle autre d’entre elles qui est libre. Si aucune ne l’est, elle ne peut ni y jouer ni y faire échec.
  AliceChess: Il y a deux échiquiers, A et B. Une pièce joue, prend et fait échec sur le sien, puis passe sur la même case de l’autre, qui doit être libre. Un Roi ne peut pas se mettre en échec sur l’échiquier qu’il quitte. Sauf indication contraire, les pièces commencent sur A.
  MagicSquares: Une pièce non royale qui finit son coup sur une des cases indiquées change de couleur. En Anticircé, c’est la case de la {!Type2: renaissance} {Type2: prise} qui compte. {Type1:}
  DarkSide: Une pièce non royale qui finit son coup dans la moitié adverse de l’échiquier change de couleur.
  SingleBox: Un camp n’a jamais plus de pièces d’une nature qu’au début de la partie ; un Pion ne se promeut donc qu’en un officier perdu. S’il n’en manque aucun, {!Type2 Type3: il ne peut pas atteindre sa dernière rangée} {Type2: il attend sur sa dernière rangée que l’adversaire libère un officier et le choisisse} {Type3: il attend sur sa dernière rangée que son camp puisse en choisir un, juste avant un coup}. {Type1:}
  ActuatedRevolvingCentre: Après chaque coup qui part d’une des quatre cases centrales ou y arrive, celles-ci font un quart de tour dans le sens horaire, avec leurs pièces.
  ActuatedRevolvingBoard: Après chaque coup, l’échiquier fait un quart de tour dans le sens horaire : une pièce en a1 vient en a8.
  RoyalSquare: % n’ont pas de Roi, et sont en échec quand la case indiquée est attaquée.
  Madrasi: Une pièce attaquée par une pièce adverse de même nature est paralysée : elle ne joue pas et ne fait pas échec, mais paralyse encore. {!RexInclusive: Les Rois font exception.}
  EiffelChess: En l’attaquant, un Pion paralyse un Cavalier, un Cavalier un Fou, un Fou une Tour, une Tour une Dame et une Dame un Pion. Une pièce paralysée ne joue pas et ne fait pas échec, mais paralyse encore.
  Patrouille: Une pièce ne prend et ne fait échec que si une pièce de son camp la protège.
  Lortap: Une pièce ne prend et ne fait échec que si aucune pièce de son camp ne la protège.
  KoeKo: Tout coup doit finir à côté d’une autre pièce. @contact
  AntiKoeko: Aucun coup ne peut finir à côté d’une autre pièce. @contact
  @contact: Cela vaut aussi pour la prise du Roi, donc pour les échecs. {Neighbour: Est voisin ce qui se trouve à un bond de la pièce indiquée.}
  Isardam: Aucun coup ne peut laisser une pièce attaquée par une pièce adverse de même nature. {!TypeB: Il n’y a pas échec si la prise du Roi avait cet effet.} {TypeB: Les échecs sont normaux.} {!RexInclusive: Les Rois font exception.}
  Leffie: Aucun coup ne peut laisser un Pion attaquer un Cavalier, un Cavalier un Fou, un Fou une Tour, une Tour une Dame ou une Dame un Pion. Il n’y a pas échec si la prise du Roi avait cet effet.
  NewKoeko: Une pièce qui a une voisine doit finir son coup à côté d’une pièce, et une pièce isolée doit finir isolée. Cela vaut aussi pour la prise du Roi.
  UltraPatrol: Une pièce ne joue, ne prend et ne fait échec que si une pièce de son camp la protège.
  FunctionaryChess: Une pièce ne joue, ne prend et ne fait échec que si une pièce adverse l’attaque, même incapable de jouer.
  ProvocationChess: Une pièce ne prend et ne fait échec que si une pièce adverse l’attaque.
  CentralChess: Une pièce ne joue, ne prend et ne fait échec que si son Roi la protège, directement ou par une chaîne de pièces dont chacune protège la suivante.
  SuperGuards: Une pièce protégée par son camp ne peut pas être prise, et un tel Roi n’est pas en échec.
  AntiGuards: Seule une pièce protégée par son camp peut être prise, et seul un tel Roi peut être en échec.
  Woozles: Deux pièces d’un même camp qui se protègent mutuellement ne prennent pas et ne font pas échec.
  BiWoozles: Deux pièces de camps opposés qui s’attaquent mutuellement ne prennent pas et ne font pas échec.
  Heffalumps: Deux pièces d’un même camp qui se protègent mutuellement ne prennent pas et ne font pas échec sur la ligne qui les joint.
  BiHeffalumps: Deux pièces de camps opposés qui s’attaquent mutuellement ne prennent pas et ne font pas échec sur la ligne qui les joint.
  MultiCaptures: Une pièce ne peut être prise, et un Roi n’est en échec, que si au moins deux pièces adverses l’attaquent. {White: La règle ne lie que les Blancs.} {Black: La règle ne lie que les Noirs.}
  CASTChess: Une pièce qui attaque {!Inverse: au moins deux pièces adverses} {Inverse: une seule pièce adverse} ne prend pas et ne fait pas échec.
  Disparate: Après chaque coup, les pièces adverses de même nature que celle qui l’a joué ne jouent pas et ne font pas échec.
  PartialParalysis: Une pièce perd ceux de ses coups et de ses échecs que permettrait aussi la marche d’une pièce adverse qui l’attaque.
  TransmissionMenace: Une pièce peut aussi jouer et attaquer comme toute pièce adverse qui l’attaque. Une marche ainsi acquise ne se transmet pas.
  Immobilio: Une pièce ne joue pas et ne fait pas échec tant que sa case Circé est occupée, fût-ce par elle-même. Si des pièces sont indiquées, la règle ne vaut que pour elles.
  PADChess: {!Strict: Une pièce qui prend pour la deuxième fois disparaît.} {Strict: Une pièce qui a pris ne prend plus et ne fait plus échec.} {!RexInclusive RexExclusive: Les Rois font exception.} {RexInclusive: Les Rois ne peuvent prendre qu’une fois.}
  AMU: Un mat ne compte que si la pièce qui le donne était attaquée, avant son coup, par une seule pièce adverse.
  Breton: À chaque prise, une autre pièce de même nature que la victime {!Chromatic: disparaît} {Chromatic: change de couleur} dans le camp {!Adverse: qui prend} {Adverse: de la victime}, s’il en a une. S’il en a plusieurs, il y a choix. {PY: La promotion a lieu d’abord, et les pièces neutres comptent.}
  EinsteinChess: Une pièce qui prend monte d’un degré dans la suite Pion, Cavalier, Fou, Tour, Dame ; sans prise, elle descend d’un degré. @einstein
  ReversalEinsteinChess: Une pièce qui prend descend d’un degré dans la suite Pion, Cavalier, Fou, Tour, Dame ; sans prise, elle monte d’un degré. @einstein
  AntiEinsteinChess: Une pièce qui joue sans prendre descend d’un degré dans la suite Pion, Cavalier, Fou, Tour, Dame ; celle qui prend ne change pas. @einstein
  @einstein: Les Pions ne se promeuvent pas, et avancent jusqu’à trois cases depuis leur première rangée.
  ChameleonChess: Après chacun de ses coups, un officier devient la pièce suivante du cycle Cavalier, Fou, Tour, Dame, Cavalier, ou du cycle indiqué.
  ChameleonSequence: Indique le cycle que suivent les Caméléons, à la place de Cavalier, Fou, Tour, Dame, Cavalier.
  ProteanChess: Une pièce qui prend adopte la marche de sa victime. Si elle prend un Pion, elle avance dans le sens de celui-ci, comme Pion renversé. {!RexExclusive: Un Roi reste royal.}
  FrankfurtChess: Une pièce qui prend adopte la marche de sa victime. Si elle prend un Pion, elle devient un Pion de son propre camp. {!RexExclusive: Un Roi reste royal.}
  NorskSjakk: Une pièce ne prend que les pièces de même nature, mais fait échec normalement. Après chacun de ses coups, une Dame devient Cavalier, un Cavalier Dame, une Tour Fou et un Fou Tour.
  Football: Une pièce autre qu’un Roi qui arrive sur la colonne a ou h peut être remplacée par une des pièces indiquées.
  LineChameleonChess: Une Dame, une Tour, un Fou ou un Cavalier devient l’officier qui commence la partie sur sa colonne d’arrivée. Sur la colonne e, rien ne change.
  RelegationChess: Un officier qui joue sur sa deuxième rangée devient un Pion. Les Rois font exception.
  KobulKings: Quand un officier est pris, son Roi adopte sa marche et reste royal. Quand un Pion est pris, il retrouve la marche du Roi.
  SnekChess: @snek. Le camp qui prend choisit lequel. Pour un Cavalier, le Roi devient un Cavalier royal, et pour un Pion il retrouve la marche du Roi.
  SnekCircleChess: @snek ; pour un Cavalier, une Dame devient Cavalier. Le camp qui prend choisit la pièce.
  @snek: Quand une Dame est prise, une Tour de son camp devient Dame ; pour une Tour, un Fou devient Tour ; pour un Fou, un Cavalier devient Fou
  TraitorChess: Une pièce noire qui joue sur une des rangées 1 à 4 devient blanche, sauf le Roi.
  AndernachChess: Une pièce qui prend change de couleur, sauf les Rois et les pièces neutres.
  AntiAndernachChess: Une pièce qui joue sans prendre change de couleur, sauf les Rois, les pièces neutres et la Tour du roque.
  Tibet: Une pièce noire qui prend une pièce d’une autre nature devient blanche, sauf le Roi.
  DoubleTibet: Une pièce qui prend une pièce d’une autre nature change de couleur, sauf les Rois et les pièces neutres.
  Volage: Une pièce change de camp la première fois qu’un coup ou une renaissance la mène sur une case de l’autre couleur. Les Rois font exception.
  Hypervolage: Une pièce change de camp chaque fois qu’un coup ou une renaissance la mène sur une case de l’autre couleur. Les Rois font exception.
  ChameleonPursuit: Une pièce qui joue sur la case libérée par le coup précédent change de couleur, sauf les Rois et les pièces neutres.
  Sentinelles: Une pièce autre qu’un Pion qui quitte une case des rangées 2 à 7 y laisse un Pion {Berolina: Berolina} {!PionAdvers: de son camp} {PionAdvers: du camp adverse}, tant que celui-ci en a moins de huit. {PionNeutre: Une pièce neutre laisse un Pion neutre.} {MaximumWhite MaximumBlack MaximumTotal: Les maximums indiqués l’emportent.} {ParaSentinelles: Un camp ne reçoit pas de Pion tant qu’il en a plus que l’autre.}
  Masand: Quand la pièce qui joue fait elle-même échec, toutes les pièces qu’elle attaque ou protège changent de couleur, sauf les Rois.
  MasandGeneralised: Comme en Masand, mais pour toute pièce qui fait échec après le coup, donc aussi à la découverte.
  Influencer: Les pièces adverses voisines de la case d’arrivée d’une pièce deviennent des Pions ; sur la première et la dernière rangée, elles adoptent sa marche. Les Rois n’exercent ni ne subissent cette influence.
  HaanerChess: La case que quitte une pièce devient un trou, où aucune pièce ne peut entrer ni passer.
  Anda: Une pièce qui joue et fait elle-même échec devient neutre ou, si elle l’est, prend la couleur du camp qui la joue. Les Rois font exception.
  AndaInverse: Une pièce qui joue sans faire elle-même échec devient neutre ou, si elle l’est, prend la couleur du camp qui la joue. Les Rois font exception.
  NoCapture: % n’ont pas le droit de prendre. Les échecs sont normaux.
  UltraSchachZwang: Le camp qui se défend ne peut jouer que pour faire échec. S’il ne le peut pas, il est pat ; le mat est normal.
  WhiteUltraSchachZwang, BlackUltraSchachZwang: % ne peuvent jouer que pour faire échec. S’ils ne le peuvent pas, ils sont pat ; le mat est normal.
  ChecklessChess: Aucun camp ne peut faire échec, sauf pour mater ou si l’échec est le but. Un échec dont les seules parades commencent une suite infinie d’échecs croisés est interdit.
  Maximummer: Le camp qui se défend doit jouer un coup {!Exact Ultra: légal} le plus long, @measured
  WhiteMaximummer, BlackMaximummer: % doivent jouer un coup {!Exact Ultra: légal} le plus long, @measured
  Minimummer: % doivent jouer un coup {!Exact Ultra: légal} le plus court, @measured
  @measured: mesuré de centre à centre des cases. Les roques comptent 4 et 5. {Exact Ultra: Les coups illégaux sont comparés aussi.} {!Ultra: Les échecs sont normaux.} {Ultra: Une pièce ne fait échec que si la prise du Roi était un tel coup.}
  MustCapture: % doivent prendre s’ils le peuvent légalement. {Exact: Tout autre coup leur est interdit même si toutes leurs prises sont illégales.} {Ultra: Tout autre coup leur est interdit même s’ils n’ont aucune prise.}
  AlphabeticChess: % doivent jouer la première de leurs pièces qui a un coup légal, dans l’ordre a1, a2, … a8, b1, … h8.
  ForcedSquare: % doivent jouer sur une des cases indiquées s’ils le peuvent légalement. Les échecs sont normaux.
  ConsequentForcedSquare: %, tant qu’ils ont un coup, légal ou non, vers une des cases indiquées, ne peuvent en jouer aucun autre, et ne font pas échec à un Roi placé ailleurs.
  FollowMyLeader: % doivent, s’ils le peuvent légalement, jouer sur la case que l’adversaire vient de quitter. Les échecs sont normaux.
  SynchronMover: % doivent, s’ils le peuvent légalement, jouer un coup de même longueur et de même sens que celui de l’adversaire. Les échecs sont normaux.
  AntiSynchronMover: % doivent, s’ils le peuvent légalement, jouer un coup de même longueur que celui de l’adversaire, en sens opposé. Les échecs sont normaux.
  MaxDister: % doivent jouer un coup légal qui éloigne le plus possible les deux pièces des cases indiquées. @dister
  MinDister: % doivent jouer un coup légal qui rapproche le plus possible les deux pièces des cases indiquées. @dister
  @dister: Ils ne prennent l’une d’elles que faute d’autre coup, et sont libres dès qu’elle a disparu.
  DuellistChess: Chaque camp doit rejouer la dernière pièce qu’il a jouée, tant qu’elle a un coup légal.
  FuddledMen: Une pièce qui a joué ne joue plus et ne fait pas échec avant que son camp ait joué un autre coup.
  BackHome: Un camp qui peut légalement ramener une pièce sur sa case du diagramme doit jouer un tel coup. Tant qu’il le peut, il ne fait échec qu’à un Roi placé sur la case du diagramme de la pièce qui l’attaque.
  BGL: La longueur totale des coups de chaque camp est limitée par son nombre, celui des Blancs d’abord ; un tiret signifie sans limite, et un nombre unique est commun aux deux camps. On mesure de centre à centre des cases, à deux décimales, et le roque par le trajet du Roi. Une pièce ne fait échec que si la prise du Roi respecte la limite.
  ExclusiveChess: Un coup qui mate n’est légal que si aucun autre ne materait.
  Dummy: Ne change rien. Sert à un jumeau qui ne doit avoir aucune autre condition.
  RoyalDynasty: Un camp peut avoir plusieurs Rois, et un Pion peut se promouvoir en Roi. Un Roi n’est royal que s’il est le seul de son camp ; jusque-là, il se prend comme toute pièce, et ne roque pas.
  LosingChess: Chaque camp doit prendre s’il le peut. Il n’y a pas d’échec : le Roi se prend comme toute pièce, et un Pion peut se promouvoir en Roi.
  ExtinctionChess: Un camp est en échec quand sa dernière pièce d’une nature pourrait être prise définitivement. Le Roi est une pièce comme une autre, et un Pion peut se promouvoir en Roi.
  LeseMajeste: Dans le diagramme, le camp qui n’a pas le trait peut être en échec. Son Roi ne peut pas être pris.
  ShieldedKings: Un Roi protégé par une pièce de son camp est à l’abri de l’autre Roi, et peut donc lui faire échec.
  BrunnerChess: Une attaque sur un Roi n’est un échec que si sa prise ne laissait pas attaqué le Roi du camp qui prend.
  Pepo: Un Roi n’est en échec que si au moins deux pièces l’attaquent. Tout Roi attaqué est paralysé : il ne joue pas et ne fait pas échec.
  Bicolores: Un Roi est en échec quand une pièce de l’une ou l’autre couleur l’attaque.
  AntiKings: Un Roi est en échec quand il n’est pas attaqué.
  SAT: @flight Un nombre indique combien de fuites il peut avoir sans être en échec ; sa propre case en est alors une, si elle n’est pas attaquée.
  StrictSAT: @flight Une fois qu’il a été attaqué, sa propre case compte comme une fuite chaque fois qu’elle n’est pas attaquée. Un nombre indique combien de fuites il peut avoir sans être en échec.
  @flight: Un Roi est en échec quand il a une case de fuite, où il ne serait pas attaqué. Une attaque n’est pas un échec, et les Rois ne sont jamais pris.
  VogtlaenderChess: Un camp est en échec quand il attaque le Roi adverse, et non quand son propre Roi est attaqué.
  MAFF: Mat avec une case libre : un camp est mat, ou pat, quand son Roi a exactement un coup légal et qu’aucune autre pièce n’en a.
  OWU: Un mat ou un pat ne compte que si exactement une pièce adverse est voisine du Roi qui le subit.
  OscillatingKings: % échangent les deux Rois après chacun de leurs {!TypeC: coups} {TypeC: échecs}, et c’est alors seulement qu’on regarde qui est en échec. {TypeA:} {TypeB: Le coup doit aussi être légal avant l’échange.}
  SwappingKings: Après un coup qui fait échec, les deux Rois échangent leurs places. C’est alors seulement qu’on regarde qui est en échec.
  RepublicanChess: Les Rois peuvent manquer. Après son coup, un camp peut poser le Roi adverse sur une case libre où il est mat. {Type1: Cela finit la partie.} {!Type1: L’adversaire peut répondre par tout coup qui devient légal s’il pose à son tour l’autre Roi en position de mat.} {Type2:}
  #C: Quand un coup mate, les pièces qui font échec changent de couleur et le jeu continue. Si leur propre Roi se trouvait ainsi en échec, elles ne changent pas, et le mat est acquis.`;

const keywords = `
  RexInclusive: La règle vaut aussi pour les Rois.
  RexExclusive: La règle ne vaut pas pour les Rois.
  Cheylan: Une pièce ne peut pas prendre sur sa propre case de renaissance.
  Calvet: Une pièce peut prendre sur sa propre case de renaissance.
  Clone: La pièce renaît avec la nature de l’autre pièce de la prise, si celle-ci n’est pas un Roi.
  Couscous: La case de renaissance est celle de l’autre pièce de la prise.
  Mirror: La case de renaissance se détermine comme si la pièce était de l’autre couleur.
  LastMove: La renaissance n’a lieu qu’après le coup suivant.
  WaitCapture: La renaissance n’a lieu qu’après la prise suivante.
  April: La règle ne vaut que pour les pièces indiquées.
  File: La case de renaissance est sur la rangée d’origine de la pièce, dans la colonne de la prise.
  Rank: La case de renaissance est dans la colonne d’origine de la pièce, sur la rangée de la prise.
  Symmetry: La case de renaissance est symétrique de celle de la prise par rapport au centre de l’échiquier.
  VerticalSymmetry: La case de renaissance est le reflet, de gauche à droite, de celle de la prise.
  HorizontalSymmetry: La case de renaissance est le reflet, de haut en bas, de celle de la prise.
  Diagram: La case de renaissance est celle de la pièce dans le diagramme.
  PWC: La case de renaissance est celle que la pièce prenante vient de quitter.
  Antipodes: La case de renaissance est à quatre colonnes et quatre rangées de distance.
  Equipollents: La case de renaissance est décalée de celle de la prise d’un trajet de même longueur et de même sens que le coup.
  Super: La case de renaissance est une case libre au choix du camp qui prend.
  Take&Make: Pour renaître, la pièce joue depuis la case de la prise un coup sans prise selon sa marche.
  Cage: La case de renaissance est toute case d’où la pièce ne pourrait jouer qu’en prenant, s’il y en a une.
  CaptureSquare: La case de renaissance est celle de la prise.
  Diametral: La case de renaissance est remplacée par la case diamétralement opposée.
  VerticalMirror: La case de renaissance est remplacée par son reflet de gauche à droite.
  Frischauf: Une pièce promue renaît comme une pièce féerique, sur sa rangée de promotion.
  Chameleon: Un officier renaît comme la pièce suivante du cycle Cavalier, Fou, Tour, Dame, Cavalier, si aucun autre n’est indiqué.
  Einstein: En renaissant, la pièce change de nature comme aux échecs Einstein.
  ReversalEinstein: En renaissant, la pièce change de nature comme en Einstein inversé.
  Turncoats: En renaissant, la pièce change de camp.
  Relaxed: Si sa case de renaissance est occupée, la pièce disparaît.
  Strict: Si la case de renaissance est occupée, la prise est illégale.
  Assassin: Si la case de renaissance est occupée, l’occupant disparaît.
  Volcanic: Si sa case de renaissance est occupée, la pièce reste sous l’occupant, et paraît quand il s’en va.
  Parachute: Si sa case de renaissance est occupée, la pièce recouvre l’occupant, qui reparaît quand elle s’en va.
  Parrain: La renaissance a lieu après le coup suivant, avec un décalage de même longueur et de même sens que ce coup.
  ContraParrain: La renaissance a lieu après le coup suivant, avec un décalage de même longueur que ce coup, en sens opposé.`;

const pieces = `
  K: Fait un pas dans n’importe quelle direction.
  Q: Joue à toute distance sur les rangées, les colonnes et les diagonales.
  R: Joue à toute distance sur les rangées et les colonnes.
  B: Joue à toute distance sur les diagonales.
  P: Avance d’un pas, ou de deux depuis sa deuxième rangée, et prend d’un pas en diagonale vers l’avant.
  OP: Un Pion qui peut avancer d’une ou de deux cases depuis toute rangée.
  BP: Un Pion qui avance en diagonale et prend droit devant lui.
  SP: Un Pion qui avance et prend à toute distance.
  BS: Un Pion Berolina qui avance et prend à toute distance.
  PP: Un Pion qui marche vers sa propre première rangée, et s’y promeut.
  CP: Joue et prend d’un pas vers l’avant, et aussi de côté dans la moitié adverse. Il compte comme un officier.
  MP: Un Pion qui prend comme une Locuste, à un pas en diagonale vers l’avant. Il se promeut en officiers marins, et en officiers orthodoxes seulement si le diagramme en a.
  DR: Réunit le Cavalier et le Pion, et compte comme un officier. Il prend en passant, mais n’est pas pris ainsi.
  SH: Réunit la Tour et le Pion, comme le Dragon le Cavalier et le Pion.
  GY: Réunit le Fou et le Pion, compte comme un officier, et ignore la prise en passant.
  MH: Réunit le Triton et le Pion marin, même sur sa première rangée, et compte comme un officier.
  EK: Joue comme un Roi, mais n’est pas royal.
  DU: Ne joue pas et ne fait pas échec. Aucun Pion ne se promeut en cette pièce.
  N: Fait un nombre quelconque de sauts de Cavalier dans une même direction, par des cases libres.
  CR: Fait un nombre quelconque de bonds (1,3) dans une même direction, par des cases libres.
  ZR: Fait un nombre quelconque de bonds (2,3) dans une même direction, par des cases libres.
  GR: Réunit le Noctambule et le Chameau noctambule.
  WR: Joue comme une Tour, mais renaît comme une pièce féerique.
  FR: Joue comme un Fou, mais renaît comme une pièce féerique.
  AM: Réunit la Dame et le Cavalier.
  EM: Réunit la Tour et le Cavalier.
  PR: Réunit le Fou et le Cavalier.
  ET: Réunit la Dame et le Noctambule.
  WA: Réunit la Tour et le Noctambule.
  RR: Joue comme une Tour vers la huitième rangée, comme un Fou vers la première.
  BR: Joue comme un Fou vers la huitième rangée, comme une Tour vers la première.
  EH: Une Dame dont le coup commence ou finit au bord, mais pas les deux.
  QQ: Joue comme l’officier sur la colonne duquel il se trouve.
  RO: Enchaîne des sauts de Cavalier en cercle : a4-b6-d7-f6-g4-f2-d1-b2.
  BT: Enchaîne des pas diagonaux en zigzag, le long d’une rangée ou d’une colonne.
  GT: Enchaîne des pas orthogonaux en zigzag, le long d’une diagonale.
  CT: Un Cavalier qui peut continuer par bonds de deux cases, dans le sens du grand côté de son saut : a1-b3-b5-b7.
  UU: Fait un nombre quelconque de sauts de Cavalier dans toutes les directions, par des cases libres.
  S1: @zigzag (1,1).
  S2: @zigzag (2,0).
  S3: @zigzag (3,3).
  S4: @zigzag (4,0).
  SS: @zigzag (2,0) ou (4,0).
  DS: @zigzag (1,1) ou (3,3).
  QN: @zigzag (3,1).
  @zigzag: Enchaîne tour à tour deux sauts de Cavalier, qui font ensemble un bond
  AR: Un Fou qui peut être réfléchi une fois, sur une case du bord.
  RB: Un Fou qui est réfléchi sur chaque case du bord.
  C: Un Fou qui peut être réfléchi une fois par la bande de l’échiquier, et change ainsi de couleur de case : c1-h6-h7-g8.
  BK: Un Cavalier qui peut repartir de chaque case libre du bord qu’il atteint.
  BN: Un Noctambule qui peut repartir dans toute direction de chaque case libre du bord qu’il atteint.
  B1: Parcourt sur une ligne de Dame la distance qui le sépare, en sens opposé, de la première pièce ou de la bande. Il ne franchit aucune pièce.
  B2: Un Bouncer sur les lignes de la Tour.
  B3: Un Bouncer sur les lignes du Fou.
  G: Joue sur les lignes de la Dame, sur la case juste derrière la première pièce.
  RH: Une Sauterelle sur les lignes de la Tour.
  BH: Une Sauterelle sur les lignes du Fou.
  NH: Une Sauterelle sur les lignes du Noctambule.
  CH: Une Sauterelle sur les lignes du Chameau noctambule.
  ZH: Une Sauterelle sur les lignes du Zèbre noctambule.
  GH: Une Sauterelle sur les lignes du Noctambule et du Chameau noctambule.
  RP: Une Sauterelle sur les cercles de la Rose.
  KH: Une Sauterelle dont le sautoir est sur une case voisine.
  KP: Fait deux sauts de Cavalier dans une même direction, avec un sautoir au bout du premier.
  G2: Une Sauterelle qui arrive deux cases derrière le sautoir, par une case libre.
  G3: Une Sauterelle qui arrive trois cases derrière le sautoir, par des cases libres.
  CG: Saute une pièce voisine, et continue comme une Dame.
  KA: Joue sur les lignes de la Dame, sur la case juste derrière la deuxième pièce.
  DO: Réunit la Sauterelle et le Kangourou.
  SO: Réunit la Sauterelle et le Roi, mais n’est pas royal.
  ST: Un Roi qui saute aussi comme une Sauterelle.
  GL: Réunit la Tour-sauterelle et l’Alfil.
  HA: Joue sur les lignes de la Dame, sur la case juste avant la première pièce. Il ne prend jamais.
  HC: Joue et prend comme une Dame, en s’éloignant en ligne droite d’une pièce voisine.
  LI: Joue sur les lignes de la Dame par-dessus une pièce, à n’importe quelle distance au-delà.
  RL: Un Lion sur les lignes de la Tour.
  BL: Un Lion sur les lignes du Fou.
  NL: Un Lion sur les lignes du Noctambule.
  RN: Un Lion sur les cercles de la Rose.
  KL, RT: Un Lion qui franchit deux sautoirs.
  BO: Un Lion qui franchit quatre sautoirs.
  OR: Joue sur une ligne de Dame dégagée par-dessus un sautoir, et va aussi loin au-delà.
  NO: Un Orix qu’aucune pièce de la ligne n’arrête.
  M: Une Sauterelle qui dévie de 45 degrés au-dessus du sautoir.
  EA: Une Sauterelle qui dévie de 90 degrés au-dessus du sautoir.
  SW: Une Sauterelle qui dévie de 135 degrés au-dessus du sautoir.
  SC: Une Sauterelle qui quitte le sautoir par un des deux sauts de Cavalier les plus proches de sa direction.
  RM: Un Élan qui part sur une ligne de la Tour.
  RE: Un Aigle qui part sur une ligne de la Tour.
  RW: Un Moineau qui part sur une ligne de la Tour.
  BM: Un Élan qui part sur une ligne du Fou.
  BE: Un Aigle qui part sur une ligne du Fou.
  BW: Un Moineau qui part sur une ligne du Fou.
  MG: Réunit la Sauterelle, l’Élan, l’Aigle, le Moineau et le Hamster.
  DG: Fait deux sauts de Sauterelle, le premier vers une case libre.
  DK: Fait deux sauts de Tour-sauterelle, le premier vers une case libre.
  DB: Fait deux sauts de Fou-sauterelle, le premier vers une case libre.
  EQ: Saute un sautoir dans n’importe quelle direction, et va aussi loin au-delà. Une pièce sur la ligne l’arrête.
  NE: Un Équisauteur anglais qu’aucune pièce de la ligne n’arrête.
  EE: Un Équisauteur anglais qui dévie de 90 degrés au-dessus du sautoir. Hors des lignes de la Dame, celui-ci est à trois colonnes et trois rangées au plus.
  EN: Un Équisauteur aigle qu’aucune pièce n’arrête en chemin. Son sautoir peut aussi être plus loin sur une ligne oblique.
  QE: Joue à mi-chemin d’une pièce, dans n’importe quelle direction. Une pièce sur la ligne l’arrête.
  QF: Un Équistoppeur qu’aucune pièce de la ligne n’arrête.
  TH: Bondit jusqu’à une pièce quelconque d’une ligne de Dame, puis aussi loin sur n’importe quelle ligne de Dame.
  GE: Bondit jusqu’à une pièce quelconque, puis aussi loin dans n’importe quelle direction.
  RK: Bondit jusqu’à une pièce adverse quelconque, puis aussi loin dans n’importe quelle direction.
  LH: Bondit sur une ligne de Dame de la distance qui le sépare d’une pièce sur une autre ligne de Dame.
  GF: Bondit dans n’importe quelle direction de la distance qui le sépare d’une pièce dans une autre.
  LE: Joue comme une Dame, et prend comme un Lion.
  PA: Joue comme une Tour, et ne prend que par-dessus un sautoir.
  VA: Joue comme un Fou, et ne prend que par-dessus un sautoir.
  NA: Joue comme un Noctambule, et ne prend que par-dessus un sautoir.
  RA: Joue comme une Rose, et ne prend que par-dessus un sautoir.
  MA: Un Cavalier qui fait un pas orthogonal, par une case libre, puis un pas diagonal.
  MO: Un Cavalier qui fait un pas diagonal, par une case libre, puis un pas orthogonal.
  AO: Enchaîne des coups de Mao dans une même direction.
  OA: Enchaîne des coups de Moa dans une même direction.
  AH: Un Mao qui a besoin d’un sautoir sur la case qu’il traverse.
  OH: Un Moa qui a besoin d’un sautoir sur la case qu’il traverse.
  ML: Un Mao noctambule qui franchit un sautoir.
  MM: Un Moa noctambule qui franchit un sautoir.
  KO: Joue comme un Cavalier, et prend comme un Cavalier-sauteur.
  SE: Prend comme une Dame, et joue comme un Lion.
  FA: Prend comme une Tour, et joue comme une Tour-lion.
  LO: Prend comme un Fou, et joue comme un Fou-lion.
  SA: Prend comme un Mao ou un Moa, et joue comme un Mao-sauteur ou un Moa-sauteur.
  L: Ne joue qu’en prenant : sur les lignes de la Dame, par-dessus sa victime, sur la case libre juste derrière.
  LR: Une Locuste sur les lignes de la Tour.
  LB: Une Locuste sur les lignes du Fou.
  LN: Une Locuste sur les lignes du Noctambule.
  LS: Une Locuste sur les cercles de la Rose.
  SI: Joue comme une Dame, et prend comme une Locuste.
  TR: Joue comme une Tour, et prend comme une Tour-locuste.
  ND: Joue comme un Fou, et prend comme un Fou-locuste.
  PO: Un Roi qui prend comme une Locuste, mais seulement les pièces voisines.
  MS: Joue comme un Cavalier, et prend à un saut de Cavalier en faisant un saut de plus.
  SK: Un Mao qui peut prendre sur la case qu’il traverse, et là seulement.
  CY: Un Moa qui peut prendre sur la case qu’il traverse, et là seulement.
  O: Joue et attaque comme toute pièce adverse qui l’attaque. Un Orphelin adverse transmet la marche par laquelle il attaque.
  F: Joue et attaque comme toute pièce de son camp qui le protège. Un autre Ami transmet la marche par laquelle il protège.`;

const attributes = `
  Kamikaze: Une pièce kamikaze disparaît quand elle prend ; un Roi kamikaze ne prend donc jamais. En Circé, elle renaît avant sa victime.
  Frischauf: Une pièce Frischauf est un Pion promu. En Circé Frischauf, elle renaît sur sa rangée de promotion.
  HurdleColourChanging: Le sautoir de ce sauteur change de couleur, sauf si c’est un Roi ou une pièce neutre.
  Bul: Le sautoir de ce sauteur doit ensuite jouer sans prendre, selon la marche du sauteur. S’il ne le peut pas, le saut est illégal et ne fait pas échec.
  Dob: Le sautoir de ce sauteur doit ensuite jouer sans prendre, selon sa propre marche. S’il ne le peut pas, le saut est illégal et ne fait pas échec.
  AliceA: La pièce commence sur l’échiquier A des échecs d’Alice, qui s’appliquent alors sans être nommés.
  AliceB: La pièce commence sur l’échiquier B des échecs d’Alice, qui s’appliquent alors sans être nommés.
  Paralysing: Une pièce paralysante ne prend pas et ne fait pas échec, mais paralyse toute pièce adverse qu’elle attaque, même si elle est paralysée. Une pièce paralysée ne joue pas et ne fait pas échec. Un camp qui ne pourrait pas même jouer en se mettant en échec est pat, et jamais mat.
  Jigger: Une telle pièce doit finir son coup à côté d’une autre. Cela vaut aussi pour la prise du Roi, donc pour les échecs.
  Functionary: Une pièce fonctionnaire ne joue, ne prend et ne fait échec que si une pièce adverse l’attaque.
  Uncapturable: Une pièce imprenable ne peut pas être prise, et un tel Roi n’est jamais en échec.
  Patrol: Une telle pièce ne prend et ne fait échec que si une pièce de son camp la protège.
  Chameleon: Après chacun de ses coups, un Caméléon devient la pièce suivante du cycle Cavalier, Fou, Tour, Dame, Cavalier. Si le diagramme en a un, tout Pion peut se promouvoir en Caméléon.
  Volage: Une pièce volage change de camp quand elle va sur une case de l’autre couleur, et devient alors ordinaire.
  HalfNeutral: Une pièce demi-neutre blanche ou noire devient neutre quand elle joue. Neutre, elle prend la couleur du camp qui la joue.
  Protean: Une pièce protéenne qui prend adopte la marche de sa victime, et le sens de marche d’un Pion pris.
  Magic: Après chaque coup, une pièce change de couleur si des pièces magiques l’attaquent ou la protègent par un nombre impair de lignes nouvelles. Les Rois et les pièces magiques font exception.
  Anda: Une telle pièce qui joue et fait elle-même échec devient neutre ou, si elle l’est, prend la couleur du camp qui la joue. Les Rois font exception.
  AndaInverse: Une telle pièce qui joue sans faire elle-même échec devient neutre ou, si elle l’est, prend la couleur du camp qui la joue. Les Rois font exception.
  Royal: Une pièce royale est le Roi de son camp, et garde sa marche. Un Pion royal reste royal à la promotion, et ne peut pas faire un double pas qui permettrait de le prendre en passant.
  Neutral: Les deux camps peuvent les jouer et les prendre, et elles font échec aux deux Rois. Un Pion neutre avance dans le sens du camp qui le joue.`;

export const FRENCH: Translations = {
  ...{ conditions, keywords, pieces, attributes },
  sides: { White: 'Les Blancs', Black: 'Les Noirs', '': 'Les deux camps' },
  variantOf: (family) => `Variante de la règle ${family}.`,
  leaper: (leaps) => `Un bondisseur ${leaps.join(' et ')}.`,
  hunter: (forward, back) =>
    `Joue comme ${forward} en s’éloignant de sa première rangée, et comme ${back} en s’en rapprochant.`,
};
