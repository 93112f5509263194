import { z } from 'zod';
import { TASKS } from '../../shared/dataset.ts';
import { MAX_SEED } from '../../shared/limits.ts';
import { DEFAULT_SEED, DEFAULT_STRATEGY, STRATEGY_NAMES } from '../../shared/strategies.ts';

const error = 'expected a string or a finite number';
const anyName = z.union([z.string(), z.number()], { error });
const name = anyName.refine((value) => value !== '', 'expected a name, received an empty string');
const seed = z.int().min(0).max(MAX_SEED).default(DEFAULT_SEED);
const rows = z.custom<Iterable<unknown>>(
  (value) => typeof value === 'object' && value !== null && Symbol.iterator in value,
  'expected an array or another iterable of rows',
);

function areNumbers(values: ArrayLike<unknown>): boolean {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (typeof value !== 'number' || !Number.isFinite(Math.fround(value))) return false;
  }
  return values.length > 0;
}

export const vote = z.object({ item: name, annotator: name, label: anyName.nullable() });
export const decision = z.object({ item: name, label: name });
export const itemText = z.object({ item: name, text: z.string().optional(), group: anyName.optional() });
export const labelledVector = z.object({
  vector: z.custom<ArrayLike<number>>(
    (value) => typeof value === 'object' && value !== null && areNumbers(value as ArrayLike<unknown>),
    'expected an array of finite numbers',
  ),
  label: name,
});

export const maceOptions = z.strictObject({
  reviewed: rows.default([]),
  alpha: z.number().positive().optional(),
  beta: z.number().positive().optional(),
  iterations: z.int().positive().optional(),
  restarts: z.int().positive().optional(),
  seed,
});

export const rankOptions = z.strictObject({
  items: rows.default([]),
  reviewed: rows.default([]),
  given: name.optional(),
  task: z.enum(TASKS).default('classes'),
  strategy: z.enum(STRATEGY_NAMES).exclude(['trust']).default(DEFAULT_STRATEGY),
  seed,
});

/** `place` is the value's name in the caller's code, and `index` its position there. */
export function checked<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  place: string,
  index?: number,
): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const where = [index === undefined ? place : `${place}[${index}]`, ...path.map(String)].join('.');
  throw new TypeError(`${where}: ${message}`);
}

/** Reads the rows once, and keeps none, so that they can come from a generator. */
export function* checkedRows<Row>(schema: z.ZodType<Row>, values: unknown, place: string): Generator<Row> {
  let index = 0;
  for (const value of checked(rows, values, place)) yield checked(schema, value, place, index++);
}
