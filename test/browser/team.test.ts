import { expect, test } from 'vitest';
import {
  allSaved,
  answer,
  button,
  expectUsable,
  press,
  shownItem,
  TABLET,
  tabTo,
  useBrowser,
} from '../support/browser.ts';
import { goldpan } from '../support/command.ts';
import { folderWith, lines } from '../support/files.ts';
import { invite, signIn, startServer } from '../support/server.ts';
import { reviewedIn, startWithTwoDatasets } from '../support/team.ts';

const open = useBrowser();

async function deskOf(name, { server, admin }, options) {
  const as = await invite(admin, server, name, [1]);
  const page = await open(`${server.origin}/datasets/1/review`, { as, ...options });
  await page
    .getByRole('heading', { name: /^Round/ })
    .first()
    .waitFor();
  return page;
}

const launch = ({ admin }, round) => admin.post('/datasets/1/rounds', { strategy: 'qbc', ...round });
const openConflicts = ({ server, admin }) =>
  open(`${server.origin}/datasets/1/conflicts`, { as: admin, ...TABLET });

test('two reviewers at once get different items, and share the budget', async () => {
  const team = await startWithTwoDatasets();
  await launch(team, { budget: 24 });
  const pages = [await deskOf('Rey', team), await deskOf('Finn', team)];
  const answered = [];
  await Promise.all(
    pages.map(async (page) => {
      for (let check = 0; check < 10; check++) answered.push(await answer(page, 'Enter'));
      await allSaved(page);
    }),
  );
  expect(Object.keys(reviewedIn(team.folder, 'pets')).sort()).toEqual(answered.sort());
  for (const page of pages) await page.getByText('20 of 24').waitFor();
  expect(await pages[0].getByRole('link', { name: 'pets' }).getAttribute('href')).toBe('/');
});

test('answers given offline are shown as unsaved, and one that meets another is kept for an admin to settle', async () => {
  const team = await startWithTwoDatasets();
  const page = await deskOf('Rey', team);
  const first = await shownItem(page);
  await page.context().setOffline(true);
  await press(page, '1');
  const second = await answer(page, '3');
  await page.getByText('Offline: 2 answers not saved yet').waitFor();
  expect(await page.getByText('not saved', { exact: true }).count()).toBe(2);
  expect(reviewedIn(team.folder, 'pets')).toEqual({});

  const finn = await invite(team.admin, team.server, 'Finn', [1]);
  await finn.act({ kind: 'decide', item: Number(first.slice(1)) - 1, label: 'dog', shownLabel: null });
  await page.context().setOffline(false);
  await allSaved(page);
  await page.getByText('Both answers are kept').waitFor();
  expect(reviewedIn(team.folder, 'pets')).toEqual({ [first]: 'dog', [second]: 'fox' });

  const conflicts = await openConflicts(team);
  expect(await conflicts.getByRole('listitem').filter({ hasText: first }).innerText()).toMatch(
    /dog\s+Finn\s+stands\s+cat\s+Rey/,
  );
  await expectUsable(conflicts);
  await tabTo(conflicts.getByRole('button', { name: 'cat Rey' }));
  await press(conflicts, 'Enter');
  await conflicts.getByText('There are none').waitFor();
  expect(reviewedIn(team.folder, 'pets')[first]).toBe('cat');

  await press(conflicts, 'Tab', 'Enter');
  await tabTo(button(conflicts, 'Another label…'));
  await press(conflicts, 'Enter', 'f');
  await expectUsable(conflicts);
  await press(conflicts, 'Enter');
  await conflicts.getByText('There are none').waitFor();
  expect(reviewedIn(team.folder, 'pets')[first]).toBe('fox');
});

test('a blind round of two reviews shows neither votes nor the first answer, and can be paused', async () => {
  const team = await startWithTwoDatasets();
  const overview = await open(`${team.server.origin}/datasets/1`, { as: team.admin });
  await button(overview, 'End round').click();
  await overview.getByLabel('Two independent reviews').check();
  await overview.getByLabel('Hide votes').check();
  await overview.getByLabel('Budget').fill('2');
  await button(overview, 'Launch round').click();
  await button(overview, 'Pause').click();
  const rey = await deskOf('Rey', team);
  await rey.getByText('Round 2 is paused').waitFor();
  await button(overview, 'Resume').click();
  const item = await answer(rey, '1');
  await rey.getByText('needs a second person').waitFor();

  const finn = await deskOf('Finn', team);
  expect(await finn.getByRole('article').innerText()).not.toMatch(/%|a\d|current|reviewed|Rey/);
  expect(await answer(finn, '2')).toBe(item);
  await finn.getByText('Round 2 is finished').waitFor();
  expect(await finn.getByRole('main').getByRole('link').getAttribute('href')).toBe('/');
  await overview.getByText('Reviewers still disagree on 1 item').getByRole('link').click();
  await overview.getByRole('heading', { name: '1 item to settle' }).waitFor();
});

test('a note is kept, and a flag goes to the conflicts page until its discussion is closed', async () => {
  const team = await startWithTwoDatasets();
  const page = await deskOf('Rey', team);
  await answer(page, 'Control+Enter', ...'1 cat?', 'Control+Enter');
  await page.getByLabel('Notes').getByText('1 cat?').waitFor();
  await press(page, 'Enter');
  const flagged = await answer(page, 'Control+Enter', ...'Unclear', 'Tab', 'Space', 'Tab', 'Enter');
  await page.getByLabel('Flagged').waitFor();
  await allSaved(page);
  expect(await shownItem(page)).toBe(flagged);
  await page.reload();
  await answer(page, 'ArrowLeft');
  await page.getByLabel('Notes').getByText('1 cat?').waitFor();

  const conflicts = await openConflicts(team);
  expect(await conflicts.getByLabel('Notes').innerText()).toBe('Rey: Unclear');
  await conflicts.getByRole('button', { name: /^(cat|dog|fox) not reviewed stands$/ }).waitFor();
  await tabTo(button(conflicts, 'Close the discussion'));
  await press(conflicts, 'Enter');
  await conflicts.getByText('There are none').waitFor();
});

test('markup in texts, labels, names, guidelines and notes is shown as text', async () => {
  const markup = (word) => `<img id=injected src=x>${word}`;
  const folder = folderWith({
    'votes.csv': lines(
      'item,annotator,label,text',
      ['t1', 't2'].flatMap((item) => [
        `${item},${markup('ann')},${markup('yes')},${markup('text')}`,
        `${item},bo,no,${markup('text')}`,
      ]),
    ),
  });
  goldpan(folder, 'import', 'set', 'votes.csv');
  const server = await startServer(folder);
  const team = { server, admin: await signIn(server) };
  await team.admin.call('PUT', '/datasets/1/guidelines', { text: markup('guide') });
  await launch(team, { budget: 2 });
  const expectAsText = async (part, ...words) => {
    for (const word of words) await expect.poll(() => part.innerText()).toContain(markup(word));
    expect(await part.page().locator('#injected').count()).toBe(0);
  };

  const page = await deskOf(markup('Rey'), team);
  await answer(page, 'Control+Enter');
  await page.getByLabel('Note', { exact: true }).fill(markup('note'));
  await press(page, 'Tab', 'Space', 'Tab', 'Enter');
  await expectAsText(page.getByRole('main'), 'text', 'ann', 'yes', 'guide', 'note');
  await press(page, '=');
  await expectAsText(page.getByRole('dialog'), 'text', 'yes');
  await press(page, 'Escape');
  await page.getByRole('button', { name: markup('yes') }).click();
  await expectAsText(page.getByLabel('Your latest'), 'text', 'yes');
  await expectAsText((await openConflicts(team)).getByRole('main'), 'text', 'yes', 'Rey', 'note');
});

test('a round launched from a filter of the table asks about those items only', async () => {
  const { server, admin } = await startWithTwoDatasets();
  const page = await open(`${server.origin}/datasets/1/items`, { as: admin });
  await page.getByRole('searchbox').fill('of t6');
  await expect.poll(() => page.getByRole('grid').getByRole('link').allInnerTexts()).toEqual(['t6', 't60']);
  await page.getByRole('link', { name: 'Launch a round on these' }).click();
  await button(page, 'Launch round').click();
  await page
    .getByLabel('Latest round')
    .getByText(/Only .*of t6/)
    .waitFor();
  await page.getByRole('link', { name: 'Start reviewing' }).click();
  expect([await answer(page, 'Enter'), await answer(page, 'Enter')].sort()).toEqual(['t6', 't60']);
  await page.getByText('Round 2 is finished').waitFor();
});
