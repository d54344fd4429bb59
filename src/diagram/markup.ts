/** HTML or SVG that is safe to write as it is. */
export class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type MarkupChild = Markup | string | number | false | undefined | readonly MarkupChild[];

/** XML has no way to write control characters or half a surrogate pair. */
const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function render(content: MarkupChild): string {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return String(content)
    .replace(UNWRITABLE, '\ufffd')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template in which every value that is not itself markup stays text. */
export function markup(parts: TemplateStringsArray, ...values: MarkupChild[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}

/** A page that needs no other file, and may load none. `style` is trusted. */
export function htmlPage(head: { title: string; style: string; language: string }, body: MarkupChild): string {
  return markup`<!doctype html>
<html lang="${head.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${head.title}</title>
<style>${new Markup(head.style)}</style>
</head>
<body>
${body}
</body>
</html>
`.toString();
}
