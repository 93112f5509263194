import { createRequire } from 'node:module';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { matrix, type Matrix } from '../matrix.ts';

/** As much of onnxruntime-node as is used. The package is optional, so its own types may be missing. */
interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, shape: number[]) => object;
  InferenceSession: {
    create(path: string): Promise<{
      inputNames: string[];
      outputNames: string[];
      run(inputs: Record<string, object>): Promise<Record<string, { data: Float32Array; dims: number[] }>>;
      release(): Promise<void>;
    }>;
  };
}

function loadRuntime(): Runtime {
  try {
    return createRequire(import.meta.url)('onnxruntime-node') as Runtime;
  } catch {
    throw new UserError(
      'the optional package onnxruntime-node does not load (install it beside goldpan: npm install --ignore-scripts onnxruntime-node)',
    );
  }
}

/** Runs a transformer on one sequence of piece ids at a time, which needs no padding. */
export async function openEncoder(path: string) {
  const { Tensor, InferenceSession } = loadRuntime();
  const refuse = (error: unknown): never => {
    throw new UserError(`its model does not run (${messageOf(error)})`);
  };
  const session = await InferenceSession.create(path).catch(refuse);
  return {
    /** A row per piece. */
    async encode(ids: number[]): Promise<Matrix> {
      const valueOf = (name: string, id: number) =>
        name === 'input_ids' ? id : Number(name === 'attention_mask');
      const inputs = session.inputNames.map((name): [string, object] => [
        name,
        new Tensor(
          'int64',
          BigInt64Array.from(ids, (id) => BigInt(valueOf(name, id))),
          [1, ids.length],
        ),
      ]);
      const { data, dims } = (await session.run(Object.fromEntries(inputs)).catch(refuse))[
        session.outputNames[0]
      ];
      if (dims.length !== 3) throw new UserError('its model gives no vector per token');
      return matrix(ids.length, dims[2], data);
    },
    close: () => session.release(),
  };
}
