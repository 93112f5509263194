import { expect, onTestFinished, test, vi } from 'vitest';
import { requestJson } from '../../client/lib/http.ts';

test('a request that came too often is sent again, and a wrong password is not', async () => {
  const refusal = (seconds) =>
    Response.json({ error: 'Too many.' }, { status: 429, headers: { 'Retry-After': seconds } });
  const answers = [refusal(0), Response.json('done'), refusal(900)];
  vi.stubGlobal('fetch', async () => answers.shift());
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await requestJson('GET', '/datasets')).toBe('done');
  await expect(requestJson('POST', '/session', {})).rejects.toMatchObject({ status: 429 });
});
