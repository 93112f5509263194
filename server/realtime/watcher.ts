import type { Socket } from 'socket.io';
import type { User } from '../../shared/api.ts';
import { UserError } from '../../shared/errors.ts';
import type { ClientEvents, ServerEvents } from '../../shared/events.ts';
import type { WatchRequest } from '../../shared/requests.ts';
import { describeProblem } from '../http/problems.ts';
import { checkAccess } from '../services/accounts.ts';
import type { Workbench } from '../services/workbench.ts';

export type WatcherSocket = Socket<ClientEvents, ServerEvents>;

/** Changes within this time reach a watcher as one update. */
export const SOON_MS = 25;
/** Others' items come free without any change to the dataset. */
const WAITING_MS = 1000;
/** A view is built for at most one part in this many of the time. */
const REST_FACTOR = 20;

/** One socket's view of one dataset. Its user's access is checked again before anything is sent or taken. */
export class Watcher {
  readonly view: WatchRequest;
  readonly userId: number;
  private readonly socket: WatcherSocket;
  private readonly workbench: Workbench;
  private readonly userOf: () => User | undefined;
  private timer?: NodeJS.Timeout;
  private dueAt = Infinity;
  private buildMs = 0;
  private shown: number | null = null;
  private leases?: ReturnType<Workbench['review']['leasesIn']>;

  constructor(
    socket: WatcherSocket,
    workbench: Workbench,
    userOf: () => User | undefined,
    view: WatchRequest,
  ) {
    [this.socket, this.workbench, this.userOf, this.view] = [socket, workbench, userOf, view];
    this.userId = this.allowedUser().id;
  }

  private allowedUser(): User {
    const user = this.userOf();
    checkAccess(
      this.workbench.store,
      user,
      this.view.view === 'status' ? 'admin' : 'reviewer',
      this.view.dataset,
    );
    return user as User;
  }

  /** A card can stay on screen into the next round, whose leases must then know of it. */
  private currentLeases() {
    const leases = this.workbench.review.leasesIn(this.view.dataset);
    if (leases !== this.leases) leases.show(this.userId, this.socket.id, this.shown);
    return (this.leases = leases);
  }

  show(item: number | null): void {
    this.allowedUser();
    this.shown = item;
    if (this.view.view === 'queue') this.currentLeases().show(this.userId, this.socket.id, item);
  }

  sendWithin(delayMs: number): void {
    const wait = Math.max(delayMs, this.view.view === 'status' ? REST_FACTOR * this.buildMs : 0);
    if (Date.now() + wait >= this.dueAt) return;
    clearTimeout(this.timer);
    this.dueAt = Date.now() + wait;
    this.timer = setTimeout(() => this.send(), wait);
  }

  private send(): void {
    const { socket, workbench, view } = this;
    const started = performance.now();
    this.dueAt = Infinity;
    try {
      const user = this.allowedUser();
      if (view.view === 'status') socket.emit('status', workbench.status(view.dataset));
      else {
        this.currentLeases();
        const queue = workbench.review.queue(view.dataset, user);
        socket.emit('queue', queue);
        if (queue.waitingFor === 'others') this.sendWithin(WAITING_MS);
      }
    } catch (error) {
      this.stop(0);
      if (error instanceof UserError && error.kind === 'signed-out') socket.disconnect(true);
      else socket.emit('problem', describeProblem(error).message);
    }
    this.buildMs = Math.min(performance.now() - started, 200);
  }

  /** Its items go to others after `afterMs`. */
  stop(afterMs: number): void {
    clearTimeout(this.timer);
    this.leases?.leave(this.userId, this.socket.id, afterMs);
  }
}
