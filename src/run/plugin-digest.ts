import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { digestOf } from './identity.js';

const RELATIVE_PATH = /(?<=['"])\.\.?\/[^'"\n]+/g;
const IMPORTED = /\b(?:from|import|require)\s{0,9}\(?\s{0,9}['"`]([^'"`\n]{1,999})['"`]/g;
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;
const DEPENDENCIES = ['dependencies', 'optionalDependencies', 'peerDependencies'];

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
const textOf = (path: string): string => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

/** The texts of a file and of those that it leads to. */
function textsFrom(file: string, leadsTo: (path: string, text: string) => string[]): string[] {
  const paths = new Set([resolve(file)]);
  const texts: string[] = [];
  for (const path of paths) {
    const text = textOf(path);
    for (const other of leadsTo(path, text)) paths.add(other);
    texts.push(text);
  }
  return texts;
}

const namedFiles = (path: string, text: string): string[] =>
  (text.match(RELATIVE_PATH) ?? []).map((name) => resolve(dirname(path), name)).filter(isFile);

/** Also what is named without its extension, by a URL, or by an alias. */
function importedFile(from: string, specifier: string): string[] {
  try {
    return [specifier.startsWith('file:') ? fileURLToPath(specifier) : createRequire(from).resolve(specifier)].filter(
      isFile,
    );
  } catch {
    // A package that offers nothing to `require` is still found by its folder.
    return [];
  }
}

/** A new release of fairymate itself keeps a checkpoint, or says why not. */
function packageFolder(from: string, specifier: string): string[] {
  const [name] = PACKAGE_NAME.exec(specifier) ?? [];
  if (!name || name === 'fairymate') return [];
  const folders = (createRequire(from).resolve.paths(name) ?? []).map((modules) => join(modules, name));
  return folders.filter((folder) => existsSync(folder)).slice(0, 1);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)))
    .filter(isFile);
}

/** A digest of a plug-in, of the files that it imports or names, and of every package that it needs, whole. */
export function pluginDigest(file: string): string {
  const packages = new Set<string>();
  const need = (from: string, specifier: string) =>
    packageFolder(from, specifier).map((folder) => packages.add(realpathSync(folder))).length > 0;
  const texts = textsFrom(realpathSync(file), (path, text) => {
    const specifiers = [...text.matchAll(IMPORTED)].map(([, specifier]) => specifier);
    const others = specifiers.filter((specifier) => !/^fairymate(\/|$)/.test(specifier) && !need(path, specifier));
    return [...namedFiles(path, text), ...others.flatMap((specifier) => importedFile(path, specifier))];
  });
  for (const folder of packages) {
    const manifest = join(folder, 'package.json');
    const fields = isFile(manifest) ? JSON.parse(textOf(manifest)) : {};
    for (const name of DEPENDENCIES.flatMap((field) => Object.keys(fields[field] ?? {}))) need(manifest, name);
    for (const path of filesIn(folder)) texts.push(digestOf(readFileSync(path)));
  }
  return digestOf(JSON.stringify(texts));
}

/** As release 0.1.0 made it, without packages. */
export const firstPluginDigest = (file: string): string => digestOf(JSON.stringify(textsFrom(file, namedFiles)));
