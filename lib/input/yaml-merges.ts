// Merge keys. The parser's own take unbounded time, and kubectl's differ from them.
import type { EventType, State } from "js-yaml";
import { isRecord } from "./record.ts";

const MERGE_TAG: string = "tag:yaml.org,2002:merge";
/** No parsed text starts with a lone surrogate and this word. */
const MARK = "\udc00merge";

export class MergeError extends Error {}

type Mapping = Record<string, unknown>;

const isMark = (value: unknown) => typeof value === "string" && value.startsWith(MARK);

/** A mapping's pairs as they were written, with repeated keys. `children` are its keys and values in turn. */
function pairsOf(mapping: Mapping, children: unknown[]): [string, unknown][] {
  const pairs = children.flatMap((key, index): [string, unknown][] =>
    index % 2 ? [] : [[`${key}`, children[index + 1]]],
  );
  const last = new Map(pairs);
  const keys = Object.keys(mapping);
  if (last.size !== keys.length || keys.some((key) => !Object.is(last.get(key), mapping[key])))
    throw new MergeError("a mapping with << has a key without a value");
  return pairs;
}

/** It gives each `<<` a name of its own as it is read, and replaces those by their keys when the mapping ends. */
export function followMerges(budget: number, laterWins: boolean): (event: EventType, state: State) => void {
  const open: unknown[][] = [];
  let marks = 0;
  let left = budget;

  function merge(mapping: Mapping, sources: unknown, entries: Map<string, unknown>): void {
    // Within one merge's list, the first mapping wins.
    for (const source of [sources].flat().reverse()) {
      if (!isRecord(source)) throw new MergeError("<< takes a mapping, or a list of mappings");
      for (const [key, value] of Object.entries(source)) {
        if (--left < 0) throw new MergeError("its merges add over 100,000 values");
        if (laterWins || !Object.hasOwn(mapping, key)) entries.set(key, value);
      }
    }
  }

  function resolve(collection: Mapping, children: unknown[]): void {
    const keys = Object.keys(collection);
    if (keys.some(isMark)) {
      const entries = new Map<string, unknown>();
      for (const [key, value] of pairsOf(collection, children))
        if (isMark(key)) merge(collection, value, entries);
        else entries.set(key, value);
      for (const key of keys) delete collection[key];
      for (const [key, value] of entries)
        Object.defineProperty(collection, key, { value, enumerable: true, writable: true, configurable: true });
    }
    for (const key of keys) if (isMark(collection[key])) collection[key] = "<<";
    // In a list, `[<<: *a]` is a mapping that has no events of its own.
    if (Array.isArray(collection) && collection.some((one) => isRecord(one) && Object.keys(one).some(isMark)))
      throw new MergeError("a << in a list needs braces");
  }

  return (event, state) => {
    if (event === "open") return void open.push([]);
    const children = open.pop() ?? [];
    const { tag } = state as State & { tag?: string };
    if (state.result === "<<" && (tag === MERGE_TAG || tag === "!"))
      Object.assign(state, { result: MARK + marks++, tag: "?" });
    else if (children.some(isMark) && state.result instanceof Object) resolve(state.result, children);
    open.at(-1)?.push(state.result);
  };
}
