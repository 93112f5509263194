import type { LabelledVector } from '../../../shared/library.ts';
import { counted } from '../../../shared/wording.ts';
import { onWasm } from '../../scorers/backend.ts';
import { embeddingOpinion, standardised } from '../../scorers/embedding-opinion.ts';
import { matrix, rowOf, rowRange } from '../../scorers/matrix.ts';
import { nearestVectors } from '../../scorers/nearest.ts';
import { trustScores } from '../../scorers/trust-score.ts';
import { Names } from './votes.ts';

export async function trustOfRows(items: LabelledVector[], training?: LabelledVector[]): Promise<number[]> {
  if (new Names((training ?? items).map(({ label }) => label)).values.length < 2)
    throw new TypeError(`${training ? 'training' : 'items'}: expected two or more different labels`);
  const all = items.concat(training ?? []);
  const vectors = matrix(all.length, all[0].vector.length);
  all.forEach(({ vector }, row) => {
    if (vector.length !== vectors.columns) {
      const place = row < items.length ? `items[${row}]` : `training[${row - items.length}]`;
      throw new TypeError(
        `${place}.vector: expected ${counted(vectors.columns, 'number')} like the first, received ${vector.length}`,
      );
    }
    rowOf(vectors, row).set(vector);
  });
  const labels = new Names();
  const lesson = {
    target: Int32Array.from(all, ({ label }) => labels.add(label)),
    labelCount: labels.values.length,
  };

  return onWasm(async () => {
    if (!training) {
      const texts = all.map((_, row) => String(row));
      const { opinion } = await embeddingOpinion(
        { ...lesson, isTokens: false, texts, groups: texts },
        vectors,
      );
      return items.map((_, item) => rowOf(opinion.trust, item)[lesson.target[item]]);
    }
    // Far from the origin, single precision cannot tell which neighbour is nearest.
    const rows = [...all.keys()];
    const centred = standardised(vectors, rows);
    const [asked, taught] = [rowRange(centred, 0, items.length), rowRange(centred, items.length, all.length)];
    const { distance } = nearestVectors(lesson, rows.slice(items.length), taught, asked);
    const distances = matrix(items.length, lesson.labelCount, distance);
    return items.map((_, item) => trustScores(rowOf(distances, item))[lesson.target[item]]);
  });
}
