import { z } from 'zod';
import { version } from '../../package.json';
import { problem } from '../../shared/schemas/basics.ts';
import { isNumberInPath, type Access, type Route } from './route.ts';

const WHO: Record<Access, string> = {
  public: 'Anyone may call this.',
  user: 'For anyone who is signed in.',
  reviewer: 'For admins, and reviewers of the dataset.',
  admin: 'For admins.',
};

const PROBLEMS = {
  400: 'The request is not valid.',
  401: 'The session, token, link or password is missing or no good.',
  403: 'You have no access to this.',
  404: 'Something that the request names does not exist.',
  413: 'The body is too large.',
  429: 'Too many requests, or wrong passwords. `Retry-After` says how many seconds to wait.',
  default: 'Any other problem, such as 409 for a conflict with what is stored.',
};

const PATH_PARAMETER = /:(\w+)/g;

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output') {
  const described = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      // Results may gain fields, and the limits of a safe integer are only noise.
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  delete described.$schema;
  return described;
}

const contentOf = (schema: z.ZodType | 'file', io: 'input' | 'output') =>
  schema === 'file'
    ? { 'application/octet-stream': {} }
    : { 'application/json': { schema: jsonSchemaOf(schema, io) } };

function parametersOf({ path, query }: Route) {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query, 'input') : {};
  return [
    ...Array.from(path.matchAll(PATH_PARAMETER), ([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: isNumberInPath(name) ? { type: 'integer', minimum: 0 } : { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function responsesOf({ path, access, query, body, result, status }: Route) {
  const hasIds = path.includes(':');
  const applies: Record<keyof typeof PROBLEMS, unknown> = {
    400: hasIds || (query ?? body),
    401: access !== 'public' || body,
    403: access === 'reviewer' || access === 'admin',
    404: hasIds,
    413: body,
    429: true,
    default: true,
  };
  return {
    [status ?? (result ? 200 : 204)]: {
      description: 'Done.',
      content: result && contentOf(result, 'output'),
    },
    ...Object.fromEntries(
      Object.entries(applies)
        .filter(([, does]) => does)
        .map(([code]) => [code, { $ref: `#/components/responses/${code}` }]),
    ),
  };
}

const operationOf = (route: Route) => ({
  operationId: route.method + route.path.replace(/\W+(\w)/g, (_, first: string) => first.toUpperCase()),
  summary: route.summary,
  description: WHO[route.access],
  'x-access': route.access,
  security: route.access === 'public' ? [] : [{ token: [] }, { session: [] }],
  parameters: parametersOf(route),
  requestBody: route.body && { required: true, content: contentOf(route.body, 'input') },
  responses: responsesOf(route),
});

export function openApiDocument(routes: Route[], cookieName: string) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(PATH_PARAMETER, '{$1}')] ??= {})[route.method] = operationOf(route);
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/Problem' } } };
  return {
    openapi: '3.1.0',
    info: { title: 'goldpan', version, description: 'Everything that the workbench does in the browser.' },
    servers: [{ url: '/api' }],
    paths,
    components: {
      schemas: { Problem: jsonSchemaOf(problem, 'output') },
      responses: Object.fromEntries(
        Object.entries(PROBLEMS).map(([code, description]) => [code, { description, content }]),
      ),
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'An API token, from the account page.' },
        session: { type: 'apiKey', in: 'cookie', name: cookieName },
      },
    },
  };
}
