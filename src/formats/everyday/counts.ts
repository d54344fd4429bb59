/** From one to ten, in English, German, French, Russian, Spanish, Dutch and Italian. */
const NUMBER_WORDS = [
  'one|eine[mr]?|une?|один|одно|una|[eé][eé]n',
  'two|zwei|deux|два|dos|twee|due',
  'three|drei|trois|три|tres|drie|tre',
  'four|vier|quatre|четыре|cuatro|quattro',
  'five|f(?:ü|ue)nf|cinq|пять|cinco|vijf|cinque',
  'six|sechs|шесть|seis|zes',
  'seven|sieben|sept|семь|siete|zeven',
  'eight|acht|huit|восемь|ocho',
  'nine|neun|neuf|девять|nueve|negen',
  'ten|zehn|dix|десять|diez|tien',
];

/** Matches a number in digits or in a word. */
export const NUMBER = `(?:\\d{1,9}|${NUMBER_WORDS.join('|')})`;

export const digitsOf = (number: string): string =>
  /^\d/.test(number)
    ? number
    : String(NUMBER_WORDS.findIndex((words) => new RegExp(`^(?:${words})$`, 'i').test(number)) + 1);

/** Matches the word for one solution or several. */
export const SOLUTION_WORD =
  'soluci[oó]n(?:es)?|solutions?|l(?:ö|oe)sung(?:en)?|решени[еяй]|oplossing(?:en)?|soluzion[ei]';

/** Matches a number of solutions, in its group. */
export const NUMBER_OF_SOLUTIONS = `(${NUMBER})\\s*(?:${SOLUTION_WORD}|(?:sols?|solns?|l[öo]s|lsg|opl)\\b\\.?|реш\\.|ways?\\b)`;

/** Matches a number of solutions, in its first group, or their branching, in its second. */
export const COUNT = `(?:${NUMBER_OF_SOLUTIONS}|(\\d+(?:(?:[.;]\\d+)+\\s?(?:\\.{2,}|…)|(?:[.;]\\d+){2,}\\.?|\\.1\\b)))`;

export const countOf = (number: string | undefined, branching: string): string =>
  number
    ? digitsOf(number)
    : branching
        .replaceAll(';', '.')
        .replace(/(?<=\d)\.$/, '')
        .replace(/\s?(\.{2,}|…)$/, '...');
