import { z } from 'zod';
import { TASKS } from '../dataset.ts';
import {
  MAX_BUDGET,
  MAX_GUIDELINES_LENGTH,
  MAX_ITEMS_AT_ONCE,
  MAX_LABEL_LENGTH,
  MAX_NOTE_LENGTH,
} from '../limits.ts';
import { STRATEGY_NAMES } from '../strategies.ts';
import { itemFilter } from './item-filter.ts';
import { note } from './notes.ts';

const index = z.int().nonnegative();
const item = index.describe('The item’s number in its dataset, from 0.');
const label = z.string().trim().min(1).max(MAX_LABEL_LENGTH);
const actionId = z
  .string()
  .regex(/^[\w-]{8,64}$/)
  .describe('Chosen by the sender, so that sending it again is harmless.');

export const roundRequest = z.object({
  strategy: z.enum(STRATEGY_NAMES),
  budget: z.int().min(1).max(MAX_BUDGET),
  reviews: z.literal([1, 2]).default(1).describe('How many people review each item, independently.'),
  isBlind: z.boolean().default(false).describe('Hides labels, votes and suggestions.'),
  filter: itemFilter.optional().describe('Only the items that match at the launch are asked about.'),
});
export type RoundRequest = z.infer<typeof roundRequest>;

export const roundProgress = z.object({
  id: z.int(),
  number: z.int().describe('Counts from 1 within the dataset.'),
  strategy: z.enum([...STRATEGY_NAMES, 'audit']),
  budget: z.int(),
  reviews: z.int(),
  isBlind: z.boolean(),
  filter: itemFilter.optional(),
  checks: z.int(),
  errorsFound: z.int().describe('Items whose label a check changed.'),
  skipped: z.int(),
  checksLeft: z.int().describe('What the budget and the unreviewed items still allow.'),
  isPaused: z.boolean(),
  ended: z.boolean().describe('Stopped by an admin, or by the launch of the next round.'),
});
export type RoundProgress = z.infer<typeof roundProgress>;

export const verdict = z
  .object({
    id: actionId,
    item,
    excerpt: z.string().describe('The start of the item’s text, or its id.'),
    label: z.string().nullable(),
    earlierLabel: z.string().nullable(),
    more: z.int().optional().describe('How many other items it decided with this one.'),
  })
  .describe('A decision or, without a label, a skip.');
export type Verdict = z.infer<typeof verdict>;

export const itemText = z.object({
  id: z.string(),
  text: z.string(),
  context: z
    .object({ before: z.array(z.string()), after: z.array(z.string()) })
    .optional()
    .describe('For a token, the rest of its sentence.'),
});
export type ItemText = z.infer<typeof itemText>;

const answer = z.object({
  label: z.string(),
  probability: z.number().optional().describe('Left out where one annotator is all there is to go on.'),
  votes: z.int(),
  voters: z.array(z.string()).describe('The first few.'),
  models: z.array(z.string()).describe('The scorers that chose it, which `votes` does not count.'),
});
export type Answer = z.infer<typeof answer>;

const neighbour = itemText.extend({
  label: z.string().describe('As the scorers learnt it.'),
  correctedTo: z.string().nullable(),
});
export type Neighbour = z.infer<typeof neighbour>;

export const card = itemText.extend({
  item,
  fields: z.array(z.object({ name: z.string(), value: z.string() })),
  current: z.string().nullable(),
  source: z.enum(['reviewed', 'original', 'model']).optional(),
  suggestion: z.string().nullable(),
  answers: z
    .array(answer)
    .describe('The current label or else the suggestion, then the other voted and likely ones.'),
  neighbours: z
    .object({ trust: z.number(), same: neighbour.optional(), other: neighbour.optional() })
    .optional()
    .describe(
      'The first answer’s Trust Score, and the nearest labelled items with that label and with another.',
    ),
  reason: z.string(),
  tags: z
    .array(z.string().nullable())
    .optional()
    .describe('For BIO tags, the current label of each token shown.'),
  twins: z.int().optional().describe('How many other items have the same word or text.'),
  notes: z.array(note).optional(),
  secondLookAt: z
    .string()
    .optional()
    .describe('In an audit, the id of the answer that this card asks about again.'),
});
export type Card = z.infer<typeof card>;

export const queue = z.object({
  datasetName: z.string(),
  task: z.enum(TASKS),
  guidelines: z.string(),
  labels: z.array(z.string()).describe('The imported labels, then any that reviewers added.'),
  importedLabelCount: z.int(),
  commonestLabels: z.array(z.string()).describe('By the imported votes, so the list never changes.'),
  round: roundProgress.optional(),
  cards: z.array(card).describe('Held for you, and offered to nobody else.'),
  waitingFor: z.enum(['ranking', 'others']).optional().describe('Why an open round has no card for you.'),
  recent: z.array(verdict).describe('Your latest verdicts in the round, newest first.'),
  applied: z.array(z.string()).describe('The ids of your latest actions, all of which this queue reflects.'),
  fitProblem: z.string().optional(),
});
export type Queue = z.infer<typeof queue>;

const decision = z.object({
  item,
  label,
  shownLabel: label
    .nullable()
    .describe(
      'The current label as the reviewer saw it, against which the check counts as finding an error.',
    ),
});

export const actionRequest = z.discriminatedUnion('kind', [
  decision.extend({
    kind: z.literal('decide'),
    id: actionId,
    round: index.optional(),
    overrules: z
      .boolean()
      .optional()
      .describe('Replaces the decision that `shownLabel` is. A reviewer can replace only their own.'),
    also: z
      .array(decision)
      .max(MAX_ITEMS_AT_ONCE)
      .optional()
      .describe('The rest of a span, or twins: one check, and one undo.'),
  }),
  z.object({ kind: z.literal('skip'), id: actionId, round: index, item }),
  z.object({ kind: z.literal('undo'), id: actionId, undoes: actionId }),
  z.object({
    kind: z.literal('note'),
    id: actionId,
    item,
    text: z.string().trim().max(MAX_NOTE_LENGTH),
    isFlag: z.boolean().default(false),
  }),
]);
export type ActionRequest = z.infer<typeof actionRequest>;

export const actionOutcome = z.object({
  conflicts: z.int().describe('On how many items someone else had decided otherwise. Both answers are kept.'),
});
export type ActionOutcome = z.infer<typeof actionOutcome>;

export const twinList = z.object({
  total: z.int(),
  twins: z.array(itemText.extend({ item, label: z.string().nullable(), isReviewed: z.boolean() })),
});
export type TwinList = z.infer<typeof twinList>;

export const surroundings = z
  .object({ before: z.array(z.array(z.string())), after: z.array(z.array(z.string())) })
  .describe(
    'The sentences around a token’s, as lists of tokens, or the texts around a text, each as a list of one.',
  );
export type Surroundings = z.infer<typeof surroundings>;

export const guidelines = z.object({ text: z.string().max(MAX_GUIDELINES_LENGTH) });

export const disputeList = z.object({
  total: z.int(),
  labels: z.array(z.string()),
  disputes: z.array(
    itemText.extend({
      item,
      label: z
        .string()
        .nullable()
        .describe('The decision that stands meanwhile, or else the label in the latest ranking.'),
      answers: z.array(z.object({ reviewer: z.string().nullable(), label: z.string(), madeAt: z.int() })),
      isConflict: z.boolean(),
      notes: z.array(note),
    }),
  ),
});
export type DisputeList = z.infer<typeof disputeList>;
