// Lines of letters to a tourney's controller, model-written. They speak of a problem with white Kf7 Rd2 Pa3, black Kh7 Pa4.

export const MEN = 'White: Kf7 Rd2 Pa3\nBlack: Kh7 Pa4\n';
export const PLAY = '1.Kh8 Rh2#\n';

const lines = (text) => text.trim().split(/\s*\n\s*/);

/** None of these changes the problem. */
export const IDLE = {
  greetings: lines(`
    Dear Mr Breton,
    Please find my original below.
    Sorry, I forgot to send it last week.
    Please add my middle name.
    I met the conditions of the tourney, I hope.
    See you in Andernach!
    Sehr geehrter Herr Bauer,
    Ich weiß nicht, ob es einen Vorgänger gibt.
    Voici un inédit pour votre concours.
    Посылаю задачу на ваш конкурс.
    Le envío un problema para el torneo.
    Hierbij mijn inzending voor de wedstrijd.`),
  'names and sources': lines(`
    A. Einstein
    Alice Rose
    Alice Breton
    Leo Knight
    Fernand Calvet
    Andernach 1993
    Rex Multiplex 14/1985, Commendation
    Fairy Chess Review 1950
    2. Preis, Madrasi-Thematurnier 1990
    Dedicated to the Grasshopper Club
    12 Castle Street, Glasgow G1 2AB
    www.example.org/circe/h3
    Problem #3`),
  'labelled comments': lines(`
    Comment: with a pawn on h2 it would need Isardam.
    Theme: a Circe flavour
    Kommentar: Mit Madrasi geht es nicht.
    Commentaire : sans la sauterelle.
    Source: Circe`),
  'thematic prose': lines(`
    Pa4 only blocks the pawn.
    C+ WinChloe 3.60
    Chameleon echo is out of reach here.
    Without Pa4 there would be a cook.
    I added Pa3 to stop a dual.
    I removed the pawn on b7 from the first version.
    The black king walks to h8.
    The white pawn never moves.
    Black must avoid checking White.
    No twin was needed, and there are no fairy pieces.
    Der Ba4 verhindert eine Nebenlösung.
    Die weiße Batterie fehlt leider.
    Le roi noir va en h8.
    Пешка a4 устраняет побочное решение.
    El peón a4 evita una demolición.
    De zwarte koning loopt naar h8.`),
};

/** Each of these does. */
export const CHANGING = {
  'a condition': lines(`
    Isardam applies.
    It's Andernach chess, of course.
    Played with Bolero
    The condition is Zombie Tango.
    Zombie chess
    Original 2026, Köko
    Es gilt Längstzüger.
    Avec la condition Circé martien.
    Задача с мадраси.
    La condición es Anticirce.
    De voorwaarde is Take & Make.`),
  'a rule in words': lines(`
    Black must make his longest move.
    Pieces of the same kind paralyse each other.
    Units may only capture when they are guarded.
    Castling is not allowed.
    Schwarze Steine dürfen nicht schlagen.
    Les Noirs doivent jouer le coup le plus long.
    Чёрные обязаны брать.
    Las negras deben capturar siempre.
    Zwart moet slaan als het kan.`),
  'a fairy man': lines(`
    The piece on d2 is a lion.
    d2 is a Leo
    Pa4 is neutral.
    Rd2 is royal.
    Der Turm ist ein Turmhüpfer.
    La tour est une locuste.
    Ладья d2 — верблюд.
    La torre es un camello.
    De toren is een kameel.`),
  'another man': lines(`
    +bPb7
    Black bishop b7
    There is also a white knight on c1.
    A black pawn on b7 stops the cook.
    Please remove Pa4.
    The white king is on f8, not f7.
    Rd2→d3
    The pawn a4 is white.
    The rook should be a queen.
    Es fehlt sLb7.
    Der Turm d2 gehört nach d3.
    J'ai oublié un fou noir en b7.
    Уберите пешку a4.
    Falta un caballo negro en b7.
    De witte toren moet op d3 staan.
    For a4 read b4.
    Rotate the board 90°.`),
  'a twin': lines(`
    There is a twin with the rook on d3.
    (d) without Pa4
    Es gibt noch einen Zwilling.
    Also duplex.`),
  'another stipulation': lines(`
    Actually it is h#3.
    It should be a selfmate.
    Die Forderung lautet h=1.
    The problem is now in three moves.
    White begins.`),
};
