/** Adds a value to the list under a key, and starts that list if there is none. */
export function addToGroup<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Does what `Map.groupBy` does, which Node 20 lacks. Groups and their items keep the order in which they came. */
export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) addToGroup(groups, keyOf(item), item);
  return groups;
}
