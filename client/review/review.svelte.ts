import { isOpen, type Card, type Queue, type Verdict } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import type { ActionRequest } from '../../shared/requests.ts';
import type { Note } from '../../shared/schemas/notes.ts';
import { excerptOf } from '../../shared/wording.ts';
import { newActionId, undoing, type Action } from '../lib/actions.ts';
import { type LocalAction, type Outbox } from '../lib/outbox.svelte.ts';
import { reviewApi } from './api.ts';
import { asAnswered, isAnswered, notYetIn, withActions } from './overlay.ts';
import type { SpanPart } from './span-selection.ts';

/** As many as there are verdicts to undo. */
const CARDS_KEPT = 50;

const showsLess = ({ round }: Queue): boolean =>
  round !== undefined && (round.strategy === 'audit' || round.isBlind || round.reviews > 1);

/** One reviewer's way through a queue. Every act shows at once, and the server catches up behind it. */
export class Review {
  /** The item being read. No new ranking replaces it. */
  card = $state.raw<Card>();
  /** The earlier answer that the card has been reopened to change. */
  revising = $state.raw<Verdict>();
  /** Written on this page, by item. */
  notes = $state.raw<{ item: number; note: Note }[]>([]);
  problem = $state<string>();
  /** What the last act did, in words. */
  outcome = $state('');
  /** The item whose card is being fetched. */
  private fetching?: number;
  private snapshot = $state.raw<Queue>();
  private local = $state.raw<LocalAction[]>([]);
  /** Cards that an undo pushed aside. They come back first. */
  private waiting: Card[] = [];
  private answered: { id: string; card: Card }[] = [];
  private readonly dataset: number;
  private readonly outbox: Outbox;

  readonly queue = $derived.by(() => {
    const refused = this.outbox.refused.map(({ id }) => id);
    const standing = this.local.filter(({ request }) => !refused.includes(request.id));
    return this.snapshot && withActions(this.snapshot, standing);
  });

  constructor(dataset: number, outbox: Outbox) {
    this.dataset = dataset;
    this.outbox = outbox;
    this.local = outbox.unsent.filter(
      (action) => action.dataset === dataset && action.request.kind !== 'note',
    );
  }

  receive(queue: Queue): void {
    const before = this.snapshot;
    this.snapshot = queue;
    this.local = notYetIn(queue, this.local);
    this.problem = queue.fitProblem;
    // A round that hides something must not begin with a card that shows it.
    const hasSwitched = before?.round?.id !== queue.round?.id && [before ?? queue, queue].some(showsLess);
    if (hasSwitched) [this.waiting, this.answered] = [[], []];
    else if (this.fetching !== undefined || (this.revising && !queue.round?.ended)) return;
    const isAnsweredElsewhere = this.card && isAnswered(this.card, this.queue?.recent ?? []);
    if (!this.card || isAnsweredElsewhere || hasSwitched || !this.isRunning()) this.advance();
  }

  private isRunning(): boolean {
    const round = this.queue?.round;
    return isOpen(round) && !round?.isPaused;
  }

  /** The first part is the decision, and any others are the rest of its span, or its twins. */
  decide([first, ...also]: SpanPart[]): void {
    const own =
      this.revising?.item === first.item && this.revising.label !== null ? this.revising : undefined;
    const lead = own ? { ...first, shownLabel: own.label, overrules: true } : first;
    const { item, label, shownLabel } = lead;
    this.outcome = label === shownLabel ? `Kept ${label}.` : `Labelled ${label}.`;
    const earlierLabel = own ? own.earlierLabel : shownLabel;
    this.answer((id, round) => ({ kind: 'decide', id, round, ...lead, also }), {
      item,
      label,
      earlierLabel,
      more: also.length,
    });
  }

  /** Leaves a reopened item as it was. */
  skip(): void {
    if (!this.card) return;
    const { item, current } = this.card;
    this.outcome = this.revising ? 'Left as it was.' : 'Skipped.';
    if (this.revising) this.advance();
    else
      this.answer((id, round) => ({ kind: 'skip', id, round, item }), {
        item,
        label: null,
        earlierLabel: current,
      });
  }

  note(text: string, isFlag: boolean): void {
    if (!this.card) return;
    const [{ item }, id] = [this.card, newActionId()];
    const verdict = { id, item, excerpt: excerptOf(this.card), label: null, earlierLabel: null };
    this.outbox.add({ dataset: this.dataset, request: { kind: 'note', id, item, text, isFlag }, verdict });
    this.notes = [
      ...this.notes,
      { item, note: { author: 'You', text: text.trim(), isFlag, madeAt: Date.now() } },
    ];
    this.outcome = isFlag ? 'Flagged for discussion.' : 'Noted.';
  }

  private answer(
    requestOf: (id: string, round: number) => ActionRequest,
    verdict: Omit<Verdict, 'id' | 'excerpt'>,
  ): void {
    const [card, round, id] = [this.card, this.queue?.round?.id, newActionId()];
    if (!card || round === undefined) return;
    this.send({ request: requestOf(id, round), verdict: { ...verdict, id, excerpt: excerptOf(card) } });
    this.answered = [{ id, card }, ...this.answered].slice(0, CARDS_KEPT);
    this.advance();
  }

  /** Takes back the latest verdict, and returns to its item. */
  async undo(): Promise<void> {
    const verdict = this.queue?.recent.at(0);
    if (!verdict || this.queue?.round?.ended) return;
    this.send(undoing(verdict));
    this.outcome = verdict.label === null ? 'Took back the skip.' : `Took back ${verdict.label}.`;
    const isAudit = this.queue?.round?.strategy === 'audit';
    await this.returnTo(
      verdict,
      isAudit ? undefined : this.queue?.recent.find(({ item }) => item === verdict.item),
    );
  }

  /** Shows an earlier item again. Its answer stands unless another is given. */
  reopen(verdict: Verdict): Promise<void> {
    this.outcome = 'Reopened.';
    return this.returnTo(verdict, verdict);
  }

  private async returnTo({ id, item }: Verdict, revising: Verdict | undefined): Promise<void> {
    if (this.card && !this.revising && this.card.secondLookAt !== id) this.waiting.unshift(this.card);
    this.revising = revising;
    const kept = this.answered.find((each) => each.id === id)?.card;
    // A span's verdict can be on another token than its card's.
    this.card = kept && (!revising || kept.item === item) ? asAnswered(kept, revising) : undefined;
    this.fetching = this.card ? undefined : item;
    if (this.card) return;
    // It was answered before this page was loaded.
    await this.outbox.flush();
    const card = await reviewApi
      .card(this.dataset, item)
      .catch((error: unknown) => void (this.problem = messageOf(error)));
    if (this.fetching !== item) return;
    this.fetching = undefined;
    if (card) this.card = asAnswered(card, revising);
    else this.advance();
  }

  private send(action: Action): void {
    this.local = [...this.local, this.outbox.add({ dataset: this.dataset, ...action })];
  }

  private advance(): void {
    [this.revising, this.fetching] = [undefined, undefined];
    if (this.isRunning()) this.card = this.waiting.shift() ?? this.queue?.cards.at(0);
    else [this.card, this.waiting] = [undefined, []];
  }
}
