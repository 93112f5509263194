import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { goldpan } from '../support/command.ts';
import { folderWith } from '../support/files.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test('the manual names every command and option', () => {
  const help = (...command) => goldpan(folderWith(), ...command, '--help').stdout;
  const commands = matches(help(), /^ {2}([a-z]+) /gm).filter((command) => command !== 'help');
  const options = commands.flatMap((command) => matches(help(command), /^ {2}(?:-\w, )?(--[\w-]+)/gm));
  const named = matches(read('docs/commands.md') + read('docs/serving.md'), /(?<=`| (?=--))([\w-]+)/g);
  expect(options).toContain('--budget');
  expect([...commands, ...options].filter((name) => ![...named, '--help'].includes(name))).toEqual([]);
});

test('every link in the manual leads somewhere', () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  const anchorsIn = (page) =>
    matches(read(page), /^#+ (.*)/gm).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const isBroken = (page, [file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor));
  };
  for (const page of pages.filter((name) => name.endsWith('.md')))
    expect(
      matches(read(page), /\]\((?!https?:)(.+?)\)/g).filter((link) => isBroken(page, link.split('#'))),
      page,
    ).toEqual([]);
});
