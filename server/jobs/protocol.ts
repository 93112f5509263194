import { UserError, type ProblemKind } from '../../shared/errors.ts';
import { userErrorOf } from '../../shared/faults.ts';

/** Functions that a worker offers by name. Arguments and results must survive structured cloning. */
export type Tasks = Record<string, (...args: never[]) => unknown>;

export interface Call {
  task: string;
  args: unknown[];
}

/** A UserError travels as data, because cloning would turn it into a plain Error. */
export type Outcome = { result: unknown } | { problem: string; kind: ProblemKind } | { bug: unknown };

/** A worker process also says how much of its task is done. */
export type ProcessMessage = Outcome | { done: number };

/** The worker's side of a call. */
export const answerCalls =
  (tasks: Tasks) =>
  async ({ task, args }: Call): Promise<Outcome> => {
    try {
      return { result: await tasks[task](...(args as never[])) };
    } catch (error) {
      const known = userErrorOf(error);
      return known ? { problem: known.message, kind: known.kind } : { bug: error };
    }
  };

/** The caller's side. */
export function resultOf(outcome: Outcome): unknown {
  if ('problem' in outcome) throw new UserError(outcome.problem, outcome.kind);
  if ('bug' in outcome) throw outcome.bug;
  return outcome.result;
}
