import { Command, Option } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { MAX_AUDIT_SIZE } from '../../shared/audit.ts';
import { EXPORT_FORMATS } from '../../shared/exports.ts';
import { MAX_BUDGET } from '../../shared/limits.ts';
import { DEFAULT_BUDGET } from '../../shared/strategies.ts';
import { withInputOptions, withTableOptions } from './input-options.ts';
import { lazily } from './lazily.ts';
import { addMaceCommand } from './mace-command.ts';
import {
  dataOption,
  encodingOption,
  scaleOption,
  seedNumber,
  seedOption,
  share,
  wholeNumber,
  withAddressOptions,
  withEngineOptions,
  withPolicyOptions,
  withScorerOptions,
} from './options.ts';
import { addStatsCommand } from './stats-command.ts';

const checks = wholeNumber(1, MAX_BUDGET);
const auditSize = wholeNumber(1, MAX_AUDIT_SIZE);

function addServerCommands(program: Command): void {
  withAddressOptions(program.command('serve'))
    .description('start the workbench and print the link to open')
    .addOption(
      new Option('--log <level>', 'how much to log (default: info, or warn on a terminal)').choices([
        'debug',
        'info',
        'warn',
        'error',
        'silent',
      ]),
    )
    .action(lazily(() => import('./commands/serve.ts')));
  withAddressOptions(program.command('link'))
    .description('print a new one-time sign-in link for the admin')
    .action(lazily(() => import('./commands/link.ts')));
  const onFile = (name: string, description: string) =>
    program.command(name).description(description).argument('<file>', 'the backup').addOption(dataOption());
  onFile('backup', 'copy everything that is stored to one file, even while serving').action(
    lazily(() => import('./commands/backup.ts')),
  );
  onFile('restore', 'make a new data folder from a backup').action(
    lazily(() => import('./commands/restore.ts')),
  );
}

function addStoredWorkflow(program: Command): void {
  const onDataset = (name: string, description: string) =>
    program.command(name).description(description).argument('<name>', 'the dataset').addOption(dataOption());

  withInputOptions(onDataset('import', 'store files as a new dataset'))
    .argument('<files...>', 'files of votes, labels or items')
    .option('--add', 'add them to a dataset that exists; its decisions stay')
    .action(lazily(() => import('./commands/import.ts')));
  withEngineOptions(onDataset('round', 'launch a round and print its queue'))
    .option('--budget <n>', 'how many checks', checks, DEFAULT_BUDGET)
    .action(lazily(() => import('./commands/round.ts')));
  onDataset('decide', 'store the labels in a file as decisions')
    .argument('<file>', 'item,label, and perhaps a note')
    .addOption(encodingOption())
    .action(lazily(() => import('./commands/decide.ts')));
  withScorerOptions(onDataset('train', 'train scorers on the current labels'), 'default')
    .addOption(scaleOption('ordinal if imported so, or if some items await a grade'))
    .addOption(seedOption())
    .action(lazily(() => import('./commands/train.ts')));
  withPolicyOptions(
    withTableOptions(
      onDataset('grade', 'set when a grade is automatic, or grade new answers with the stored scorers'),
    ),
  )
    .argument('[new]', 'answers to grade: item,text')
    .action(lazily(() => import('./commands/grade.ts')));
  onDataset('audit', 'launch an audit, print its open checks, or say how many wrong labels remain')
    .option('--size <n>', 'launch one of this many checks', auditSize)
    .option('--seed <n>', 'for the draw (default: a new one each time)', seedNumber)
    .action(lazily(() => import('./commands/audit.ts')));
  onDataset('accept', 'replace given labels with the engine’s suggestions, in one undoable act')
    .option('--above <probability>', 'those at least this likely', share(1))
    .addOption(new Option('--undo', 'take back the latest such act').conflicts('above'))
    .action(lazily(() => import('./commands/accept.ts')));
  onDataset('export', 'print the cleaned dataset')
    .addOption(
      new Option(
        '--as <format>',
        'the cleaned table (default: csv), the changed labels, your own file with the decisions in it, a quality report, or MACE-AL’s outputs',
      ).choices(EXPORT_FORMATS),
    )
    .option('-o, --output <file>', 'write this file instead; its ending can name the table’s format')
    .option('--distribution', 'in the table, also give each label’s probability')
    .option('--with-consensus', 'in the original, write every item’s current label')
    .option('--file <name>', 'which original, if there are several')
    .option(
      '--max-doubt <probability>',
      'leave out unreviewed items likelier than this to be wrong',
      share(1),
    )
    .option('--all-grades', 'also give the scorers’ grade to answers that still await review')
    .action(lazily(() => import('./commands/export.ts')));
}

function addFileCommands(program: Command): void {
  const onVotes = (name: string, description: string) =>
    withScorerOptions(withEngineOptions(withInputOptions(program.command(name))))
      .addOption(dataOption())
      .description(description)
      .argument('<votes...>', 'files of votes')
      .option('--reviewed <file>', 'decisions made so far: item,label');

  onVotes('rank', 'print every item in queue order, storing nothing').action(
    lazily(() => import('./commands/rank.ts')),
  );
  onVotes('simulate', 'play a reviewer from gold labels and report the errors found')
    .requiredOption('--gold <file>', 'the right labels: item,label')
    .requiredOption('--budget <n>', 'how many checks', wholeNumber(0, MAX_BUDGET))
    .option('--batch <n>', 'checks between two fits (default: a hundredth of the budget)', checks)
    .option('--reviewer-accuracy <share>', 'how often the reviewer is right', share(1))
    .option('--audit <n>', 'end with an audit of this many checks', auditSize)
    .option('--json', 'print JSON instead of a table')
    .action(lazily(() => import('./commands/simulate.ts')));
}

function addGradingCommands(program: Command): void {
  const onGraded = (name: string, description: string, scorers: string) =>
    withScorerOptions(withTableOptions(program.command(name)), scorers)
      .description(description)
      .argument('<train>', 'graded answers: item,text,label, and a question column if there are several')
      .addOption(scaleOption('ordinal'))
      .addOption(seedOption())
      .addOption(dataOption());

  withPolicyOptions(onGraded('score', 'train scorers on graded answers, and grade new ones', 'default'))
    .argument('<new>', 'answers to grade: item,text')
    .action(lazily(() => import('./commands/score.ts')));
  onGraded('experiment', 'compare the posterior with Trust Score, as Funayama et al. (2020) do', 'bilstm:5')
    .argument('<test>', 'other graded answers, to test on')
    .option('--small <n>', 'the size of the second, small training set', checks, 200)
    .option('--json', 'print JSON instead of tables')
    .action(lazily(() => import('./commands/experiment.ts')));
}

export function createProgram(): Command {
  const program = new Command('goldpan').description(packageJson.description).version(packageJson.version);
  for (const add of [
    addServerCommands,
    addStoredWorkflow,
    addFileCommands,
    addGradingCommands,
    addStatsCommand,
    addMaceCommand,
  ])
    add(program);
  return program;
}
