import { NONE } from '../../../shared/dataset.ts';
import { runStarts } from '../tally.ts';
import type { Features } from './features.ts';
import type { Shortlists } from './shortlists.ts';
import { labelTotals } from './table.ts';

/** As how many items the labels' overall shares count among each feature's own. */
const SMOOTHING = 1;
/** No one feature may rule a label out. */
const LEAST_ODDS = 0.1;

/** Feature f is had by the items `holder[first[f]]` up to `holder[first[f + 1]]`. `shared` counts those of each item's that others have too. */
function holdersOf({ about, start, feature }: Features) {
  const first = runStarts(feature, about.length);
  const [next, holder, shared] = [
    first.slice(),
    new Int32Array(feature.length),
    new Int32Array(start.length - 1),
  ];
  for (let item = 0; item < shared.length; item++) {
    for (let at = start[item]; at < start[item + 1]; at++) {
      holder[next[feature[at]]++] = item;
      if (first[feature[at] + 1] - first[feature[at]] > 1) shared[item]++;
    }
  }
  return { first, holder, shared };
}

/**
 * How the other items that share an item's features were voted, as log odds against the labels' overall shares:
 * naive Bayes with the item itself left out, tempered since features overlap.
 */
export function peerEvidence(features: Features, lists: Shortlists, shares: Float32Array): Float32Array {
  const { width, label } = lists;
  const { rowOfItem, weight, labelCount } = lists.patterns;
  const { first, holder, shared } = holdersOf(features);
  const overall = labelTotals(lists, shares, weight).map(
    (total) => (total + 1) / (rowOfItem.length + labelCount),
  );
  const evidence = new Float32Array(rowOfItem.length * width);
  const mass = new Float64Array(labelCount);
  // Most items have none or all of their votes on a label, so a label's last two results are nearly always enough.
  const [lastFeature, lastOwn, lastOdds] = [0, 1, 2].map(() => new Float64Array(2 * labelCount).fill(NONE));
  for (let feature = 0; feature < features.about.length; feature++) {
    const [from, to] = [first[feature], first[feature + 1]];
    if (to - from < 2) continue;
    for (let at = from; at < to; at++) {
      for (let cell = rowOfItem[holder[at]] * width, end = cell + width; cell < end; cell++)
        mass[label[cell]] += shares[cell];
    }
    for (let at = from; at < to; at++) {
      const item = holder[at];
      const tempering = 1 / Math.sqrt(shared[item]);
      for (let column = 0, cell = rowOfItem[item] * width; column < width; column++, cell++) {
        const own = shares[cell];
        const kept = 2 * label[cell] + (own > 0 ? 1 : 0);
        if (lastFeature[kept] !== feature || lastOwn[kept] !== own) {
          const others = Math.max(0, mass[label[cell]] - own) / overall[label[cell]];
          lastOdds[kept] = Math.log((others + SMOOTHING) / (to - from - 1 + SMOOTHING) + LEAST_ODDS);
          lastFeature[kept] = feature;
          lastOwn[kept] = own;
        }
        evidence[item * width + column] += tempering * lastOdds[kept];
      }
    }
    mass.fill(0);
  }
  return evidence;
}
