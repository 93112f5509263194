import { defineConfig, type UserConfig } from 'tsdown';

// CommonJS starts fastest, and serves both `import` and `require`. What is among the devDependencies is bundled in.
const common: UserConfig = {
  format: 'cjs',
  deps: { onlyBundle: false },
  platform: 'node',
  target: 'node20',
  logLevel: 'warn',
};

export default defineConfig([
  {
    ...common,
    entry: {
      goldpan: 'server/cli/main.ts',
      worker: 'server/services/worker.ts',
      trainer: 'server/services/scoring/trainer-process.ts',
    },
    dts: false,
  },
  // Apart from the command, so that neither shares a chunk with what only the other needs.
  { ...common, entry: 'server/library/index.ts', outDir: 'dist/library', dts: true },
]);
