import type { IncomingMessage } from 'node:http';
import { parse } from 'cookie';
import type { User } from '../../shared/api.ts';
import { holderOf } from '../services/people/tokens.ts';
import type { Workbench } from '../services/workbench.ts';

/** Browsers share cookies across ports, so two workbenches on one machine need different names. */
export const sessionCookieName = (request: IncomingMessage): string =>
  `goldpan-${request.socket.localPort ?? 0}`;

export const sessionOf = (request: IncomingMessage): string | undefined =>
  parse(request.headers.cookie ?? '')[sessionCookieName(request)];

/** A request's API token or, without one, its session. */
export function credentialOf(request: IncomingMessage): { kind: 'api' | 'session'; secret?: string } {
  const token = /^Bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
  return token ? { kind: 'api', secret: token } : { kind: 'session', secret: sessionOf(request) };
}

/** Who sent a request or opened a socket. */
export function userOf({ store }: Workbench, request: IncomingMessage): User | undefined {
  const { kind, secret } = credentialOf(request);
  return holderOf(store, kind, secret);
}
