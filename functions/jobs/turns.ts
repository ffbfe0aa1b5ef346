// Whose Job is next. An install's queue and a seed's limit both go by this. Pure.

export interface Waiting {
  /** Those that take turns: the users of an install, or the shoots of a seed. */
  party: string;
  /** Sorts by age. */
  since: string;
}

/**
 * In the order of their turns: the party with the fewest Jobs running, and of those the one that was served longest
 * ago, with its oldest. `served` ends with the latest. The caller adds to both as it admits Jobs.
 * While `isCrowded`, no party gets a second place.
 */
export function* oneAtATime<T extends Waiting>(
  waiting: T[],
  running: string[],
  served: string[],
  isCrowded: () => boolean = () => false,
): Generator<T> {
  const lines = new Map<string, T[]>();
  for (const one of waiting.toSorted((a, b) => Number(a.since < b.since) - Number(a.since > b.since)))
    lines.get(one.party)?.push(one) ?? lines.set(one.party, [one]);
  const held = (party: string) => running.filter((one) => one === party).length;
  for (;;) {
    const [next] = [...lines.values()]
      .flatMap((line) => line.slice(-1))
      .sort(
        (a, b) =>
          held(a.party) - held(b.party) ||
          served.lastIndexOf(a.party) - served.lastIndexOf(b.party) ||
          (a.since < b.since ? -1 : 1),
      );
    if (!next || (held(next.party) > 0 && isCrowded())) return;
    lines.get(next.party)?.pop();
    yield next;
  }
}
