import type { Verdict } from '../../shared/api.ts';
import type { ActionRequest } from '../../shared/requests.ts';
import { excerptOf } from '../../shared/wording.ts';

export interface Action {
  request: ActionRequest;
  /** What it decides or skips or, for an undo, takes back. */
  verdict: Verdict;
}

/** `crypto.randomUUID` is missing from pages that are served over plain HTTP to other machines. */
export const newActionId = (): string => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** An admin's decision outside any round. */
export function ruling(
  on: { item: number; id: string; text: string },
  label: string,
  shownLabel: string | null,
  overrules = true,
): Action {
  const [id, { item }] = [newActionId(), on];
  return {
    request: { kind: 'decide', id, item, label, shownLabel, overrules },
    verdict: { id, item, excerpt: excerptOf(on), label, earlierLabel: shownLabel },
  };
}

export const undoing = (verdict: Verdict): Action => ({
  request: { kind: 'undo', id: newActionId(), undoes: verdict.id },
  verdict,
});
