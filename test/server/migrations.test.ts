import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../db/migrations/index.ts';
import { goldpan, run } from '../support/command.ts';
import { expectSound } from '../support/crashes.ts';
import { lines, parseCsv } from '../support/files.ts';
import { sessionAt, signIn, startServer } from '../support/server.ts';
import { dumpOf, folderOfFormat, withDatabase } from '../support/team.ts';

// A new migration fails here until fixtures/formats/make.js has stored a database of its version.
test.each(MIGRATIONS.map((_, at) => at + 1))(
  'a database of format %i opens whole, and takes more',
  async (version) => {
    const folder = folderOfFormat(version, { 'more.csv': lines('item,annotator,label', 'r5,a,neg') });
    expect(withDatabase(folder, (db) => db.pragma('user_version', { simple: true }))).toBe(version);
    const server = await startServer(folder);
    const admin = await (version >= 6
      ? sessionAt(server.origin, { name: 'admin', password: 'an old password' })
      : signIn(server));
    const rowsOf = async (dataset, ...columns) =>
      parseCsv(await admin.get(`/datasets/${dataset}/export`)).map((row) =>
        ['item', 'label', 'source', ...columns]
          .map((column) => row[column])
          .join(' ')
          .trim(),
      );

    const food = [
      'r1 pos original',
      'r2 neg reviewed',
      `r3 neg ${version >= 3 ? 'reviewed' : 'original'}`,
      'r4 pos model',
    ];
    expect(await rowsOf(1)).toEqual(food);
    expect(await admin.get('/datasets/1/export?as=original')).toMatch(
      /r2,The soup was cold,neg,neg,neg,app.*café 🍲/s,
    );
    if (version >= 3)
      expect((await admin.get('/datasets/1')).audit).toMatchObject({ checks: 2, isStale: false });
    expect((await rowsOf(2, 'reviewer')).slice(0, 3)).toEqual([
      'e0 yes reviewed admin',
      'e1 yes original',
      `e2 ${version >= 7 ? 'wrong' : 'no'} original`,
    ]);
    expect((await admin.get('/datasets/2/queue')).round).toMatchObject({ checks: 1, checksLeft: 4 });
    if (version >= 2)
      expect((await admin.get('/datasets/2')).fit.annotators).toMatchObject([{}, { name: 'ngram-1' }]);
    if (version >= 5) expect(JSON.stringify(await admin.get('/datasets/2/conflicts'))).toContain('Ask Bo');

    goldpan(folder, 'import', 'food', 'more.csv', '--add');
    expect((await rowsOf(1)).slice(1)).toEqual([...food.slice(1), 'r5 neg model']);
    if (version >= 3) expect((await admin.get('/datasets/1')).audit.isStale).toBe(true);
    expectSound(folder);
  },
);

test('a migration that fails takes back those before it', () => {
  const folder = folderOfFormat(1);
  withDatabase(folder, (db) => db.exec('CREATE TABLE label_names (in_the_way)'));
  const before = dumpOf(folder);
  expect(run(folder, 'export', 'food')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot be opened/),
  });
  expect(dumpOf(folder)).toEqual(before);
  withDatabase(folder, (db) => db.exec('DROP TABLE label_names'));
  expect(goldpan(folder, 'export', 'food').stdout).toContain('r2,neg,reviewed');
});
