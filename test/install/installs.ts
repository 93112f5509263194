import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import sqlitePackage from 'better-sqlite3/package.json' with { type: 'json' };
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { csvOf, syntheticAnswers } from '../support/answers.ts';
import { hasNative, NO_NATIVE } from '../support/backends.ts';
import { button, chooseFiles, downloadCleaned, useBrowser } from '../support/browser.ts';
import { goldpan, run, useCommand } from '../support/command.ts';
import { folderWith, parseCsv } from '../support/files.ts';
import { EXAMPLE, EXAMPLE_PRINTS } from '../support/library-example.ts';
import { startServer } from '../support/server.ts';
import { syntheticVotes } from '../support/synthetic.ts';
import { tinyEncoder } from '../support/tiny-encoder.ts';

const CHECKOUT = join(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'goldpan-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** As in a user's shell, less the compiling of SQLite: its install step finds the checkout's binary instead. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV|NODE_PATH|npm_(?!config_(nodedir|registry|cache|userconfig)$))/.test(name),
    ),
  ),
  npm_config_better_sqlite3_local_prebuilds: scratch,
  npm_config_prefer_offline: 'true',
};
const exec = async (cwd, program, ...args) =>
  (
    await promisify(execFile)(program, args, { cwd, env }).catch((error) =>
      Promise.reject(new Error(error.message + error.stdout)),
    )
  ).stdout;

let tarball;
beforeAll(async () => {
  const binary = `better-sqlite3-v${sqlitePackage.version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  const sqlite = join(CHECKOUT, 'node_modules/better-sqlite3');
  await exec(sqlite, 'tar', 'czf', join(scratch, binary), 'build/Release/better_sqlite3.node');
  [tarball] = JSON.parse(await exec(CHECKOUT, 'npm', 'pack', '--json', '--pack-destination', scratch));
});

test('the tarball holds the build and the manual, and nothing else', () => {
  const isWanted = /^(package\.json|README\.md|docs\/.+\.(md|png)|dist\/(client\/.+|.+\.(cjs|d\.cts)))$/;
  expect(tarball.files.filter(({ path }) => !isWanted.test(path))).toEqual([]);
});

const open = useBrowser();
const { files } = syntheticVotes();
const ANSWERS = syntheticAnswers(60);
const answersFolder = () =>
  folderWith({
    'train.csv': csvOf(ANSWERS),
    'new.csv': csvOf(syntheticAnswers(5, { prefix: 'new', seed: 2 })),
  });
const ENCODER = tinyEncoder(ANSWERS.flatMap(({ text }) => text.split(' ')));
const score = (...args) =>
  run(answersFolder(), 'score', 'train.csv', 'new.csv', '--scorers', 'cnn:1', ...args);

/** Installs goldpan in a new project, and tests what has to work in every install. */
function testInstall(name, install) {
  const project = join(scratch, name);
  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await install((...args) => exec(project, 'npm', 'install', '--no-audit', '--no-fund', ...args), project);
    useCommand(join(project, 'node_modules/.bin/goldpan'));
  });

  test('the command runs by its name', async () => {
    expect(await exec(project, 'npm', 'exec', '--no', '--', 'goldpan', '--version')).toBe(
      `${tarball.version}\n`,
    );
  });

  test('it imports, exports and ranks, in the formats that need packages of their own', () => {
    const folder = folderWith(files);
    goldpan(folder, 'import', 'pets', 'votes.csv', '--items', 'items.csv');
    for (const file of ['out.csv', 'out.jsonl', 'out.xlsx', 'out.parquet']) {
      goldpan(folder, 'export', 'pets', '-o', file);
      expect(parseCsv(goldpan(folder, 'rank', file, '--scorers', 'none').stdout)).toHaveLength(60);
    }
  });

  test('it scores on wasm', () => {
    vi.stubEnv('GOLDPAN_BACKEND', 'wasm');
    expect(parseCsv(score().stdout)).toHaveLength(5);
  });

  test('it serves the browser client', async () => {
    const page = await open((await startServer(folderWith())).link);
    await chooseFiles(page, { 'votes.csv': files['votes.csv'] });
    await button(page, 'Import').click();
    await button(page, 'Launch round').click();
    expect(parseCsv(await downloadCleaned(page))).toHaveLength(60);
  });

  test('the library can be imported and required', async () => {
    writeFileSync(join(project, 'example.js'), EXAMPLE);
    expect(await exec(project, process.execPath, 'example.js')).toBe(EXAMPLE_PRINTS);
    expect(await exec(project, process.execPath, '-p', `Object.keys(require('goldpan')).join()`)).toBe(
      'mace,rank,trustScore\n',
    );
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'preserve'],
  ])('its types compile under %s, and catch mistakes', async (moduleResolution, module) => {
    const checks = `
      export const typed: [number, string | null] = [first.item, first.label];
      // @ts-expect-error There is no such strategy.
      rank(votes, { strategy: 'best' });`;
    writeFileSync(join(project, 'example.ts'), EXAMPLE + checks);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      types: [],
      module,
      moduleResolution,
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['example.ts'] }));
    expect(await exec(project, join(CHECKOUT, 'node_modules/.bin/tsc'))).toBe('');
  });
}

describe('from the tarball, with the optional packages', () => {
  testInstall('tarball', async (install, project) => {
    await install(join(scratch, tarball.filename));
    await install('--ignore-scripts', 'onnxruntime-node');
    if (hasNative) await exec(project, join(CHECKOUT, '.ci/install-native-backend'));
  });

  test('it scores on the native backend', ({ skip }) => {
    skip(!hasNative, NO_NATIVE);
    vi.stubEnv('GOLDPAN_BACKEND', 'native');
    expect(parseCsv(score().stdout)).toHaveLength(5);
  });

  test('it runs an encoder', () => {
    const { stdout, stderr } = score('--scorers', 'encoder:1', '--encoder', folderWith(ENCODER));
    expect(stderr).not.toContain('left out');
    expect(parseCsv(stdout)).toHaveLength(5);
  });
});

describe('from the last commit’s git URL, without the optional packages', () => {
  testInstall('git', (install) => install('--omit=optional', `git+${pathToFileURL(CHECKOUT)}#HEAD`));

  test('it falls back to wasm, and says how to get the encoder’s runtime', () => {
    vi.stubEnv('GOLDPAN_BACKEND', '');
    const { stdout, stderr } = score('--encoder', folderWith(ENCODER));
    expect(stderr).toContain('npm install --ignore-scripts onnxruntime-node');
    expect(parseCsv(stdout)).toHaveLength(5);
    expect(existsSync(join(scratch, 'git/node_modules/@tensorflow/tfjs-node'))).toBe(false);
  });
});
