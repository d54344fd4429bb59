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
    My twin sister found the idea.
    As a rule I answer within a week.
    Please put my name under the diagram.
    Can you check it, please?
    This e-mail is confidential and subject to our terms and conditions.
    Tested: yes
    Gentile direttore, ecco il mio problema.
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
    White moves twice with the rook.
    Der Bauer ist ein Nachtwächter.
    Pa4 only blocks the pawn.
    C+ WinChloe 3.60
    Chameleon echo is out of reach here.
    Without Pa4 there would be a cook.
    I added Pa3 to stop a dual.
    I removed the pawn on b7 from the first version.
    The black king walks to h8.
    The black king goes to h8.
    The king cannot go to g6.
    Pa3 is not needed in the solution.
    All white pieces take part in the mate.
    Each side moves once in the solution.
    Mate on the edge of the board.
    There is no set play.
    A white piece is captured.
    Pawns play no part.
    Der Ba4 ist ein Notbehelf.
    The attached file is missing its diagram.
    Leider spielt der Bauer nicht mit.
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
    Scacchi progressivi
    Isardan
    M a d r a s i
    Entry for the Isardam section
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
    A pinned piece cannot give check.
    Nobody may capture before the mate.
    A mate counts only if the mating unit is guarded.
    Pawns promote on the fifth rank.
    No piece may land on c4.
    Checks are ignored.
    Each side makes two moves in a row.
    Black moves twice, White once.
    Schwarz zieht zweimal hintereinander.
    There is no check in this game.
    Each vacated square is blocked for ever.
    Vacated squares become holes.
    Men must cross a grid line.
    Il Nero deve sempre catturare.
    Schwarze Steine dürfen nicht schlagen.
    Les Noirs doivent jouer le coup le plus long.
    Чёрные обязаны брать.
    Las negras deben capturar siempre.
    Zwart moet slaan als het kan.`),
  'a fairy man': lines(`
    The man on d2 hops
    Die Figur auf d2 springt
    Die Dame ist eine Sissa.
    The piece on d2 is a lion.
    d2 is a Leo
    The rook is a Wyvern.
    Wyvern d2
    Der Turm ist ein Giraffenreiter.
    Rd2 is upside down.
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
    II) Rd2-d3
    The pawn a4 is white.
    The rook should be a queen.
    Es fehlt sLb7.
    Der Turm d2 gehört nach d3.
    J'ai oublié un fou noir en b7.
    Уберите пешку a4.
    Falta un caballo negro en b7.
    De witte toren moet op d3 staan.
    For a4 read b4.
    Pa4 is not needed.
    Der Ba4 ist unnötig.
    The dual is cured by a pawn on b7.
    Manca un pedone nero in b7.`),
  'another board': lines(`
    Rotate the board 90°.
    The first and the last rank are joined.
    Linker und rechter Rand sind verbunden.
    The board has only six files.
    Доска 9x9`),
  'a twin': lines(`
    There is a twin with the rook on d3.
    (d) without Pa4
    Es gibt noch einen Zwilling.
    Position zéro
    Both sides solve it.
    Also duplex.`),
  'another stipulation': lines(`
    Also works with White to start, of course, and I claim that too.
    Make that two and a half moves.
    Make it one and a half moves.
    Actually it is h#3.
    It should be a selfmate.
    Die Forderung lautet h=1.
    The problem is now in three moves.
    The aim is stalemate.
    The goal is to capture, not to mate.
    With set play.
    I mean h#1*
    White moves first.
    Trait aux Blancs.
    White begins.`),
};
