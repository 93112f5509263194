import { NONE } from '../../../shared/dataset.ts';
import { NumberList } from '../../../shared/number-list.ts';
import { PairCodes } from '../pair-codes.ts';
import { tally } from '../tally.ts';
import { wordsOf } from '../words.ts';
import { featuresOf, type Features } from './features.ts';

/** A phrase is a pair of word codes, and these two can stand first. */
const [TEXT_START, NO_WORD] = [-1, -2];

/** Each text's words and word pairs, once each. Most pairs occur once, so none is spelt out yet. */
function allPhrases(texts: string[]) {
  const [words, codeOfWord, pairs] = [[] as string[], new Map<string, number>(), new PairCodes()];
  const [start, phrases] = [new Int32Array(texts.length + 1), new NumberList(Int32Array)];
  const lastText: number[] = [];
  const addOnce = (item: number, phrase: number) => {
    if (lastText[phrase] !== item) phrases.push(phrase);
    lastText[phrase] = item;
  };
  texts.forEach((text, item) => {
    let before = TEXT_START;
    for (const word of wordsOf(text)) {
      let code = codeOfWord.get(word);
      if (code === undefined)
        codeOfWord.set(word, (code = /[\p{L}\p{N}]/u.test(word) ? words.push(word) - 1 : NONE));
      if (code === NONE) continue;
      addOnce(item, pairs.add(NO_WORD, code));
      addOnce(item, pairs.add(before, code));
      before = code;
    }
    start[item + 1] = phrases.length;
  });
  const spell = (phrase: number) => {
    const [before, word] = [pairs.firsts[phrase], words[pairs.seconds[phrase]]];
    return before === NO_WORD ? word : `${before === TEXT_START ? '^' : words[before]} ${word}`;
  };
  return { start, phrases: phrases.values(), count: lastText.length, spell };
}

/** The words and word pairs that each text shares with another. */
export function phrasesOf(texts: string[]): Features {
  const { start, phrases, count, spell } = allPhrases(texts);
  const about: Features['about'] = [];
  const codeOf = tally(phrases, count).map((holders, phrase) =>
    holders > 1 ? about.push({ likeness: 'phrase', subject: spell(phrase) }) - 1 : NONE,
  );
  return featuresOf(
    texts.length,
    (item, _, addCode) => {
      for (let at = start[item]; at < start[item + 1]; at++)
        if (codeOf[phrases[at]] !== NONE) addCode(codeOf[phrases[at]], 1);
    },
    about,
    phrases.length,
  );
}
