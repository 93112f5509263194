import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { goldpan, run } from '../support/command.ts';
import { columnByItem, folderWith, lines, parseCsv } from '../support/files.ts';

const TABLE = lines(
  'id,text,label,a,b,source',
  'r1,Lovely soup and bread,pos,pos,pos,web',
  'r2,=HYPERLINK(x) was cold,pos,neg,neg,app',
  'r3,Never coming back here,neg,neg,neg,web',
  'r4,Quite a fine evening,,pos,pos,app',
);

function imported(files = {}) {
  const folder = folderWith({ 'table.csv': TABLE, 'fix.csv': 'item,label\nr2,neg\nr3,neg\n', ...files });
  goldpan(folder, 'import', 'food', 'table.csv');
  return folder;
}

test('import, round, decide and export', () => {
  const folder = imported();
  const queue = parseCsv(goldpan(folder, 'round', 'food', '--budget', '2').stdout);
  expect(queue).toHaveLength(2);
  expect(queue[0]).toMatchObject({ item: 'r2', label: 'pos', suggestion: 'neg' });
  expect(goldpan(folder, 'decide', 'food', 'fix.csv').stdout).toMatch(/2 decisions, of which 1 changed/);
  expect(parseCsv(goldpan(folder, 'export', 'food').stdout)).toMatchObject([
    { item: 'r1', label: 'pos', source: 'original', source_2: 'web', text: 'Lovely soup and bread' },
    { item: 'r2', label: 'neg', source: 'reviewed', earlier_label: 'pos', text: "'=HYPERLINK(x) was cold" },
    { item: 'r3', label: 'neg', source: 'reviewed', confidence: '1' },
    { item: 'r4', label: 'pos', source: 'model' },
  ]);
  expect(goldpan(folder, 'export', 'food', '--as', 'original').stdout).toBe(
    TABLE.replace('cold,pos', 'cold,neg'),
  );
  expect(goldpan(folder, 'decide', 'food', 'fix.csv').stdout).toMatch(/Stored 0 decisions/);
});

test('a decisions file with one bad row stores nothing', () => {
  const folder = imported({ 'bad.csv': 'item,label\nr2,neg\nr9,neg\n' });
  expect(run(folder, 'decide', 'food', 'bad.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 3'),
  });
  expect(columnByItem(goldpan(folder, 'export', 'food').stdout, 'source').r2).toBe('original');
});

test('a failed import leaves nothing, and a taken name is refused', () => {
  const folder = imported({ 'bad.csv': `${TABLE}r5,too,short\n` });
  expect(run(folder, 'import', 'other', 'bad.csv').stderr).toMatch(/bad\.csv, line 6/);
  expect(run(folder, 'export', 'other').stderr).toMatch(/no dataset named "other"\. It has "food"\./);
  expect(run(folder, 'import', 'food', 'table.csv').stderr).toMatch(/already a dataset named "food"/);
});

test('an item without votes is exported without a label', () => {
  const folder = folderWith({
    'votes.csv': lines('t1,a,yes', 't1,b,', 't2,a,', 't2,b,', 't3,a,no', 't3,b,no'),
  });
  goldpan(folder, 'import', 'gaps', 'votes.csv');
  expect(columnByItem(goldpan(folder, 'export', 'gaps').stdout, 'label')).toEqual({
    t1: 'yes',
    t2: '',
    t3: 'no',
  });
});

test('a database from a newer version is refused untouched', () => {
  const folder = imported();
  const path = join(folder, '.data/goldpan.db');
  const database = new Database(path);
  database.pragma('user_version = 999');
  database.close();
  const before = readFileSync(path);
  expect(run(folder, 'export', 'food')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer'),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a round’s queue shows each token in its sentence', () => {
  const folder = folderWith({ 'a.conll': 'Dogs N\nbark V\n\nGo V\n', 'b.conll': 'Dogs N\nbark N\n\nGo V\n' });
  goldpan(folder, 'import', 'tags', 'a.conll', 'b.conll');
  expect(parseCsv(goldpan(folder, 'round', 'tags').stdout)[0].text).toBe('Dogs [bark]');
});
