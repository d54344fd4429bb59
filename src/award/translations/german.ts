// Model-translated. `translate.ts` says how the tables are read.

import type { Translations } from './translate.js';

const conditions = `
  Circe: Ein geschlagener Stein wird auf seinem Partieanfangsfeld wiedergeboren. {!Strict Assassin Volcanic Parachute Relaxed: Ist es besetzt, verschwindet er.} Für Turm, Läufer und Springer gilt das Feld von der Farbe des Schlagfeldes, für Bauern die zweite Reihe und für Märchensteine die Umwandlungsreihe auf der Linie des Schlags.
  AntiCirce: Der schlagende Stein wird sofort auf seinem Circe-Feld wiedergeboren. {!Relaxed Assassin Volcanic Parachute: Er darf nur schlagen oder Schach bieten, wenn es frei ist.} {!RexExclusive RexInclusive: Das gilt auch für die Könige.} {!Cheylan Calvet: Auf dem eigenen Wiedergeburtsfeld darf er schlagen.}
  MarsCirce: Zum Schlagen und Schachbieten wird ein Stein erst auf seinem Circe-Feld wiedergeboren, das frei sein muss, und schlägt von dort. Andere Züge sind normal.
  PhantomChess: Ein Stein darf auch von seinem Circe-Feld aus ziehen und schlagen, wenn es frei ist. {!RexInclusive RexExclusive: Könige sind ausgenommen.}
  AntiMarsCirce: Um schlagfrei zu ziehen, wird ein Stein erst auf seinem Circe-Feld wiedergeboren, das frei sein muss, und zieht von dort. Schläge und Schachgebote sind normal.
  ImmunChess: Ein Stein darf nur geschlagen werden, wenn sein Wiedergeburtsfeld wie im Circe danach frei wäre; wiedergeboren wird er nicht. {RexInclusive: Das gilt auch für die Könige, also für Schachgebote.}
  GenevaChess: Ein Stein schlägt und bietet Schach nur, solange sein eigenes Circe-Feld leer ist, also nie von dort aus. {!RexInclusive RexExclusive: Könige sind ausgenommen.}
  MirrorCirce: Ein geschlagener Stein wird auf dem Circe-Feld des gleichen Steins der anderen Farbe wiedergeboren.
  AntipodeanCirce: Ein geschlagener Stein wird vier Linien und vier Reihen vom Schlagfeld entfernt wiedergeboren.
  PWC: Ein geschlagener Stein wird auf dem Feld wiedergeboren, das der schlagende verlassen hat.
  ParrainCirce: Ein geschlagener Stein wird nach dem nächsten Zug wiedergeboren, vom Schlagfeld um dessen Länge und in dessen Richtung versetzt.
  EquipollentsCirce: Ein geschlagener Stein wird um die Länge und in die Richtung des Schlagzuges versetzt.
  SuperCirce: Ein geschlagener Stein wird nach Wahl des Schlagenden auf einem beliebigen freien Feld wiedergeboren. {!Strict: Die Wiedergeburt darf auch unterbleiben.}
  AprilChess: Nur die genannten Steinarten werden nach einem Schlag wiedergeboren, und zwar auf einem freien Feld nach Wahl des Schlagenden.
  CirceAssassin: Ein geschlagener Stein wird auch auf einem besetzten Circe-Feld wiedergeboren und beseitigt, was dort steht. So kann ein drohender Schlag ein Schachgebot sein.
  AntiCloneCirce: Der schlagende Stein nimmt die Art des geschlagenen an und wird auf dem Circe-Feld dieser Art wiedergeboren.
  AntiMarsAntipodeanCirce: Ein Stein zieht schlagfrei von dem Feld aus, das vier Linien und vier Reihen von ihm entfernt ist.
  PlusChess: Ein Stein auf einem der vier Zentrumsfelder darf auch von jedem anderen freien Zentrumsfeld aus schlagen und Schach bieten.
  DangerCirce: Ein angegriffener Stein, auch der König, darf zusätzlich auf sein Circe-Feld ziehen, dort schlagen und dorthin Schach bieten.
  GhostChess: Ein geschlagener Stein bleibt unter dem Schlagfeld und erscheint wieder, sobald es verlassen wird. Von da an ist er unschlagbar.
  HauntedChess: Ein geschlagener Stein bleibt unter dem Schlagfeld und erscheint wieder, sobald es verlassen wird. Von mehreren kommt der zuletzt geschlagene zuerst.
  LostPieces: Nach jedem Zug verschwindet jeder gegnerische Stein, der matt wäre, wenn er der König wäre.
  LastCapture: Nennt den Stein, der im Zug vor der Diagrammstellung geschlagen wurde. Im Circe Parrain wird er nach dem ersten Zug wiedergeboren. {White Black Neutral:}
  ChineseChess: Ein Bauer darf auch in Leo, Pao, Vao und Mao umwandeln, selbst wenn das Diagramm keinen enthält.
  Leofamily: Leo, Pao, Vao und Mao ersetzen Dame, Turm, Läufer und Springer bei Umwandlung, Rochade und Wiedergeburt und in der Partieanfangsstellung.
  MarineChess: Sirene, Triton, Nereide und mariner Springer ersetzen Dame, Turm, Läufer und Springer bei Umwandlung, Rochade und Wiedergeburt und in der Partieanfangsstellung.
  UltramarineChess: Die marinen Offiziere, Poseidon und der marine Bauer ersetzen alle sechs orthodoxen Steine bei Umwandlung, Rochade und Wiedergeburt und in der Partieanfangsstellung.
  ArgentinianChess: Senora, Faro, Loco und Saltador ersetzen Dame, Turm, Läufer und Springer bei Umwandlung, Rochade und Wiedergeburt und in der Partieanfangsstellung.
  CavalierMajeur: Der Nachtreiter ersetzt den Springer bei Umwandlung, Rochade und Wiedergeburt und in der Partieanfangsstellung.
  NormalPawn: Ein Bauer zieht und schlägt auf seiner Grundreihe wie überall sonst.
  PromOnly: Ein Bauer wandelt nur in die genannten Steinarten um, die im Diagramm nicht vorkommen müssen.
  TransmutedKings, TransmutedKing: % hat einen König, der im Schach nur so zieht und wirkt wie die Schach bietenden Steine.
  ReflectiveKings, ReflectiveKing: % hat einen König, der im Schach zusätzlich so zieht und wirkt wie die Schach bietenden Steine.
  AnnanChess: Ein Stein, der direkt vor einem eigenen steht, zieht und wirkt wie dieser. {TypeA:} {TypeB TypeD: Könige verleihen ihre Gangart nicht.} {TypeC TypeD: Könige übernehmen keine Gangart.}
  NannaChess: Ein Stein, der direkt hinter einem eigenen steht, zieht und wirkt wie dieser. {TypeA:} {TypeB TypeD: Könige verleihen ihre Gangart nicht.} {TypeC TypeD: Könige übernehmen keine Gangart.}
  FaceToFace: Steht ein weißer Stein direkt unter einem schwarzen, so tauschen beide ihre Gangarten.
  BackToBack: Steht ein weißer Stein direkt über einem schwarzen, so tauschen beide ihre Gangarten.
  CheekToCheek: Ein Stein, der auf seiner Reihe direkt neben einem gegnerischen steht, zieht und wirkt wie dieser, und zwischen zweien wie beide.
  PointReflection: Zwei Steine beliebiger Farbe, die punktsymmetrisch zur Brettmitte stehen, etwa auf b3 und g6, tauschen ihre Gangarten.
  Bolero: Ein Offizier schlägt normal, zieht aber sonst wie der Offizier, der die Partie auf seiner Linie beginnt. {!RexInclusive: Könige sind ausgenommen.}
  BoleroInverse: Ein Offizier zieht normal, schlägt und bietet Schach aber wie der Offizier, der die Partie auf seiner Linie beginnt. {!RexInclusive: Könige sind ausgenommen.}
  PowerTransfer: Steht auf dem Circe-Feld eines Steins ein Stein beliebiger Farbe, so zieht und wirkt er wie dieser. {!RexInclusive: Könige sind ausgenommen.}
  VaultingKings, VaultingKing: % hat einen König, der im Schach {!Transmuting: zusätzlich} {Transmuting: nur} wie die genannten Steine zieht und wirkt, oder wie ein Equihüpfer, wenn keine genannt sind.
  SuperTransmutingKing: % hat einen König, der im Schach selbst ziehen muss, und zwar wie ein Schach bietender Stein. Er wird dann zu diesem Stein und ist kein König mehr.
  Take&MakeChess: Der schlagende Stein muss sofort schlagfrei in der Gangart des geschlagenen weiterziehen; sonst darf er nicht schlagen. Ein Bauer wandelt nur am Ende des Zuges um und darf nicht auf seiner Grundreihe enden. {!Absolute: Schachgebote sind normal.} {Absolute: Ein Stein bietet nur Schach, wenn er nach dem Schlag des Königs weiterziehen könnte.}
  Make&TakeChess: Zum Schlagen zieht ein Stein erst schlagfrei in der Gangart seines Opfers und schlägt dann von dort in der eigenen. Ebenso bietet er Schach.
  Bicaptures: Ein Stein darf auch eigene Steine schlagen, außer dem König.
  MessignyChess: Statt zu ziehen, darf ein Stein mit einem gegnerischen derselben Art den Platz tauschen, wenn keiner der beiden das soeben getan hat.
  CastlingChess: Ein König darf jederzeit mit einem Stein beliebiger Farbe rochieren, der auf freier Damenlinie mindestens drei Schritte entfernt steht. Er geht zwei Schritte auf ihn zu, und der Stein kommt auf das überschrittene Feld.
  Rokagogo: Ein König darf jederzeit mit einem eigenen Turm rochieren, der auf freier Reihe oder Linie mindestens drei Schritte entfernt steht.
  ExchangeCastling: Statt zu rochieren, darf jeder König einmal mit einem eigenen Offizier den Platz tauschen, auch aus dem Schach heraus.
  SeriesCapture: Ein Stein, der geschlagen hat, darf sofort weiterziehen, wenn er nicht Schach bietet. Die Serie endet spätestens mit einem schlagfreien Zug.
  RoleExchange: Statt zu ziehen, darf Weiß das Brett um 180 Grad drehen und die Farben aller Steine vertauschen. Eine Zahl gibt an, wie oft höchstens.
  AllInChess: Jede Partei darf Steine beider Farben ziehen, aber nicht den letzten Zug zurücknehmen.
  HalfInChess: Jede Partei zieht nur die Steine des Gegners.
  MainlyInChess: Jede Partei darf Steine beider Farben ziehen, aber nicht den Stein, der soeben gezogen hat.
  BlackChecks: Schwarz zieht nur, um Schach zu bieten, und setzt sonst aus. Matt und Patt sind normal.
  GridChess: Gitterlinien teilen das Brett {!Orthogonal Irregular GridLine VerticalShift HorizontalShift DiagonalShift: in sechzehn Zellen zu vier Feldern} {VerticalShift HorizontalShift DiagonalShift: in Zellen zu höchstens vier Feldern} {Orthogonal Irregular GridLine: wie angegeben}. Jeder Zug und jedes Schachgebot muss eine Gitterlinie überqueren. {VerticalShift DiagonalShift: Das übliche Gitter ist um eine Reihe verschoben.} {HorizontalShift: Das übliche Gitter ist um eine Linie verschoben.} {DiagonalShift: Es ist auch um eine Linie verschoben.}
  MonochromChess: Züge und Schachgebote müssen auf einer Felderfarbe bleiben; nur die kurze Rochade ist also möglich.
  BichromChess: Züge und Schachgebote müssen die Felderfarbe wechseln; es gibt also keine Rochade.
  EdgeMover: % zieht nur auf Randfelder und bietet nur einem König Schach, der dort steht.
  Hole: Die genannten Felder gehören nicht zum Brett: Kein Stein betritt oder überquert sie oder benutzt sie als Sprungbock.
  ContactGridChess: Gitterlinien teilen das Brett in sechzehn Zellen zu vier Feldern. Jeder Zug muss eine Gitterlinie überqueren und neben einem Stein enden, der jenseits einer Gitterlinie steht. Das gilt auch für den Schlag des Königs, und wiedergeboren wird ein Stein nur, wo er solchen Kontakt hat.
  GlasgowChess: Ein Bauer wandelt auf seiner siebten Reihe um, nicht auf der achten.
  PromSquares: % wandelt Bauern auf den genannten Feldern um und nirgends sonst. Dasselbe gilt für rückwärts laufende Bauern des Gegners.
  NoPromotion: % darf keinen Bauern auf ein Feld ziehen, auf dem er umwandeln würde, und in einem Zug dieser Partei wandelt auch kein wiedergeborener Bauer um. Schachgebote sind normal.
  Imitator: Die Imitatoren auf den genannten Feldern machen jeden Zug in Richtung und Länge mit. Ein Zug oder Schachgebot ist nur möglich, wenn sie das können: über leere Felder auf ein leeres Feld, bei einem Hüpferzug über einen eigenen Sprungbock. Ein Bauer darf in einen Imitator umwandeln.
  NoIProm: Kein Bauer darf in einen Imitator umwandeln.
  Wormholes: Ein Stein, der eines der genannten Felder erreicht, geht auf ein beliebiges anderes von ihnen weiter, das frei ist. Ist keines frei, darf er nicht dorthin ziehen und bietet dort kein Schach.
  AliceChess: Es gibt zwei Bretter, A und B. Ein Stein zieht, schlägt und bietet Schach auf seinem Brett und wechselt dann auf dasselbe Feld des anderen, das frei sein muss. Ein König darf auf dem Brett, das er verlässt, nicht ins Schach ziehen. Ohne andere Angabe beginnen die Steine auf A.
  MagicSquares: Ein Stein, dessen Zug auf einem der genannten Felder endet, wechselt die Farbe, wenn er nicht königlich ist. Im Anticirce zählt das {!Type2: Wiedergeburtsfeld} {Type2: Schlagfeld}. {Type1:}
  DarkSide: Ein Stein, dessen Zug in der gegnerischen Bretthälfte endet, wechselt die Farbe, wenn er nicht königlich ist.
  SingleBox: Eine Partei hat nie mehr Steine einer Art als zu Partiebeginn; ein Bauer wandelt also nur in einen verlorenen Offizier um. Fehlt keiner, so {!Type2 Type3: darf er die letzte Reihe nicht betreten} {Type2: wartet er auf der letzten Reihe, bis der Gegner einen Offizier freigibt und wählt} {Type3: wartet er auf der letzten Reihe, bis die eigene Partei unmittelbar vor einem Zug einen wählen kann}. {Type1:}
  ActuatedRevolvingCentre: Nach jedem Zug von einem oder auf eines der vier Zentrumsfelder drehen sich diese samt ihren Steinen um 90 Grad im Uhrzeigersinn.
  ActuatedRevolvingBoard: Nach jedem Zug dreht sich das Brett um 90 Grad im Uhrzeigersinn, sodass ein Stein von a1 nach a8 kommt.
  RoyalSquare: % hat keinen König und steht im Schach, wenn das genannte Feld angegriffen ist.
  Madrasi: Ein Stein, den ein gegnerischer derselben Art angreift, ist gelähmt: Er zieht nicht und bietet kein Schach, lähmt aber selbst. {!RexInclusive: Könige sind ausgenommen.}
  EiffelChess: Durch Angriff lähmt ein Bauer einen Springer, ein Springer einen Läufer, ein Läufer einen Turm, ein Turm eine Dame und eine Dame einen Bauern. Ein gelähmter Stein zieht nicht und bietet kein Schach, lähmt aber selbst.
  Patrouille: Ein Stein schlägt und bietet Schach nur, solange ihn ein eigener deckt.
  Lortap: Ein Stein schlägt und bietet Schach nur, solange ihn kein eigener deckt.
  KoeKo: Jeder Zug muss neben einem anderen Stein enden. Das gilt auch für den Schlag des Königs, also für Schachgebote. {Neighbour: Als benachbart gilt, was einen Zug des genannten Steins entfernt ist.}
  Isardam: Nach keinem Zug darf ein Stein von einem gegnerischen derselben Art angegriffen sein. {!TypeB: Ein Angriff ist kein Schach, wenn der Schlag des Königs dazu führte.} {TypeB: Schachgebote sind normal.} {!RexInclusive: Könige sind ausgenommen.}
  Leffie: Nach keinem Zug darf ein Bauer einen Springer angreifen, ein Springer einen Läufer, ein Läufer einen Turm, ein Turm eine Dame oder eine Dame einen Bauern. Ein Angriff ist kein Schach, wenn der Schlag des Königs dazu führte.
  AntiKoeko: Kein Zug darf neben einem anderen Stein enden. Das gilt auch für den Schlag des Königs, also für Schachgebote. {Neighbour: Als benachbart gilt, was einen Zug des genannten Steins entfernt ist.}
  NewKoeko: Ein Stein, der einen Nachbarn hat, muss auch nach seinem Zug einen haben, und einer ohne Nachbarn darf keinen bekommen. Das gilt auch für den Schlag des Königs.
  UltraPatrol: Ein Stein zieht, schlägt und bietet Schach nur, solange ihn ein eigener deckt.
  FunctionaryChess: Ein Stein zieht, schlägt und bietet Schach nur, solange ihn ein gegnerischer angreift, der selbst nicht zugfähig sein muss.
  ProvocationChess: Ein Stein schlägt und bietet Schach nur, solange ihn ein gegnerischer angreift.
  CentralChess: Ein Stein zieht, schlägt und bietet Schach nur, solange ihn sein König deckt, direkt oder über eine Kette einander deckender Steine.
  SuperGuards: Ein von der eigenen Partei gedeckter Stein kann nicht geschlagen werden, und ein solcher König steht nicht im Schach.
  AntiGuards: Nur ein von der eigenen Partei gedeckter Stein kann geschlagen werden, und nur ein solcher König kann im Schach stehen.
  Woozles: Zwei Steine einer Partei, die einander decken, schlagen nicht und bieten kein Schach.
  BiWoozles: Zwei Steine verschiedener Parteien, die einander angreifen, schlagen nicht und bieten kein Schach.
  Heffalumps: Zwei Steine einer Partei, die einander decken, schlagen auf ihrer Verbindungslinie nicht und bieten dort kein Schach.
  BiHeffalumps: Zwei Steine verschiedener Parteien, die einander angreifen, schlagen auf ihrer Verbindungslinie nicht und bieten dort kein Schach.
  MultiCaptures: Ein Stein kann nur geschlagen werden und ein König steht nur im Schach, wenn ihn mindestens zwei gegnerische Steine angreifen. {White: Die Regel bindet nur Weiß.} {Black: Die Regel bindet nur Schwarz.}
  CASTChess: Ein Stein, der {!Inverse: mindestens zwei gegnerische} {Inverse: genau einen gegnerischen} angreift, schlägt nicht und bietet kein Schach.
  Disparate: Nach jedem Zug dürfen die gegnerischen Steine von der Art des gezogenen weder ziehen noch Schach bieten.
  PartialParalysis: Ein Stein verliert die Züge und Schachgebote, die auch in der Gangart eines ihn angreifenden Steins möglich wären.
  TransmissionMenace: Ein Stein darf zusätzlich wie jeder gegnerische ziehen und wirken, der ihn angreift. Eine so erworbene Gangart wird nicht weitergegeben.
  Immobilio: Ein Stein zieht nicht und bietet kein Schach, solange sein Circe-Feld besetzt ist, und sei es von ihm selbst. Sind Steinarten genannt, gilt die Regel nur für sie.
  PADChess: {!Strict: Ein Stein, der zum zweiten Mal schlägt, verschwindet.} {Strict: Ein Stein, der geschlagen hat, schlägt nie wieder und bietet kein Schach mehr.} {!RexInclusive RexExclusive: Könige sind ausgenommen.} {RexInclusive: Könige dürfen nur einmal schlagen.}
  AMU: Ein Matt zählt nur, wenn der matt setzende Stein vor seinem Zug von genau einem gegnerischen angegriffen war.
  Breton: Bei jedem Schlag {!Chromatic: verschwindet auch} {Chromatic: wechselt} ein {!Adverse: Stein der schlagenden} {Adverse: weiterer Stein der anderen} Partei von der Art des geschlagenen {Chromatic: die Farbe}, falls es einen gibt. Unter mehreren wird gewählt. {PY: Eine Umwandlung geht voraus, und neutrale Steine zählen mit.}
  EinsteinChess: Ein schlagender Stein steigt in der Folge Bauer, Springer, Läufer, Turm, Dame eine Stufe auf, ein schlagfrei ziehender eine ab. Bauern wandeln nicht um und ziehen von der Grundreihe bis zu drei Felder.
  ReversalEinsteinChess: Ein schlagender Stein steigt in der Folge Bauer, Springer, Läufer, Turm, Dame eine Stufe ab, ein schlagfrei ziehender eine auf. Bauern wandeln nicht um und ziehen von der Grundreihe bis zu drei Felder.
  AntiEinsteinChess: Ein schlagfrei ziehender Stein steigt in der Folge Bauer, Springer, Läufer, Turm, Dame eine Stufe ab; ein schlagender bleibt, was er ist. Bauern wandeln nicht um und ziehen von der Grundreihe bis zu drei Felder.
  ChameleonChess: Nach jedem seiner Züge wird ein Offizier zum nächsten der Folge Springer, Läufer, Turm, Dame, Springer oder der genannten Folge.
  ChameleonSequence: Nennt die Folge, in der sich Chamäleons verwandeln, anstelle von Springer, Läufer, Turm, Dame, Springer.
  ProteanChess: Ein schlagender Stein übernimmt die Gangart des geschlagenen. Schlägt er einen Bauern, so läuft er als Reversbauer in dessen Richtung. {!RexExclusive: Ein König bleibt dabei königlich.}
  FrankfurtChess: Ein schlagender Stein übernimmt die Gangart des geschlagenen. Schlägt er einen Bauern, so wird er ein Bauer der eigenen Partei. {!RexExclusive: Ein König bleibt dabei königlich.}
  NorskSjakk: Ein Stein schlägt nur Steine der eigenen Art, bietet aber normal Schach. Nach jedem Zug wird eine Dame zum Springer, ein Springer zur Dame, ein Turm zum Läufer und ein Läufer zum Turm.
  Football: Ein Stein außer dem König, der auf die a- oder h-Linie zieht, darf gegen einen der genannten Steine ausgewechselt werden.
  LineChameleonChess: Dame, Turm, Läufer und Springer werden zu dem Offizier, der die Partie auf der Ziellinie beginnt. Auf der e-Linie bleiben sie, was sie sind.
  RelegationChess: Ein Offizier, der auf die eigene zweite Reihe zieht, wird zum Bauern. Könige sind ausgenommen.
  KobulKings: Wird ein Offizier geschlagen, so übernimmt sein König dessen Gangart und bleibt königlich. Wird ein Bauer geschlagen, so zieht er wieder als König.
  SnekChess: Wird eine Dame geschlagen, so wird ein Turm ihrer Partei zur Dame; für einen Turm wird ein Läufer zum Turm, für einen Läufer ein Springer zum Läufer. Der Schlagende wählt, welcher. Für einen Springer wird der König zum königlichen Springer, und für einen Bauern zieht er wieder als König.
  SnekCircleChess: Wird eine Dame geschlagen, so wird ein Turm ihrer Partei zur Dame; für einen Turm wird ein Läufer zum Turm, für einen Läufer ein Springer zum Läufer, für einen Springer eine Dame zum Springer. Der Schlagende wählt, welcher.
  TraitorChess: Ein schwarzer Stein, der auf eine der Reihen 1 bis 4 zieht, wird weiß. Der König ist ausgenommen.
  AndernachChess: Ein schlagender Stein wechselt die Farbe. Könige und neutrale Steine sind ausgenommen.
  AntiAndernachChess: Ein Stein, der zieht, ohne zu schlagen, wechselt die Farbe. Könige, neutrale Steine und der Turm bei der Rochade sind ausgenommen.
  Tibet: Ein schwarzer Stein, der einen Stein anderer Art schlägt, wird weiß. Der König ist ausgenommen.
  DoubleTibet: Ein Stein, der einen Stein anderer Art schlägt, wechselt die Farbe. Könige und neutrale Steine sind ausgenommen.
  Volage: Ein Stein wechselt die Partei, wenn er zum ersten Mal durch Zug oder Wiedergeburt die Felderfarbe wechselt. Könige sind ausgenommen.
  Hypervolage: Ein Stein wechselt jedes Mal die Partei, wenn er durch Zug oder Wiedergeburt die Felderfarbe wechselt. Könige sind ausgenommen.
  ChameleonPursuit: Ein Stein, der auf das im Zug zuvor verlassene Feld zieht, wechselt die Farbe. Könige und neutrale Steine sind ausgenommen.
  Sentinelles: Ein Stein außer einem Bauern, der ein Feld der 2. bis 7. Reihe verlässt, hinterlässt dort einen {!PionAdvers: eigenen} {PionAdvers: gegnerischen} {!Berolina: Bauern} {Berolina: Berolinabauern}, solange dessen Partei weniger als acht hat. {PionNeutre: Ein neutraler Stein hinterlässt einen neutralen Bauern.} {MaximumWhite MaximumBlack MaximumTotal: Die genannten Höchstzahlen gehen vor.} {ParaSentinelles: Eine Partei erhält keinen Bauern, solange sie mehr hat als die andere.}
  Masand: Bietet der ziehende Stein selbst Schach, so wechseln alle Steine die Farbe, die er angreift oder deckt, außer den Königen.
  MasandGeneralised: Wie Masand, aber für jeden Stein, der nach dem Zug Schach bietet, also auch bei einem Abzugsschach.
  Influencer: Die gegnerischen Steine neben dem Zielfeld eines Steins werden zu Bauern; auf der ersten und letzten Reihe übernehmen sie seine Gangart. Könige bewirken und erleiden das nicht.
  HaanerChess: Das Feld, das ein Stein verlässt, wird zum Loch, das kein Stein betreten oder überqueren darf.
  Anda: Ein Stein, der zieht und selbst Schach bietet, wird neutral; ein neutraler nimmt dabei die Farbe der ziehenden Partei an. Könige sind ausgenommen.
  AndaInverse: Ein Stein, der zieht und nicht selbst Schach bietet, wird neutral; ein neutraler nimmt dabei die Farbe der ziehenden Partei an. Könige sind ausgenommen.
  NoCapture: % zieht nur, ohne zu schlagen. Schachgebote sind normal.
  UltraSchachZwang: Die verteidigende Partei darf nur ziehen, um Schach zu bieten. Kann sie es nicht, ist sie patt; matt ist sie nur wie üblich.
  WhiteUltraSchachZwang, BlackUltraSchachZwang: % darf nur ziehen, um Schach zu bieten, und ist sonst patt, aber nur wie üblich matt.
  ChecklessChess: Schach darf nur geboten werden, wenn es matt setzt oder das Ziel der Forderung ist. Ein Schach, dessen einzige Antworten eine endlose Kette von Kreuzschachs beginnen, ist verboten.
  Maximummer: Die verteidigende Partei @longest
  WhiteMaximummer, BlackMaximummer: % @longest
  Minimummer: % muss einen kürzesten @measured
  @longest: muss einen längsten @measured
  @measured: {!Exact Ultra: legalen} Zug machen, gemessen von Feldmitte zu Feldmitte. Die Rochaden zählen 4 und 5. {Exact Ultra: Auch illegale Züge werden verglichen.} {!Ultra: Schachgebote sind normal.} {Ultra: Ein Stein bietet nur Schach, wenn der Schlag des Königs ein solcher Zug wäre.}
  MustCapture: % muss schlagen, wenn das legal möglich ist. {Exact: Ein anderer Zug ist auch dann verboten, wenn alle Schläge illegal sind.} {Ultra: Ein anderer Zug ist auch dann verboten, wenn es keinen Schlag gibt.}
  AlphabeticChess: % muss mit dem ersten Stein ziehen, der einen legalen Zug hat, in der Folge a1, a2, … a8, b1, … h8.
  ForcedSquare: % muss auf eines der genannten Felder ziehen, wenn das legal möglich ist. Schachgebote sind normal.
  ConsequentForcedSquare: Solange % einen Zug auf eines der genannten Felder hat, legal oder nicht, darf diese Partei keinen anderen machen und bietet keinem König Schach, der anderswo steht.
  FollowMyLeader: % muss auf das Feld ziehen, das der Gegner soeben verlassen hat, wenn das legal möglich ist. Schachgebote sind normal.
  SynchronMover: % muss so weit und in dieselbe Richtung ziehen wie soeben der Gegner, wenn das legal möglich ist. Schachgebote sind normal.
  AntiSynchronMover: % muss so weit ziehen wie soeben der Gegner, aber in die Gegenrichtung, wenn das legal möglich ist. Schachgebote sind normal.
  MaxDister: % muss legal so ziehen, dass die beiden Steine von den genannten Feldern möglichst weit auseinander stehen. @dister
  MinDister: % muss legal so ziehen, dass die beiden Steine von den genannten Feldern möglichst nah beieinander stehen. @dister
  @dister: Einer von ihnen wird nur geschlagen, wenn es keinen anderen Zug gibt; danach entfällt die Pflicht.
  DuellistChess: Jede Partei muss mit ihrem zuletzt gezogenen Stein weiterziehen, solange er einen legalen Zug hat.
  FuddledMen: Ein Stein, der gezogen hat, zieht nicht und bietet kein Schach, bis seine Partei einen weiteren Zug gemacht hat.
  BackHome: Eine Partei, die einen Stein legal auf sein Diagrammfeld zurückziehen kann, muss einen solchen Zug machen. Solange sie das kann, bietet sie nur einem König Schach, der auf dem Diagrammfeld des angreifenden Steins steht.
  BGL: Die Züge jeder Partei dürfen zusammen nur so lang sein, wie ihre Zahl angibt, zuerst die von Weiß; ein Strich bedeutet keine Grenze, und eine einzelne Zahl gilt für beide gemeinsam. Gemessen wird von Feldmitte zu Feldmitte auf zwei Dezimalen, bei der Rochade der Weg des Königs. Ein Stein bietet nur Schach, wenn der Schlag des Königs innerhalb der Grenze bliebe.
  ExclusiveChess: Ein Mattzug ist nur legal, wenn kein anderer Zug matt setzen würde.
  Dummy: Ändert nichts. Steht in einem Zwilling, der keine andere Bedingung haben soll.
  RoyalDynasty: Eine Partei darf beliebig viele Könige haben, und ein Bauer darf in einen König umwandeln. Königlich ist nur der letzte König einer Partei; bis dahin wird er wie jeder Stein geschlagen und rochiert nicht.
  LosingChess: Jede Partei muss schlagen, wenn sie kann. Es gibt kein Schach: Der König wird wie jeder Stein geschlagen, und ein Bauer darf in einen König umwandeln.
  ExtinctionChess: Eine Partei steht im Schach, wenn ihr letzter Stein einer Art endgültig geschlagen werden könnte. Der König ist ein Stein wie jeder andere, und ein Bauer darf in einen König umwandeln.
  LeseMajeste: Im Diagramm darf die Partei, die nicht am Zug ist, im Schach stehen. Ihr König darf nicht geschlagen werden.
  ShieldedKings: Ein König, den ein eigener Stein deckt, ist vor dem anderen König sicher und kann ihm daher Schach bieten.
  BrunnerChess: Ein Angriff auf den König ist nur dann ein Schach, wenn nach dessen Schlag nicht der eigene König angegriffen wäre.
  Pepo: Ein König steht nur im Schach, wenn ihn mindestens zwei Steine angreifen. Jeder angegriffene König ist gelähmt: Er zieht nicht und bietet kein Schach.
  Bicolores: Ein König steht im Schach, wenn ihn ein Stein gleich welcher Farbe angreift.
  AntiKings: Ein König steht im Schach, wenn er nicht angegriffen ist.
  SAT: @flight Eine Zahl gibt an, wie viele Fluchtfelder er ohne Schach haben darf; sein Standfeld zählt dann mit, wenn es nicht angegriffen ist.
  StrictSAT: @flight War er einmal angegriffen, so zählt auch sein Standfeld als Fluchtfeld, sooft es nicht angegriffen ist. Eine Zahl gibt an, wie viele Fluchtfelder er ohne Schach haben darf.
  @flight: Ein König steht im Schach, wenn er ein Fluchtfeld hat, auf dem er nicht angegriffen wäre. Ein Angriff ist kein Schach, und Könige werden nie geschlagen.
  VogtlaenderChess: Eine Partei steht im Schach, wenn sie den gegnerischen König angreift, und nicht, wenn der eigene angegriffen ist.
  MAFF: Matt mit einem freien Feld: Eine Partei ist matt oder patt, wenn ihr König genau einen legalen Zug hat und kein anderer Stein ziehen kann.
  OWU: Ein Matt oder Patt zählt nur, wenn genau ein gegnerischer Stein neben dem betroffenen König steht.
  OscillatingKings: Nach jedem {TypeC: Schach bietenden} Zug von % tauschen die Könige die Plätze; erst dann wird geprüft, wer im Schach steht. {TypeA:} {TypeB: Der Zug muss auch vor dem Tausch legal sein.}
  SwappingKings: Nach einem Schachgebot tauschen die Könige die Plätze. Erst dann wird geprüft, wer im Schach steht.
  RepublicanChess: Könige dürfen fehlen. Nach ihrem Zug darf eine Partei den gegnerischen König auf ein freies Feld setzen, auf dem er matt ist. {Type1: Damit endet das Spiel.} {!Type1: Der Gegner darf mit jedem Zug antworten, der dadurch legal wird, dass er seinerseits den anderen König im Matt einsetzt.} {Type2:}
  #C: Bei einem Matt wechseln die Schach bietenden Steine die Farbe, und das Spiel geht weiter. Stünde dadurch ihr eigener König im Schach, so bleiben sie, wie sie sind, und das Matt gilt.`;

const keywords = `
  RexInclusive: Die Regel gilt auch für die Könige.
  RexExclusive: Die Regel gilt nicht für die Könige.
  Cheylan: Auf dem eigenen Wiedergeburtsfeld darf ein Stein nicht schlagen.
  Calvet: Auf dem eigenen Wiedergeburtsfeld darf ein Stein schlagen.
  Clone: Der Stein wird in der Art des anderen am Schlag beteiligten Steins wiedergeboren, wenn dieser kein König ist.
  Couscous: Es gilt das Wiedergeburtsfeld des anderen am Schlag beteiligten Steins.
  Mirror: Das Wiedergeburtsfeld wird bestimmt, als hätte der Stein die andere Farbe.
  LastMove: Die Wiedergeburt erfolgt erst nach dem nächsten Zug.
  WaitCapture: Die Wiedergeburt erfolgt erst nach dem nächsten Schlag.
  April: Die Regel gilt nur für die genannten Steinarten.
  File: Das Wiedergeburtsfeld liegt auf der Ausgangsreihe des Steins und auf der Linie des Schlags.
  Rank: Das Wiedergeburtsfeld liegt auf der Ausgangslinie des Steins und auf der Reihe des Schlags.
  Symmetry: Das Wiedergeburtsfeld liegt dem Schlagfeld punktsymmetrisch zur Brettmitte gegenüber.
  VerticalSymmetry: Das Wiedergeburtsfeld ist das von links nach rechts gespiegelte Schlagfeld.
  HorizontalSymmetry: Das Wiedergeburtsfeld ist das von oben nach unten gespiegelte Schlagfeld.
  Diagram: Das Wiedergeburtsfeld ist das Feld des Steins im Diagramm.
  PWC: Das Wiedergeburtsfeld ist das Feld, das der schlagende Stein verlassen hat.
  Antipodes: Das Wiedergeburtsfeld ist vier Linien und vier Reihen entfernt.
  Equipollents: Das Wiedergeburtsfeld ist vom Schlagfeld um die Länge und in die Richtung des Zuges versetzt.
  Super: Das Wiedergeburtsfeld ist ein freies Feld nach Wahl des Schlagenden.
  Take&Make: Zur Wiedergeburt macht der Stein vom Schlagfeld aus einen schlagfreien Zug in seiner Gangart.
  Cage: Das Wiedergeburtsfeld ist ein beliebiges Feld, von dem der Stein nur schlagend ziehen könnte, falls es eines gibt.
  CaptureSquare: Das Wiedergeburtsfeld ist das Schlagfeld.
  Diametral: Das Wiedergeburtsfeld wird an der Brettmitte gespiegelt.
  VerticalMirror: Das Wiedergeburtsfeld wird von links nach rechts gespiegelt.
  Frischauf: Eine Umwandlungsfigur wird wie ein Märchenstein auf ihrer Umwandlungsreihe wiedergeboren.
  Chameleon: Ein Offizier wird als der nächste der Folge Springer, Läufer, Turm, Dame, Springer wiedergeboren, wenn keine andere genannt ist.
  Einstein: Bei der Wiedergeburt ändert der Stein seine Art wie im Einsteinschach.
  ReversalEinstein: Bei der Wiedergeburt ändert der Stein seine Art wie im reversen Einsteinschach.
  Turncoats: Bei der Wiedergeburt wechselt der Stein die Partei.
  Relaxed: Ist das Wiedergeburtsfeld besetzt, verschwindet der Stein.
  Strict: Ist das Wiedergeburtsfeld besetzt, ist der Schlag illegal.
  Assassin: Ist das Wiedergeburtsfeld besetzt, verschwindet der Stein, der dort steht.
  Volcanic: Ist das Wiedergeburtsfeld besetzt, liegt der Stein darunter und erscheint, sobald es verlassen wird.
  Parachute: Ist das Wiedergeburtsfeld besetzt, verdeckt der Stein den dortigen, bis er wegzieht.
  Parrain: Die Wiedergeburt erfolgt nach dem nächsten Zug, vom Schlagfeld um dessen Länge und in dessen Richtung versetzt.
  ContraParrain: Die Wiedergeburt erfolgt nach dem nächsten Zug, vom Schlagfeld um dessen Länge in die Gegenrichtung versetzt.`;

const pieces = `
  K: Zieht einen Schritt in beliebiger Richtung.
  Q: Zieht beliebig weit auf Reihen, Linien und Diagonalen.
  R: Zieht beliebig weit auf Reihen und Linien.
  B: Zieht beliebig weit auf Diagonalen.
  P: Zieht einen Schritt vorwärts, von der zweiten Reihe auch zwei, und schlägt einen Schritt schräg vorwärts.
  OP: Ein Bauer, der von jeder Reihe aus ein oder zwei Felder ziehen darf.
  BP: Ein Bauer, der schräg zieht und geradeaus schlägt.
  SP: Ein Bauer, der beliebig weit zieht und schlägt.
  BS: Ein Berolinabauer, der beliebig weit zieht und schlägt.
  PP: Ein Bauer, der zur eigenen Grundreihe läuft und dort umwandelt.
  CP: Zieht und schlägt einen Schritt vorwärts, in der gegnerischen Bretthälfte auch seitwärts. Er gilt als Offizier.
  MP: Ein Bauer, der einen Schritt schräg vorwärts wie eine Heuschrecke schlägt. Er wandelt in die marinen Offiziere um, in orthodoxe nur, wenn das Diagramm sie enthält.
  DR: Vereint Springer und Bauer und gilt als Offizier. Er schlägt en passant, wird aber nicht so geschlagen.
  SH: Vereint Turm und Bauer, wie der Drache Springer und Bauer.
  GY: Vereint Läufer und Bauer, gilt als Offizier und kennt kein En passant.
  MH: Vereint Triton und marinen Bauern, auch auf der Grundreihe, und gilt als Offizier.
  EK: Zieht wie ein König, ist aber nicht königlich.
  DU: Zieht nicht und bietet kein Schach. Kein Bauer wandelt in ihn um.
  N: Macht beliebig viele Springerschritte in einer Richtung, über leere Felder.
  CR: Macht beliebig viele (1,3)-Schritte in einer Richtung, über leere Felder.
  ZR: Macht beliebig viele (2,3)-Schritte in einer Richtung, über leere Felder.
  GR: Vereint Nachtreiter und Kamelreiter.
  WR: Zieht wie ein Turm, wird aber als Märchenstein wiedergeboren.
  FR: Zieht wie ein Läufer, wird aber als Märchenstein wiedergeboren.
  AM: Vereint Dame und Springer.
  EM: Vereint Turm und Springer.
  PR: Vereint Läufer und Springer.
  ET: Vereint Dame und Nachtreiter.
  WA: Vereint Turm und Nachtreiter.
  RR: Zieht zur achten Reihe hin wie ein Turm, zur ersten hin wie ein Läufer.
  BR: Zieht zur achten Reihe hin wie ein Läufer, zur ersten hin wie ein Turm.
  EH: Eine Dame, deren Zug am Rand beginnt oder endet, aber nicht beides.
  QQ: Zieht wie der Offizier, auf dessen Ausgangslinie er steht.
  RO: Reitet in Springerschritten im Kreis: a4-b6-d7-f6-g4-f2-d1-b2.
  BT: Reitet in schrägen Schritten im Zickzack entlang einer Reihe oder Linie.
  GT: Reitet in geraden Schritten im Zickzack entlang einer Diagonale.
  CT: Ein Springer, der in Zweierschritten in Richtung seines längeren Schenkels weiterreiten darf: a1-b3-b5-b7.
  UU: Macht beliebig viele Springerschritte in beliebigen Richtungen, über leere Felder.
  S1: @zigzag (1,1)-Schritt ergeben.
  S2: @zigzag (2,0)-Schritt ergeben.
  S3: @zigzag (3,3)-Schritt ergeben.
  S4: @zigzag (4,0)-Schritt ergeben.
  SS: @zigzag (2,0)- oder (4,0)-Schritt ergeben.
  DS: @zigzag (1,1)- oder (3,3)-Schritt ergeben.
  QN: @zigzag (3,1)-Schritt ergeben.
  @zigzag: Reitet abwechselnd in zwei Springerschritten, die zusammen einen
  AR: Ein Läufer, der einmal auf einem Randfeld reflektiert werden darf.
  RB: Ein Läufer, der auf jedem Randfeld reflektiert wird.
  C: Ein Läufer, der einmal an der Brettkante reflektiert werden darf und so die Felderfarbe wechselt: c1-h6-h7-g8.
  BK: Ein Springer, der von jedem freien Randfeld, das er erreicht, weiterspringen darf.
  BN: Ein Nachtreiter, der von jedem freien Randfeld, das er erreicht, in beliebiger Richtung weiterreiten darf.
  B1: Zieht auf einer Damenlinie so weit, wie in der Gegenrichtung der erste Stein oder die Brettkante entfernt ist. Er überspringt keinen Stein.
  B2: Ein Bouncer auf Turmlinien.
  B3: Ein Bouncer auf Läuferlinien.
  G: Zieht auf Damenlinien auf das Feld direkt hinter dem ersten Stein.
  RH: Ein Grashüpfer auf Turmlinien.
  BH: Ein Grashüpfer auf Läuferlinien.
  NH: Ein Grashüpfer auf Nachtreiterlinien.
  CH: Ein Grashüpfer auf Kamelreiterlinien.
  ZH: Ein Grashüpfer auf Zebrareiterlinien.
  GH: Ein Grashüpfer auf Nachtreiter- und Kamelreiterlinien.
  RP: Ein Grashüpfer auf den Kreisen der Rose.
  KH: Ein Grashüpfer, dessen Sprungbock direkt neben ihm steht.
  KP: Macht zwei Springerschritte in einer Richtung, über einen Sprungbock nach dem ersten.
  G2: Ein Grashüpfer, der über ein leeres Feld hinweg zwei Felder hinter dem Sprungbock landet.
  G3: Ein Grashüpfer, der über leere Felder hinweg drei Felder hinter dem Sprungbock landet.
  CG: Springt über einen direkt benachbarten Stein und zieht dahinter wie eine Dame weiter.
  KA: Zieht auf Damenlinien auf das Feld direkt hinter dem zweiten Stein.
  DO: Vereint Grashüpfer und Känguru.
  SO: Vereint Grashüpfer und König, ist aber nicht königlich.
  ST: Ein König, der auch wie ein Grashüpfer springt.
  GL: Vereint Turmhüpfer und Alfil.
  HA: Zieht auf Damenlinien auf das Feld direkt vor dem ersten Stein. Er schlägt nie.
  HC: Zieht und schlägt wie eine Dame, geradewegs von einem benachbarten Stein weg.
  LI: Zieht auf Damenlinien über einen Stein, und dahinter beliebig weit.
  RL: Ein Lion auf Turmlinien.
  BL: Ein Lion auf Läuferlinien.
  NL: Ein Lion auf Nachtreiterlinien.
  RN: Ein Lion auf den Kreisen der Rose.
  KL, RT: Ein Lion, der zwei Steine überspringt.
  BO: Ein Lion, der vier Steine überspringt.
  OR: Zieht auf freier Damenlinie über einen Sprungbock, und dahinter noch einmal so weit.
  NO: Ein Orix, den kein Stein auf der Linie aufhält.
  M: Ein Grashüpfer, der über dem Sprungbock um 45 Grad abbiegt.
  EA: Ein Grashüpfer, der über dem Sprungbock um 90 Grad abbiegt.
  SW: Ein Grashüpfer, der über dem Sprungbock um 135 Grad abbiegt.
  SC: Ein Grashüpfer, der den Sprungbock mit einem der beiden Springerschritte verlässt, die seiner Richtung am nächsten sind.
  RM: Ein Elch, der auf einer Turmlinie startet.
  RE: Ein Adler, der auf einer Turmlinie startet.
  RW: Ein Spatz, der auf einer Turmlinie startet.
  BM: Ein Elch, der auf einer Läuferlinie startet.
  BE: Ein Adler, der auf einer Läuferlinie startet.
  BW: Ein Spatz, der auf einer Läuferlinie startet.
  MG: Vereint Grashüpfer, Elch, Adler, Spatz und Hamster.
  DG: Macht zwei Grashüpferzüge, den ersten auf ein leeres Feld.
  DK: Macht zwei Turmhüpferzüge, den ersten auf ein leeres Feld.
  DB: Macht zwei Läuferhüpferzüge, den ersten auf ein leeres Feld.
  EQ: Springt in beliebiger Richtung über einen Sprungbock, und dahinter noch einmal so weit. Ein Stein auf der Linie hält ihn auf.
  NE: Ein Equihüpfer, den kein Stein auf der Linie aufhält.
  EE: Ein Equihüpfer, der über dem Sprungbock um 90 Grad abbiegt. Abseits der Damenlinien ist dieser höchstens drei Linien und Reihen entfernt.
  EN: Ein Adler-Equihüpfer, den kein Stein auf seinem Weg aufhält. Sein Sprungbock darf auf einer schiefen Linie auch weiter entfernt stehen.
  QE: Zieht in beliebiger Richtung den halben Weg bis zu einem Stein. Ein Stein auf der Linie hält ihn auf.
  QF: Ein Equistopper, den kein Stein auf der Linie aufhält.
  TH: Springt zu einem beliebigen Stein auf einer Damenlinie, und von dort auf einer beliebigen Damenlinie noch einmal so weit.
  GE: Springt zu einem beliebigen Stein, und von dort in beliebiger Richtung noch einmal so weit.
  RK: Ein großer Baumhüpfer, dessen Sprungbock ein gegnerischer Stein sein muss.
  LH: Springt auf einer Damenlinie so weit, wie ein Stein auf einer anderen Damenlinie entfernt ist.
  GF: Springt in beliebiger Richtung so weit, wie ein Stein in einer anderen entfernt ist.
  LE: Zieht wie eine Dame und schlägt wie ein Lion.
  PA: Zieht wie ein Turm und schlägt nur über genau einen Stein hinweg.
  VA: Zieht wie ein Läufer und schlägt nur über genau einen Stein hinweg.
  NA: Zieht wie ein Nachtreiter und schlägt nur über genau einen Stein hinweg.
  RA: Zieht wie eine Rose und schlägt nur über genau einen Stein hinweg.
  MA: Ein Springer, der erst gerade über ein leeres Feld und dann schräg geht.
  MO: Ein Springer, der erst schräg über ein leeres Feld und dann gerade geht.
  AO: Reitet in Maozügen.
  OA: Reitet in Moazügen.
  AH: Ein Mao, der auf dem überschrittenen Feld einen Sprungbock braucht.
  OH: Ein Moa, der auf dem überschrittenen Feld einen Sprungbock braucht.
  ML: Ein Maoreiter, der genau einen Stein überspringt.
  MM: Ein Moareiter, der genau einen Stein überspringt.
  KO: Zieht wie ein Springer und schlägt wie ein Springerhüpfer.
  SE: Schlägt wie eine Dame und zieht wie ein Lion.
  FA: Schlägt wie ein Turm und zieht wie ein Turmlion.
  LO: Schlägt wie ein Läufer und zieht wie ein Läuferlion.
  SA: Schlägt wie Mao oder Moa und zieht wie Maohüpfer oder Moahüpfer.
  L: Zieht nur schlagend: auf Damenlinien über ihr Opfer, auf das leere Feld direkt dahinter.
  LR: Eine Heuschrecke auf Turmlinien.
  LB: Eine Heuschrecke auf Läuferlinien.
  LN: Eine Heuschrecke auf Nachtreiterlinien.
  LS: Eine Heuschrecke auf den Kreisen der Rose.
  SI: Zieht wie eine Dame und schlägt wie eine Heuschrecke.
  TR: Zieht wie ein Turm und schlägt wie eine Turmheuschrecke.
  ND: Zieht wie ein Läufer und schlägt wie eine Läuferheuschrecke.
  PO: Ein König, der wie eine Heuschrecke schlägt, aber nur benachbarte Steine.
  MS: Zieht wie ein Springer und schlägt einen Springerschritt entfernt, indem er einen weiteren solchen Schritt macht.
  SK: Ein Mao, der auf dem überschrittenen Feld schlagen darf, und nur dort.
  CY: Ein Moa, der auf dem überschrittenen Feld schlagen darf, und nur dort.
  O: Zieht und wirkt wie jeder gegnerische Stein, der sie angreift. Eine gegnerische Waise gibt die Gangart weiter, mit der sie angreift.
  F: Zieht und wirkt wie jeder eigene Stein, der ihn deckt. Ein anderer Freund gibt die Gangart weiter, mit der er deckt.`;

const attributes = `
  Kamikaze: Ein Kamikazestein verschwindet, wenn er schlägt; ein Kamikazekönig schlägt daher nie. Im Circe wird er vor seinem Opfer wiedergeboren.
  Frischauf: Ein Frischaufstein ist ein umgewandelter Bauer. Im Frischauf-Circe wird er auf seiner Umwandlungsreihe wiedergeboren.
  HurdleColourChanging: Der Sprungbock dieses Hüpfers wechselt die Farbe, wenn er weder König noch neutral ist.
  Bul: Der Sprungbock dieses Hüpfers muss danach schlagfrei in der Gangart des Hüpfers ziehen. Kann er es nicht, ist der Sprung illegal und bietet kein Schach.
  Dob: Der Sprungbock dieses Hüpfers muss danach schlagfrei in seiner eigenen Gangart ziehen. Kann er es nicht, ist der Sprung illegal und bietet kein Schach.
  AliceA: Der Stein beginnt auf Brett A des Alice-Schachs, das dann auch ungenannt gilt.
  AliceB: Der Stein beginnt auf Brett B des Alice-Schachs, das dann auch ungenannt gilt.
  Paralysing: Ein paralysierender Stein schlägt nicht und bietet kein Schach, lähmt aber jeden gegnerischen, den er angreift, auch wenn er selbst gelähmt ist. Ein gelähmter Stein zieht nicht und bietet kein Schach. Eine Partei, die nicht einmal ins Schach ziehen könnte, ist patt und niemals matt.
  Jigger: Ein Jigger muss seinen Zug neben einem anderen Stein beenden. Das gilt auch für den Schlag des Königs, also für Schachgebote.
  Functionary: Ein Beamter zieht, schlägt und bietet Schach nur, solange ihn ein gegnerischer Stein angreift.
  Uncapturable: Ein unschlagbarer Stein kann nicht geschlagen werden, und ein solcher König steht nie im Schach.
  Patrol: Ein Patrouillestein schlägt und bietet Schach nur, solange ihn ein eigener deckt.
  Chameleon: Nach jedem seiner Züge wird ein Chamäleon zum nächsten Stein der Folge Springer, Läufer, Turm, Dame, Springer. Enthält das Diagramm eines, darf jeder Bauer in ein Chamäleon umwandeln.
  Volage: Ein Volagestein wechselt die Partei, wenn er die Felderfarbe wechselt, und ist dann ein gewöhnlicher Stein.
  HalfNeutral: Ein weißer oder schwarzer halbneutraler Stein wird neutral, wenn er zieht. Ein neutraler nimmt die Farbe der Partei an, die ihn zieht.
  Protean: Ein proteischer Stein übernimmt die Gangart des Steins, den er schlägt, bei einem Bauern auch dessen Laufrichtung.
  Magic: Nach jedem Zug wechselt ein Stein die Farbe, wenn magische Steine ihn auf einer ungeraden Zahl neuer Linien angreifen oder decken. Könige und magische Steine sind ausgenommen.
  Anda: Ein Andastein, der zieht und selbst Schach bietet, wird neutral; ein neutraler nimmt dabei die Farbe der ziehenden Partei an. Könige sind ausgenommen.
  AndaInverse: Ein solcher Stein, der zieht und nicht selbst Schach bietet, wird neutral; ein neutraler nimmt dabei die Farbe der ziehenden Partei an. Könige sind ausgenommen.
  Royal: Ein königlicher Stein ist der König seiner Partei und behält seine Gangart. Ein königlicher Bauer bleibt bei der Umwandlung königlich und darf keinen Doppelschritt machen, nach dem er en passant geschlagen werden könnte.
  Neutral: Beide Parteien dürfen sie ziehen und schlagen, und sie bieten beiden Königen Schach. Ein neutraler Bauer läuft in die Richtung der ziehenden Partei.`;

export const GERMAN: Translations = {
  ...{ conditions, keywords, pieces, attributes },
  sides: { White: 'Weiß', Black: 'Schwarz', '': 'Jede Partei' },
  variantOf: (family) => `Eine Abart von ${family}.`,
  leaper: (leaps) => `Ein ${leaps.join('- und ')}-Springer.`,
  hunter: (forward, back) => `Zieht von der eigenen Grundreihe weg als ${forward}, zu ihr hin als ${back}.`,
};
