import { Piscina } from 'piscina';
import { answerCalls, type Call, type Tasks } from './protocol.ts';

const toMove = new WeakMap<object, ArrayBufferLike[]>();

/** Marks arrays in a task's result that the worker has no more use for. Copying them would hold up the main thread. */
export function handingOver<Result extends object>(result: Result, arrays: ArrayBufferView[]): Result {
  toMove.set(result, [...new Set(arrays.map(({ buffer }) => buffer))]);
  return result;
}

/** The thread's side of a WorkerPool: the handler for a worker file to export. */
export function servePool(tasks: Tasks) {
  const answer = answerCalls(tasks);
  return async (call: Call): Promise<unknown> => {
    const outcome = await answer(call);
    const buffers = 'result' in outcome && toMove.get(outcome.result as object);
    if (!buffers) return outcome;
    return Piscina.move({ [Piscina.transferableSymbol]: buffers, [Piscina.valueSymbol]: outcome } as never);
  };
}
