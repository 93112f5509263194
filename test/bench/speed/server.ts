import { openAsBlob } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { allSaved, shownItem } from '../../support/browser.ts';
import { signIn, startServer } from '../../support/server.ts';
import { medianMs } from '../../support/timing.ts';
import { peakMb } from './processes.ts';

/** From the key's own time stamp to the end of the first frame with another card, at three answers a second. */
async function msToNextItem(page) {
  await shownItem(page);
  await page.waitForTimeout(300);
  await page.evaluate(() => {
    const shown = () => document.querySelector('article')?.ariaLabel;
    const before = shown();
    globalThis.painted = new Promise((resolve) => {
      const check = (pressedAt) =>
        requestAnimationFrame(() => {
          if ([before, undefined].includes(shown())) check(pressedAt);
          else setTimeout(() => resolve(performance.now() - pressedAt));
        });
      addEventListener('keydown', ({ timeStamp }) => check(timeStamp), { once: true });
    });
  });
  await page.keyboard.press('Enter');
  return page.evaluate(() => globalThis.painted);
}

/** The median and the worst of some times, as two figures. */
function spreadOf(name, times) {
  times.sort((a, b) => a - b);
  return { [`${name}, median`]: times[times.length >> 1], [`${name}, worst`]: times.at(-1) };
}

/** A file's whole way through one server, with a reviewer at work during the slow steps. */
export async function timeServer(folder, path, openPage) {
  const server = await startServer(folder);
  const admin = await signIn(server);
  const call = async (route, init) => {
    const response = await fetch(`${server.origin}/api${route}`, {
      headers: { cookie: admin.cookie },
      ...init,
    });
    if (!response.ok) throw new Error(`${route} failed: ${await response.text()}`);
    return response;
  };
  const importAs = async (name) => {
    const upload = await (await call('/uploads', { method: 'POST', body: await openAsBlob(path) })).json();
    const { status, body } = await admin.post('/datasets', {
      name,
      files: [{ name: 'votes.csv', ...upload }],
    });
    if (status !== 201) throw new Error(`The import failed: ${body.error}`);
  };
  const ms = { 'HTTP: upload and import': await medianMs(1, () => importAs('first')) };
  ms['HTTP: launch, until the first queue'] = await medianMs(1, async () => {
    await admin.post('/datasets/1/rounds', { strategy: 'default', budget: 100_000 });
    await admin.get('/datasets/1/queue');
  });

  const queue = admin.watch('queue');
  const [answered, waits] = [new Set(), []];
  /** Runs `work` while a reviewer decides five times a second. */
  async function whileReviewing(work) {
    let isDone = false;
    const timed = medianMs(1, work).finally(() => (isDone = true));
    while (!isDone) {
      waits.push(
        await medianMs(1, async () => {
          let card;
          while (!(card = queue.latest?.cards.find(({ item }) => !answered.has(item)))) await pause(1);
          answered.add(card.item);
          await admin.act({
            kind: 'decide',
            round: 1,
            item: card.item,
            label: card.current,
            shownLabel: card.current,
          });
        }),
      );
      await pause(200);
    }
    return timed;
  }
  ms['HTTP: export, beside refits'] = await whileReviewing(async () =>
    (await call('/datasets/1/export')).arrayBuffer(),
  );
  const mb = peakMb(server.pid);
  await whileReviewing(() => importAs('second'));
  Object.assign(ms, spreadOf('HTTP: next card and decision, beside those and an import', waits));

  const page = await openPage(`${server.origin}/datasets/1/review`, { as: admin });
  const presses = [];
  for (let check = 0; check < 50; check++) presses.push(await msToNextItem(page));
  await allSaved(page);
  await server.kill();
  return { ms: { ...ms, ...spreadOf('browser: key to next item', presses) }, mb };
}
