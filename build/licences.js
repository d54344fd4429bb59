import { readdirSync, readFileSync } from 'node:fs';

const PACKAGE = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** Writes the licences of the packages that a bundle holds beside it. */
export const licences = () => ({
  name: 'licences',
  generateBundle() {
    const folders = new Map([...this.getModuleIds()].map((id) => PACKAGE.exec(id)?.slice(0, 2)).filter(Boolean));
    const texts = [...folders].sort().map(([folder, name]) => {
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `## ${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
    });
    this.emitFile({ type: 'asset', fileName: 'licences.md', source: texts.join('\n') });
  },
});
