import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { version } from '../../../package.json';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { codeOf } from '../../../shared/faults.ts';
import { createApp } from '../../http/app.ts';
import { createHttpServer } from '../../http/server.ts';
import { serveSockets } from '../../realtime/sockets.ts';
import { adminSignInLink } from '../../services/accounts.ts';
import { log } from '../../services/log.ts';
import { Workbench } from '../../services/workbench.ts';
import { originOf, type AddressOptions } from '../address.ts';
import { tell } from '../output.ts';

async function listen(http: Server, { port, host }: AddressOptions): Promise<number> {
  await once(http.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is in use. If goldpan is already running there, "goldpan link" signs you in; otherwise choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host and --port.`,
    );
  });
  return (http.address() as AddressInfo).port;
}

/** A second signal changes nothing: under npm, one Ctrl-C arrives twice. */
const stopSignal = () => new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

export async function run(options: AddressOptions & { log?: string }): Promise<void> {
  // Node reads an empty host as "every interface".
  if (options.host.trim() === '')
    throw new UserError('--host is empty. Name an address, or leave it out for loopback.');
  if (options.proxy !== undefined && !isIP(options.proxy))
    throw new UserError('--proxy must be the IP address that the proxy connects from, such as 127.0.0.1.');
  log.level = options.log ?? (process.stderr.isTTY ? 'warn' : 'info');
  process.on('uncaughtException', (error) => {
    log.fatal({ error }, 'crashed');
    process.exit(1);
  });
  const workbench = new Workbench(options.data);
  const { http, drain } = createHttpServer(createApp(workbench, options));
  const sockets = serveSockets(http, workbench, options);
  try {
    const port = await listen(http, options);
    const stopped = stopSignal();
    const link = adminSignInLink(workbench.store, originOf({ ...options, port }));
    workbench.start();
    log.info({ version, host: options.host, port, data: options.data }, 'started');
    if (process.stderr.isTTY)
      tell(`goldpan is running, with its data in ${options.data}. Open this link to sign in; it works once.`);
    console.log(link);
    log.info({ signal: await stopped }, 'stopping');
  } finally {
    // Trainings stop first: their processes may have had the signal too.
    await Promise.all([workbench.scoring.close(), drain()]);
    await sockets.close();
    await workbench.close();
  }
  log.info('stopped');
}
