import { existsSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { isHubName, SUGGESTED_ENCODER } from '../../../shared/scorers.ts';
import { quoted } from '../../../shared/wording.ts';
import { makeWhole } from '../../jobs/whole-file.ts';

const [TOKENIZER, TOKENIZER_SETTINGS, MODEL] = ['tokenizer.json', 'tokenizer_config.json', 'onnx/model.onnx'];
const FILES = [TOKENIZER, TOKENIZER_SETTINGS, MODEL];
const REMEDY = `Name an ONNX encoder such as ${SUGGESTED_ENCODER}, or a folder that holds one.`;
const ANSWER_TIMEOUT_MS = 30_000;

export interface EncoderFiles {
  tokenizer: string;
  settings: string;
  model: string;
}

/** An exported model may also sit beside its tokenizer. */
function filesIn(folder: string): EncoderFiles | undefined {
  const model = [MODEL, 'model.onnx'].map((name) => join(folder, name)).find(existsSync);
  const [tokenizer, settings] = [join(folder, TOKENIZER), join(folder, TOKENIZER_SETTINGS)];
  return model && existsSync(tokenizer) && existsSync(settings) ? { tokenizer, settings, model } : undefined;
}

/** An encoder in a folder, or on Hugging Face and then kept in `cacheFolder`. */
export class EncoderSource {
  readonly name: string;
  private readonly folder: string;

  constructor(name: string, cacheFolder: string) {
    const isLocal = existsSync(name) || !isHubName(name);
    this.name = isLocal ? resolve(name) : name;
    this.folder = isLocal ? this.name : join(cacheFolder, name.replace('/', '--'));
    if (isLocal && !filesIn(this.folder))
      throw new UserError(`${quoted(name)} is not a folder with ${FILES.join(', ')}. ${REMEDY}`);
  }

  /** Nothing, if it is here already. */
  async bytesToDownload(): Promise<number> {
    if (filesIn(this.folder)) return 0;
    const answers = await Promise.all(
      FILES.map((file) => this.ask('HEAD', file, AbortSignal.timeout(ANSWER_TIMEOUT_MS))),
    );
    return answers.reduce((sum, { headers }) => sum + Number(headers.get('content-length') ?? 1), 0);
  }

  async files(signal?: AbortSignal): Promise<EncoderFiles> {
    for (const file of filesIn(this.folder) ? [] : FILES) await this.download(file, signal);
    const files = filesIn(this.folder);
    if (!files) throw new UserError(`The encoder in ${this.folder} is incomplete. Try again.`);
    return files;
  }

  private async ask(method: string, file: string, signal?: AbortSignal): Promise<Response> {
    const url = `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${this.name}/resolve/main/${file}`;
    const response = await fetch(url, { method, signal }).catch((error: unknown) => {
      throw new UserError(
        `Hugging Face cannot be reached (${messageOf(error)}). Try again, or name a folder.`,
      );
    });
    if (response.ok) return response;
    throw new UserError(`${this.name} has no public ${file} (status ${response.status}). ${REMEDY}`);
  }

  private async download(file: string, signal?: AbortSignal): Promise<void> {
    const path = join(this.folder, file);
    const { body } = await this.ask('GET', file, signal);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    try {
      await makeWhole(path, 0o600, (draft) => writeFile(draft, body ?? []));
    } catch (error) {
      throw new UserError(`The download of ${this.name} broke off (${messageOf(error)}). Try again.`);
    }
  }
}

/** Changes when the encoder does. */
export const encoderKey = (encoder: EncoderFiles | undefined): unknown =>
  encoder && [encoder.model, statSync(encoder.model).mtimeMs, statSync(encoder.tokenizer).mtimeMs];
