import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { hideDataset, removeLeftovers } from '../../server/services/curating/deleting.ts';
import { listLabels, renameLabel, restoreLabel } from '../../server/services/curating/labels.ts';
import { setLeftOut } from '../../server/services/curating/leaving-out.ts';
import { recordAction } from '../../server/services/review/actions.ts';
import { latestAudit, launchAudit } from '../../server/services/quality/audits.ts';
import { datasetById, knownLabels, storedScorers } from '../../server/services/stored-datasets.ts';
import { lines } from '../support/files.ts';
import { syntheticVotes } from '../support/synthetic.ts';
import { imported } from '../support/workflow.ts';

const long = (...rows) => lines('item,annotator,label', rows);
const PETS = lines('id,label', '1,cat', '2,dog', '3,fox', '4,cat');

async function curated(files, settings) {
  const stored = await imported(files, settings);
  const { store, id } = stored;
  const record = () => datasetById(store, id);
  return {
    ...stored,
    record,
    rename: async (from, to) => renameLabel(store, id, from, to),
    restore: (label) => restoreLabel(store, id, label),
    leaveOut: (name, isLeftOut = true) => setLeftOut(store, id, { annotators: [name], isLeftOut }),
    labels: async () => (await stored.rows()).map(({ label }) => label).join(' '),
    answer: (request) =>
      recordAction(store, record(), { id: null }, { id: randomUUID(), kind: 'decide', ...request }),
    /** Audits every item, and finds each label right. */
    audit() {
      launchAudit(store, record(), 100);
      const round = store.rounds.ofDataset(id).at(-1).id;
      const { ids } = store.items.columns(id, []);
      stored.decide(
        Object.fromEntries(store.audits.items(round).map(({ item, label }) => [ids[item], label])),
      );
    },
  };
}

describe('renaming and merging', () => {
  test('a renaming covers votes, decisions, suggestions and later files, and its undo covers what came since', async () => {
    const pets = await curated({ 'pets.csv': PETS });
    pets.decide({ 2: 'cat' });
    pets.store.acceptances.add(pets.id, 0.9, [[2, 'cat']], 0);
    const { edition } = pets.record();
    await pets.rename('cat', 'feline');
    expect(pets.record().edition).not.toBe(edition);
    await pets.add({ 'more.csv': lines('id,label', '5,cat', '6,feline', '7,dog') });
    pets.decide({ 7: 'feline' });
    expect(await pets.labels()).toBe(Array(7).fill('feline').join(' '));
    expect(pets.store.db.sql('SELECT label FROM actions').pluck().all()).toEqual(['cat', 'feline']);

    await pets.restore('cat');
    expect(await pets.labels()).toBe(Array(7).fill('cat').join(' '));
    expect(knownLabels(pets.store, pets.record())).toEqual(['cat', 'dog', 'fox']);
  });

  test('a merge gives what files with one label would, and its undo what was there before', async () => {
    const votes = syntheticVotes().files['votes.csv'];
    const [crowd, asIfMerged] = [await curated(votes), await curated(votes.replaceAll('fox', 'dog'))];
    crowd.decide({ t1: 'fox' });
    asIfMerged.decide({ t1: 'dog' });
    const [before, figures] = [
      await crowd.rows(),
      (rows) => rows.map(({ label, confidence }) => [label, confidence]),
    ];
    await crowd.rename('fox', 'dog');
    expect(figures(await crowd.rows())).toEqual(figures(await asIfMerged.rows()));
    await crowd.restore('fox');
    expect(await crowd.rows()).toEqual(before);
  });

  test('changes can be undone in any order', async () => {
    const pets = await curated({ 'pets.csv': PETS });
    await pets.rename('dog', 'hound');
    await pets.rename('fox', 'hound');
    await pets.rename('hound', 'canine');
    expect(listLabels(pets.store, pets.id)[0]).toEqual({
      name: 'canine',
      earlierNames: [
        { label: 'dog', change: 'renamed' },
        { label: 'fox', change: 'merged' },
        { label: 'hound', change: 'alias' },
      ],
    });
    await pets.restore('dog');
    expect(await pets.labels()).toBe('cat dog dog cat');
    await pets.restore('fox');
    expect(await pets.labels()).toBe('cat dog fox cat');
  });

  test('no name comes to stand for two labels', async () => {
    const pets = await curated({ 'pets.csv': PETS });
    await pets.rename('cat', 'pet');
    await expect(pets.rename('dog', 'cat')).rejects.toThrow('earlier name of "pet"');
    await pets.restore('cat');
    await pets.rename('dog', 'pet');
    pets.decide({ 3: 'pet' });
    await pets.restore('dog');
    await expect(pets.rename('cat', 'pet')).rejects.toThrow('earlier name of "dog"');
    await expect(pets.rename('owl', 'cat')).rejects.toThrow('no label "owl"');
    await expect(pets.restore('pet')).rejects.toThrow('has been renamed');
    expect(await pets.labels()).toBe('cat dog dog cat');
  });

  test('an answer that was given before a renaming and sent after it counts under the new names', async () => {
    const pets = await curated({ 'pets.csv': PETS });
    pets.decide({ 1: 'cat' });
    await pets.rename('cat', 'feline');
    await pets.rename('dog', 'hound');
    pets.answer({ item: 0, label: 'dog', shownLabel: 'cat', overrules: true });
    expect((await pets.rows())[0]).toMatchObject({ label: 'hound', earlier_label: 'feline' });
  });

  test('an audit finds no error in a new name, and goes out of date', async () => {
    const pets = await curated({ 'pets.csv': PETS });
    pets.audit();
    expect(latestAudit(pets.store, pets.record())).toMatchObject({ errors: 0, isStale: false });
    await pets.rename('cat', 'feline');
    expect(latestAudit(pets.store, pets.record())).toMatchObject({ errors: 0, skipped: 0, isStale: true });
  });

  test('the original keeps its own names, unless every label is written', async () => {
    const pets = await curated({ 'pets.csv': PETS });
    await pets.rename('cat', 'feline');
    await pets.rename('fox', 'dog');
    pets.decide({ 1: 'feline', 2: 'feline', 3: 'dog' });
    expect(await pets.original()).toBe(PETS.replace('dog', 'cat'));
    expect(await pets.original({ withConsensus: true })).toBe(
      lines('id,label', '1,feline', '2,feline', '3,dog', '4,feline'),
    );
  });

  test('a file of class indices keeps them', async () => {
    const pets = await curated(
      { 'pets.csv': lines('id,label', '1,0', '2,1') },
      { classNames: ['cat', 'dog'] },
    );
    await pets.rename('cat', 'feline');
    pets.decide({ 2: 'feline' });
    expect(await pets.original({ withConsensus: true })).toBe(lines('id,label', '1,0', '2,0'));
  });

  test('a span’s tags change together, and a corrected span stays whole in the original', async () => {
    const text = 'New\tB-ORG\nYork\tI-ORG\nTimes\tO\n\nSan\tB-LOC\nJuan\tI-LOC\nsleeps\tO\n\n';
    const spans = await curated({ 'spans.conll': text });
    await expect(spans.rename('B-ORG', 'I-LOC')).rejects.toThrow('keeps its B- or I-');
    await expect(spans.rename('O', 'B-LOC')).rejects.toThrow('keeps its name');
    await spans.rename('B-ORG', 'B-LOC');
    expect(await spans.labels()).toBe('B-LOC I-LOC O B-LOC I-LOC O');
    spans.answer({ item: 2, label: 'I-LOC', shownLabel: 'O' });
    expect(await spans.original()).toBe(text.replace('Times\tO', 'Times\tI-ORG'));
    await spans.restore('I-ORG');
    expect(await spans.labels()).toMatch(/^B-ORG I-ORG/);
  });

  test('a score stays a number', async () => {
    const scores = await curated(
      { 'scores.csv': lines('id,label', '1,1', '2,2', '3,3') },
      { task: 'ordinal' },
    );
    await expect(scores.rename('3', 'good')).rejects.toThrow('has to be a number');
    await scores.rename('3', '2');
    expect(await scores.labels()).toBe('1 2 2');
  });

  test('the user’s own probabilities follow their labels, in the order that was given', async () => {
    const truth = Object.entries(syntheticVotes().truth);
    const classNames = ['fox', 'cat', 'dog'];
    const rows = truth.map(([item, label]) =>
      [item, ...classNames.map((name) => (name === label ? 0.8 : 0.1))].join(),
    );
    const pets = await curated(
      {
        'pets.csv': lines('item,label', truth.map(String)),
        'model.csv': lines('item,prob_0,prob_1,prob_2', rows),
      },
      { classNames },
    );
    await pets.rename('cat', 'tiger');
    await pets.rename('fox', 'dog');
    const { labels, votes } = storedScorers(pets.store, pets.record());
    expect(Array.from(votes[0], (code) => labels[code]).join(' ')).toBe(await pets.labels());
  });
});

describe('leaving out', () => {
  test('it gives what files without the annotator would, outlasts added files, and can be taken back', async () => {
    const { rows } = syntheticVotes();
    const [crowd, without] = [
      await curated(long(...rows)),
      await curated(long(...rows.filter((row) => !row.includes(',a2,')))),
    ];
    const before = await crowd.rows();
    await crowd.leaveOut('a2');
    expect(await crowd.rows()).toEqual(await without.rows());
    expect(await crowd.add({ 'more.csv': long(rows[1]) })).toMatchObject({
      annotators: 4,
      votes: 240,
      leftOut: ['a2'],
    });
    expect(await crowd.original({ file: 'votes.csv' })).toBe(long(...rows));
    await crowd.leaveOut('a2', false);
    expect(await crowd.rows()).toEqual(before);
  });

  test('the given labels and the last annotator stay, and an audit goes out of date', async () => {
    const pets = await curated({ 'pets.csv': PETS, 'votes.csv': long('1,ann,cat', '1,bo,dog') });
    pets.audit();
    await expect(pets.leaveOut('given')).rejects.toThrow('given labels cannot');
    await expect(pets.leaveOut('cy')).rejects.toThrow('no annotator "cy"');
    await pets.leaveOut('ann');
    await expect(pets.leaveOut('bo')).rejects.toThrow('last annotator cannot');
    expect(pets.store.datasets.annotators(pets.id)[pets.record().givenBy]).toBe('given');
    expect(latestAudit(pets.store, pets.record()).isStale).toBe(true);
  });

  test('an item that only they voted on has no label, in the merged file too', async () => {
    const pets = await curated({
      'ann.csv': lines('id,label', '1,cat', '2,dog', '3,fox'),
      'bo.csv': lines('id,label', '1,dog', '2,dog'),
    });
    await pets.leaveOut('ann');
    expect(await pets.labels()).toBe('dog dog ');
    expect(await pets.original()).toBe(lines('id,label', '1,dog', '2,dog', '3,'));
  });
});

test('a deleted dataset is hidden at once, and then nothing of it is left and nothing of another is gone', async () => {
  const { store, id: kept, decide, rows } = await imported({ 'pets.csv': PETS });
  decide({ 1: 'dog' });
  const tables = store.db.sql(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  const sizes = () =>
    tables.map((table) => [table, store.db.sql(`SELECT count(*) FROM ${table}`).pluck().get()]);
  const [before, exported] = [sizes(), await rows()];

  const { files, truth } = syntheticVotes({ items: 1200 });
  const doomed = await imported(files['votes.csv'], {}, store);
  launchAudit(store, datasetById(store, doomed.id), 10);
  doomed.decide(truth);
  const [{ id: undoes, item }] = store.db
    .sql('SELECT id, item FROM actions WHERE dataset_id = ?')
    .all(doomed.id);
  const action = { datasetId: doomed.id, item, roundId: null, userId: null };
  store.actions.append({ ...action, requestId: 'undo', kind: 'undo', undoes }, 0);
  store.notes.add({ ...action, requestId: 'note', text: 'Hm', isFlag: true }, 0);
  store.trainings.putPart(store.trainings.add(doomed.id, {}, 0, 0, 0), 'labels', []);
  await renameLabel(store, doomed.id, 'cat', 'feline');
  await setLeftOut(store, doomed.id, { annotators: ['a1'], isLeftOut: true });

  expect(() => hideDataset(store, doomed.id, 'set 0')).toThrow('nothing was deleted');
  hideDataset(store, doomed.id, 'set 1');
  expect(store.datasets.all().map(({ id }) => id)).toEqual([kept]);
  const namesake = await imported({ 'pets.csv': PETS }, {}, store);
  hideDataset(store, namesake.id, 'set 1');
  removeLeftovers(store);
  const own = (all) => all.filter(([table]) => table !== 'sqlite_sequence');
  expect(own(sizes())).toEqual(own(before));
  expect(await rows()).toEqual(exported);
});
