/** Over less time than this, a download's rate is mostly that of its first burst. */
const LEAST_MS = 1000;

/**
 * Estimates from a download's mean rate since its first report.
 * @returns {(share: number, now: number) => number | null} the seconds left, if they can be told yet
 */
export function timeLeftEstimator() {
  /** @type {{share: number, now: number} | undefined} */
  let first;
  return (share, now) => {
    first ??= { share, now };
    const [gained, ms] = [share - first.share, now - first.now];
    return gained > 0 && ms >= LEAST_MS ? ((1 - share) * ms) / gained / 1000 : null;
  };
}
