import { pino } from 'pino';
import { messageOf } from '../../shared/errors.ts';
import { codeOf, userErrorOf } from '../../shared/faults.ts';

/** An error's message may quote an item or a secret, so only its kind and its place in the code are kept. */
function described(error: unknown) {
  const { name, stack = '' } = error instanceof Error ? error : { name: typeof error };
  const [known, message] = [userErrorOf(error), messageOf(error)];
  return {
    type: name,
    code: codeOf(error),
    fault: known?.kind === 'unavailable' ? known.message : undefined,
    stack: stack.replace(message, '').match(/(?<=^ {4}at ).*/gm) ?? undefined,
  };
}

/** The server's log: JSON lines on standard error. Give it ids, numbers, fixed words and an `error`, and no user's text. */
export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: described },
  },
  // A log that cannot be written must not stop the server.
  process.stderr.on('error', () => undefined),
);
