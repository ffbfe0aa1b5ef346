export interface Bucket {
  /** Takes the amount, and returns for how many milliseconds the taker must wait to stay within the rate. */
  take(amount: number): number;
  isEmpty(): boolean;
}

export function tokenBucket(perSecond: number, burst: number, now: () => number = () => performance.now()): Bucket {
  let level = burst;
  let at = now();
  function take(amount: number): number {
    [level, at] = [Math.min(burst, level + ((now() - at) * perSecond) / 1000) - amount, now()];
    return Math.max(0, (-level * 1000) / perSecond);
  }
  return { take, isEmpty: () => take(0) > 0 };
}
