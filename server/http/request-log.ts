import type { RequestHandler } from 'express';
import { log } from '../services/log.ts';

/** Names the route and not the address asked for, which may hold a search. A flood gets one line from its limit. */
export const logRequests: RequestHandler = ({ method, ip: address }, response, next) => {
  const started = performance.now();
  response.on('finish', () => {
    const { statusCode: status, locals } = response;
    const { route, user } = locals as { route?: string; user?: number };
    const ms = Math.round(performance.now() - started);
    log[status >= 400 && status !== 429 ? 'info' : 'debug'](
      { method, route, status, ms, user, address },
      'request',
    );
  });
  next();
};
