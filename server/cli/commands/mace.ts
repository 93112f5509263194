import { runMace, type MaceFlags } from '../../services/mace-program.ts';
import { writeOutputs } from '../../services/output-files.ts';
import { tell } from '../output.ts';
import { withProgressBar } from '../progress-bar.ts';

export async function run(votesPath: string, flags: MaceFlags): Promise<void> {
  const { outputs, score, notices } = await withProgressBar('Fitting', (onProgress) =>
    runMace(votesPath, flags, onProgress),
  );
  tell(...notices);
  await writeOutputs(outputs.map(({ path, text }) => ({ path, content: text })));
  if (score) console.log(score);
}
