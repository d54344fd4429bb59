import { SOLUTION_WORD } from '../everyday/counts.js';

/** The labels of a typed entry. A `comment` changes nothing, but a `note` or a `subject` may. */
const LABELS = {
  author: 'authors?|composers?|name|autor(?:en|es)?|verfasser|auteurs?|by|авторы?|componist|autore',
  source: 'source|origin|quelle|источник|fuente|bron|fonte',
  title: 'title|titel|titre|motto|devise|название|девиз|título|lema',
  award: 'award|distinction|auszeichnung|отличие|distinción|onderscheiding',
  demand:
    'stip(?:ulation)?|forderung|[eé]nonc[eé]|задание|enunciado|enunciato|estipulación|opgave|eis|' +
    '(?:fairy )?conditions?(?: féeriques?)?|(?:märchen)?bedingung(?:en)?|услови[ея]|condici[oó]n(?:es)?|condizion[ei]|voorwaarden?|conditie|' +
    'fairy(?: elements?)?|märchen(?:elemente|art)|(?:fairy )?pieces?|märchen(?:steine?|figur(?:en)?)|pièces(?: féeriques)?|legende?|légende|count',
  count: `(?:number of|no\\. of|anzahl der|nombre de|число|número de|aantal) (?:${SOLUTION_WORD})`,
  options: 'options?',
  twin: 'twins?|zwillinge?|jumeaux?|близнецы?|gemelos?|gemell[oi]|tweeling(?:en)?',
  comment:
    "(?:(?:author|composer|judge)(?:['’]s)? )?(?:comments?|remarks?)|keywords?|themes?|contents?|dedication|kommentare?|bemerkung(?:en)?|" +
    'them(?:a|en|atik)|inhalt|widmung|commentaires?|remarques?|thèmes?|dédicace|комментари[йи]|темы?а?|содержание|посвящение|' +
    'comentarios?|temas?|dedicatoria|opmerking(?:en)?|commentaar|toelichting|comment[oi]',
  header:
    'address|from|to|cc|sent|date|e-?mail|phone|tel\\.?|adresse|anschrift|von|an|datum|gesendet|de|à|envoyé|от|кому|дата|адрес|' +
    'para|fecha|dirección|van|aan|adres|verzonden|reply-to|message-id|mime-version|content-[a-z-]+',
  subject: 'subject|betreff|objet|asunto|oggetto|onderwerp',
  note: 'tested(?: by| with)?|notes?|hinweis|anmerkung|nota|примечание|definitions?|définitions?|definitionen',
};

export type Label = keyof typeof LABELS;

// These patterns are slow to compile under the flag i, so they are matched against lower case.
const LABEL = new RegExp(`^\\s*(?:(${Object.values(LABELS).join(')|(')}))\\s?:`);

/** The label that opens a line, and the text after it. */
export function labelOf(line: string): { readonly label: Label; readonly text: string } | undefined {
  const parts = line.includes(':') ? LABEL.exec(line.toLowerCase()) : null;
  if (!parts) return undefined;
  return { label: Object.keys(LABELS)[parts.slice(1).findIndex(Boolean)] as Label, text: line.slice(parts[0].length) };
}

/** What is written on a form where there is nothing to give. */
export const isLeftBlank = (text: string): boolean =>
  /^\s*(?:-+|none|no|nil|n\/a|keine?|nein|aucune?|non|нет|ningun[oa]|geen|nessun[oa])\.?\s*$/iu.test(text);

const FAREWELL = new RegExp(
  String.raw`^\s*(?:(?:with )?(?:best|kind|warm|many|all the) (?:regards|wishes|thanks|best)|best,?$|regards|yours|sincerely|cheers|thanks?\b|` +
    String.raw`greetings|sent from|(?:\p{L}+e|mit \p{L}+) gr[uü]|gr[uü](?:ß|ss)|mfg|vielen dank|danke|(?:bien |très )?(?:cordial|amical|sincère)ement|` +
    `amitiés|bien à (?:vous|toi)|(?:meilleures )?salutations|merci(?! de)|с уважением|с наилучшими|всего (?:доброго|хорошего)|спасибо|` +
    `(?:un )?(?:cordial )?saludos?|atentamente|un abrazo|(?:muchas )?gracias|(?:met )?(?:vriendelijke |hartelijke )?groet|hoogachtend|bedankt|` +
    `(?:cordiali |distinti )?saluti|grazie)`,
  'u',
);

export const isFarewell = (line: string): boolean => FAREWELL.test(line.toLowerCase());

export const isPostscript = (line: string): boolean =>
  /^\s*(?:P\.? ?)?(?:P\.? ?S|P\.? ?D|N\.? ?B|З\.? ?Ы)(?!\p{L})/iu.test(line);
