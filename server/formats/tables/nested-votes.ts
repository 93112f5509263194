import { findColumn, plainName } from '../column-names.ts';
import type { Fields, Value } from '../containers/records.ts';
import { cellOf, fieldsIn, isFields, listIn } from '../containers/values.ts';

type NestedVote = [annotator: string, label: string];

/** A field in which a record holds all its votes. */
interface NestedVotes {
  field: string;
  votesIn: (value: Value | undefined) => NestedVote[];
}

/** A plain list under "labels" is more likely one annotator's several labels. */
const LIST_OF_VOTES =
  /^(votes|ratings|judge?ments|annotations|(annotator|worker|rater|crowd)(labels|votes|scores))$/;

function readerFor(field: string, example: Value): NestedVotes['votesIn'] | undefined {
  const name = plainName(field);
  const [first] = isFields(example) ? Object.values(example) : listIn(example);
  if (Array.isArray(example) && isFields(first)) {
    const keys = Object.keys(first);
    const [annotator, label] = (['annotator', 'label'] as const).map((kind) => findColumn(keys, kind));
    if (annotator < 0 || label < 0) return undefined;
    return (value) =>
      listIn(value)
        .map(fieldsIn)
        .map((vote) => [cellOf(vote[keys[annotator]]), cellOf(vote[keys[label]])]);
  }
  if (typeof first === 'object' && first !== null) return undefined;
  if (isFields(example) && (LIST_OF_VOTES.test(name) || /^(labels|annotators|workers|raters)$/.test(name)))
    return (value) => Object.entries(fieldsIn(value)).map(([annotator, label]) => [annotator, cellOf(label)]);
  if (Array.isArray(example) && LIST_OF_VOTES.test(name))
    return (value) => listIn(value).map((label, at) => [`${field} ${at + 1}`, cellOf(label)]);
  return undefined;
}

/** `[{"annotator": "a", "label": "x"}]`, `{"a": "x"}`, or `["x", "y"]` with an annotator for each position. */
export function nestedVotesIn(sample: Fields[]): NestedVotes | undefined {
  for (const [field, value] of sample.flatMap((record) => Object.entries(record))) {
    const votesIn =
      typeof value === 'object' && value && Object.keys(value).length > 0 && readerFor(field, value);
    if (votesIn) return { field, votesIn };
  }
  return undefined;
}
