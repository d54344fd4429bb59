// What an award says of rules beside the catalogue's definitions. The German and French texts are model-translated.

import type { Language } from '../notation/letters.js';

type Translation = readonly [german: string, french: string];

/** The keywords that have one meaning wherever they stand. All but the first two belong to the Circe family. */
export const KEYWORD_TEXTS: Record<string, readonly [english: string, ...rest: Translation | []]> = {
  RexInclusive: [
    'The rule holds for kings too.',
    'Die Regel gilt auch für die Könige.',
    'La règle vaut aussi pour les Rois.',
  ],
  RexExclusive: [
    'The rule does not hold for kings.',
    'Die Regel gilt nicht für die Könige.',
    'La règle ne vaut pas pour les Rois.',
  ],
  Cheylan: [
    'A man may not capture on the square where it would be reborn.',
    'Auf dem eigenen Wiedergeburtsfeld darf er nicht schlagen.',
    'Elle ne peut pas prendre sur sa propre case de renaissance.',
  ],
  Calvet: [
    'A man may capture on the square where it is reborn.',
    'Auf dem eigenen Wiedergeburtsfeld darf er schlagen.',
    'Elle peut prendre sur sa propre case de renaissance.',
  ],
  Clone: ['The man returns as the piece that the other man of the capture is.'],
  Couscous: ['The man returns to the home square of the other man of the capture.'],
  Mirror: ['The man returns to the home square of its like of the other colour.'],
  Chameleon: ['The man returns as the next piece of the cycle knight, bishop, rook, queen, unless another is given.'],
  Turncoats: ['The man changes sides as it returns.'],
  Relaxed: ['A man whose square of rebirth is occupied is lost.'],
  Strict: ['A capture is illegal if the square of rebirth is occupied.'],
  Assassin: ['The man returns though its square is occupied, and the occupant is lost.'],
  Volcanic: ['A man whose square of rebirth is occupied lies beneath the occupant, and appears when that leaves.'],
  Parachute: ['A man whose square of rebirth is occupied lands on the occupant, which appears again when it leaves.'],
  LastMove: ['The man returns only after the next move.'],
  WaitCapture: ['The man returns only after the next capture.'],
  CaptureSquare: ['The man returns on the square of the capture.'],
};

/** The commonest conditions and kinds of men by name, and pieces by symbol. A sentence after `{Word}` goes if that keyword is given. */
const TRANSLATIONS: Record<string, Translation> = {
  Circe: [
    'Ein geschlagener Stein wird auf seinem Partieanfangsfeld wiedergeboren; ist es besetzt, verschwindet er. Für Turm, Läufer und Springer gilt das Feld von der Farbe des Schlagfeldes, für Bauern die zweite Reihe und für Märchensteine die Umwandlungsreihe auf der Linie des Schlags.',
    'Une pièce prise renaît sur sa case d’origine, ou disparaît si celle-ci est occupée. Tour, Fou et Cavalier renaissent sur la case de la couleur de celle de la prise, un Pion sur sa deuxième rangée et une pièce féerique sur sa rangée de promotion, dans la colonne de la prise.',
  ],
  AntiCirce: [
    'Der schlagende Stein wird sofort auf sein Circe-Feld versetzt, und darf nur schlagen oder Schach bieten, wenn es frei ist. {RexExclusive}Das gilt auch für die Könige. {Cheylan}Auf dem eigenen Wiedergeburtsfeld darf er schlagen.',
    'La pièce qui prend renaît aussitôt sur sa case Circé, et ne peut prendre ou faire échec que si celle-ci est libre. {RexExclusive}La règle vaut aussi pour les Rois. {Cheylan}Elle peut prendre sur sa propre case de renaissance.',
  ],
  MarsCirce: [
    'Zum Schlagen und Schachbieten geht ein Stein erst auf sein Circe-Feld, das frei sein muss, und schlägt von dort. Andere Züge sind normal.',
    'Pour prendre ou faire échec, une pièce se rend d’abord sur sa case Circé, qui doit être libre, et prend de là. Les autres coups sont normaux.',
  ],
  MirrorCirce: [
    'Ein geschlagener Stein wird auf dem Circe-Feld des gleichen Steins der anderen Farbe wiedergeboren.',
    'Une pièce prise renaît sur la case Circé de la même pièce de l’autre couleur.',
  ],
  AntipodeanCirce: [
    'Ein geschlagener Stein wird vier Linien und vier Reihen vom Schlagfeld entfernt wiedergeboren.',
    'Une pièce prise renaît à quatre colonnes et quatre rangées de la case de la prise.',
  ],
  PWC: [
    'Ein geschlagener Stein wird auf dem Feld wiedergeboren, das der schlagende verlassen hat.',
    'Une pièce prise renaît sur la case que la pièce prenante vient de quitter.',
  ],
  ParrainCirce: [
    'Ein geschlagener Stein wird nach dem nächsten Zug wiedergeboren, vom Schlagfeld um dessen Länge und in dessen Richtung versetzt.',
    'Une pièce prise renaît après le coup suivant, décalée de la case de la prise comme l’est la pièce qui joue ce coup.',
  ],
  EquipollentsCirce: [
    'Ein geschlagener Stein wird um die Länge und in die Richtung des Schlagzuges versetzt.',
    'Une pièce prise est décalée d’un trajet de même longueur et de même sens que celui de la prise.',
  ],
  SuperCirce: [
    'Ein geschlagener Stein wird nach Wahl des Schlagenden auf einem beliebigen freien Feld wiedergeboren, oder gar nicht.',
    'Au choix du camp qui prend, la pièce prise renaît sur n’importe quelle case libre, ou disparaît.',
  ],
  Madrasi: [
    'Ein Stein, den ein gegnerischer derselben Art angreift, ist gelähmt: Er zieht nicht und bietet kein Schach, lähmt aber selbst. {RexInclusive}Könige sind ausgenommen.',
    'Une pièce attaquée par une pièce adverse de même nature est paralysée : elle ne joue pas et ne fait pas échec, mais paralyse encore. {RexInclusive}Les Rois font exception.',
  ],
  Isardam: [
    'Nach keinem Zug darf ein Stein von einem gegnerischen derselben Art angegriffen sein. Ein Angriff ist kein Schach, wenn der Schlag des Königs dazu führte. {RexInclusive}Könige sind ausgenommen.',
    'Aucun coup ne peut laisser une pièce attaquée par une pièce adverse de même nature. Il n’y a pas échec si la prise du Roi avait cet effet. {RexInclusive}Les Rois font exception.',
  ],
  AndernachChess: [
    'Ein schlagender Stein wechselt die Farbe. Könige und neutrale Steine sind ausgenommen.',
    'Une pièce qui prend change de couleur, sauf les Rois et les pièces neutres.',
  ],
  AntiAndernachChess: [
    'Ein Stein, der zieht, ohne zu schlagen, wechselt die Farbe. Könige, neutrale Steine und der Turm bei der Rochade sind ausgenommen.',
    'Une pièce qui joue sans prendre change de couleur, sauf les Rois, les pièces neutres et la Tour du roque.',
  ],
  'Take&MakeChess': [
    'Der schlagende Stein muss sofort schlagfrei in der Gangart des geschlagenen weiterziehen; sonst darf er nicht schlagen. Ein Bauer wandelt nur am Ende des Zuges um, und darf nicht auf seiner Grundreihe enden. Schachgebote sind normal.',
    'La pièce qui prend doit aussitôt jouer, sans prise, un coup de la pièce prise ; sinon la prise est illégale. Un Pion ne se promeut qu’à la fin du coup, et ne peut finir sur sa première rangée. Les échecs sont normaux.',
  ],
  KoeKo: [
    'Jeder Zug muss neben einem anderen Stein enden. Das gilt auch für den Schlag des Königs, also für Schachgebote.',
    'Tout coup doit finir à côté d’une autre pièce. Cela vaut aussi pour la prise du Roi, donc pour les échecs.',
  ],
  Patrouille: [
    'Ein Stein schlägt und bietet Schach nur, solange ihn ein eigener deckt.',
    'Une pièce ne prend et ne fait échec que si une pièce de son camp la protège.',
  ],
  Sentinelles: [
    'Ein Stein außer einem Bauern, der ein Feld der 2. bis 7. Reihe verlässt, hinterlässt dort einen eigenen Bauern, solange seine Partei weniger als acht hat.',
    'Une pièce autre qu’un Pion qui quitte une case des rangées 2 à 7 y laisse un Pion de son camp, tant que celui-ci en a moins de huit.',
  ],
  EinsteinChess: [
    'Ein schlagender Stein steigt in der Folge Bauer, Springer, Läufer, Turm, Dame eine Stufe auf, ein schlagfrei ziehender eine ab. Bauern wandeln nicht um, und ziehen von der Grundreihe bis zu drei Felder.',
    'Une pièce qui prend monte d’un degré dans la suite Pion, Cavalier, Fou, Tour, Dame ; sans prise, elle descend d’un degré. Les Pions ne se promeuvent pas, et avancent jusqu’à trois cases depuis leur première rangée.',
  ],
  GridChess: [
    'Linien teilen das Brett in sechzehn Zellen zu vier Feldern. Jeder Zug und jedes Schachgebot muss eine Linie überqueren.',
    'Des lignes divisent l’échiquier en seize carrés de quatre cases. Tout coup et tout échec doit franchir une ligne.',
  ],
  ...Object.fromEntries(
    [
      ['', 'Die verteidigende Partei muss', 'Le camp qui se défend doit'],
      ['Black', 'Schwarz muss', 'Les Noirs doivent'],
      ['White', 'Weiß muss', 'Les Blancs doivent'],
    ].map(([side, german, french]) => [
      `${side}Maximummer`,
      [
        `${german} einen längsten legalen Zug machen, gemessen von Feldmitte zu Feldmitte. Die Rochaden zählen 4 und 5. Schachgebote sind normal.`,
        `${french} jouer un coup légal le plus long, mesuré de centre à centre des cases. Les roques comptent 4 et 5. Les échecs sont normaux.`,
      ],
    ]),
  ),
  Royal: [
    'Ein königlicher Stein ist der König seiner Partei, und behält seine Gangart.',
    'Une pièce royale est le Roi de son camp, et garde sa marche.',
  ],
  Neutral: [
    'Beide Parteien dürfen sie ziehen und schlagen, und sie bieten beiden Königen Schach. Ein neutraler Bauer läuft in die Richtung der ziehenden Partei.',
    'Les deux camps peuvent les jouer et les prendre, et elles font échec aux deux Rois. Un Pion neutre avance dans le sens du camp qui le joue.',
  ],
  G: [
    'Zieht auf Damenlinien auf das Feld direkt hinter dem ersten Stein.',
    'Joue sur les lignes de la Dame, sur la case juste derrière la première pièce.',
  ],
  N: [
    'Macht beliebig viele Springerschritte in einer Richtung, über leere Felder.',
    'Fait un nombre quelconque de sauts de Cavalier dans une même direction, par des cases libres.',
  ],
  LI: [
    'Zieht auf Damenlinien über einen Stein, und dahinter beliebig weit.',
    'Joue sur les lignes de la Dame par-dessus une pièce, à n’importe quelle distance au-delà.',
  ],
  L: [
    'Zieht nur schlagend: auf Damenlinien über ihr Opfer, auf das leere Feld direkt dahinter.',
    'Ne joue qu’en prenant : sur les lignes de la Dame, par-dessus sa victime, sur la case libre juste derrière.',
  ],
  RH: ['Ein Grashüpfer auf Turmlinien.', 'Une Sauterelle sur les lignes de la Tour.'],
  BH: ['Ein Grashüpfer auf Läuferlinien.', 'Une Sauterelle sur les lignes du Fou.'],
  NH: ['Ein Grashüpfer auf Nachtreiterlinien.', 'Une Sauterelle sur les lignes du Noctambule.'],
  RL: ['Ein Lion auf Turmlinien.', 'Un Lion sur les lignes de la Tour.'],
  BL: ['Ein Lion auf Läuferlinien.', 'Un Lion sur les lignes du Fou.'],
  LE: ['Zieht wie eine Dame, und schlägt wie ein Lion.', 'Joue comme une Dame, et prend comme un Lion.'],
  PA: [
    'Zieht wie ein Turm, und schlägt nur über einen Stein hinweg.',
    'Joue comme une Tour, et ne prend que par-dessus une pièce.',
  ],
  VA: [
    'Zieht wie ein Läufer, und schlägt nur über einen Stein hinweg.',
    'Joue comme un Fou, et ne prend que par-dessus une pièce.',
  ],
  CA: ['Ein (1,3)-Springer.', 'Un bondisseur (1,3).'],
  Z: ['Ein (2,3)-Springer.', 'Un bondisseur (2,3).'],
};

/** The definition of a built-in rule in German or French, if there is one for it and all its keywords. */
export function translatedText(rule: string, keywords: readonly string[], language: Language): string | undefined {
  if (language === 'english' || !Object.hasOwn(TRANSLATIONS, rule)) return undefined;
  const column = language === 'german' ? 0 : 1;
  const own = TRANSLATIONS[rule][column].replace(/ \{(\w+)\}([^.]*\.)/g, (_, word, sentence) =>
    keywords.includes(word) ? '' : ` ${sentence}`,
  );
  const more = keywords.map((word) => KEYWORD_TEXTS[word]?.[column + 1]);
  return more.some((text) => !text) ? undefined : [own, ...more.filter((text) => !own.includes(text))].join(' ');
}
