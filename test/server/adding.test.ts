import { expect, test } from 'vitest';
import { additionTo, storeAddition } from '../../server/services/importing.ts';
import { readFiles } from '../../server/services/reading.ts';
import { jsonLines, lines } from '../support/files.ts';
import { inputsOf } from '../support/reading.ts';
import { imported } from '../support/workflow.ts';

const long = (...rows) => lines('item,annotator,label', rows);
const labelsIn = async ({ rows }) =>
  (await rows()).map(({ item, label, source }) => `${item} ${label} ${source}`);

test('votes, annotators, labels and items are added, and decisions stay with their items', async () => {
  const stored = await imported(long('t2,ann,dog', 't2,bo,dog', 't3,ann,dog', 't3,bo,fox'));
  stored.decide({ t3: 'fox' });
  expect(await stored.add({ 'more.csv': long('t1,al,cat', 't1,ann,cat', 't3,al,dog') })).toMatchObject({
    items: 3,
    votes: 7,
    annotators: 3,
  });
  expect(await labelsIn(stored)).toEqual(['t2 dog model', 't3 fox reviewed', 't1 cat model']);
  expect(stored.store.db.sql('SELECT count(*) FROM items').pluck().get()).toBe(3);
});

test('an annotator’s later vote replaces the earlier one', async () => {
  const stored = await imported(long('t1,ann,dog', 't2,ann,cat'));
  expect((await stored.add({ 'again.csv': long('t1,ann,cat', 't2,ann,cat') })).notices.join()).toMatch(
    /1 repeated vote.*1 vote gave way/,
  );
  expect(await labelsIn(stored)).toEqual(['t1 cat original', 't2 cat original']);
});

test('given labels stay given when another file labels the same items, and the original is still theirs', async () => {
  const file = lines('id,label', '1,cat', '2,dog');
  const stored = await imported({ 'mine.csv': file });
  await stored.add({ 'gpt.csv': lines('id,label', '1,dog', '2,dog') });
  stored.decide({ 2: 'cat' });
  expect(await labelsIn(stored)).toEqual(['1 cat original', '2 cat reviewed']);
  expect(await stored.original()).toBe(file.replace('dog', 'cat'));
});

test.each([
  ['other texts', ['Three cats here']],
  ['the same texts and more', ['One cat here', 'Two cats here', 'Three cats here']],
])('a file without ids that has %s brings new items', async (_, texts) => {
  const file = (some) => jsonLines(some.map((text) => ({ text, label: 'cat' })));
  const stored = await imported({ 'a.jsonl': file(['One cat here', 'Two cats here']) });
  stored.decide({ 2: 'dog' });
  await stored.add({ 'b.jsonl': file(texts) });
  expect(await labelsIn(stored)).toEqual(['1 cat original', '2 dog reviewed', '3 cat original']);
});

test('a label keeps the spelling that decisions have, however often it is spelt otherwise later', async () => {
  const stored = await imported(long('t1,ann,Cat', 't1,bo,Cat', 't2,ann,dog'));
  stored.decide({ t2: 'Cat' });
  expect(
    (await stored.add({ 'more.csv': long('t1,cy,cat', 't2,cy,cat', 't3,cy,cat') }, { mergeLabels: true }))
      .labels,
  ).toEqual(['Cat', 'dog']);
});

test('later spans do not cut the tokens anew', async () => {
  const file = (end) => jsonLines({ id: 1, text: 'Berliners win', label: [[0, end, 'LOC']] });
  const stored = await imported({ 'ann.jsonl': file(9) });
  const { items, notices } = await stored.add({ 'bo.jsonl': file(6) });
  expect([items, notices.join()]).toEqual([2, expect.stringContaining('1 span widened to whole tokens')]);
});

test('a bad file, or an addition that another overtakes, changes nothing', async () => {
  const stored = await imported(long('t1,ann,dog'));
  await expect(stored.add({ 'bad.csv': long('t2,ann') })).rejects.toThrow('bad.csv, line 2');
  const { dataset, inputs, settings } = additionTo(
    stored.store,
    stored.id,
    inputsOf({ 'slow.csv': long('t2,ann,cat') }),
    {},
  );
  await stored.add({ 'fast.csv': long('t3,ann,cat') });
  await expect(storeAddition(stored.store, dataset, await readFiles(inputs, settings))).rejects.toThrow(
    'meanwhile',
  );
  expect(await labelsIn(stored)).toEqual(['t1 dog original', 't3 cat original']);
});
