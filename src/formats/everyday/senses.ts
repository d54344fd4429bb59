import { folded } from './fold.js';

/**
 * What the words of a letter can tell, in English, German, French, Russian, Spanish, Dutch and Italian. A star ends
 * a stem or opens the last part of a compound, and a hyphen joins the words of a phrase.
 */
const SENSES = {
  /** A man is to be added. */
  add: `needs need braucht faut add added adding addition* forgot* forget missing lack* omit* insert* left-out left-off extra dropped
    fehlt fehlen fehlend* vergess* vergass erganz* hinzu* zusatzlich* einfug* fugen dazu
    ajout* rajout* oubli* manqu* omis* supplementaire* добав* забы* пропущ* пропуст* не-хватает недостает дополнительн*
    anad* agreg* olvid* falta faltan faltaba adicional toevoeg* toegevoegd voeg vergat vergeten ontbre* erbij
    manca mancano aggiung* dimentic*`,
  /** A man or a rule is to go. */
  remove: `can-go has-to-go must-go remove removed delete* erase* take-off take-away taken-off omit drop ignore ignored disregard superfluous leave-out cancel*
    entfern* streich* gestrichen weglass* entfallt uberflussig* weg enlev* retirer retirez supprim* oter otez de-trop
    убра* убери* сня* сними* удали* лишн* quit* elimin* sobra sobran retirar suprim* verwijder* schrap* weghalen weglaten overbodig
    get-rid no-longer-want unnecessary unneeded redundant unnotig entbehrlich inutile superflu* innecesari* onnodig togli* rimuov*`,
  /** Something is not as it should be. */
  correct: `should-be should-stand should-read should-have should-go should-not ought must-be-on must-be-a must-stand belongs belong
    correction corrected erratum errata typo misprint* mistake* mistyped erroneous* replace replaced substitute relocat* moved-to
    shifted meant-to-be supposed-to after-all
    soll sollte sollen sollten gehort gehoren muss-auf muss-nach korrektur korrigier* berichtig* druckfehler tippfehler versehentlich
    irrtum* ersetz* versetz* verschieb* verschoben richtig-ist
    devrait devraient doit-etre doivent-etre corrig* erreur coquille remplacer remplacez deplacer deplacez rectifi*
    должен-стоять должна-стоять должен-быть должна-быть должно-быть исправ* опечат* ошиб* замени* перестав* перенес* перемест* поправк*
    deberia* debe-estar debe-ser debe-ir correccion correg* error sustituir sustituya reemplaz* traslad*
    moet-op moet-naar moet-staan moet-zijn moet-een hoort horen correctie verbeter* drukfout typefout vergissing vervang* verplaats*
    dovrebbe deve-essere deve-stare corregg* correzione errore sostitu* sposta*`,
  /** As `correct`, but also said of the play. */
  contrast: `instead rather wrong wrongly actually really in-fact not statt anstatt anstelle falsch* eigentlich sondern nicht
    au-lieu plutot en-fait en-realite non pas вместо неверн* на-самом-деле не en-vez en-lugar en-realidad sino no in-plaats eigenlijk fout niet
    invece anziche`,
  /** Verbs that change the diagram when they open a sentence. */
  order: `take nimm nehmen move put place set change turn swap exchange shift rotate mirror make read use setze* stelle* ander* drehe* tausch* spiegel*
    mettre mettez placer placez changer changez tourner tournez echang* lire lisez постав* поменя* поверн* поверни*
    mueva mover mueve pon ponga poner coloc* coloque cambi* gir* zet plaats draai verander* wissel* metti mettere`,
  please: `please pls kindly sorry apolog* oops bitte entschuldig* veuillez priere svp merci-de desole* pardon excus*
    пожалуиста прошу извини* прости* por-favor perdon* disculp* lo-siento graag alstublieft aub excuses per-favore scus* prego`,
  /** The sentence is about the play or its merits. */
  theme: `theme* thema* тем* tema*
    cook* dual* nebenlos* demoli* побочн* дуал* nevenopl*
    threat* droh* menac* угроз* amenaz* dreig*
    guard* deck* gedeckt garde* control* контрол* защи* dekt dekking block* bloc* bloq* блок* blok* pin pins pinned pinning unpin* selfpin*
    fessel* gefesselt entfessel* clou* declou* связ* развяз* clavad* desclav* penning* gepend sacrific* opfer* geopfert жертв* offer*
    flight* flucht* fuite* vlucht* tempo tempi zugzwang цугцванг* batter* bater* батаре* echo* эхо eco model* muster* ideal* идеальн* правильн*
    function* funktion* fonction* функци* funcion* functie* role roles rolle* рол* switchback* rundlauf* ruckkehr* circuit* возврат* zilahi
    umnov bristol grimshaw novotny indian inder turton phoenix excelsior auw allumwandlung platzwechsel* interfer* verstell* intercept* перекры*
    line lines linie* ligne* лини* linea* lijn* avoid* vermeid* evit* избе* vermijd* prevent* verhinder* empech* предотвра* препятств* impid* voorkom*
    stops because since weil denn car parce потому так-как porque omdat want
    diagonal* диагонал* clos* opens opening offn* ouvr* take-part walk* march* wander* route* path маршрут* manoeuv* maneuv* manover*
    маневр* maniobra* motiv* strateg* стратег* tactic* idea idee* иде* effect* effekt* effet* эффект* efecto* cycl* zykl* цикл* cicl* reciproc* rezipro*
    compare vergleich* vgl cf сравн* anticipat* vorgang* short kurz* refut* widerleg* defen* verteidig* apparent
    miniatur* миниатюр* meredith minimal econom* okonom* эконом* ambush* hinterhalt* square-vacation clearance first zuerst d-abord сначала primero eerst
    twice zweimal дважды finally ends arrives returns visits activ* aktiv* passiv*
    inchioda* schiodat* minacci* perche kniest hideaway annihil* spectator* nachtwachter zuschauer statist`,
  /** A part of this problem's play, of which no rule speaks. */
  phase: `solution* losung* решени* solucion* oplossing* soluzion* phase* variation* variante* вариант*
    key schlussel* cle clave sleutel* chiave try tries verfuhr* essai* ложн* ensayo* verleiding* tentativ*`,
  setPlay: `setplay set-play satzspiel* jeu-apparent иллюзорная-игра иллюзорнои-игрои juego-aparente schijnspel gioco-apparente`,
  mate: `mate mates mated mating matt* mat mats mater мат мата маты матов матует матуют матом`,
  /** Said of a move, and of where a man belongs. */
  going: `go goes lauft geht va идет loopt gaat`,
  need: `needed necessary required notig benotigt gebraucht necessaire* нужен нужна необходим* necesari* nodig necessari* serve`,
  /** A fault is mended. */
  cure: `fix fixed fixes cure cured cures repair* behob* beheb* repar* herstel*`,
  /** The sentence is about a position that is not the entry's. */
  hypothesis: `would could wurde ware konnte serait aurait pourrait бы seria habria podria zou otherwise sonst sinon иначе
    earlier previous* originally first-version fruher* ursprunglich* auparavant ancienne раньше прежн* anterior* eerder*
    sarebbe avrebbe potrebbe altrimenti`,
  if: `if when unless wenn falls si quand lorsqu* если когда cuando wanneer indien quando`,
  the: `the his her der die das den seinen seine le la son sa el su de het il lo`,
  /** An article that brings in a man not yet spoken of. */
  some: `a an another ein eine einen un une otro otra een uno`,
  /** What a rule permits or demands. */
  modal: `must may can cannot obliged has-to have-to whenever muss mussen darf durfen kann konnen
    doit doivent peut peuvent должны должен должна обязан* могут может
    debe deben puede pueden obligad* moet moeten mag mogen kan kunnen deve devono puo possono`,
  ever: `never always nie niemals immer stets jamais toujours никогда всегда nunca siempre nooit altijd sempre`,
  /** The plainest `action`, which is said of any play. */
  moving: `move moves play plays zieht ziehen zug zuge joue jouent coup coups ходит ходят mueve mueven juega juegan zet zetten speelt`,
  /** What holds of every move, whatever else the sentence says. */
  always: `when-possible where-possible whenever if-possible if-able if-he-can if-it-can every-move each-move longest shortest wenn-moglich wann-immer langst* kurzest*
    si-possible le-plus-long le-plus-court при-возможности если-могут самыи-длинныи длиннеиш* si-puede si-pueden siempre-que mas-larga mas-corta
    indien-mogelijk als-het-kan langste kortste
    se-puo se-possibile piu-lunga piu-corta each-capture every-capture jedem-schlag chaque-prise каждого-взятия cada-captura
    side-that side-which player-who`,
  /** A side moves several times. */
  repeatedly: `in-a-row moves-twice plays-twice move-twice double-move double-moves hintereinander zieht-zweimal doppelzug doppelzuge
    de-suite joue-deux-fois подряд ходят-дважды seguidas achter-elkaar di-seguito`,
  forever: `for-ever forever for-good permanently fur-immer dauerhaft pour-toujours definitivement навсегда para-siempre voorgoed per-sempre`,
  /** The writer speaks of a kind of chess. */
  variant: `in-this-game in-this-variant in-diesem-spiel dans-ce-jeu в-этои-игре en-este-juego in-dit-spel in-questo-gioco`,
  ban: `forbid* prohibit* banned allowed permitted compulsory mandatory obligatory illegal verboten erlaubt untersagt zulassig pflicht
    interdit* autorise* permis* obligatoire* запрещ* разреш* нельзя обязательн* permit* obligatori* toegestaan verplicht verboden
    legal vietat* proibit* obbligatori*`,
  /** What a rule speaks of. */
  action: `move moves moving moved play plays captur* take takes taken check checks checking promot* castl* jump* hop hops leap* step steps pass
    zieh* zug zuge zugen schlag* geschlagen schach* umwand* umgewandelt rochade* rochier* spring springt springen
    jou* coup coups deplace deplacent prend* prise prises pris echec promu* roqu* saut* ход* бить бьет бьют брать берет берут взят* шах шахом шаховать шаха
    превращ* рокир* прыга* muev* mover mueven jug* jueg* jaque* coron* promoc* enroq* enroc* salt* zet zetten speel* spelen slaan slaat geslagen schaak rokade rokeren
    cattur* muov* mossa mosse scacco arrocc* promuov* land lands enter entered next-to adjacent nebeneinander betreten`,
  hopping: `jump* hop hops hopping leap* springt springen uberspring* hupf* saut* прыга* перепрыг* salt*`,
  castling: `castl* rochade* rochier* roqu* рокир* enroq* enroc* rokade rokeren`,
  unit: `piece pieces unit units man men side sides officer* stein steine steinen figur* partei* seite* camp camps фигур* сторон*
    pieza* bando* stuk stukken partij* everything nobody pezzo pezzi niemand personne никто nadie nessuno`,
  rebirth: `reborn rebirth* reappear* resurrect* home-square starting-square initial-square original-square game-array wiedergeb* wiedererst*
    ursprungsfeld* partieausgangsfeld* ausgangsfeld* renai* case-d-origine case-initiale возрожд* исходн* renac* casilla-inicial casilla-de-origen
    herboren wedergeb* beginveld* herrij* rinasc* casa-d-origine`,
  paralysis: `paralys* paralyz* paraliz* lahm* gelahmt паралич* парализ* verlam* frozen immobil*
    lose-their-power loses-its-power lose-their-powers`,
  turning: `change-colour changes-colour change-color changes-color change-sides changes-sides changes-its-colour change-their-colour farbe farbwechsel
    de-couleur цвет de-color van-kleur cambia-colore cambiano-colore`,
  /** A man moves as another does. */
  borrowing: `move-like moves-like move-as moves-as moves-on capture-like captures-like capture-as captures-as zieht-wie ziehen-wie schlagt-wie
    joue-comme jouent-comme deplace-comme deplacent-comme marche-comme ходит-как ходят-как mueve-como mueven-como beweegt-als bewegen-als loopt-als
    explod* explos* vanish* backwards ruckwarts
    disappear* verschwind* disparai* исчеза* desaparec* verdwijn* hops-over hop-over at-a-time muove-come muovono-come`,
  only: `only nur slechts que-pour que-si seulement uniquement только solo solamente alleen soltanto`,
  like: `like as unlike wie als comme как como zoals`,
  /** The word for a fairy condition. */
  rule: `condition conditions rule rules genre bedingung* marchenbedingung* marchenart* marchenregel* regel regeln regle regles
    услови* правилу правилам правила condicion* regla reglas voorwaarde* regels conditie* sprookjesvoorwaarde*
    condizion* regola regole`,
  also: `also too as-well second another further auch ausserdem weitere* zweite* aussi egalement deuxieme autre также еще втор* tambien ademas otra segunda ook tweede nog
    anche`,
  board: `everything all-men all-pieces all-units alle-steine colours colors farben couleurs цвета colores kleuren board diagram position brett* diagramm stellung echiquier diagramme доск* диаграмм* позици* tablero diagrama posicion bord stelling
    scacchiera posizione`,
  square: `square squares feld felder case cases поле поля casilla* veld velden casella caselle`,
  /** The board's own parts. */
  geometry: `file files rank ranks edge edges rand rander reihe reihen colonne colonnes rangee* bord bords вертикал* горизонтал* краи края
    columna* fila filas borde bordes rij rijen randen colonna traversa traverse bordi`,
  /** What is done to those parts on another board. */
  reshaped: `joined connected glued wrap* missing cut-off not-exist verbunden verklebt fehlt relie* colle* склеен* соединен*
    unidas unidos conectad* unite uniti collegat*`,
  turned: `one-file one-rank two-files two-ranks eine-linie eine-reihe une-colonne une-rangee rotated mirrored turned upside reversed flipped swapped gedreht gespiegelt vertauscht tourne inverse* поверн* перевер* girado invertid* gedraaid gespiegeld verwisseld`,
  stands: `stand stands standing is-on sits located steht stehen se-trouve est-en est-sur стоит стоят находится esta-en estan-en staat staan
    si-trova`,
  is: `is are be was ist sind est sont это является es son zijn sono`,
  negation: `no not without never kein* ohne nicht sans pas aucun* без нет не sin ningun* geen zonder niet senza nessun* cannot`,
  without: `without ohne sans без sin zonder senza`,
  with: `with under plus mit unter avec sous с con bajo met onder`,
  /** Small words that a name or a source has not. */
  small: `am send sending submit* attached my is are this here please you your we it with have has ich mein* ist hier ihr* mit anbei sende je mon ma mes est voici votre avec vous
    мою моя мои это вам посылаю высылаю направляю mi mis es aqui envio con su ik mijn hierbij uw met mio mia ecco invio allego`,
  /** Words that join the parts of a legend. */
  link: `on at is are a an the and auf ist sind ein eine und der die das en sur est sont un une des et le la les на и это es son una y el op zijn een de het`,
  place: `in at from to near aus nach bei a de в из en desde uit naar te dear hi hello liebe* hallo cher* mr mrs ms dr herr* frau by von par`,
  /** Makes a proper name of a word beside it. */
  institution: `club klub клуб* society circle kreis cercle magazin* journal* review revue revista zeitschrift zeitung* журнал* tijdschrift bulletin
    street strasse str road rue avenue calle straat улиц* ул verlag press editions university hotel meeting treffen festival`,
  tourney: `tourney* tournament* turnier* thematurnier* *turnier *turniers *toernooi *wedstrijd *wettbewerb *pokal *abteilung tournoi* concours конкурс* турнир* torneo* concurso* toernooi* wedstrijd* memorial* мемориал* jubilee jubil*
    юбиле* award* preisbericht* jugement cup pokal coupe кубок copa championship section abteilung tt jt mt wcct wccc concorso`,
  award: `prize preis prix mention commend* lob hm erwahnung recommande приз отзыв premio mencion recomendado prijs vermelding`,
  original: `original urdruck *urdruck inedit оригинал публикуется inedito origineel oorspronkelijk`,
  dedication: `dedicat* ded in-memory in-memoriam gewidmet dedie* посвящ* памяти dedicad* opgedragen`,
  numbering: `problem entry no nr number issue aufgabe nummer heft probleme numero problema probleem задача inzending original ticket diagram`,
  entries: `*aufgabe *aufgaben problems entries originals compositions aufgaben probleme urdrucke problemes inedits задачи задачах задач problemas problemen inzendingen`,
  all: `both all each every beide* alle* jede* les-deux tous toutes chaque обе обеих оба все всех ambos ambas todos todas elk*
    entrambi entrambe tutti tutte ogni`,
  twin: `second-part two-parts second-position zweite-stellung deuxieme-position twin twins twinning zwilling* mehrling* jumeau* близнец* gemelo* tweeling* gemell*`,
  zeroposition: `zeroposition* zero-position nullstellung nulstelling зеропозици*
    position-zero posicion-cero posizione-zero null-stellung nulpositie зеро-позиция нулевая-позиция`,
  duplex: `duplex дуплекс*`,
  solving: `solve solves solved works losen lost resolvent решают resuelven lossen risolvono`,
  sides: `sides colours colors seiten parteien farben camps couleurs стороны bandos partijen kleuren colori`,
  starts: `to-play to-move to-start to-begin starts begins moves-first plays-first beginnt am-zug fangt-an commencent au-trait ont-le-trait начинают empiezan comienzan begint aan-zet
    trait anzug ход-белых ход-черных tratto inizia`,
  demand: `stipulation forderung enonce задание enunciado estipulacion opgave eis enunciato
    goal-is aim-is ziel-ist but-est цель-задачи`,
  help: `helpmate* helpstalemate* hilfsmatt* hilfspatt* mat-aide кооперативн* коопмат* mate-ayudado mate-de-ayuda helpmat helpmats
    aiutomatto`,
  self: `selfmate* selbstmatt* mat-inverse обратныи-мат mate-inverso zelfmat* automatto`,
  stalemate: `stalemate helpstalemate* patt hilfspatt* pat пат ahogado stallo`,
  series: `series serial seriesmover* serieshelp* series-mover serienzug* de-serie серии*`,
  /** The writer offers a problem. */
  submission: `entry submission contribution beitrag *beitrag *beitrage *einsendung *bewerbung *inzending einsendung bewerbung envoi participation inzending participacion`,
  /** Everyday matters, in which a twin is a child and a condition the weather. */
  life: `brother* sister* father mother sons daughter* children family wife weather health heart book books name address author authors
    as-a-rule on-condition good-condition bruder schwester* zwillingsbruder zwillingsschwester vater mutter kinder familie wetter* gesundheit* grussen
    in-der-regel frere* soeur* pere enfants famille sante meteo* a-condition en-regle брат* сестр* дети погод* здоров* при-условии-что
    herman* hijos familia salud broer* zus tweelingbroer tweelingzus kinderen fratell* sorell* figli salute attached attachment
    confidential* recipient* terms-and-conditions vertraulich* confidentiel* destinatair* конфиденциальн* confidencial* vertrouwelijk* riservat*`,
  program: `popeye winchloe jacobi fairymate gustav alybadix natch computer* rechner* ordinateur компьютер* ordenador computadora calcolatore`,
} as const;

export type Sense = keyof typeof SENSES;

export const NO_SENSES: ReadonlySet<Sense> = new Set();
const SHORTEST_STEM = 3;
const SHORTEST_ENDING = 5;
const LONGEST_STEM = 18;

let index: Map<string, Sense[]> | undefined;

function indexed(): Map<string, Sense[]> {
  const words = new Map<string, Sense[]>();
  for (const [sense, list] of Object.entries(SENSES) as [Sense, string][]) {
    for (const key of folded(list).split(/\s+/)) {
      const senses = words.get(key);
      if (senses) senses.push(sense);
      else words.set(key, [sense]);
    }
  }
  return words;
}

/** The senses of a word by its key, and of the phrases that it begins. */
export function sensesOf([key, ...following]: readonly string[]): ReadonlySet<Sense> {
  index ??= indexed();
  const senses = [...(index.get(key) ?? [])];
  for (let length = SHORTEST_STEM; length <= Math.min(key.length, LONGEST_STEM); length++) {
    senses.push(...(index.get(`${key.slice(0, length)}*`) ?? []));
  }
  for (let start = Math.max(SHORTEST_STEM, key.length - LONGEST_STEM); start <= key.length - SHORTEST_ENDING; start++) {
    senses.push(...(index.get(`*${key.slice(start)}`) ?? []));
  }
  let phrase = key;
  for (const next of following) {
    phrase += `-${next}`;
    senses.push(...(index.get(phrase) ?? []));
  }
  return senses.length > 0 ? new Set(senses) : NO_SENSES;
}
