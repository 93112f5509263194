import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { User } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import { quoted } from '../../shared/wording.ts';
import type { Action } from './actions.ts';
import { api } from './api.ts';
import { RequestError } from './http.ts';

export interface LocalAction extends Action {
  dataset: number;
  /** Rises from one action to the next. */
  order: number;
}

const STORAGE_PREFIX = 'goldpan.unsent.';

/** Anyone's, on any workbench at this address. */
export const unsentInStorage = (): number =>
  Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX)).length;

const RETRY_MS = 1500;
const HELD_RETRY_MS = 5000;
/** Sending the same again cannot help. Any other failure may pass. */
const REFUSALS = [400, 404, 409];
/** The server is there, but takes nothing for this dataset just now. Other datasets need not wait. */
const HOLDS = [403, 500, 503];

/**
 * Sends a reviewer's actions one by one, each dataset's in order. Each stays in the browser's storage until the server has
 * stored it, so that neither a reload nor a lost connection loses it.
 */
export class Outbox {
  unsent = $state.raw<LocalAction[]>([]);
  isStalled = $state(false);
  /** Why the server takes no actions, by dataset. They are kept, and tried again. */
  readonly held = new SvelteMap<number, string>();
  /** Actions that the server turned down, with what to tell the reviewer. */
  refused = $state.raw<{ id: string; message: string }[]>([]);
  /** About the latest answer that differed from someone else's. */
  conflict = $state<string>();
  private readonly prefix: string;
  private sending?: Promise<void>;
  /** Held datasets whose next try is not due yet, the earliest first. */
  private readonly resting: number[] = [];
  private isClosed = false;

  constructor(user: User) {
    this.prefix = `${STORAGE_PREFIX}${user.key}.`;
    this.unsent = Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(this.prefix))
      .map(([, stored]) => JSON.parse(stored) as LocalAction)
      .sort((a, b) => a.order - b.order);
    void this.flush();
  }

  add(unordered: Omit<LocalAction, 'order'>): LocalAction {
    const action = { ...unordered, order: Math.max(Date.now(), (this.unsent.at(-1)?.order ?? 0) + 1) };
    // A key for each action, so that two tabs never overwrite each other's.
    localStorage.setItem(this.prefix + action.request.id, JSON.stringify(action));
    this.unsent = [...this.unsent, action];
    this.conflict = undefined;
    void this.flush();
    return action;
  }

  /** Resolves once the server has every action so far, but for those that are held. */
  flush(): Promise<void> {
    return this.sending ?? (this.next() ? (this.sending = this.sendAll()) : Promise.resolve());
  }

  /** Stops sending. What is left is sent when the same user next signs in. */
  close(): void {
    this.isClosed = true;
  }

  private next(): LocalAction | undefined {
    return this.isClosed ? undefined : this.unsent.find(({ dataset }) => !this.resting.includes(dataset));
  }

  private async sendAll(): Promise<void> {
    for (let action = this.next(); action; action = this.next()) {
      const failure = await this.send(action).catch((error: unknown) => error);
      const status = failure instanceof RequestError ? (failure.status ?? 0) : 0;
      this.isStalled = failure !== undefined && ![...REFUSALS, ...HOLDS].includes(status);
      if (this.isStalled) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else if (HOLDS.includes(status)) this.hold(action.dataset, messageOf(failure));
      else this.settle(action, failure);
    }
    this.sending = undefined;
  }

  private async send({ dataset, request, verdict }: LocalAction): Promise<void> {
    const { conflicts } = await api.act(dataset, request);
    if (conflicts > 0)
      this.conflict = `${quoted(verdict.excerpt)} had been labelled otherwise meanwhile. Both answers are kept, for an admin to settle.`;
  }

  private hold(dataset: number, reason: string): void {
    this.held.set(dataset, reason);
    this.resting.push(dataset);
    setTimeout(() => {
      this.resting.shift();
      void this.flush();
    }, HELD_RETRY_MS);
  }

  private settle(action: LocalAction, refusal: unknown): void {
    const { dataset, request, verdict } = action;
    if (refusal) {
      const message = `Your answer on ${quoted(verdict.excerpt)} was not saved. ${messageOf(refusal)}`;
      this.refused = [...this.refused, { id: request.id, message }];
    }
    localStorage.removeItem(this.prefix + request.id);
    this.unsent = this.unsent.filter((each) => each !== action);
    this.held.delete(dataset);
  }
}

export const [getOutbox, setOutbox] = createContext<Outbox>();
