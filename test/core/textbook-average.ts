const sum = (values) => values.reduce((a, b) => a + b, 0);
const oneHot = (label, like) => like.map((_, each) => Number(each === label));

/** The Bayesian weighted average on a full row for each item, starting from the vote shares. */
export function textbookAverage(rows, controls, shares) {
  const distance = (vote, row) => sum(oneHot(vote, row).map((hot, label) => (hot - row[label]) ** 2));
  const votesBy = rows[0].map((_, annotator) =>
    rows.flatMap((row, item) => (row[annotator] < 0 ? [] : { item, vote: row[annotator] })),
  );
  const all = votesBy.flat();
  const spread = sum(all.map(({ item, vote }) => distance(vote, shares[item]))) / all.length;
  const usual = 4 * (1 - 1 / shares[0].length) * spread + 1e-6;
  let scores = shares;
  for (let iteration = 0; iteration < 12; iteration++) {
    const truth = scores.map((row, item) => (controls[item] < 0 ? row : oneHot(controls[item], row)));
    const precision = votesBy.map(
      (own) =>
        (15 + own.length) / (15 * usual + sum(own.map(({ item, vote }) => distance(vote, truth[item])))),
    );
    const prior = truth[0].map((_, label) => sum(truth.map((row) => row[label])) / rows.length);
    scores = rows.map((row) => {
      const weightOf = (isCounted) => sum(row.map((vote, who) => (isCounted(vote) ? precision[who] : 0)));
      return prior.map(
        (share, label) => (share + weightOf((vote) => vote === label)) / (1 + weightOf((vote) => vote >= 0)),
      );
    });
  }
  return scores;
}
