import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { environmentFor, GOLDPAN } from './command.ts';

/** Starts the built server on the data in `folder`. It is killed when the test ends. */
export async function startServer(folder, ...args) {
  const child = spawn(process.execPath, [GOLDPAN, 'serve', '--port', '0', ...args], {
    env: environmentFor(folder),
  });
  const exited = once(child, 'close');
  const kill = async (signal = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => kill());
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const [printed] = await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error(`The server did not start: ${log}`))),
  ]);
  const link = String(printed).trim();
  const { origin, port, hash } = new URL(link);
  return { link, origin, port, token: hash.slice(1), kill, pid: child.pid, log: () => log };
}

/** An API client that sends this cookie, and these headers. */
export function clientOf(origin, cookie = '', always = {}) {
  async function call(method, path, body, headers = {}) {
    const isRaw = typeof body === 'string';
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers: { cookie, 'content-type': isRaw ? 'text/csv' : 'application/json', ...always, ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  function socket(headers = {}) {
    const connection = io(origin, {
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      extraHeaders: { cookie, ...always, ...headers },
    });
    onTestFinished(() => void connection.disconnect());
    return connection;
  }

  return {
    cookie,
    call,
    socket,
    get: async (path) => (await call('GET', path)).body,
    post: (path, body, headers) => call('POST', path, body, headers),
    act: (action, dataset = 1) =>
      call('POST', `/datasets/${dataset}/actions`, { id: randomUUID(), ...action }),
    /** The view as last pushed, in `latest`. */
    watch(view, dataset = 1) {
      const watched = { latest: undefined };
      socket()
        .on(view, (pushed) => (watched.latest = pushed))
        .emit('watch', { dataset, view });
      return watched;
    },
  };
}

/** Signs in with a link's token, an invitation and a password, or a name and a password. */
export async function sessionAt(origin, credentials) {
  const { headers, body, status } = await clientOf(origin).post('/session', credentials);
  if (status !== 200) throw new Error(`Signing in failed: ${body.error}`);
  return { ...clientOf(origin, headers.get('set-cookie').split(';')[0]), user: body };
}

export const signIn = ({ origin, token }) => sessionAt(origin, { token });

export const tokenIn = (link) => new URL(link).hash.slice(1);

/** Has someone join. Gives their signed-in client, with their `user` and `password`. */
export async function invite(admin, { origin }, name, datasets, role = 'reviewer') {
  const { status, body } = await admin.post('/users', { name, role, datasets });
  if (status !== 201) throw new Error(`Inviting failed: ${body.error}`);
  const password = randomUUID();
  return { ...(await sessionAt(origin, { invitation: tokenIn(body.link), password })), password };
}

export const outcomeOf = (socket) =>
  new Promise((resolve) =>
    socket.on('connect', () => resolve('connected')).on('connect_error', () => resolve('refused')),
  );

/** The action that answers a card in the first round. */
export const decision = ({ item, current }, label, more = {}) => ({
  kind: 'decide',
  round: 1,
  item,
  label,
  shownLabel: current,
  ...more,
});

export const uploaded = async (admin, name, text) => ({ name, ...(await admin.post('/uploads', text)).body });

/** Sends a request's headers and no body yet. `answer` resolves to the response. */
export function openRequest(origin, path, headers) {
  const sent = request(`${origin}/api${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  });
  onTestFinished(() => void sent.destroy());
  sent.flushHeaders();
  return Object.assign(sent, {
    answer: new Promise((resolve) => sent.on('response', resolve).on('error', resolve)),
  });
}
