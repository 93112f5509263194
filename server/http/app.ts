import { join } from 'node:path';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { UserError } from '../../shared/errors.ts';
import type { Workbench } from '../services/workbench.ts';
import { addressGuard, type Addresses } from './address-guard.ts';
import { apiRouter } from './api-router.ts';
import { reportProblem } from './problems.ts';
import { limitRequests } from './rate-limits.ts';
import { logRequests } from './request-log.ts';

const CLIENT_FOLDER = join(import.meta.dirname, 'client');

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      ...Object.fromEntries(
        ['script', 'style', 'font', 'img', 'connect'].map((kind) => [`${kind}Src`, ["'self'"]]),
      ),
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // TLS is a proxy's job, and so is insisting on it.
  strictTransportSecurity: false,
});

const notFound: RequestHandler = (_request, _response, next) => {
  next(new UserError('There is nothing at this address.', 'not-found'));
};

const neverCached: RequestHandler = (_, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

export function createApp(workbench: Workbench, addresses: Addresses): Express {
  const refusal = addressGuard(addresses);
  return express()
    .set('origin', addresses.origin)
    .set('trust proxy', addresses.proxy ?? false)
    .use(logRequests, securityHeaders)
    .use((request, _, next) => {
      const reason = refusal(request.headers);
      next(reason ? new UserError(reason, 'forbidden') : undefined);
    })
    .use('/api', neverCached, limitRequests(workbench), apiRouter(workbench), notFound)
    .use(
      '/assets',
      express.static(join(CLIENT_FOLDER, 'assets'), { immutable: true, maxAge: '1y' }),
      notFound,
    )
    .get('/{*page}', (_, response) => {
      response.sendFile('index.html', { root: CLIENT_FOLDER });
    })
    .use(notFound)
    .use(reportProblem);
}
