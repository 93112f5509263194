import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server, type DisconnectReason } from 'socket.io';
import { UserError } from '../../shared/errors.ts';
import { CLIENT_EVENTS, SIGNED_OUT, type ClientEvents, type ServerEvents } from '../../shared/events.ts';
import { shownItem, watchRequest } from '../../shared/requests.ts';
import { addressGuard, type Addresses } from '../http/address-guard.ts';
import { userOf } from '../http/credentials.ts';
import { describeProblem } from '../http/problems.ts';
import { rateCounter, senderLimits } from '../http/rate-limits.ts';
import type { Workbench } from '../services/workbench.ts';
import { SOON_MS, Watcher, type WatcherSocket } from './watcher.ts';

const LARGEST_MESSAGE_BYTES = 10_000;
/** From one socket in one window. A reviewer sends one for each card. */
const MOST_MESSAGES = 1000;
/** For a connection to say who it is. */
const CONNECT_MS = 10_000;
/** In a large team, what others do reaches a reviewer later, so that sending takes no more time in all. */
const DELAY_PER_WATCHER_MS = 30;

/** Someone whose connection failed goes on with the cards that they have, so those stay theirs for a while. */
function heldAfter(reason: DisconnectReason): number {
  if (reason === 'ping timeout' || reason === 'transport error') return 5 * 60 * 1000;
  return reason === 'transport close' ? 15_000 : 0;
}

/** Pushes each watcher's view whenever its dataset changes. Nothing is stored through a socket. */
export function serveSockets(http: HttpServer, workbench: Workbench, addresses: Addresses): Server {
  const [foreignAddress, admits, isWithinRate] = [addressGuard(addresses), senderLimits(), rateCounter()];
  function refusal(request: IncomingMessage): string | undefined {
    try {
      const sender = { user: userOf(workbench, request)?.id, address: request.socket.remoteAddress };
      return admits(request, sender, request.socket)
        ? foreignAddress(request.headers)
        : 'Too many connections.';
    } catch (error) {
      return describeProblem(error).message;
    }
  }
  const io = new Server<ClientEvents, ServerEvents>(http, {
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    connectTimeout: CONNECT_MS,
    // A client that is refused here tries again later. One that a middleware refuses does not.
    allowRequest(request, answer) {
      const reason = refusal(request);
      answer(reason, reason === undefined);
    },
  });
  // Below Socket.IO, so that unknown events and those from strangers count too.
  io.engine.on('connection', (connection: WatcherSocket['conn']) =>
    connection.on('packet', () => {
      if (!isWithinRate(connection, MOST_MESSAGES, { address: connection.remoteAddress }))
        connection.request.socket.destroy();
    }),
  );
  const watchers = new Map<WatcherSocket, Watcher>();
  const userOn = (socket: WatcherSocket) => userOf(workbench, socket.request);
  const report = (socket: WatcherSocket) => (error: unknown) =>
    socket.emit('problem', describeProblem(error).message);

  function refresh(socket: WatcherSocket, watcher: Watcher): void {
    watcher.sendWithin(SOON_MS);
    workbench.refit(watcher.view.dataset).catch(report(socket));
  }

  io.use((socket, next) => {
    try {
      next(userOn(socket) ? undefined : new Error(SIGNED_OUT));
    } catch {
      socket.conn.close();
    }
  });
  io.on('connection', (socket) => {
    const handlers: Record<(typeof CLIENT_EVENTS)[number], (message: unknown) => void> = {
      watch(message) {
        const watcher = new Watcher(socket, workbench, () => userOn(socket), watchRequest.parse(message));
        watchers.get(socket)?.stop(0);
        watchers.set(socket, watcher);
        refresh(socket, watcher);
      },
      show(message) {
        const watcher = watchers.get(socket);
        if (!watcher) throw new UserError('Watch a queue first.');
        watcher.show(shownItem.parse(message));
      },
    };
    for (const event of CLIENT_EVENTS)
      socket.on(event, (message: unknown) => {
        try {
          handlers[event](message);
        } catch (error) {
          report(socket)(error);
        }
      });
    socket.on('disconnect', (reason) => {
      watchers.get(socket)?.stop(heldAfter(reason));
      watchers.delete(socket);
    });
  });

  workbench.on('changed', (datasetId, userId) => {
    const concerned = [...watchers.values()].filter(({ view }) => view.dataset === datasetId);
    for (const watcher of concerned)
      watcher.sendWithin(watcher.userId === userId ? SOON_MS : DELAY_PER_WATCHER_MS * concerned.length);
  });
  workbench.on('changedOutside', () => {
    for (const [socket, watcher] of watchers) refresh(socket, watcher);
  });
  workbench.on('signedOut', () => {
    for (const socket of io.sockets.sockets.values()) {
      if (userOn(socket)) watchers.get(socket)?.sendWithin(0);
      else socket.disconnect(true);
    }
  });
  return io;
}
