// What a scan of files could not judge, grouped by cause.

import { groupBy } from "../../lib/group-by.ts";

/** Messages that differ only in a path, an address, a number or a quoted name have one cause. */
const outlineOf = (message: string) => message.replace(/"[^"]*"|'[^']*'|\S*[/\d]\S*/g, "…");

/** `causes` is by name. The most common cause comes first, in the words of its first case. */
export function describeByCause(causes: Map<string, string>, limit: number): string[] {
  const groups = [...groupBy([...causes], ([, cause]) => outlineOf(cause)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const shown = groups.slice(0, limit);
  const rest = groups.slice(shown.length).flat().length;
  return [
    ...shown.flatMap((alike) => {
      const names = alike.slice(0, limit).map(([name]) => name);
      const more = alike.length > limit ? ` and ${alike.length - limit} more` : "";
      return [`  ${names.join(", ")}${more}`, `    ${alike.length > 1 ? "The first: " : ""}${alike[0]?.[1]}`];
    }),
    ...(rest ? [`  ${rest} more have other causes. --all-targets names them all.`] : []),
  ];
}
