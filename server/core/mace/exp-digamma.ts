/** From here on, the series is good to twelve digits. */
const LEAST_FOR_SERIES = 10;

/**
 * exp(ψ(x)) for x > 0, by its asymptotic series in x − ½. Nearly every count in a fit is large enough for that
 * alone, which needs neither a log nor an exp. Smaller ones climb by ψ(x) = ψ(x + 1) − 1/x.
 */
export function expDigamma(x: number): number {
  let climbed = 0;
  for (; x < LEAST_FOR_SERIES; x++) climbed += 1 / x;
  const y = x - 0.5;
  const r = 1 / (y * y);
  const series = y + (1 / 24 - r * (37 / 5760 - r * (10313 / 2903040 - r * (5509121 / 1393459200)))) / y;
  return climbed === 0 ? series : series * Math.exp(-climbed);
}
