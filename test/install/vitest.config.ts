import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

// Apart from `npm test`, since installing needs the registry and takes minutes.
export default defineConfig((env) => ({
  test: { ...usual(env).test, include: ['test/install/installs.ts'], hookTimeout: 900_000 },
}));
