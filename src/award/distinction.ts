import type { Language } from '../notation/letters.js';

const KINDS = {
  prize: String.raw`prizes?|preise?|prix|pr\.`,
  mention: String.raw`hon(?:ou?rable|\.)? ?ment?(?:ions?|\.)|h\.? ?ms?\b\.?|ehrende erw(?:[äa]e?hnung(?:en)?|\.)|e\.? ?e\b\.?|mentions?(?: d['’]honneur)?|m\.? ?h\b\.?`,
  commendation: String.raw`commendations?|commended|comm?\b\.?|lobe?|recommand[eé]e?s?`,
  place: String.raw`places?|platz|pl[äa]tze|pl\.`,
};

/** `2nd Prize`, `Special Commendation for a miniature`. */
export interface Distinction {
  readonly kind: keyof typeof KINDS;
  /** None, one, or the first and the last of those that are shared. */
  readonly ranks: readonly number[];
  readonly special: boolean;
  readonly exAequo: boolean;
  /** The judge's own further words. */
  readonly addition?: string;
}

const ORDINAL_WORDS = [
  'first|erste[rs]?|premi[eè]re?',
  'second(?:e)?|zweite[rs]?|deuxi[eè]me',
  'third|dritte[rs]?|troisi[eè]me',
  'fourth|vierte[rs]?|quatri[eè]me',
  'fifth|fünfte[rs]?|cinqui[eè]me',
  'sixth|sechste[rs]?|sixi[eè]me',
];
const ORDINAL = String.raw`(?:\d{1,3} ?(?:st|nd|rd|th|[eè]?re|er|[eè]me|e|°|\.)?|${ORDINAL_WORDS.join('|')})`;
const SPECIAL = String.raw`sp[eé]cial(?:e?s?)|sp(?:ec)?\.|spezi(?:al|elle[rs]?)|sonder`;
const EX_AEQUO = String.raw`\(?(?:ex[ -]?(?:ae|æ)quo|e\. ?a\.|equal|geteilt)\)?`;
const DISTINCTION = new RegExp(
  `^(?:(${ORDINAL})(?: ?(?:-|/|to|bis|à) ?(${ORDINAL}))? ?)?(?:(${SPECIAL})[ -]?)?` +
    `(?:(${Object.values(KINDS).join(')|(')}))(?!\\p{L})(?: (${SPECIAL})(?: d['’]honneur)?(?!\\p{L}))?(?:,? (${EX_AEQUO}))?`,
  'iu',
);

export const opensWithOrdinal = (text: string): boolean => new RegExp(`^${ORDINAL} \\p{L}`, 'iu').test(text);

const rankOf = (ordinal: string): number =>
  Number.parseInt(ordinal, 10) ||
  ORDINAL_WORDS.findIndex((words) => new RegExp(`^(?:${words})$`, 'i').test(ordinal)) + 1;

/** The distinction that opens a text, in English, German or French, and what follows it. */
export function distinctionAt(text: string): { readonly distinction: Distinction; readonly rest: string } | undefined {
  const parts = DISTINCTION.exec(text);
  if (!parts) return undefined;
  const [whole, first, last, before, ...more] = parts;
  const kinds = Object.keys(KINDS) as Distinction['kind'][];
  const [after, exAequo] = more.slice(kinds.length);
  return {
    distinction: {
      kind: kinds[more.findIndex(Boolean)],
      ranks: [first, last].filter(Boolean).map(rankOf),
      special: Boolean(before ?? after),
      exAequo: Boolean(exAequo),
    },
    rest: text.slice(whole.length),
  };
}

interface Wording {
  readonly names: Record<Distinction['kind'], [usual: string, special: string]>;
  readonly ordinal: (rank: number, kind: Distinction['kind']) => string;
}

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const WORDINGS: Record<Language, Wording> = {
  english: {
    names: {
      prize: ['Prize', 'Special Prize'],
      mention: ['Honourable Mention', 'Special Honourable Mention'],
      commendation: ['Commendation', 'Special Commendation'],
      place: ['Place', 'Special Place'],
    },
    ordinal: (rank) => rank + (ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'),
  },
  german: {
    names: {
      prize: ['Preis', 'Spezialpreis'],
      mention: ['Ehrende Erwähnung', 'Spezielle Ehrende Erwähnung'],
      commendation: ['Lob', 'Spezielles Lob'],
      place: ['Platz', 'Sonderplatz'],
    },
    ordinal: (rank) => `${rank}.`,
  },
  french: {
    names: {
      prize: ['Prix', 'Prix spécial'],
      mention: ['Mention d’honneur', 'Mention d’honneur spéciale'],
      commendation: ['Recommandé', 'Recommandé spécial'],
      place: ['Place', 'Place spéciale'],
    },
    ordinal: (rank, kind) => (rank > 1 ? `${rank}e` : kind === 'mention' || kind === 'place' ? '1re' : '1er'),
  },
};

export function distinctionText({ kind, ranks, special, exAequo, addition }: Distinction, language: Language): string {
  const { names, ordinal } = WORDINGS[language];
  const rank = ranks.map((one) => ordinal(one, kind)).join('-');
  return [rank, names[kind][Number(special)], exAequo && 'ex aequo', addition].filter(Boolean).join(' ');
}
