import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { UserError } from '../../shared/errors.ts';
import { RATE_WINDOW_SECONDS } from '../../shared/limits.ts';
import { log } from '../services/log.ts';
import type { Workbench } from '../services/workbench.ts';
import { credentialOf, userOf } from './credentials.ts';

/** In one window. */
const MOST_CALLS = { signedIn: 5000, stranger: 500 };
/** Requests that await an answer, and open sockets. */
const MOST_AT_ONCE = 200;

interface Sender {
  user?: number;
  address?: string;
}

function add(counts: Map<unknown, number>, key: unknown, more: number): number {
  const count = (counts.get(key) ?? 0) + more;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
  return count;
}

/** Makes a count of calls by key, which says whether this one is within the limit. Going over is logged once a window. */
export function rateCounter(): (key: unknown, limit: number, who: Sender) => boolean {
  const counts = new Map<unknown, number>();
  setInterval(() => counts.clear(), RATE_WINDOW_SECONDS * 1000).unref();
  return (key, limit, who) => {
    const count = add(counts, key, 1);
    if (count === limit + 1) log.warn(who, 'rate limit reached');
    return count <= limit;
  };
}

/**
 * Makes the check of how much a sender asks. Each session and token has its own allowance, so that a team behind one
 * address does not share one, and a script does not use up its owner's. Only strangers are counted by address.
 */
export function senderLimits() {
  const isWithinRate = rateCounter();
  const open = new Map<unknown, number>();
  /** A call counts as open until `ending` closes. */
  return (request: IncomingMessage, { user, address = '' }: Sender, ending: NodeJS.EventEmitter): boolean => {
    const [key, limit] =
      user === undefined
        ? [ipKeyGenerator(address), MOST_CALLS.stranger]
        : [credentialOf(request).secret, MOST_CALLS.signedIn];
    if (!isWithinRate(key, limit, { user, address }) || open.get(key) === MOST_AT_ONCE) return false;
    add(open, key, 1);
    ending.once('close', () => add(open, key, -1));
    return true;
  };
}

export function limitRequests(workbench: Workbench): RequestHandler {
  const admits = senderLimits();
  return (request, response, next) => {
    const user = (response.locals.user = userOf(workbench, request)?.id);
    if (!admits(request, { user, address: request.ip }, response)) {
      response.set('Retry-After', String(RATE_WINDOW_SECONDS));
      throw new UserError('Too many requests. Wait a few seconds, and try again.', 'too-many');
    }
    next();
  };
}
