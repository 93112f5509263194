import { test } from 'vitest';
import { chooseFiles, expectUsable, TABLET, useBrowser } from '../support/browser.ts';
import { startWithTwoDatasets } from '../support/team.ts';

const open = useBrowser();

test.each(['light', 'dark'])('an admin’s pages are usable on a tablet, %s', async (colorScheme) => {
  const { files, server, admin } = await startWithTwoDatasets();
  for (let item = 0; item < 12; item++)
    await admin.act({ kind: 'decide', round: 1, item, label: 'cat', shownLabel: 'dog' });
  const page = await open(server.origin, { as: admin, colorScheme, ...TABLET });
  const summary = page.getByRole('form', { name: 'Summary' }).getByText('Annotators');
  for (const [path, content, file] of [
    ['/', page.getByRole('link', { name: 'farm' })],
    ['/import', summary, 'votes.csv'],
    ['/datasets/1', page.getByLabel('Latest round')],
    ['/datasets/2', page.getByLabel('Strategy')],
    ['/datasets/1/add', summary, 'items.csv'],
    ['/datasets/1/report', page.getByText('There is no report yet')],
    ['/datasets/1/simulate', page.getByLabel('VI-AL'), 'gold.csv'],
    ...['moved', 'disputed', 'suggested'].map((list) => [
      `/datasets/1/${list}`,
      page.getByRole('listitem').or(page.getByText('There are none')),
    ]),
  ]) {
    await page.goto(server.origin + path);
    if (file) await chooseFiles(page, { [file]: files[file] });
    await content.first().waitFor();
    await expectUsable(page);
  }
});
