import { NONE } from '../../../shared/dataset.ts';
import { PairCodes } from '../pair-codes.ts';
import { wordsOf } from '../words.ts';
import { featuresOf, type Features } from './features.ts';

const isWordLike = (word: string): boolean => /[\p{L}\p{N}]/u.test(word);

/** Each text's words and word pairs, once each. Looking pairs up by their words' codes spares spelling them out. */
export function phrasesOf(texts: string[]): Features {
  const about: Features['about'] = [];
  const phraseOfWord = new Map<string, number>();
  const [pairs, phraseOfPair, lastText] = [new PairCodes(), [] as number[], [] as number[]];
  const newPhrase = (subject: string) => {
    lastText.push(NONE);
    return about.push({ likeness: 'phrase', subject }) - 1;
  };
  return featuresOf(
    texts.length,
    (item, _, addPhrase) => {
      const addOnce = (phrase: number) => {
        if (lastText[phrase] !== item) addPhrase(phrase, 1);
        lastText[phrase] = item;
      };
      let before = NONE;
      for (const word of wordsOf(texts[item])) {
        let own = phraseOfWord.get(word);
        if (own === undefined) phraseOfWord.set(word, (own = isWordLike(word) ? newPhrase(word) : NONE));
        if (own === NONE) continue;
        addOnce(own);
        addOnce(
          (phraseOfPair[pairs.add(before, own)] ??= newPhrase(
            `${before === NONE ? '^' : about[before].subject} ${word}`,
          )),
        );
        before = own;
      }
    },
    about,
  );
}
