import { Router, type Request, type Response } from 'express';
import type { User } from '../../shared/api.ts';
import { pathNumber } from '../../shared/requests.ts';
import { checkAccess } from '../services/accounts.ts';
import type { Workbench } from '../services/workbench.ts';
import { userOf } from './credentials.ts';
import { limitGuesses } from './guess-limits.ts';
import { jsonReader } from './json-body.ts';
import { isNumberInPath, type Route } from './route.ts';
import { ROUTES } from './routes/index.ts';

const readJson = { public: jsonReader(4096), signedIn: jsonReader(2 * 1024 * 1024) };

const paramsOf = ({ params }: Request) =>
  Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      isNumberInPath(name) ? pathNumber.parse(value) : value,
    ]),
  );

function admit(workbench: Workbench, { access }: Route, request: Request) {
  if (access === 'public') return undefined;
  const user = userOf(workbench, request);
  checkAccess(workbench.store, user, access, Number(request.params.dataset));
  return user;
}

/** Nothing of a request is read until its sender is known to have access. */
async function answer(
  workbench: Workbench,
  route: Route,
  request: Request,
  response: Response,
): Promise<void> {
  const { query, body, result, status } = route;
  response.locals.route = route.path;
  const user = admit(workbench, route, request);
  if (typeof body === 'object') await readJson[user ? 'signedIn' : 'public'](request, response);
  const call = {
    workbench,
    user,
    params: paramsOf(request),
    query: query?.parse(request.query),
    body: typeof body === 'object' ? body.parse(request.body) : undefined,
    request,
    response,
  } as Parameters<Route['handle']>[0];
  const triedName = route.checksPassword?.(call);
  if (triedName !== undefined) await limitGuesses(triedName, request, response);
  // Its sender may have lost access while the body came, or while the database was locked.
  const outcome = await workbench.store.db.whenUnlocked(() =>
    route.handle({ ...call, user: admit(workbench, route, request) as User }),
  );
  if (result === 'file') return;
  if (outcome === undefined) response.status(status ?? 204).end();
  else response.status(status ?? 200).json(outcome);
}

export function apiRouter(workbench: Workbench): Router {
  const router = Router();
  for (const route of ROUTES)
    router[route.method](route.path, (request, response) => answer(workbench, route, request, response));
  return router;
}
