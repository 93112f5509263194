import { RATE_WINDOW_SECONDS } from '../../shared/limits.ts';

/** A request that did not succeed. Without a status, the server was not reached. */
export class RequestError extends Error {
  readonly status?: number;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** Raises `signed-out` whenever the server turns the session down. */
export const sessionEvents = new EventTarget();
export const reportSignedOut = (): void => void sessionEvents.dispatchEvent(new Event('signed-out'));

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

function payload(body: object | undefined): RequestInit {
  if (body === undefined || body instanceof Blob) return { body };
  return { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
}

export async function request(
  method: Method,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const response = await fetch(`/api${path}`, { method, signal, ...payload(body) }).catch(() => {
    throw new RequestError('The server cannot be reached. Check that goldpan is still running.');
  });
  if (response.ok) return response;
  // A refusal for asking too often is over soon, unlike one for wrong passwords.
  const seconds = Number(response.headers.get('Retry-After') ?? Infinity);
  if (response.status === 429 && seconds <= RATE_WINDOW_SECONDS) {
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return request(method, path, body, signal);
  }
  if (response.status === 401) reportSignedOut();
  // A proxy in between answers in its own way.
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new RequestError(error ?? `The server answered with status ${response.status}.`, response.status);
}

export async function requestJson<Result>(
  method: Method,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Result> {
  return (await (await request(method, path, body, signal)).json()) as Result;
}

export const queryOf = (values: Record<string, string | number | boolean | undefined>): string =>
  String(
    new URLSearchParams(
      Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
    ),
  );
