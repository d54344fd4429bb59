export const LANGUAGES = ['english', 'german', 'french'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Popeye's symbols for pieces in the three languages, or one that serves them all. */
export const PIECES = `
  15 16 24 25 35 36 37 AH/AH/AS AL AM AN AO AR/ER/AR B/L/F B1 B2 B3 BE/LA/AF BH/LH/SF BI BK/RS/CR BL/LL/FL BM/LC/EF
  BN/NR/NR BO BP/BB/PB BR/LJ/FC BS BT/PF/BT BU BW/LS/MF C/KL/CA CA/CA/CH CG/KG/SA CH/CH/SC CP/CB/PC CR/CR/CN CT CY DA
  DB/DL/DF DG/DG/DS DK/DT/DT DO/DE/DN DR DS/DS/CD DU/DU/PI EA/AD/AI EE/AE/AE EH/RD/EH EK/EK/RE EM/KN/IM EN/AQ/AQ
  EQ/EQ/EA ET/ET/EL F/F/A FA FE FR/FR/FS G/G/S G2/G2/S2 G3/G3/S3 GE/GU/SM GF/GB/SU GH/GH/SG GI GL GN/GN/G GR/GR/GN
  GT/PN/GT GY HA HC/HK/HC K/K/R KA KH/KH/SR KL/LK/KL KO KP/SH/SV L/H/L LB/HL/LF LE LH/BH/SE LI LN/HN/LN LO LR/HT/LT
  LS/LR/LR M/EL/E MA MG MH/MC/BM ML MM MO MP/MB/PM MS/MS/CM N NA ND/ND/NE NE/NE/EQ NH/NH/SN NL NO O OA OH/OH/OS OK OR
  P/B/P PA PO PP/RB/PV PR Q/D/D QE/QE/QA QF QN QQ/OD/QQ R/T/T RA RB/RL/FR RE/TA/AT RF/WF/CC RH/TH/ST RK/RP/CL
  RL/TL/TL RM/TC/ET RN/RN/RL RO RP/RH/RS RR/TJ/TC RT/HE/LA RW/TS/MT S/S/C S1/S1/N1 S2/S2/N2 S3/S3/N3 S4/S4/N4
  SA/SA/SL SC/SR/SS SE/SE/DG SH/SC/BA SI SK SO SP/SB/SP SQ/EI/EC SS/SS/CS ST/ST/EP SW/SP/M TH/UH/SB TR UU VA WA/WA/V
  WE/WE/VI WR/WR/VS Z ZE ZH/ZH/SZ ZR/ZR/ZN`;

let spellings: Map<string, string[]> | undefined;

/** The letter of a piece in a language. */
export function letterOf(symbol: string, language: Language): string {
  if (language === 'english') return symbol;
  spellings ??= new Map(PIECES.split(/\s+/).map((entry) => [entry.split('/')[0], entry.split('/')]));
  // A hunter has the letters of both its pieces.
  return symbol.replace(/[^/]+/g, (part) => spellings?.get(part)?.[LANGUAGES.indexOf(language)] ?? part);
}

/** The orthodox pieces, in the order of the letters below. */
const ORTHODOX = ['K', 'Q', 'R', 'B', 'S', 'P'];

/**
 * The letters of the languages that Popeye lacks, which are read and never written. A slash parts the ways to write one.
 * Russian has the Latin look-alikes too, as typists mix the two keyboards.
 */
const OTHER_LETTERS = {
  spanish: 'R D T A C P',
  dutch: 'K D T L P pi/O',
  russian: 'Кр/Kp/Кp/Kр/КР Ф Л С/C К/K п/П',
  ukrainian: 'Кр/Kp/Кp/Kр/КР Ф Т/T С/C К/K п/П',
  portuguese: 'R D T B C P',
  romanian: 'R D T N C P',
  polish: 'K H W G S P',
  czech: 'K D V S J P',
  hungarian: 'K V B F H gy',
  finnish: 'K D T L R S',
};

/** A language whose piece letters are read. Italian has the letters of Spanish. */
export type Alphabet = Language | keyof typeof OTHER_LETTERS;
export const ALPHABETS = [...LANGUAGES, ...Object.keys(OTHER_LETTERS)] as readonly Alphabet[];

const isLanguage = (alphabet: Alphabet): alphabet is Language => !(alphabet in OTHER_LETTERS);

/** The ways to write a piece. Where Popeye lacks the language, a fairy piece keeps its English symbol. */
export function lettersOf(symbol: string, alphabet: Alphabet): string[] {
  if (isLanguage(alphabet)) return [letterOf(symbol, alphabet)];
  return OTHER_LETTERS[alphabet].split(' ')[ORTHODOX.indexOf(symbol)]?.split('/') ?? [symbol];
}

/** The symbol of the orthodox piece that is written just so: `S` for the Dutch `P`. */
export const orthodoxPiece = (letters: string, alphabet: Alphabet): string | undefined =>
  ORTHODOX.find((symbol) => lettersOf(symbol, alphabet).includes(letters));

const LOOK_ALIKES: Record<string, string> = { а: 'a', с: 'c', е: 'e', é: 'e', è: 'e', ç: 'c', х: 'x' };
/** Before a rank, or as the file that a man leaves: the `с` of `с:d4` and of `Лсd1`. */
const LOOK_ALIKE = /[асеéèçх](?=[1-8]|[1-8]?[-:x×х*]?[a-hасеéèç][1-8])/g;

/** A text of the same length, with Latin files for `Ré3`, `Rç8` and the Cyrillic а, с and е, and x for the Cyrillic х. */
export const withLatinFiles = (text: string): string => text.replace(LOOK_ALIKE, (letter) => LOOK_ALIKES[letter]);
