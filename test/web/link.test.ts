import { describe, expect, it } from 'vitest';
import { makeFragment, parseLink } from '../../src/web/state/link.js';

const TEXT = 'authors: [Composer Ä 字]\nstipulation: h#2\noptions: [Circe]\n';

describe('a link', () => {
  it('carries any text in letters that no mail program changes', async () => {
    const fragment = await makeFragment(TEXT);
    expect(fragment).toMatch(/^#v1=[\w-]+$/);
    expect(await parseLink(fragment)).toBe(TEXT);
  });

  it('of version 1 stays readable', async () => {
    expect(await parseLink('#v1=eJwrLsksKM1JLMnMz7NSyFA2AgA3rwXU')).toBe('stipulation: h#2');
  });

  it('is refused wherever it is cut short', async () => {
    const fragment = await makeFragment(TEXT);
    for (let length = '#v'.length; length < fragment.length; length++) {
      await expect(parseLink(fragment.slice(0, length))).rejects.toThrow('damaged');
    }
  });

  it('is refused if it is newer, or unpacks to more than the limit', async () => {
    await expect(parseLink('#v2=abc')).rejects.toThrow('newer');
    await expect(parseLink(await makeFragment(' '.repeat(2 << 20)))).rejects.toThrow('limit');
  });

  it.each([
    ['follows some words', (link) => `Have a look at <${link}>, please`],
    ['is wrapped, before some words', (link) => `${link.replace(/.{24}/g, '$&\r\n')}\r\nRegards`],
    ['is wrapped and quoted', (link) => `> ${link.replace(/.{22}/g, '$&\n> ')}`],
    ['is wrapped and escaped', (link) => link.replace(/.{30}/g, '$&%0D%0A').replace('#', '%23')],
    ['is in the source of a mail', (link) => link.replace('=', '=3D').replace(/.{40}/g, '$&=\r\n')],
  ])('is found where it %s', async (_, mailed) => {
    expect(await parseLink(mailed(`https://example.org/${await makeFragment(TEXT)}`))).toBe(TEXT);
  });

  it('is told from other fragments', async () => {
    expect(await parseLink('#top')).toBeUndefined();
  });
});
