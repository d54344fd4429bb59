import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { file, folder, popeyeInput, STAND_IN, standIn, start, until } from './program.js';

const TWO_MOVER = 'Stipulation #2; Pieces White Kc6 Rb1 Black Ka8';
const ENDLESS = 'Stipulation h=9; Pieces White Ke1 Ra1 Sb1 Black Ke8 Rh8';
let count = 0;
const solve = (text: string, ...flags: string[]) => standIn(...flags, file(`${count++}.inp`, text));

describe.concurrent('fairymate-py', () => {
  it('prints a banner, the body, a blank line and a footer, as Olive expects, and what it found on stderr', async () => {
    const { status, stdout, stderr } = await solve(
      popeyeInput(`Option NoBoard Variations; ${TWO_MOVER}`),
      '-maxmem',
      '512M',
    );
    const lines = stdout.trim().split('\n');
    expect(lines[0]).toMatch(/^fairymate .*\(512 MB\)$/);
    expect(lines.slice(1, -2).join('\n').trim()).toBe('1.Kc6-c7 ! threat:\n          2.Rb1-a1 #');
    expect(lines.at(-2)).toBe('');
    expect(lines.at(-1)).toMatch(/^solution finished\. Time = \d+\.\d{3} s$/);
    expect([status, stderr]).toEqual([0, 'found: 1 key\n']);
  });

  it("draws Popeye's board, and appends all to the protocol", async () => {
    const earlier = 'Popeye Linux-64Bit v4.89 (1024 MB)\n\nsolution finished. Time = 0.005 s\n';
    file('protocol.txt', earlier);
    const text = 'Protocol protocol.txt; Author Composer A; Stipulation h#1; Condition Circe; Option Duplex';
    const { stdout } = await solve(popeyeInput(`${text}; Pieces White Kb6 Rc1 Black Ka8 Neutral Gh1`), '-regression');
    expect(stdout).toContain('\n             Composer A\n\n+---a---b---c---d---e---f---g---h---+\n');
    expect(stdout).toContain('\n8  -K   .   .   .   .   .   .   .   8\n');
    expect(stdout).toContain('\n1   .   .   R   .   .   .   .  =G   1\n');
    expect(stdout).toContain('\n  h#1                    2 + 1 + 1n\n                Circe\n               Duplex\n');
    expect(readFileSync(join(folder, 'protocol.txt'), 'utf8')).toBe(earlier + stdout);
  });

  it.each([
    [
      'AnfangProblem Forderung #2 Option Var Verf Steine Weiss Kc6 Tb1 Schwarz Ka8 EndeProblem',
      /Drohung:\n +2\.Tb1-a1 #/,
      'Aber',
      'Loesung beendet.',
    ],
    [
      'DebutProbleme Enonce #2 Option Var Essais Pieces Blanc Rc6 Tb1 Noir Ra8 FinProbleme',
      /1\.Rc6-c7 ! menace:/,
      'mais',
      'solution terminee.',
    ],
  ])('answers in the language of %s', async (text, key, but, footer) => {
    const { stdout } = await solve(text);
    expect(stdout).toMatch(key);
    expect(stdout).toContain(`\n    ${but}\n`);
    expect(stdout).toContain(`\n${footer}`);
  });

  it.each([
    ['Partial solution', 'Option MaxSolutions 1; Stipulation #2; Pieces White Kc6 Rh1 Black Ka8', []],
    ['solving interrupted.', ENDLESS, ['-plain', '-maxtime', '0.05']],
  ])('ends an incomplete search with "%s", and exit status 0', async (footer, text, flags) => {
    const { status, stdout, stderr } = await solve(popeyeInput(text), '-regression', ...flags);
    expect([status, stdout.trim().split('\n').at(-1)]).toEqual([0, footer]);
    expect(stderr).not.toContain('✓');
  });

  it('lists the first moves under MoveNumbers, each before its play', async () => {
    const { stdout } = await solve(popeyeInput(`Option MoveNumbers; ${TWO_MOVER}`), '-regression');
    expect(stdout.match(/^ +\d+ {2}\(/gm)).toHaveLength(21);
    expect(stdout).toMatch(/\(Kc6-c7\)\n {3}1\.Kc6-c7 !/);
  });

  it('lists under MoveNumbers only the moves that the search has reached', async () => {
    const { stdout } = await solve(
      popeyeInput(`Option MoveNumbers MaxSolutions 1; ${TWO_MOVER.replace('Rb1', 'Rh1')}`),
      '-regression',
    );
    expect(stdout).toMatch(/\((Kc6-\w\d)\)\n {3}1\.\1 !\n+Partial solution\n/);
    const stopped = await solve(popeyeInput(`Option MoveNumbers; ${ENDLESS}`), '-plain', '-maxtime', '0.05');
    expect(stopped.stdout.match(/^ +\d+ {2}\(/gm)?.length ?? 0).toBeLessThan(3);
  });

  it('puts short help play before the list, and each line of a long play under its move', async () => {
    const text = popeyeInput('Option NoBoard MoveNumbers; Stipulation h#3.5; Pieces White Kb6 Rc2 Black Kb8 Ph5');
    const [short, ...listed] = (await solve(text, '-regression')).stdout.split(/^ +\d+ {2}\(/m);
    expect([short.includes('1...Rc2-c1   2.Kb8-a8 Rc1-c8 #'), short.includes(' 4.')]).toEqual([true, false]);
    const lines = listed.flatMap(
      (block) => block.match(/^ +1\.\.\..*/gm)?.map((line) => [block.slice(0, 6), line]) ?? [],
    );
    expect(lines.length).toBeGreaterThan(2000);
    expect(lines.filter(([move, line]) => !line.startsWith(`  1...${move}`) || !line.includes(' 4.'))).toEqual([]);
  });

  it('prints the same for several problems on any number of threads', async () => {
    const problem = 'Option MoveNumbers Duplex; Stipulation h#2; Pieces White Kb6 Pc6 Black Ka8; Twin Move a8 b8';
    const text = popeyeInput(problem, problem, problem);
    const [one, three] = await Promise.all(
      ['1', '3'].map((threads) => solve(text, '-regression', '-threads', threads)),
    );
    expect([one.stdout.match(/^ 14 {2}\(/gm).length, three]).toEqual([3, one]);
  });

  it.each(['1', '2'])('prints a solution while the search goes on, on %s threads', async (threads) => {
    const text = popeyeInput('Stipulation h#9; Pieces White Kb6 Rc1 Black Kb8 Pa2 Ph2');
    const { child, output, done } = start(
      STAND_IN,
      '-plain',
      '-nocheckpoint',
      '-threads',
      threads,
      file(`long${threads}.inp`, text),
    );
    await until(() => output.stdout.includes('1.Kb8-a8 Rc1-c8 #\n'));
    child.kill('SIGTERM');
    expect(await done).toMatchObject({ status: 3 });
  });

  it('solves nothing of a problem that it does not understand, and exits with 2', async () => {
    const { status, stdout, stderr } = await solve(
      popeyeInput(`${TWO_MOVER}; Condition Circee`, `${TWO_MOVER}; Twin Remove a1`),
    );
    expect([status, stdout.trim().split('\n').length, stderr.trim().split('\n').length]).toEqual([2, 1, 2]);
    expect((await standIn('-maxmemory', '1')).status).toBe(2);
  });

  it('does not wait for the end of a pipe after EndProblem', async () => {
    const { child, done } = start(STAND_IN);
    child.stdin.write(`${popeyeInput(TWO_MOVER)}\n`);
    expect((await done).stdout).toContain('1.Kc6-c7 !');
  });

  it.each([
    [
      'BeginProblem',
      `${TWO_MOVER.replace(';', '')} NextProblem\n`,
      'Stipulation h#1 Pieces White Kb6 Rc1 Black Kb8',
      'Rc1-c8',
    ],
    [
      'Anfang',
      'Ford #2 Steine Weiss Kc6 Tb1 Schwarz Ka8\r\nWeiteresProblem',
      '\r\nFord h#1 Forsyth 1k6/8/1K6/8/8/8/8/2T5',
      'Tc1-c8',
    ],
  ])('solves each problem of a pipe as soon as it is complete, after %s', async (begin, first, second, mate) => {
    const { child, output, done } = start(STAND_IN, '-regression', '-threads', '2');
    child.stdin.write(
      `${begin}\nRemark see NextProblem\n`.replace('Remark', begin === 'Anfang' ? 'Bemerkung' : 'Remark'),
    );
    child.stdin.write(first);
    await until(() => output.stderr.includes('found'));
    expect(output.stdout).toContain('1.Kc6-c7 !');
    child.stdin.end(second);
    expect(await done).toEqual({
      status: 0,
      stdout: expect.stringContaining(mate),
      stderr: 'found: 1 key\nfound: 1 solution\n',
    });
  });

  it('gives a pipe the output and the lines of errors that a file gets', async () => {
    const text = popeyeInput(TWO_MOVER, `${TWO_MOVER}; Condition Circee`, `Author Composer É; ${TWO_MOVER}`, '');
    const { child, output, done } = start(STAND_IN, '-regression');
    const bytes = Buffer.from(`${text}\n`);
    const cut = bytes.indexOf('É') + 1;
    child.stdin.write(bytes.subarray(0, bytes.indexOf('Circee') + 5));
    await until(() => output.stderr.includes('found'));
    child.stdin.write(bytes.subarray(bytes.indexOf('Circee') + 5, cut));
    await until(() => output.stderr.includes('Circee'));
    child.stdin.write(bytes.subarray(cut));
    const filed = await standIn('-regression', file('piped.inp', text));
    expect(await done).toEqual({ ...filed, stderr: filed.stderr.replace('piped.inp', 'stdin') });
  });

  it("accepts what front ends send: -notraceptr, -maxtime 0, h#1.0 and Olive's Sentinelles 0", async () => {
    const problem = (more: string) => popeyeInput(`Option NoBoard; Pieces White Kb6 Rc2 Black Kb8; ${more}`);
    for (const [condition, pawn] of [
      ['Sentinelles 0', '[+wPc2]'],
      ['Sentinelles PionAdvers 0', '[+bPc2]'],
      ['Sentinelles MaximumWhite 0', ''],
    ]) {
      const text = problem(`Stipulation h#1.0; Condition ${condition}`);
      const { status, stdout } = await solve(text, '-regression', '-notraceptr', '-maxtime', '0');
      expect([status, stdout.trim()]).toEqual([0, `1.Kb8-a8 Rc2-c8${pawn} #\n\nsolution finished.`]);
    }
  });

  it('says nothing of the legal moves that Olive asks for', async () => {
    const { stdout, stderr } = await solve(popeyeInput(TWO_MOVER.replace('#2', '~1')));
    expect([stdout, stderr]).toEqual([expect.stringContaining('1.Kc6-c7'), '']);
  });
});

describe.concurrent('Protocol', () => {
  const textOf = (name: string) => readFileSync(join(folder, name), 'utf8');
  const request = (name: string, ...flags: string[]) => solve(popeyeInput(`Protocol ${name}; ${TWO_MOVER}`), ...flags);

  it.each([[[]], [['-regression']]])('makes a new file, and appends to it, with %j', async (flags) => {
    const name = `new${flags.length}.out`;
    const [first, second] = [await request(name, ...flags), await request(name, ...flags)];
    expect([second.status, textOf(name)]).toEqual([0, first.stdout + second.stdout]);
  });

  it.each(['sub/a.txt', 'sub/../a.txt', 'sub\\a.txt', join(folder, 'a.txt'), '.profile', 'c:a.txt', 'NUL.txt'])(
    'refuses the name %s, and still solves',
    async (name) => {
      mkdirSync(join(folder, 'sub'), { recursive: true });
      const { status, stdout, stderr } = await request(name);
      expect([status, stdout, stderr]).toEqual([
        2,
        expect.stringContaining('1.Kc6-c7'),
        expect.stringContaining('plain name'),
      ]);
      expect([name, 'a.txt'].filter((path) => existsSync(join(folder, path)))).toEqual([]);
    },
  );

  it('leaves alone a file that is no protocol, and follows no link', async () => {
    const pasted = 'My notes\n\nsolution finished. Time = 0.005 s\n';
    const protocol = 'solution finished.\n';
    symlinkSync(file('linked.out', protocol), join(folder, 'link.out'));
    symlinkSync('absent.out', join(folder, 'dangling.out'));
    for (const name of [file('notes.txt', pasted), file('empty.txt', ''), 'link.out', 'dangling.out']) {
      expect((await request(name)).stderr).toContain(`cannot write the protocol ${name}`);
    }
    expect(['notes.txt', 'empty.txt', 'linked.out'].map(textOf)).toEqual([pasted, '', protocol]);
    expect(existsSync(join(folder, 'absent.out'))).toBe(false);
  });
});
