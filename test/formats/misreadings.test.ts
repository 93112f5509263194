import { describe, expect, test } from 'vitest';
import { readLabelFile } from '../../server/formats/label-file.ts';
import { lines } from '../support/files.ts';
import { read } from '../support/reading.ts';
import { corrected, imported } from '../support/workflow.ts';

const decisionsIn = async (text, labels = ['no', 'yes']) => [
  ...(await readLabelFile({ name: 'f.csv', bytes: Buffer.from(text) }, { ids: ['t1', 't2'], labels })).labels,
];

describe('a file of decisions', () => {
  test.each(['reviewed_label', 'Corrected label', 'final_label', 'gold'])(
    'gives its %s, and not the label beside it',
    async (name) => {
      expect(await decisionsIn(lines(`item,label,${name}`, 't1,yes,no', 't2,no,'))).toEqual([[0, 'no']]);
    },
  );

  test('cannot give a class index where the labels are names', async () => {
    await expect(decisionsIn(lines('item,label', 't1,0'))).rejects.toThrow(/line 2.*number 0/);
    expect(await decisionsIn(lines('item,label', 't1,3'), ['1', '2'])).toEqual([[0, '3']]);
  });
});

describe('columns of 0 and 1', () => {
  const noticesOf = async (...rows) => (await read({ 'f.csv': lines(rows) })).notices;

  test.each([
    ['one-hot', ['1,1,0,0', '2,0,1,0', '3,0,0,1'], /each row has a single 1.*one column of labels/],
    ['multi-label', ['1,1,1,0', '2,0,0,0', '3,0,1,1'], /flags for several labels.*--column/],
    ['true or false', ['1,True,True,False', '2,False,False,False', '3,False,True,True'], /flags for several/],
    ['fractions', ['1,1.0,1.0,0.0', '2,0.0,0.0,0.0', '3,0.0,1.0,1.0'], /flags for several/],
  ])('are pointed out if they may be flags: %s', async (_, rows, notice) => {
    expect(await noticesOf('id,cat,dog,bird', ...rows)).toMatch(notice);
  });

  test('pass if their names or their gaps show annotators', async () => {
    expect(await noticesOf('id,rater1,rater2', '1,1,0', '2,0,1', '3,1,1')).not.toMatch(/flags/);
    expect(await noticesOf('id,ann,bo', '1,1,', '2,0,1', '3,1,1', '4,0,0')).not.toMatch(/flags/);
  });
});

describe('a column named for its annotator holds votes', () => {
  const VOTES = lines('item,annotator,label', '1,ann,pos', '2,ann,neg', '1,ben,pos', '2,ben,pos');

  test('beside other files with the same labels', async () => {
    const { votes } = await read({ 'v.csv': VOTES, 'c.csv': lines('id,carol', '1,neg', '2,neg') });
    expect(votes[1]).toBe('ann=pos ben=pos carol=neg');
  });

  test('in a file for each annotator', async () => {
    const { votes } = await read({
      'a.csv': lines('id,text,ann', '1,Nice one,pos', '2,Bad one,neg'),
      'b.csv': lines('id,text,ben', '1,Nice one,neg', '2,Bad one,neg'),
    });
    expect(votes[1]).toBe('ann=pos ben=neg');
  });

  test('when it is added later, and is read so again for an export', async () => {
    const dataset = await imported(VOTES);
    expect((await dataset.add({ 'c.csv': lines('id,carol', '1,neg', '3,neg') })).annotators).toBe(3);
    expect((await dataset.add({ 'd.csv': lines('id,dora', '3,neg') })).votes).toBe(7);
  });

  test('but numbers beside a text are about the text', async () => {
    const { dataset } = await read({
      'v.csv': VOTES.replaceAll('pos', '1').replaceAll('neg', '2'),
      'i.csv': lines('id,text,difficulty', '1,Nice one,2', '2,Bad one,1'),
    });
    expect(dataset.annotators).toEqual(['ann', 'ben']);
  });

  test('as do label1, label2 and label3, however they differ', async () => {
    const { votes } = await read(lines('id,label1,label2,label3', '1,a,a,c', '2,b,b,d'));
    expect(votes[1]).toBe('label1=a label2=a label3=c');
  });

  test('and files of one name are told apart by their folders', async () => {
    const { dataset, original } = await imported({
      'ann/labels.csv': lines('id,label', '1,a'),
      'ben/labels.csv': lines('id,label', '1,b'),
    });
    expect(dataset.annotators).toEqual(['ann/labels', 'ben/labels']);
    expect(await original({ file: 'ben/labels.csv' })).toMatch(/^id,label/);
  });
});

describe('span tags in a table', () => {
  const TABLE = lines(
    'sentence_id,token,label,tagger2',
    '0,New,B-LOC,I-LOC',
    '0,York,E-LOC,I-LOC',
    '0,wins,O,O',
    '1,Oslo,S-LOC,I-LOC',
    '1,too,O,O',
  );

  test('are compared in one scheme', async () => {
    const { votes, dataset } = await read(TABLE);
    expect(dataset.task).toBe('bio');
    expect([votes[1], votes[2], votes[4]]).toEqual([
      'given=B-LOC tagger2=B-LOC',
      'given=I-LOC tagger2=I-LOC',
      'given=B-LOC tagger2=B-LOC',
    ]);
  });

  test('are written back valid in their own', async () => {
    expect(await corrected(TABLE, { 1: 'O' })).toBe(
      TABLE.replace('New,B-LOC', 'New,O').replace('York,E-LOC', 'York,S-LOC'),
    );
  });

  test('are valid in the cleaned table', async () => {
    const dataset = await imported(TABLE);
    dataset.decide({ 1: 'O', 2: 'I-LOC', 3: 'I-LOC', 4: 'I-LOC' });
    expect((await dataset.rows()).map(({ label }) => label)).toEqual(['O', 'B-LOC', 'I-LOC', 'B-LOC', 'O']);
  });

  test('may name each sentence on its first row only', async () => {
    const file = lines(
      'Sentence #,Word,POS,Tag',
      'Sentence: 1,New,NNP,B-geo',
      ',York,NNP,I-geo',
      'Sentence: 2,Oslo,NNP,B-geo',
      ',too,RB,O',
    );
    expect((await read(file)).dataset.groups).toEqual([1, 1, 2, 2].map((n) => `Sentence: ${n}`));
    expect(await corrected(file, { 2: 'O' })).toBe(file.replace('I-geo', 'O'));
  });
});

describe('a file that could be read another way round', () => {
  test('a pivot table saved as JSON has its items inside its annotators', async () => {
    const byAnnotator = { ann: { t1: 'x', t2: 'x' }, ben: { t1: 'y', t2: 'x' } };
    const byItem = { t1: { ann: 'x', ben: 'y' }, t2: { ann: 'x', ben: 'x' } };
    for (const saved of [byAnnotator, byItem])
      expect((await read({ 'v.json': JSON.stringify(saved) })).votes).toEqual({
        t1: 'ann=x ben=y',
        t2: 'ann=x ben=x',
      });
  });

  test('pandas’ header 0,1,2 is no item, and is pointed out where it could be one', async () => {
    expect((await read(lines('0,1,2', '0,0,1', '1,1,1'))).summary.items).toBe(2);
    const { summary, notices } = await read(lines('0,1,2', '0,0,2', '1,1,1'));
    expect(summary.items).toBe(3);
    expect(notices).toMatch(/first row, "0,1,2", is read as data/);
  });

  test('a label may come before its text', async () => {
    const { dataset } = await read({
      'sms.tsv': lines('ham\tSee you at six', 'spam\tWin a big prize', 'ham\tOn my way'),
    });
    expect([dataset.labels, dataset.texts[1]]).toEqual([['ham', 'spam'], 'Win a big prize']);
  });

  test('a tag may come before its word', async () => {
    const file = lines('O\twhat', 'B-ACTOR\tbruce', 'I-ACTOR\twillis', '', 'O\tshow');
    expect((await read({ 'm.bio': file })).dataset.texts).toEqual(['what', 'bruce', 'willis', 'show']);
    expect(await corrected({ 'm.bio': file }, { 3: 'O' })).toBe(file.replace('I-ACTOR', 'O'));
  });

  test('a comment of two words is no token, but a tagged # is', async () => {
    const { dataset } = await read({
      's.conll': lines('# sent1', 'Birds NOUN', 'sing VERB', '', '# SYM', 'one NUM'),
    });
    expect(dataset.texts).toEqual(['Birds', 'sing', '#', 'one']);
  });

  test('half points may have a decimal comma, and keep it', async () => {
    const file = lines('id;score', '1;1,5', '2;2', '3;2,5');
    expect((await read(file)).dataset.labels).toEqual(['1.5', '2', '2.5']);
    expect(await corrected(file, { 2: '2.5' })).toBe(file.replace('2;2\n', '2;2,5\n'));
  });

  test('doccano’s several labels look alike in either order', async () => {
    const { summary } = await read(lines('id,text,label', '1,Nice one,a#b', '2,Bad one,b#a'));
    expect(summary.lookAlikes).toEqual([['a#b', 'b#a']]);
  });
});

describe('what has no one label for an item is refused, with the cause', () => {
  test.each([
    [{ 'm.jsonl': lines('{"id":1,"labels":["cat","dog"]}', '{"id":2,"labels":["dog"]}') }, /list of labels/],
    [lines('id,question,annotator,label', '1,fluency,a,5', '1,adequacy,a,2'), /line 3.*two questions/],
  ])('%j', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });

  test('a binary Prodigy task takes no other answer', async () => {
    const task = { text: 'Oslo', _input_hash: 1, _task_hash: 2, _view_id: 'classification', label: 'CITY' };
    const file = { 'p.jsonl': lines(JSON.stringify({ ...task, answer: 'reject' })) };
    await expect(corrected(file, { 2: 'CITY' })).rejects.toThrow(/"accept" or "reject"/);
  });
});
