import { isDeepStrictEqual } from "node:util";
import { isRecord } from "./input/record.ts";

/** The JSON merge patch (RFC 7386) that turns `found` into `wanted`. Undefined if they are the same JSON. */
export function mergePatch(found: unknown, wanted: unknown): unknown {
  if (wanted === undefined) return found === undefined ? undefined : null;
  const asJson: unknown = JSON.parse(JSON.stringify(wanted));
  if (isDeepStrictEqual(found, asJson)) return undefined;
  if (!isRecord(found) || !isRecord(asJson)) return asJson;
  const changes = Object.keys({ ...found, ...asJson }).map((key) => [key, mergePatch(found[key], asJson[key])]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}
