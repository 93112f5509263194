import { z } from 'zod';
import { CHANGE_KINDS } from '../api.ts';
import { STRATEGY_NAMES } from '../strategies.ts';
import { time } from './basics.ts';
import { gradingPolicy, gradingSummary } from './grading.ts';
import { datasetSummary } from './imports.ts';
import { acceptance, auditResult } from './quality.ts';
import { roundProgress, verdict } from './review.ts';
import { scorerStatus } from './scorers.ts';

export const reviewerListing = z
  .object({ id: z.int(), name: z.string(), latestRound: roundProgress.optional() })
  .describe('A dataset as a reviewer sees it.');
export type ReviewerListing = z.infer<typeof reviewerListing>;

export const datasetListing = reviewerListing
  .extend({
    note: z.string().describe('Where the data came from, if that needs saying.'),
    createdAt: time,
    summary: datasetSummary,
    reviewed: z.int(),
  })
  .describe('A dataset as an admin sees it.');
export type DatasetListing = z.infer<typeof datasetListing>;

const originalFile = z
  .object({
    id: z.int().optional().describe('Left out for the one that is merged from a file per annotator.'),
    name: z.string(),
  })
  .describe('An imported file that can be had back with the decisions in it.');
export type OriginalFile = z.infer<typeof originalFile>;

const fitOverview = z.object({
  strategy: z.enum(STRATEGY_NAMES),
  hasEvidence: z.boolean().describe('False where one annotator is all there is to go on.'),
  changes: z.record(z.enum(CHANGE_KINDS), z.int()),
  labelCounts: z
    .array(z.object({ label: z.string(), count: z.int(), before: z.int() }))
    .describe('Current labels, commonest first, with the count before any decision or accepted suggestion.'),
  annotators: z
    .array(
      z.object({ name: z.string(), votes: z.int(), competence: z.number().optional(), isModel: z.boolean() }),
    )
    .describe('The annotators with the most votes, then the scorers.'),
  unlabelled: z.int().describe('Items that are waiting for a person to give them any label.'),
  grading: z
    .array(gradingSummary)
    .describe('For each question, once scorers have been trained on whole texts.'),
  policy: gradingPolicy,
});
export type FitOverview = z.infer<typeof fitOverview>;

export const datasetStatus = datasetListing.extend({
  corrected: z.int().describe('Decisions that differ from the label that the item had before.'),
  conflicts: z.int().describe('Items that reviewers disagree on.'),
  disputes: z.int().describe('Items that reviewers disagree on or have flagged.'),
  rounds: z.array(roundProgress),
  yieldCurve: z
    .array(z.tuple([z.int(), z.int()]))
    .describe('Pairs of checks and errors found, in the latest round.'),
  recent: z.array(verdict),
  originalFiles: z.array(originalFile),
  recentYield: z
    .object({ checks: z.int(), errorsFound: z.int() })
    .describe('The latest checks outside audits, and how many of them found an error.'),
  audit: auditResult.optional(),
  acceptances: z.array(acceptance),
  scorers: scorerStatus,
  fit: fitOverview.optional(),
  fitProblem: z.string().optional(),
});
export type DatasetStatus = z.infer<typeof datasetStatus>;
