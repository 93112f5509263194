import { NumberList } from '../../../shared/number-list.ts';

/** What kind of thing items have in common. */
export type Likeness =
  'majority' | 'split' | 'vote' | 'word' | 'ending' | 'shape' | 'neighbour' | 'phrase' | 'group';

/** Item i has the features `feature[start[i]]` up to `feature[start[i + 1]]`, each with a value. */
export interface Features {
  /** For each feature: its kind, and the word, phrase or annotator code that it is about. */
  about: { likeness: Likeness; subject: string | number }[];
  start: Int32Array;
  feature: Int32Array;
  value: Float32Array;
}

/** `variant` tells apart features that have the same kind and subject. */
export type AddFeature = (
  likeness: Likeness,
  subject: string | number,
  variant: number,
  value: number,
) => void;

export type AddCode = (code: number, value: number) => void;

/** Features that are numbered already are listed in `about`, and added by their codes. */
export function featuresOf(
  itemCount: number,
  describe: (item: number, add: AddFeature, addCode: AddCode) => void,
  about: Features['about'] = [],
  expected = itemCount,
): Features {
  const codes: Partial<Record<Likeness, Map<number, Map<string | number, number>>>> = {};
  const [features, values] = [new NumberList(Int32Array, expected), new NumberList(Float32Array, expected)];
  const addCode: AddCode = (code, value) => {
    features.push(code);
    values.push(value);
  };
  const add: AddFeature = (likeness, subject, variant, value) => {
    const variants = (codes[likeness] ??= new Map<number, Map<string | number, number>>());
    let subjects = variants.get(variant);
    if (!subjects) variants.set(variant, (subjects = new Map<string | number, number>()));
    let code = subjects.get(subject);
    if (code === undefined) subjects.set(subject, (code = about.push({ likeness, subject }) - 1));
    addCode(code, value);
  };
  const start = new Int32Array(itemCount + 1);
  for (let item = 0; item < itemCount; item++) {
    describe(item, add, addCode);
    start[item + 1] = features.length;
  }
  return { about, start, feature: features.values(), value: values.values() };
}
