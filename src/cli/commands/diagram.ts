import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { Argv } from 'yargs';
import { LANGUAGES } from '../../notation/letters.js';
import { InputError } from '../../problem/error.js';
import type { Problem } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/condition.js';
import { loadCatalogue } from '../../run/plugins.js';
import { readEntries } from '../input.js';
import { single, withInput } from '../options.js';
import { complain } from '../output.js';
import { saveText } from '../text-file.js';
import { writeText } from '../write-text.js';

function builder(yargs: Argv) {
  return withInput(yargs).options({
    to: {
      choices: ['svg', 'latex'] as const,
      describe: 'What to write (default: svg, or latex if --out ends in .tex)',
    },
    out: { ...single('A file, or for SVG a folder with a file for each problem', String), alias: 'o' },
    force: { type: 'boolean', describe: 'Overwrite files that exist' },
    anonymous: { type: 'boolean', describe: 'Leave out composer, title, source and award' },
    theme: { choices: ['light', 'dark', 'print'] as const, describe: 'The colours of SVG (default: light)' },
    language: { choices: LANGUAGES, describe: 'Of the captions (default: english)' },
    coordinates: { type: 'boolean', describe: 'Name the files and ranks in SVG' },
    fragment: { type: 'boolean', describe: 'Write only the diagram environments, not a whole LaTeX document' },
  });
}

type Arguments = Awaited<ReturnType<typeof builder>['argv']>;

/** By path; standard output has none. */
type Files = [path: string | undefined, text: string][];

async function latexFiles(problems: readonly Problem[], catalogue: Catalogue, args: Arguments): Promise<Files> {
  const { diagramLatex, latexDocument } = await import('../../diagram/latex.js');
  const diagrams = problems.map((problem) => diagramLatex(problem, catalogue, { language: args.language }));
  return [[args.out, args.fragment ? diagrams.join('\n') : latexDocument(diagrams)]];
}

async function svgFiles(problems: readonly Problem[], catalogue: Catalogue, args: Arguments): Promise<Files> {
  const { diagramSvg } = await import('../../diagram/svg.js');
  const { out, theme, coordinates, language } = args;
  const texts = problems.map((problem) => `${diagramSvg(problem, { catalogue, theme, coordinates, language })}\n`);
  if (out !== undefined && extname(out).toLowerCase() !== '.svg') {
    const isFolder = statSync(out, { throwIfNoEntry: false })?.isDirectory() ?? extname(out) === '';
    if (!isFolder) throw new InputError(`${out}: --out takes a folder, or a file that ends in .svg or .tex`);
    return texts.map((text, index) => [join(out, `${String(index + 1).padStart(3, '0')}.svg`), text]);
  }
  if (texts.length > 1) throw new InputError(`an SVG file holds one diagram: for ${texts.length}, give --out a folder`);
  return [[out, texts[0]]];
}

async function draw(args: Arguments): Promise<void> {
  const catalogue = await loadCatalogue(args.plugin);
  const problems: Problem[] = [];
  for await (const { problem, errors } of readEntries(args, catalogue)) {
    if (errors) errors.forEach(complain);
    else problems.push(args.anonymous ? { ...problem, credit: {} } : problem);
  }
  if (problems.length === 0) return;
  const isLatex = args.to ? args.to === 'latex' : /\.tex$/i.test(args.out ?? '');
  const files = await (isLatex ? latexFiles : svgFiles)(problems, catalogue, args);
  const [taken] = files.find(([path]) => path && !args.force && existsSync(path)) ?? [];
  if (taken) throw new InputError(`${taken}: the file exists; --force replaces it`);
  for (const [path, text] of files) {
    if (path === undefined) return writeText(text);
    mkdirSync(dirname(path), { recursive: true });
    saveText(path, text, args.force);
  }
}

export const diagram = (yargs: Argv) =>
  yargs.command('diagram [paths..]', 'Draw problems as SVG or LaTeX', builder, draw);
