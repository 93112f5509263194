import { expect, test } from 'vitest';
import { openStore } from '../../db/store.ts';
import { storeDataset } from '../../server/services/importing.ts';
import { folderWith, lines } from '../support/files.ts';
import { read } from '../support/reading.ts';
import { signIn, startServer, uploaded } from '../support/server.ts';
import { syntheticVotes } from '../support/synthetic.ts';

test('one bad file fails the whole import, with its name and line', async () => {
  const admin = await signIn(await startServer(folderWith()));
  const files = [
    await uploaded(admin, 'good.csv', syntheticVotes().files['votes.csv']),
    await uploaded(admin, 'bad.csv', lines('item,annotator,label', 't1,z,cat', 't2,z')),
  ];
  const { status, body } = await admin.post('/datasets', { name: 'pets', files });
  expect([status, body.error]).toEqual([400, expect.stringMatching(/^bad\.csv, line 3/)]);
  expect(await admin.get('/datasets')).toEqual([]);
  expect((await admin.post('/datasets', { name: 'pets', files: files.slice(0, 1) })).status).toBe(201);
});

test('an import that fails while it is being stored is never seen, and leaves no rows', async () => {
  const store = openStore(folderWith());
  const seen = [];
  store.files.add = () => {
    seen.push(...store.datasets.all());
    throw new Error('disk full');
  };
  await expect(storeDataset(store, 'pets', await read(syntheticVotes().files['votes.csv']))).rejects.toThrow(
    'disk full',
  );
  expect(seen).toEqual([]);
  expect(store.db.sql('SELECT count(*) FROM items').pluck().get()).toBe(0);
  store.db.close();
});

test('an upload is named by its id alone, never by a path', async () => {
  const admin = await signIn(await startServer(folderWith()));
  const { status } = await admin.post('/previews', { files: [{ name: 'x.csv', upload: '../goldpan.db' }] });
  expect(status).toBe(400);
});

test('a dataset’s name cannot break the download’s header', async () => {
  const admin = await signIn(await startServer(folderWith()));
  const files = [await uploaded(admin, 'v.csv', syntheticVotes().files['votes.csv'])];
  expect((await admin.post('/datasets', { name: 'a\r\nX: y', files })).status).toBe(400);
  await admin.post('/datasets', { name: '../猫"; x=y', files });
  const { headers } = await admin.call('GET', '/datasets/1/export');
  expect(headers.get('content-disposition')).toContain(
    "filename*=UTF-8''..-%E7%8C%AB%22%3B%20x%3Dy-cleaned.csv",
  );
});
