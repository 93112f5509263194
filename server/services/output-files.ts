import { accessSync, chmodSync, constants, lstatSync, realpathSync, statSync, type Stats } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../../shared/errors.ts';
import { userErrorOf } from '../../shared/faults.ts';
import { makeWhole } from '../jobs/whole-file.ts';

export interface OutputFile {
  path: string;
  content: string | Iterable<string | Uint8Array>;
}

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether a new file can take this one's place, with nobody the wiser. */
const isReplaceable = (path: string, { nlink, uid }: Stats): boolean =>
  nlink === 1 &&
  uid === (process.getuid?.() ?? uid) &&
  mayWrite(path) &&
  mayWrite(dirname(realpathSync(path)));

async function write({ path, content }: OutputFile, others: () => Promise<void>): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, is there to be written into.
  if (old && (!old.isFile() || /^\/dev\/(std|fd)/.test(path))) return writeFile(path, content).then(others);
  // Without `old`, what lstat finds is a link to a file that is yet to be made.
  if (old ? !isReplaceable(path, old) : lstatSync(path, { throwIfNoEntry: false })) {
    const whole = typeof content === 'string' ? content : [...content];
    await others();
    return writeFile(path, whole);
  }
  await makeWhole(old ? realpathSync(path) : path, old?.mode ?? 0o666, async (draft) => {
    await writeFile(draft, content);
    if (old) chmodSync(draft, old.mode);
    await others();
  });
}

/** Writes files for the user. None replaces an older one until all are whole. */
export async function writeOutputs(files: OutputFile[]): Promise<void> {
  if (files.length === 0) return;
  await write(files[0], () => writeOutputs(files.slice(1))).catch((error: unknown) => {
    if (error instanceof UserError) throw error;
    // Node's message ends with the draft's name.
    const reason = userErrorOf(error)?.message ?? `Check the path (${messageOf(error).split(', ')[0]}).`;
    throw new UserError(`${files[0].path} could not be written. ${reason}`);
  });
}
