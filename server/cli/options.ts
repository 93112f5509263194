import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_SEED } from '../../shared/limits.ts';
import {
  ARCHITECTURE_NAMES,
  MAX_SEEDS,
  RECIPES,
  SUGGESTED_ENCODER,
  type Recipe,
} from '../../shared/scorers.ts';
import { DEFAULT_SEED, DEFAULT_STRATEGY, STRATEGY_NAMES } from '../../shared/strategies.ts';

/** Makes a parser for an option's number. `expected` describes what `isValid` accepts. */
export const numberThat = (expected: string, isValid: (value: number) => boolean) => (typed: string) => {
  if (typed.trim() !== '' && isValid(Number(typed))) return Number(typed);
  throw new InvalidArgumentError(`It must be ${expected}.`);
};

export const wholeNumber = (least: number, most: number) =>
  numberThat(
    `a whole number from ${least} to ${most}`,
    (n) => Number.isInteger(n) && n >= least && n <= most,
  );

export const positive = numberThat('above 0', (n) => n > 0 && n < Infinity);
export const seedNumber = wholeNumber(0, MAX_SEED);

function webOrigin(typed: string): string {
  const url = URL.parse(typed);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('It must be an address without a path, such as https://labels.example.org.');
}

export const dataOption = () =>
  new Option('--data <folder>', 'where datasets are stored')
    .env('GOLDPAN_DATA')
    .default(join(homedir(), '.goldpan'), '~/.goldpan')
    .argParser((folder) => (folder === '' ? join(homedir(), '.goldpan') : resolve(folder)));

export const encodingOption = () =>
  new Option(
    '--encoding <name>',
    'the encoding of the files, such as windows-1252 or shift_jis (default: utf-8)',
  );

export const scaleOption = (usual: string) =>
  new Option('--task <task>', `whether labels that are numbers are a scale (default: ${usual})`).choices([
    'ordinal',
    'classes',
  ]);

export const seedOption = () =>
  new Option('--seed <n>', 'for restarts and random choices').default(DEFAULT_SEED).argParser(seedNumber);

export const withAddressOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--port <n>', 'the port; 0 takes any free one')
        .env('PORT')
        .default(4747)
        .argParser(wholeNumber(0, 65535)),
    )
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--origin <url>', 'where users reach it, if by a DNS name or through a proxy', webOrigin)
    .option('--proxy <address>', 'the IP address of a proxy in front, whose X-Forwarded-For is believed')
    .addOption(dataOption());

export const withEngineOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--strategy <name>', 'how items are chosen')
        .choices(STRATEGY_NAMES)
        .default(DEFAULT_STRATEGY),
    )
    .addOption(seedOption());

/** A named committee, or architectures with a number of seeds: "bilstm,cnn:3". */
function recipe(typed: string): Recipe {
  if (typed === 'default' || typed === 'thorough') return RECIPES[typed];
  const [names, seeds = RECIPES.default.seeds] = typed.split(':');
  const architectures = ARCHITECTURE_NAMES.filter((name) => names.split(',').includes(name));
  if (architectures.length === names.split(',').length)
    return { architectures, seeds: wholeNumber(1, MAX_SEEDS)(String(seeds)) };
  throw new InvalidArgumentError(
    `Write default, thorough, or some of ${ARCHITECTURE_NAMES.join(',')} with a number of seeds: bilstm,cnn:3.`,
  );
}

const SCORERS_HELP = 'default, thorough, or architectures and seeds such as bilstm,cnn:3';

/** Without a `usual` committee, none need be trained. */
export function withScorerOptions(command: Command, usual?: string): Command {
  const scorers = usual
    ? new Option('--scorers <committee>', SCORERS_HELP).argParser(recipe).default(recipe(usual), usual)
    : new Option('--scorers <committee>', `none, ${SCORERS_HELP}`).argParser((typed) =>
        typed === 'none' ? typed : recipe(typed),
      );
  return command
    .addOption(scorers)
    .option(
      '--encoder <name>',
      `a pretrained ONNX encoder: a folder, or a name to download, such as ${SUGGESTED_ENCODER}`,
    );
}

/** "0.01" or "1%". */
export const share = (most: number) => (typed: string) =>
  numberThat(
    `a share above 0 and up to ${most}, such as 0.05 or 5%`,
    (n) => n > 0 && n <= most,
  )(typed.endsWith('%') ? String(Number(typed.slice(0, -1)) / 100) : typed);

export const withPolicyOptions = (command: Command): Command =>
  command
    .option(
      '--risk <share>',
      'the most critical errors among automatic grades, at 95% confidence (default: 1%)',
      share(0.5),
    )
    .option('--agreement <share>', 'the least exact agreement among automatic grades', share(1))
    .addOption(
      new Option('--threshold <confidence>', 'a plain threshold instead, which certifies nothing')
        .argParser(share(1))
        .conflicts(['risk', 'agreement']),
    )
    .option(
      '--critical <points>',
      'how far off is critical (default: 2, or a fifth of the scale if more)',
      positive,
    );
