import { NONE } from '../../../shared/dataset.ts';
import type { ItemWords } from '../strategies/strategy.ts';
import { tally } from '../tally.ts';
import type { VotePatterns } from '../vote-patterns.ts';
import { shapeOf } from '../words.ts';
import { featuresOf, type AddCode, type AddFeature, type Features } from './features.ts';
import { phrasesOf } from './phrases.ts';

export interface Content {
  /** What a decision carries over to other items by. A value says how far the feature may move a log score. */
  learnt: Features;
  /** Ways in which items are alike, for comparing their labels before any decision. */
  compared: { name: 'twins' | 'spelling' | 'context' | 'texts' | 'group'; features: Features }[];
}

const OF_MAJORITY = 2;
const OF_SPLIT = 0.8;
const OF_VOTE = 0.35;
const OF_WORD = 1.5;
const OF_NEIGHBOUR = 0.6;
const OF_TEXT = 4;
const OF_GROUP = 1;
/** With more votes on an item than this, each says less. */
const USUAL_VOTES = 7;

function tokenContent({ texts, groups }: ItemWords, majority: Int32Array) {
  const lower = texts.map((text) => text.toLowerCase());
  const shapes = new Map([...new Set(texts)].map((text) => [text, shapeOf(text)]));
  const shape = (item: number) => shapes.get(texts[item]) ?? '';
  const labelAt = (item: number, step: number) =>
    groups[item + step] === groups[item] ? majority[item + step] : NONE;
  const addNeighbours = (item: number, add: AddFeature, own: number) => {
    for (const step of [-1, 1]) {
      add('neighbour', labelAt(item, step) === NONE ? '' : lower[item + step], step, OF_NEIGHBOUR);
      add('neighbour', labelAt(item, step), step * (own + 2), OF_NEIGHBOUR);
    }
  };
  const addWord = (item: number, add: AddFeature) => {
    add('word', texts[item], -2, OF_WORD);
    add('word', lower[item], -1, OF_WORD);
  };
  const compare = (describe: (item: number, add: AddFeature) => void) => featuresOf(texts.length, describe);
  const compared: Content['compared'] = [
    { name: 'twins', features: compare(addWord) },
    {
      name: 'spelling',
      features: compare((item, add) => {
        add('ending', lower[item].slice(-3), 0, 1);
        add('shape', shape(item), Number(labelAt(item, -1) === NONE), 1);
      }),
    },
    {
      name: 'context',
      features: compare((item, add) => {
        addNeighbours(item, add, 0);
        add('majority', labelAt(item, -1), labelAt(item, 1), 1);
      }),
    },
  ];
  const describe = (item: number, add: AddFeature) => {
    addWord(item, add);
    add('word', lower[item], majority[item], OF_WORD);
    add('ending', lower[item].slice(-3), 0, OF_WORD);
    add('shape', shape(item), majority[item], OF_WORD);
    addNeighbours(item, add, majority[item]);
  };
  return { compared, describe, size: 9 * texts.length };
}

/** A text is its phrases, weighted by rarity. They are appended to `about`. */
function textContent({ texts, groups }: ItemWords, about: Features['about']) {
  const phrases = phrasesOf(texts);
  const firstCode = about.length;
  for (const phrase of phrases.about) about.push(phrase);
  const rarityOf = new Float64Array(tally(phrases.feature, phrases.about.length)).map(
    (holders) => 1 + Math.log(texts.length / holders),
  );
  const addGroup = (item: number, add: AddFeature) => groups[item] && add('group', groups[item], 0, OF_GROUP);
  const compared: Content['compared'] = [
    { name: 'texts', features: phrases },
    { name: 'group', features: featuresOf(texts.length, addGroup) },
  ];
  const describe = (item: number, add: AddFeature, addCode: AddCode) => {
    const { start, feature } = phrases;
    let square = 0;
    for (let at = start[item]; at < start[item + 1]; at++) square += rarityOf[feature[at]] ** 2;
    for (let at = start[item]; at < start[item + 1]; at++)
      addCode(firstCode + feature[at], (OF_TEXT * rarityOf[feature[at]]) / Math.sqrt(square));
    addGroup(item, add);
  };
  return { compared, describe, size: phrases.feature.length + texts.length };
}

/** The label with the most votes after the majority's, or NONE. A tie goes to the lower code. */
function runnerUp(
  { candidateStart, candidateLabel, voteStart }: VotePatterns,
  row: number,
  majority: number,
): number {
  let [best, most] = [NONE, 0];
  for (let at = candidateStart[row]; at < candidateStart[row + 1]; at++) {
    const [label, votes] = [candidateLabel[at], voteStart[at + 1] - voteStart[at]];
    if (label !== majority && (votes - most || best - label) > 0) [best, most] = [label, votes];
  }
  return best;
}

export function contentOf(
  patterns: VotePatterns,
  majority: Int32Array,
  words: ItemWords | undefined,
): Content {
  const { rowOfItem, candidateStart, voteStart, voteCell, cellAnnotator, cellVotes } = patterns;
  const about: Features['about'] = Array.from(cellAnnotator, (subject) => ({ likeness: 'vote', subject }));
  const said = !words?.texts.some(Boolean)
    ? undefined
    : words.isTokens
      ? tokenContent(words, majority)
      : textContent(words, about);
  const learnt = featuresOf(
    rowOfItem.length,
    (item, add, addCode) => {
      const row = rowOfItem[item];
      add('majority', majority[item], 0, OF_MAJORITY);
      add('split', majority[item], runnerUp(patterns, row, majority[item]), OF_SPLIT);
      const [first, end] = [voteStart[candidateStart[row]], voteStart[candidateStart[row + 1]]];
      const ofVote = OF_VOTE * Math.min(1, Math.sqrt(USUAL_VOTES / (end - first)));
      for (let vote = first; vote < end; vote++) addCode(voteCell[vote], ofVote);
      said?.describe(item, add, addCode);
    },
    about,
    cellVotes.reduce((a, b) => a + b, 2 * rowOfItem.length + (said?.size ?? 0)),
  );
  return {
    learnt,
    compared: said?.compared.filter(({ features }) => features.feature.length > features.about.length) ?? [],
  };
}
