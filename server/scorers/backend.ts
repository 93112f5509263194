import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import * as tf from '@tensorflow/tfjs-core';
import { messageOf, UserError } from '../../shared/errors.ts';

export type BackendName = 'native' | 'wasm';

const load = createRequire(import.meta.url);

/** TensorFlow.js's own name for each backend, and the package that registers it. */
const BACKENDS = {
  native: { name: 'tensorflow', module: '@tensorflow/tfjs-node' },
  wasm: { name: 'wasm', module: '@tensorflow/tfjs-backend-wasm' },
};

async function start(backend: BackendName): Promise<BackendName> {
  load(BACKENDS[backend].module);
  if (!(await tf.setBackend(BACKENDS[backend].name))) throw new Error('it did not start');
  // On some versions of Node, tfjs-node loads and then fails at its first operation.
  tf.tidy(() => tf.matMul([[1]], tf.transpose([[1]])).dataSync()[0]);
  return backend;
}

/** Starts tfjs-node where it works and wasm otherwise, unless GOLDPAN_BACKEND names one. */
export async function startBackend(wanted = process.env.GOLDPAN_BACKEND): Promise<BackendName> {
  tf.enableProdMode();
  if (!wanted) return start('native').catch(() => start('wasm'));
  if (wanted !== 'native' && wanted !== 'wasm')
    throw new UserError('GOLDPAN_BACKEND must be native or wasm.');
  return start(wanted).catch((error: unknown) => {
    const [reason] = messageOf(error).split('\n');
    throw new UserError(`The ${wanted} backend does not load (${reason}). Unset GOLDPAN_BACKEND.`);
  });
}

const CRASHES = ['uncaughtException', 'unhandledRejection'];

/** For the library, which must leave its caller's backend and error handling as it found them. */
export async function onWasm<Result>(work: () => Promise<Result>): Promise<Result> {
  const earlier = tf.getBackend();
  const events: EventEmitter = process;
  const theirs = new Set(CRASHES.flatMap((event) => events.listeners(event)));
  await start('wasm');
  // Emscripten adds listeners that throw again, which would end a program that handles these itself.
  for (const event of CRASHES)
    for (const listener of events.listeners(event))
      if (!theirs.has(listener)) events.off(event, listener as () => void);
  try {
    return await work();
  } finally {
    if (earlier) await tf.setBackend(earlier);
  }
}
