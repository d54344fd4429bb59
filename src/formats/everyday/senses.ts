import { keyOf } from './fold.js';

/**
 * What the words of a letter can tell, in English, German, French, Russian, Spanish and Dutch. A star ends a stem, and
 * a hyphen joins the words of a phrase.
 */
const SENSES = {
  /** A man is to be added. */
  add: `needs need braucht faut add added adding addition* forgot* forget missing lack* omit* insert* left-out left-off extra dropped
    fehlt fehlen fehlend* vergess* vergass erganz* hinzu* zusatzlich* einfug* fugen dazu
    ajout* rajout* oubli* manqu* omis* supplementaire* добав* забы* пропущ* пропуст* не-хватает недостает дополнительн*
    anad* agreg* olvid* falta faltan faltaba adicional toevoeg* toegevoegd voeg vergat vergeten ontbre* erbij`,
  /** A man or a rule is to go. */
  remove: `can-go has-to-go must-go remove removed delete* erase* take-off take-away taken-off omit drop ignore disregard superfluous leave-out cancel*
    entfern* streich* gestrichen weglass* entfallt uberflussig* weg enlev* retirer retirez supprim* oter otez de-trop
    убра* убери* сня* сними* удали* лишн* quit* elimin* sobra sobran retirar suprim* verwijder* schrap* weghalen weglaten overbodig`,
  /** Something is not as it should be. */
  correct: `should-be should-stand should-read should-have should-go should-not ought must-be-on must-be-a must-stand belongs belong
    correction corrected erratum errata typo misprint* mistake* mistyped erroneous* replace replaced substitute relocat* moved-to
    shifted meant-to-be supposed-to after-all
    soll sollte sollen sollten gehort gehoren muss-auf muss-nach korrektur korrigier* berichtig* druckfehler tippfehler versehentlich
    irrtum* ersetz* versetz* verschieb* verschoben richtig-ist
    devrait devraient doit-etre doivent-etre corrig* erreur coquille remplacer remplacez deplacer deplacez rectifi*
    должен-стоять должна-стоять должен-быть должна-быть должно-быть исправ* опечат* ошиб* замени* перестав* перенес* перемест* поправк*
    deberia* debe-estar debe-ser debe-ir correccion correg* error sustituir sustituya reemplaz* traslad*
    moet-op moet-naar moet-staan moet-zijn moet-een hoort horen correctie verbeter* drukfout typefout vergissing vervang* verplaats*`,
  /** As `correct`, but also said of the play. */
  contrast: `instead rather wrong wrongly actually really in-fact not statt anstatt anstelle falsch* eigentlich sondern nicht
    au-lieu plutot en-fait en-realite non pas вместо неверн* на-самом-деле не en-vez en-lugar en-realidad sino no in-plaats eigenlijk fout niet`,
  /** Verbs that change the diagram when they open a sentence. */
  order: `take nimm nehmen move put place set change turn swap exchange shift rotate mirror make read use setze* stelle* ander* drehe* tausch* spiegel*
    mettre mettez placer placez changer changez tourner tournez echang* lire lisez постав* поменя* поверн* поверни*
    mueva mover mueve pon ponga poner coloc* coloque cambi* gir* zet plaats draai verander* wissel*`,
  please: `please pls kindly sorry apolog* oops bitte entschuldig* leider veuillez priere svp merci-de desole* pardon excus*
    пожалуиста прошу извини* прости* por-favor perdon* disculp* lo-siento graag alstublieft aub excuses`,
  /** The sentence is about the play or its merits. */
  theme: `theme* thema* тем* tema* mate mates mated mating matt* mat mats mater мат мата маты матов матует матуют матом
    cook* dual* nebenlos* demoli* побочн* дуал* nevenopl* solution* losung* решени* solucion* oplossing* phase* variation* variante*
    вариант* key schlussel* cle clave sleutel* try tries verfuhr* essai* ложн* ensayo* verleiding* threat* droh* menac* угроз* amenaz* dreig*
    guard* deck* gedeckt garde* control* контрол* защи* dekt dekking block* bloc* bloq* блок* blok* pin pins pinned pinning unpin* selfpin*
    fessel* gefesselt entfessel* clou* declou* связ* развяз* clavad* desclav* penning* gepend sacrific* opfer* geopfert жертв* offer*
    flight* flucht* fuite* vlucht* tempo tempi zugzwang цугцванг* batter* bater* батаре* echo* эхо eco model* muster* ideal* идеальн* правильн*
    function* funktion* fonction* функци* funcion* functie* role roles rolle* рол* switchback* rundlauf* ruckkehr* circuit* возврат* zilahi
    umnov bristol grimshaw novotny indian inder turton phoenix excelsior auw allumwandlung platzwechsel* interfer* verstell* intercept* перекры*
    line lines linie* ligne* лини* linea* lijn* avoid* vermeid* evit* избе* vermijd* prevent* verhinder* empech* предотвра* препятств* impid* voorkom*
    stops needed necessary notig necessaire* нужен нужна необходим* necesari* nodig because since weil denn car parce потому так-как porque omdat want
    diagonal* диагонал* clos* opens opening offn* ouvr* take-part lauft geht va идет loopt gaat walk* march* wander* route* path маршрут* manoeuv* maneuv* manover*
    маневр* maniobra* motiv* strateg* стратег* tactic* idea idee* иде* effect* effekt* effet* эффект* efecto* cycl* zykl* цикл* cicl* reciproc* rezipro*
    compare vergleich* vgl cf сравн* anticipat* vorgang* short kurz* refut* widerleg* defen* verteidig* setplay set-play satzspiel* apparent
    miniatur* миниатюр* meredith minimal econom* okonom* эконом* ambush* hinterhalt* square-vacation clearance first zuerst d-abord сначала primero eerst
    twice zweimal дважды finally ends arrives goes returns visits activ* aktiv* passiv*`,
  /** The sentence is about a position that is not the entry's. */
  hypothesis: `would could wurde ware konnte serait aurait pourrait бы seria habria podria zou otherwise sonst sinon иначе
    earlier previous* originally first-version fruher* ursprunglich* auparavant ancienne раньше прежн* anterior* eerder*`,
  if: `if when unless wenn falls si quand lorsqu* если когда cuando wanneer indien`,
  the: `the his her der die das den seinen seine le la son sa el su de het`,
  /** An article that brings in a man not yet spoken of. */
  some: `a an another ein eine einen un une otro otra een`,
  /** What a rule permits or demands. */
  modal: `must may can cannot obliged has-to have-to whenever muss mussen darf durfen kann konnen
    doit doivent peut peuvent должны должен должна обязан* могут может
    debe deben puede pueden obligad* moet moeten mag mogen kan kunnen`,
  ever: `never always nie niemals immer stets jamais toujours никогда всегда nunca siempre nooit altijd`,
  /** The plainest `action`, which is said of any play. */
  moving: `move moves play plays zieht ziehen zug zuge joue jouent coup coups ходит ходят mueve mueven juega juegan zet zetten speelt`,
  /** What holds of every move, whatever else the sentence says. */
  always: `when-possible where-possible whenever if-possible if-able if-he-can if-it-can every-move each-move longest shortest wenn-moglich wann-immer langst* kurzest*
    si-possible le-plus-long le-plus-court при-возможности если-могут самыи-длинныи длиннеиш* si-puede si-pueden siempre-que mas-larga mas-corta
    indien-mogelijk als-het-kan langste kortste`,
  ban: `forbid* prohibit* banned allowed permitted compulsory mandatory obligatory illegal verboten erlaubt untersagt zulassig pflicht
    interdit* autorise* permis* obligatoire* запрещ* разреш* нельзя обязательн* permit* obligatori* toegestaan verplicht verboden`,
  /** What a rule speaks of. */
  action: `move moves moving moved play plays captur* take takes taken check checks checking promot* castl* jump* hop hops leap* step steps pass
    zieh* zug zuge zugen schlag* geschlagen schach* umwand* umgewandelt rochade* rochier* spring springt springen
    jou* coup coups deplace deplacent prend* prise prises pris echec promu* roqu* saut* ход* бить бьет бьют брать берет берут взят* шах шахом шаховать шаха
    превращ* рокир* прыга* muev* mover mueven jug* jueg* jaque* coron* promoc* enroq* enroc* salt* zet zetten speel* spelen slaan slaat geslagen schaak rokade rokeren`,
  castling: `castl* rochade* rochier* roqu* рокир* enroq* enroc* rokade rokeren`,
  unit: `piece pieces unit units man men side sides officer* stein steine steinen figur* partei* seite* camp camps фигур* сторон*
    pieza* bando* stuk stukken partij* everything nobody`,
  rebirth: `reborn rebirth* reappear* resurrect* home-square starting-square initial-square original-square game-array wiedergeb* wiedererst*
    ursprungsfeld* partieausgangsfeld* ausgangsfeld* renai* case-d-origine case-initiale возрожд* исходн* renac* casilla-inicial casilla-de-origen
    herboren wedergeb* beginveld* herrij*`,
  paralysis: `paralys* paralyz* paraliz* lahm* gelahmt паралич* парализ* verlam*`,
  turning: `change-colour changes-colour change-color changes-color change-sides changes-sides changes-its-colour change-their-colour farbe farbwechsel
    de-couleur цвет de-color van-kleur`,
  /** A man moves as another does. */
  borrowing: `move-like moves-like move-as moves-as moves-on capture-like captures-like capture-as captures-as zieht-wie ziehen-wie schlagt-wie
    joue-comme jouent-comme deplace-comme deplacent-comme marche-comme ходит-как ходят-как mueve-como mueven-como beweegt-als bewegen-als loopt-als
    explod* explos* vanish* backwards ruckwarts`,
  only: `only nur slechts que-pour que-si seulement uniquement только solo solamente alleen`,
  like: `like as unlike wie als comme как como zoals`,
  /** The word for a fairy condition. */
  rule: `condition conditions rule rules genre bedingung* marchenbedingung* marchenart* marchenregel* regel regeln regle regles
    услови* правилу правилам правила condicion* regla reglas voorwaarde* regels conditie* sprookjesvoorwaarde*`,
  also: `also too as-well second another further auch ausserdem weitere* zweite* aussi egalement deuxieme autre также еще втор* tambien ademas otra segunda ook tweede nog`,
  board: `everything all-men all-pieces all-units alle-steine colours colors farben couleurs цвета colores kleuren board diagram position brett* diagramm stellung echiquier diagramme доск* диаграмм* позици* tablero diagrama posicion bord stelling`,
  turned: `one-file one-rank two-files two-ranks eine-linie eine-reihe une-colonne une-rangee rotated mirrored turned upside reversed flipped swapped gedreht gespiegelt vertauscht tourne inverse* поверн* перевер* girado invertid* gedraaid gespiegeld verwisseld`,
  stands: `stand stands standing is-on sits located steht stehen se-trouve est-en est-sur стоит стоят находится esta-en estan-en staat staan`,
  is: `is are be was ist sind est sont это является es son zijn`,
  negation: `no not without never kein* ohne nicht sans pas aucun* без нет не sin ningun* geen zonder niet`,
  without: `without ohne sans без sin zonder`,
  with: `with under plus mit unter avec sous с con bajo met onder`,
  /** Small words that a name or a source has not. */
  small: `am send sending submit* attached my is are this here please you your we it with have has ich mein* ist hier ihr* mit anbei sende je mon ma mes est voici votre avec vous
    мою моя мои это вам посылаю высылаю направляю mi mis es aqui envio con su ik mijn hierbij uw met`,
  /** Words that join the parts of a legend. */
  link: `on at is are a an the and auf ist sind ein eine und der die das en sur est sont un une des et le la les на и это es son una y el op zijn een de het`,
  place: `in at from to near aus nach bei a de в из en desde uit naar te dear hi hello liebe* hallo cher* mr mrs ms dr herr* frau by von par`,
  /** Makes a proper name of a word beside it. */
  institution: `club klub клуб* society circle kreis cercle magazin* journal* review revue revista zeitschrift zeitung* журнал* tijdschrift bulletin
    street strasse str road rue avenue calle straat улиц* ул verlag press editions university hotel meeting treffen festival`,
  tourney: `tourney* tournament* turnier* thematurnier* tournoi* concours конкурс* турнир* torneo* concurso* toernooi* wedstrijd* memorial* мемориал* jubilee jubil*
    юбиле* award* preisbericht* jugement cup pokal coupe кубок copa championship section abteilung tt jt mt wcct wccc`,
  award: `prize preis prix mention commend* lob hm erwahnung recommande приз отзыв premio mencion recomendado prijs vermelding`,
  original: `original urdruck inedit оригинал публикуется inedito origineel oorspronkelijk`,
  dedication: `dedicat* ded in-memory in-memoriam gewidmet dedie* посвящ* памяти dedicad* opgedragen`,
  numbering: `problem entry no nr number issue aufgabe nummer heft probleme numero problema probleem задача inzending original ticket diagram`,
  entries: `problems entries originals compositions aufgaben probleme urdrucke problemes inedits задачи задачах задач problemas problemen inzendingen`,
  all: `both all each every beide* alle* jede* les-deux tous toutes chaque обе обеих оба все всех ambos ambas todos todas elk*`,
  twin: `second-part two-parts second-position zweite-stellung deuxieme-position twin twins twinning zwilling* mehrling* jumeau* близнец* gemelo* tweeling* zeroposition* zero-position nullstellung nulstelling зеропозици*`,
  duplex: `duplex дуплекс*`,
  starts: `to-play to-move starts begins moves-first plays-first beginnt am-zug fangt-an commencent au-trait ont-le-trait начинают empiezan comienzan begint aan-zet`,
  demand: `stipulation forderung enonce задание enunciado estipulacion opgave eis`,
  help: `helpmate* helpstalemate* hilfsmatt* hilfspatt* mat-aide кооперативн* коопмат* mate-ayudado mate-de-ayuda helpmat helpmats`,
  self: `selfmate* selbstmatt* mat-inverse обратныи-мат mate-inverso zelfmat*`,
  stalemate: `stalemate helpstalemate* patt hilfspatt* pat пат ahogado`,
  series: `series serial seriesmover* serieshelp* series-mover serienzug* de-serie серии*`,
  program: `popeye winchloe jacobi fairymate gustav alybadix natch computer* rechner* ordinateur компьютер* ordenador computadora`,
} as const;

export type Sense = keyof typeof SENSES;

const NONE: ReadonlySet<Sense> = new Set();
const SHORTEST_STEM = 3;
const LONGEST_STEM = 18;

let index: Map<string, Sense[]> | undefined;

function indexed(): Map<string, Sense[]> {
  const words = new Map<string, Sense[]>();
  for (const [sense, list] of Object.entries(SENSES) as [Sense, string][]) {
    for (const word of list.split(/\s+/)) {
      const key = word.split('-').map(keyOf).join(' ') + (word.endsWith('*') ? '*' : '');
      words.set(key, [...(words.get(key) ?? []), sense]);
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
  let phrase = key;
  for (const next of following) {
    phrase += ` ${next}`;
    senses.push(...(index.get(phrase) ?? []));
  }
  return senses.length > 0 ? new Set(senses) : NONE;
}
