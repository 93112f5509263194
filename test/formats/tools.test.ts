import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { jsonLines, lines, parseJsonLines } from '../support/files.ts';
import { read, withColumns } from '../support/reading.ts';
import { corrected, imported } from '../support/workflow.ts';

const result = (from_name, type, value) => ({ from_name, to_name: 'body', type, value });
const mood = (...choices) => result('mood', 'choices', { choices });

describe('Label Studio', () => {
  const files = {
    'project.json': JSON.stringify([
      {
        id: 7,
        data: { body: 'Oslo is calm', url: 'x' },
        annotations: [
          { completed_by: 2, result: [mood('pos'), result('stars', 'rating', { rating: 4 })] },
          { completed_by: { id: 3, email: 'bo@example.org' }, result: [mood('neg', 'angry')] },
          { completed_by: 4, was_cancelled: true, result: [mood('neg')] },
        ],
        drafts: [{ result: [mood('neg')] }],
        predictions: [{ model_version: 'm1', result: [mood('pos')] }, 12],
      },
    ]),
  };

  test('people and models vote, but skips and drafts do not', async () => {
    const { votes, notices, dataset } = await read(files);
    expect(votes).toEqual({ 7: '2=pos bo@example.org=angry|neg m1=pos' });
    expect(dataset.texts).toEqual(['Oslo is calm']);
    expect(notices).toMatch(
      /1 draft left out[^]*1 skipped annotation left out[^]*"mood" is read, and not "stars"/,
    );
  });

  test.each([
    [{}, 'neg|pos', mood('neg', 'pos')],
    [withColumns({ stars: 'label' }), '5', result('stars', 'rating', { rating: 5 })],
  ])('a decision is a new annotation of the question’s own kind: %#', async (settings, label, expected) => {
    const [{ annotations }] = JSON.parse(await corrected(files, { 7: label }, { settings }));
    expect(annotations.slice(3)).toEqual([{ result: [expected], was_cancelled: false, ground_truth: true }]);
  });

  test('a rating is a score on a scale', async () => {
    expect((await read(files, withColumns({ stars: 'label' }))).summary.task).toBe('ordinal');
  });

  test('JSON-MIN tells a choice from the task’s data, even where the data has the id', async () => {
    const record = (annotator, kind) => ({
      id: 7,
      text: 'Oslo is calm',
      source: 'web',
      kind,
      annotator,
      annotation_id: annotator,
    });
    expect((await read({ 'min.json': JSON.stringify([record(1, 'pos'), record(2, 'pos')]) })).votes).toEqual({
      7: '1=pos 2=pos',
    });
  });

  test('spans in its CSV are not taken for labels', async () => {
    await expect(read(lines('id,annotator,label', '1,2,"[{""start"":0}]"'))).rejects.toThrow(
      '"label" holds JSON',
    );
  });
});

describe('doccano', () => {
  const member = (...labels) =>
    Buffer.from(jsonLines(labels.map((label, id) => ({ id, text: 'New York wins', label, Comments: [] }))));
  const city = [[0, 8, 'LOC']];

  test('a download has an annotator for each file, and comes back as one', async () => {
    const zip = zipSync({
      'ann.jsonl': member(['pos'], ['neg']),
      'bo.jsonl': member(['pos'], []),
      'admin.jsonl': member([], []),
    });
    const { votes, decide, original } = await imported({ 'export.zip': zip });
    expect(votes).toEqual({ 0: 'ann=pos bo=pos', 1: 'ann=neg' });
    decide({ 0: 'neg' });
    expect(await original()).toBe(String(member(['neg'], ['neg'])));
  });

  test('no spans mean none, except after a member’s last where others found some', async () => {
    const { votes } = await read({
      'ann.jsonl': member(city, city, city, []),
      'bo.jsonl': member([], city, [], []),
    });
    expect([0, 2, 3].map((id) => votes[`${id}:1`])).toEqual(['ann=B-LOC bo=O', 'ann=B-LOC', 'ann=O bo=O']);
  });

  test('a changed entity keeps its id, nested ones stay, and a removed one takes its relations', async () => {
    const entity = (id, start_offset, end_offset, label = 'X') => ({ id, label, start_offset, end_offset });
    const record = {
      id: 1,
      text: 'New York wins big',
      entities: [entity(5, 0, 8), entity(6, 4, 8), entity(7, 14, 17)],
      relations: [
        { from_id: 5, to_id: 7 },
        { from_id: 5, to_id: 6 },
      ],
    };
    expect(
      JSON.parse(await corrected({ 'all.jsonl': jsonLines(record) }, { '1:3': 'I-X', '1:4': 'O' })),
    ).toEqual({
      ...record,
      entities: [entity(5, 0, 13), entity(6, 4, 8)],
      relations: [{ from_id: 5, to_id: 6 }],
    });
  });

  test('tokens end where spans do, and text without spaces goes by character', async () => {
    const { dataset } = await read({
      'all.jsonl': jsonLines({ id: 1, text: '서울에서 東京へ 👩‍🔬!', label: [[0, 2, 'LOC']] }),
    });
    expect(dataset.texts).toEqual(['서울', '에서', '東', '京', 'へ', '👩‍🔬', '!']);
  });
});

describe('Prodigy', () => {
  test('a binary question is an item of its own, and ignoring is no vote', async () => {
    const answer = (_task_hash, label, who, answer) => ({
      text: 'Oslo',
      _input_hash: 1,
      _task_hash,
      label,
      answer,
      _session_id: who,
    });
    const { votes } = await read({
      'p.jsonl': jsonLines(
        answer(5, 'CITY', 'a', 'accept'),
        answer(5, 'CITY', 'b', 'ignore'),
        answer(6, 'FOOD', 'b', 'reject'),
      ),
    });
    expect(votes).toEqual({ 5: 'a=accept', 6: 'b=reject' });
  });

  test('a session that is only a start time is no annotator', async () => {
    const answer = (at) => ({
      text: `t${at}`,
      _input_hash: at,
      accept: ['x'],
      answer: 'accept',
      _session_id: `2024-01-0${at}_10-00-00`,
    });
    expect((await read({ 'p.jsonl': jsonLines(answer(1), answer(2)) })).summary.annotators).toBe(1);
  });

  test('its tokens are the items, and a span’s character and token positions change together', async () => {
    const tokens = [
      ['🙂', 0, 1],
      ['U.S.', 2, 6],
      ['wins', 7, 11],
    ].map(([text, start, end], id) => ({ text, start, end, id }));
    const task = {
      text: '🙂 U.S. wins',
      _input_hash: 9,
      tokens,
      spans: [{ start: 2, end: 6, token_start: 1, token_end: 1, label: 'LOC' }],
      answer: 'accept',
    };
    expect(parseJsonLines(await corrected({ 'p.jsonl': jsonLines(task) }, { '9:3': 'I-LOC' }))).toEqual([
      { ...task, spans: [{ start: 2, end: 11, token_start: 1, token_end: 2, label: 'LOC' }] },
    ]);
  });
});

test('in Argilla only submitted responses vote, and the flattened lists stay aligned', async () => {
  const record = {
    id: 'd1',
    text: 'Oslo is calm',
    'stars.responses': [4, 1, 2],
    'stars.responses.users': ['u1', 'u2', 'u3'],
    'stars.responses.status': ['submitted', 'draft', 'discarded'],
    'stars.suggestion': 5,
    'stars.suggestion.agent': 'm1',
  };
  const { votes, decide, original } = await imported({ 'a.jsonl': jsonLines(record) });
  expect(votes).toEqual({ d1: 'm1=5 u1=4' });
  decide({ d1: '3' });
  expect(JSON.parse(await original())).toEqual({
    ...record,
    'stars.responses': [4, 1, 2, 3],
    'stars.responses.users': ['u1', 'u2', 'u3', expect.stringMatching(/^[\da-f-]{36}$/)],
    'stars.responses.status': ['submitted', 'draft', 'discarded', 'submitted'],
  });
});

describe('MTurk', () => {
  const batch = (columns, ...rows) =>
    lines(`HITId,WorkerId,AssignmentStatus,${columns},Approve,Reject`, rows);

  test('rejected work does not vote, and Approve and Reject stay empty', async () => {
    const rows = ['H1,W1,Approved,Nice,pos', 'H1,W2,Rejected,Nice,neg', 'H1,W3,Submitted,Nice,pos'];
    const { votes, notices, decide, original } = await imported(
      batch('Input.text,Answer.mood.label', ...rows),
    );
    expect(votes).toEqual({ H1: 'W1=pos W3=pos' });
    expect(notices).toContain('1 rejected assignment left out (line 3)');
    decide({ H1: 'neg' });
    expect((await original()).split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(/,Approve,Reject,reviewed_label$/),
      `${rows[0]},,,neg`,
    ]);
  });

  test.each([
    ['Answer.mood.pos,Answer.mood.neg', 'true,false'],
    ['Answer.taskAnswers', '"[{""mood"":{""pos"":true,""neg"":false}}]"'],
    ['Answer.taskAnswers', '"[{""mood"":{""label"":""pos""}}]"'],
  ])('an answer under %s is read: %s', async (columns, cells) => {
    expect((await read(batch(`Input.text,${columns}`, `H1,W1,Approved,Nice,${cells}`))).votes).toEqual({
      H1: 'W1=pos',
    });
  });

  test('a HIT with numbered columns is several items', async () => {
    const { votes, dataset, decide, original } = await imported(
      batch('Input.text1,Input.text2,Answer.mood1,Answer.mood2', 'H1,W1,Approved,Nice,Bad,pos,neg'),
    );
    expect([votes, dataset.texts]).toEqual([{ 'H1:1': 'W1=pos', 'H1:2': 'W1=neg' }, ['Nice', 'Bad']]);
    decide({ 'H1:2': 'pos' });
    expect(await original()).toMatch(/,Reject,reviewed_label_1,reviewed_label_2\n.*,pos,neg,,,,pos\n$/);
  });
});

test('a decision reaches its own text, whatever that text’s id looks like', async () => {
  const file = (label) =>
    jsonLines(
      ['a', 'a:1', 'a:1:1'].map((id) => ({
        id,
        text: 'Oslo',
        label: [[0, 4, id === 'a:1' ? label : 'LOC']],
      })),
    );
  const stored = await imported({ 'd.jsonl': file('LOC') });
  stored.decide({ 'a:1:1': 'B-ORG' });
  expect(String(await stored.bytes({ as: 'original' }))).toBe(file('ORG'));
});
