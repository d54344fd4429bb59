import { matchAt, sticky, WORD_END } from './written-move.js';

/**
 * The words that shape a solution, in English, German, French, Spanish, Italian, Dutch and Russian. The first that
 * fits counts. A word that is missing here is prose, so a gap can cost a verdict and cannot make a wrong one.
 */
const KEYWORDS = {
  threat: `threat(?:s|ens|ening)?|thr?|droh(?:t|ung|end)|dr|menaces?|menaçant|amenazan?(?:do)?|minaccia|dreig(?:t|ing)|
    угроз(?:а|ой)|угр|грозит|Δ|∆`,
  but: `but|(?:fails|failing) (?:to|on)|(?:is )?(?:refuted|defeated) by|aber|doch|scheitert an|mais|réfuté par|pero|ma|maar|
    faalt op|но`,
  or: 'or|oder|ou|o|oppure|или',
  try: `try|tries|versuche?|verführung(?:en)?|probespiele?|essais?|ensayos?|tentativ[oi]|verleiding(?:en)?|
    ложны[йе] следы?|попытк[аи]`,
  set: `set(?: ?play)?|satz(?:spiel)?|jeu apparent|ja|juego aparente|gioco apparente|schijnspel|иллюзорная игра`,
  solution: `solutions?|sol|key|intention|intended|(?:actual|real) play|spiel|l(?:ö|oe)sung(?:en)?|schlüssel|cl[ée]f?|jeu réel|duplex|soluci[oó]n(?:es)?|
    clave|soluzion[ei]|oplossing(?:en)?|sleutel(?:zet)?|решени[ея]`,
  cook: `cook(?:s|ed)?(?![ -](?:stop|free|avoid))|nl|nebenl(?:ö|oe)s(?:ung(?:en)?|ig)|démoli(?:tions?)?|demolici[oó]n|demolido|
    demolizione|nevenoplossing(?:en)?|побочн(?:ое|ые) решени[ея]|побочка`,
  dual: 'dual(?:s|es?|en)?(?![ -](?:stop|free|avoid))|дуал[ьи]',
  zugzwang: 'zugzwang|zzw?|zugzw|waiting|tempo|block|blocus|bloqueo|blocco|zetdwang|tempodwang|цугцванг',
  /** They deny the line or the fault that they speak of, or put it in the past or in doubt. */
  negation: `not?|never|neither|nor|without|cannot|[a-z]+n['’]t|fail(?:s|ed)?|instead|wrong|illegal|unintended|avoid(?:s|ed|ing)?|
    prevent(?:s|ed|ing)?|stops|nicht|kein(?:e[nr]?)?|ohne|statt|scheitert|falsch|ver(?:hindert|meidet)|ne|non|pas|sans|échoue|
    évite|sin|ni|falla|senza|não|niet|geen|zonder|faalt|не|нет|нельзя|без|nie|nem|ei|inte|ikke|nu|
    was|were|would|could|might|war|wäre|würde|était|serait|sería|был[ао]?|бы`,
  /** They describe a line, and say nothing on whether it is meant. */
  theme: `(?:cook|dual)[ -]?(?:stopper|avoidance|free)|anti-?dual|(?:model|ideal|mirror|pin|echo|stale)[ -]?mates?|models?|mates?|
    echo(?:es)?|switchback|pins?|thematic|main|variations?|play|diagram(?:me?)?|zeroposition|nullstellung|twin|(?:muster|ideal)?matts?|zwilling|varianten?|
    mats?|modèles?|jumeau|variantes|gemelo|tweeling|мат|правильный|варианты|близнец|x|z|\\d+(?:st|nd|rd|th)?(?![-+#=]|[.:]\\d)`,
  /** They join the parts of a line, or count the solutions. */
  link: 'etc|usw|then|for|and|first|second|third|und|dann|et|puis|y|en|и|т\\.д',
  /** They may stand in a heading, and elsewhere belong to a sentence. */
  filler: 'if|after|by|with|the|an?|is|are|mit|nach|die|der|ist|si|avec|après|la|le|est|con|met|с',
};

export type Keyword = keyof typeof KEYWORDS;

let patterns: (readonly [Keyword, RegExp])[] | undefined;

/** The keyword that stands at an index, and its length. */
export function keywordAt(text: string, at: number): [length: number, keyword: Keyword] | undefined {
  patterns ??= Object.entries(KEYWORDS).map(
    ([name, words]) => [name as Keyword, sticky(`(?:${words.replace(/\n */g, '')})${WORD_END}`)] as const,
  );
  for (const [name, pattern] of patterns) {
    const word = matchAt(pattern, text, at);
    if (word) return [word[0].length, name];
  }
  return undefined;
}
