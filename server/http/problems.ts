import type { ErrorRequestHandler } from 'express';
import { prettifyError, ZodError } from 'zod';
import { messageOf, type ProblemKind } from '../../shared/errors.ts';
import { codeOf, userErrorOf } from '../../shared/faults.ts';
import { log } from '../services/log.ts';

const STATUS: Record<ProblemKind, number> = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'too-many': 429,
  unavailable: 503,
};

/** What to tell the client about an error. One that is not the client's doing is logged instead. */
export function describeProblem(error: unknown): { status: number; message: string } {
  const known = userErrorOf(error);
  if (known?.kind === 'unavailable') log.error({ error }, 'fault');
  if (known) return { status: STATUS[known.kind], message: known.message };
  if (codeOf(error) === 'ECONNRESET') return { status: 400, message: 'The request broke off.' };
  if (error instanceof ZodError) return { status: 400, message: prettifyError(error) };
  // Express's own middleware marks a bad request with its status.
  const { status } = error as { status?: unknown };
  if (typeof status === 'number' && status < 500) return { status, message: messageOf(error) };
  log.error({ error }, 'unexpected error');
  return { status: 500, message: 'Something went wrong on the server. Its log has the details.' };
}

/** The rest of a refused body is read for this long, since hanging up at once can lose the answer. */
const LINGER_MS = 5000;

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters
export const reportProblem: ErrorRequestHandler = (error, request, response, _next) => {
  const { status, message } = describeProblem(error);
  // Express's own last handler would print the error's message.
  if (response.headersSent) response.destroy();
  else response.status(status).json({ error: message });
  if (request.complete) return;
  request.resume();
  setTimeout(() => request.complete || request.destroy(), LINGER_MS).unref();
};
