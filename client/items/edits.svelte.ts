import { SvelteMap } from 'svelte/reactivity';
import type { Verdict } from '../../shared/api.ts';
import type { ItemRow, Standing } from '../../shared/schemas/items.ts';
import { ruling, undoing, type Action } from '../lib/actions.ts';
import { getOutbox } from '../lib/outbox.svelte.ts';

type Edited = Pick<ItemRow, 'item' | 'id' | 'text' | 'standing'>;

/** A page's changes to labels. Each shows at once, until the page has loaded what the server made of it. */
export class Edits {
  private readonly outbox = getOutbox();
  private made = $state.raw<{ verdict: Verdict; before?: Standing }[]>([]);
  private readonly unconfirmed = new SvelteMap<number, { id: string; standing?: Standing }>();
  private readonly dataset: number;
  private readonly reload: () => Promise<unknown>;

  constructor(dataset: number, reload: () => Promise<unknown>) {
    this.dataset = dataset;
    this.reload = reload;
  }

  /** The one that `undoLatest` takes back. */
  get latest(): Verdict | undefined {
    return this.made.findLast(({ verdict }) => !this.outbox.refused.some(({ id }) => id === verdict.id))
      ?.verdict;
  }

  standingOf<Row extends Edited>(row: Row): Standing | Row['standing'] {
    return this.unconfirmed.get(row.item)?.standing ?? row.standing;
  }

  decide(row: Edited, label: string): void {
    const before = this.standingOf(row);
    const action = ruling(row, label, before?.label ?? null, before?.source === 'reviewed');
    this.made = [...this.made, { verdict: action.verdict, before }];
    void this.send(action, { label, source: 'reviewed', doubt: null });
  }

  undo(verdict: Verdict): void {
    const edit = this.made.find((each) => each.verdict.id === verdict.id);
    this.made = this.made.filter((each) => each !== edit);
    void this.send(undoing(verdict), edit?.before);
  }

  undoLatest(): void {
    if (this.latest) this.undo(this.latest);
  }

  private async send({ request, verdict }: Action, standing: Standing | undefined): Promise<void> {
    this.unconfirmed.set(verdict.item, { id: request.id, standing });
    this.outbox.add({ dataset: this.dataset, request, verdict });
    await this.outbox.flush();
    await this.reload();
    if (this.unconfirmed.get(verdict.item)?.id === request.id) this.unconfirmed.delete(verdict.item);
  }
}
