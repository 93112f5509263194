import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';

const TIMEOUTS = {
  // Node's five minutes would cut off a large upload on a slow line.
  requestTimeout: 60 * 60 * 1000,
  // Longer than proxies keep an idle connection, or one may send a request just as it is closed.
  keepAliveTimeout: 75_000,
};
/** Container runtimes kill after ten seconds. */
const DRAIN_MS = 8000;

function track<Each extends NodeJS.EventEmitter>(open: Set<Each>, each: Each): void {
  open.add(each.once('close', () => open.delete(each)));
}

/** `drain` takes no more connections, lets the requests under way finish, and then ends every connection. */
export function createHttpServer(app: RequestListener): { http: Server; drain: () => Promise<void> } {
  const [connections, responses] = [new Set<Socket>(), new Set<ServerResponse>()];
  const http = createServer(TIMEOUTS)
    .on('connection', (connection) => track(connections, connection))
    .on('request', (_, response) => track(responses, response))
    .on('request', app);

  async function finish(): Promise<void> {
    for (const response of responses) response.shouldKeepAlive = false;
    for (const response of responses) await once(response, 'close');
  }
  async function drain(): Promise<void> {
    http.close();
    await Promise.race([finish(), setTimeout(DRAIN_MS, undefined, { ref: false })]);
    // Node's closeAllConnections would miss the WebSockets.
    for (const connection of connections) connection.destroy();
  }
  return { http, drain };
}
