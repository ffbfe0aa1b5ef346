// Merge keys. The parser's own take unbounded time, and kubectl's differ from them.
import type { EventType, State } from "js-yaml";
import { isRecord } from "./record.ts";

export const MERGE_TAG: string = "tag:yaml.org,2002:merge";
/** No parsed text starts with a lone surrogate and this word. */
const MARK = "\udc00merge";

export class MergeError extends Error {}

export interface Merges {
  listener(event: EventType, state: State): void;
  /** Whether a merge has replaced a key that its mapping had itself. */
  hasReplaced(): boolean;
}

const isMark = (value: unknown) => typeof value === "string" && value.startsWith(MARK);

/** It gives each `<<` a name of its own as it is read, and replaces those by their keys when the mapping ends. */
export function followMerges(budget: number, laterWins: boolean): Merges {
  let marks = 0;
  let open = 0;
  let left = budget;
  let hasReplaced = false;

  function merge(mapping: Record<string, unknown>, mark: string, entries: Map<string, unknown>): void {
    // Within one merge's list, the first mapping wins.
    for (const source of [mapping[mark]].flat().reverse()) {
      if (!isRecord(source)) throw new MergeError("<< takes a mapping, or a list of mappings");
      for (const [key, value] of Object.entries(source)) {
        if (--left < 0) throw new MergeError("its merges add over 100,000 values");
        hasReplaced ||= Object.hasOwn(mapping, key);
        if (laterWins || !Object.hasOwn(mapping, key)) entries.set(key, value);
      }
    }
  }

  function resolve(collection: Record<string, unknown>): void {
    const keys = Object.keys(collection);
    for (const key of keys.filter((one) => isMark(collection[one]))) {
      collection[key] = "<<";
      open--;
    }
    if (!keys.some(isMark)) return;
    const entries = new Map<string, unknown>();
    for (const key of keys)
      if (isMark(key)) merge(collection, key, entries);
      else entries.set(key, collection[key]);
    open -= keys.filter(isMark).length;
    for (const key of keys) delete collection[key];
    for (const [key, value] of entries)
      Object.defineProperty(collection, key, { value, enumerable: true, writable: true, configurable: true });
  }

  return {
    hasReplaced: () => hasReplaced,
    listener(event, state) {
      if (event === "open") return;
      const { tag } = state as State & { tag?: string };
      if (state.result === "<<" && (tag === MERGE_TAG || tag === "!")) {
        Object.assign(state, { result: MARK + marks++, tag: "?" });
        open++;
      } else if (open > 0 && (state.kind === "mapping" || state.kind === "sequence")) resolve(state.result);
    },
  };
}
