// What chooses a view. Links, fields and filters all reach the next view through `changed`.

/** It is kept in the address, after the #. An empty text is as good as none. */
export type State = Record<string, string | undefined>;

/** As a filter's value, it selects what has no namespace or names no object. Kubernetes allows no such name. */
export const NONE: string = "(none)";

/** The view with this change, and with all else as it was. Its lists start short again. */
export function changed(state: State, change: State): State {
  // An item is one framework's.
  const leavesFramework = change.framework && change.framework !== state.framework;
  return { ...state, show: "", ...(leavesFramework && { item: "" }), ...change };
}

const entriesOf = (state: State) =>
  Object.entries(state).filter((entry): entry is [string, string] => Boolean(entry[1]?.trim()));

export function addressOf(state: State): string {
  return `#${new URLSearchParams(entriesOf(state))}`;
}

export function stateAt(address: string): State {
  return Object.fromEntries(entriesOf(Object.fromEntries(new URLSearchParams(address.slice(1)))));
}

export function wordsOf({ q = "" }: State): string[] {
  return q.toLowerCase().split(/\s+/).filter(Boolean);
}

/** By the key of each filter that a view applies: whether an entry passes it. */
export type Tests<T> = Record<string, (entry: T, value: string) => boolean | undefined>;

export function passing<T>(tests: Tests<T>, state: State): (entry: T) => boolean {
  const set = Object.entries(tests).flatMap(([key, test]) => (state[key] ? { test, value: state[key] } : []));
  return (entry) => set.every(({ test, value }) => test(entry, value));
}
