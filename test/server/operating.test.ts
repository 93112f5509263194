import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, parseJsonLines } from '../support/files.ts';
import {
  clientOf,
  decision,
  invite,
  openRequest,
  outcomeOf,
  signIn,
  startServer,
} from '../support/server.ts';
import { databaseIn, reviewedIn, startWithTwoDatasets, withDatabase } from '../support/team.ts';

/** Resolves once the server has the request's headers. */
async function begun(server, client, path) {
  const request = openRequest(server.origin, path, { cookie: client.cookie, expect: '100-continue' });
  await once(request, 'continue');
  return request;
}

describe('limits', () => {
  test('a stranger who asks too often is refused, and nobody who is signed in at that address', async () => {
    const server = await startServer(folderWith());
    const [admin, stranger] = [await signIn(server), clientOf(server.origin)];
    let refused;
    while (!refused) {
      const answers = await Promise.all(Array.from({ length: 50 }, () => stranger.call('GET', '/session')));
      refused = answers.find(({ status }) => status !== 401);
    }
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '5']);
    expect((await admin.call('GET', '/session')).status).toBe(200);
    await expect.poll(async () => (await stranger.call('GET', '/session')).status).toBe(401);
  });

  test('a session has only so many requests open, and its owner’s token has its own', async () => {
    const server = await startServer(folderWith());
    const admin = await signIn(server);
    const { token } = (await admin.post('/account/tokens', { name: 'script' })).body;
    const open = await Promise.all(Array.from({ length: 200 }, () => begun(server, admin, '/users')));
    expect((await admin.call('GET', '/session')).status).toBe(429);
    expect(
      (await admin.call('GET', '/session', undefined, { authorization: `Bearer ${token}` })).status,
    ).toBe(200);
    open[0].destroy();
    await expect.poll(async () => (await admin.call('GET', '/session')).status).toBe(200);
  });

  test('a large body is refused before it has come, and one that breaks off is dropped', async () => {
    const folder = folderWith();
    const server = await startServer(folder);
    const admin = await signIn(server);
    const { cookie } = admin;
    const brokenOff = openRequest(server.origin, '/uploads', { cookie, 'content-length': 100 });
    const scratch = () => readdirSync(join(folder, '.data/scratch'));
    await expect.poll(scratch).toHaveLength(1);
    brokenOff.destroy();
    await expect.poll(scratch).toEqual([]);

    const declared = ['/session', '/users', '/uploads'].map((path) =>
      openRequest(server.origin, path, { cookie, 'content-length': 600_000_000 }),
    );
    const endless = openRequest(server.origin, '/session');
    endless.write(' '.repeat(5000));
    for (const { answer } of [...declared, endless]) expect((await answer).statusCode).toBe(413);
    await once(endless.socket, 'close');
    expect(await admin.get('/health')).toEqual({ status: 'ok' });
  });

  test.each([
    ['too large a message', 1, 'x'.repeat(20_000)],
    ['too many messages', 2500, 0],
  ])('a socket that sends %s is closed, and may come back', async (_, count, message) => {
    const admin = await signIn(await startServer(folderWith()));
    const socket = admin.socket();
    await outcomeOf(socket);
    for (let n = 0; n < count; n++) socket.emit('show', message);
    await expect.poll(() => socket.connected).toBe(false);
    expect(await outcomeOf(admin.socket())).toBe('connected');
  });
});

test('the log is JSON, and holds no secret and no user’s text, even in an error', async () => {
  const { folder, server, admin } = await startWithTwoDatasets('--log', 'debug');
  const ann = await invite(admin, server, 'ann', [1]);
  const { token } = (await ann.post('/account/tokens', { name: 'script' })).body;
  await clientOf(server.origin, '', { authorization: `Bearer ${token}` }).get('/datasets/1/queue');
  await admin.get('/datasets/1/items?search=PRIVATE');
  await admin.get('/PRIVATE/%');
  await admin.get('/datasets/PRIVATE%');
  await admin.post('/session', { name: 'PRIVATE', password: 'PRIVATE password' });
  await admin.post('/session', '{"password": PRIVATE', { 'content-type': 'application/json' });
  withDatabase(folder, (db) => {
    db.exec(
      `CREATE TRIGGER bug BEFORE INSERT ON actions BEGIN SELECT RAISE(ABORT, 'a\n    at PRIVATE'); END`,
    );
    db.exec(`UPDATE items SET votes = 'PRIVATE'`);
  });
  expect((await ann.act(decision({ item: 0, current: null }, 'PRIVATE'))).status).toBe(500);
  expect((await admin.call('GET', '/datasets/2/export')).status).toBe(500);
  await admin.get('/datasets/2');
  await server.kill('SIGTERM');

  const secrets = [
    server.token,
    token,
    ann.password,
    ...[admin, ann].map(({ cookie }) => cookie.split('=')[1]),
  ];
  for (const text of [...secrets, 'PRIVATE', 'The text of']) expect(server.log()).not.toContain(text);
  const entries = parseJsonLines(server.log());
  expect(entries).toContainEqual(
    expect.objectContaining({ route: '/datasets/:dataset/actions', status: 500, user: ann.user.id }),
  );
  expect(entries.filter(({ level }) => level === 'error')).toMatchObject([
    {
      error: {
        code: 'SQLITE_CONSTRAINT_TRIGGER',
        stack: expect.arrayContaining([expect.stringMatching(/\.cjs:/)]),
      },
    },
    { error: { type: 'SyntaxError' } },
    { msg: 'fit failed', dataset: 2 },
  ]);
});

test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT'])(
  'on %s a request under way finishes, sockets close, and the database is one file',
  async (signal) => {
    const { folder, server, admin } = await startWithTwoDatasets();
    const socket = admin.socket().emit('watch', { dataset: 1, view: 'queue' });
    await once(socket, 'queue');
    const request = await begun(server, admin, '/datasets/1/actions');
    const exited = server.kill(signal);
    await expect.poll(server.log).toContain('stopping');
    await expect(admin.get('/health').then(() => admin.get('/health'))).rejects.toThrow();
    request.end(JSON.stringify(decision({ item: 0, current: null }, 'owl', { id: 'answer-1' })));
    expect([(await request.answer).statusCode, await exited]).toEqual([200, 0]);
    await expect.poll(() => socket.connected).toBe(false);
    expect(parseJsonLines(server.log()).map(({ msg }) => msg)).toEqual(['started', 'stopping', 'stopped']);
    expect(existsSync(`${databaseIn(folder)}-wal`)).toBe(false);
    expect(reviewedIn(folder, 'pets')).toEqual({ t1: 'owl' });
  },
);
