// The long run of the kill -9 tests.
import { test } from 'vitest';
import { seededRandom } from '../../server/core/random.ts';
import { CRASHES } from '../support/crashes.ts';

const TIMES = 50;

test.each(Object.keys(CRASHES))(`kill -9 during %s, ${TIMES} times`, async (work) => {
  const random = seededRandom(3);
  for (let run = 0; run < TIMES; run++) await CRASHES[work](random);
});
