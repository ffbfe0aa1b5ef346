// Whose Job is next. An install's queue and a seed's limit both go by this. Pure.

import { groupBy } from "../../lib/group-by.ts";

export interface Waiting {
  /** Those that take turns: the users of an install, or the shoots of a seed. */
  owner: string;
  /** Sorts by age. */
  since: string;
}

/**
 * In the order of their turns: the owner with the fewest Jobs running, and of those the one that was served longest
 * ago, with its oldest. `served` ends with the latest. The caller adds to both as it admits Jobs.
 * While `isCrowded`, no owner gets a second place.
 */
export function* oneAtATime<T extends Waiting>(
  waiting: T[],
  running: string[],
  served: string[],
  isCrowded: () => boolean = () => false,
): Generator<T> {
  const youngestFirst = waiting.toSorted((a, b) => Number(a.since < b.since) - Number(a.since > b.since));
  const lines = groupBy(youngestFirst, ({ owner }) => owner);
  const held = (owner: string) => running.filter((one) => one === owner).length;
  for (;;) {
    const [next] = [...lines.values()]
      .flatMap((line) => line.slice(-1))
      .sort(
        (a, b) =>
          held(a.owner) - held(b.owner) ||
          served.lastIndexOf(a.owner) - served.lastIndexOf(b.owner) ||
          (a.since < b.since ? -1 : 1),
      );
    if (!next || (held(next.owner) > 0 && isCrowded())) return;
    lines.get(next.owner)?.pop();
    yield next;
  }
}
