// Prepares the index, alias or data stream that a name stands for. What we did not create keeps its settings.

import * as v from "valibot";
import { OutputError } from "../failure.ts";
import { type Field, FORMAT_VERSION } from "./documents.ts";
import type { Session } from "./session.ts";

const field: v.GenericSchema<Field> = v.object({
  type: v.optional(v.string()),
  enabled: v.optional(v.boolean()),
  properties: v.optional(
    v.record(
      v.string(),
      v.lazy(() => field),
    ),
  ),
});
const marked = v.object({ _meta: v.optional(v.object({ dikiFunctionsFormat: v.optional(v.number()) })) });
const mappings = v.record(v.string(), v.object({ mappings: v.intersect([field, marked]) }));
const acknowledged = v.object({ acknowledged: v.boolean() });

const hasKind = (error: unknown, kind: string) => error instanceof OutputError && error.kind === kind;

function conflicts(ours: Field, theirs: Field | undefined): boolean {
  if (!theirs) return false;
  if ((ours.type ?? "object") !== (theirs.type ?? "object") || ours.enabled !== theirs.enabled) return true;
  return Object.entries(ours.properties ?? {}).some(([name, one]) => conflicts(one, theirs.properties?.[name]));
}

function lacks(ours: Field, theirs: Field | undefined): boolean {
  return !theirs || Object.entries(ours.properties ?? {}).some(([name, one]) => lacks(one, theirs.properties?.[name]));
}

async function create({ client, ask }: Session, index: string, mapping: Field): Promise<void> {
  const what = `Creating the index ${index}`;
  const stream = () => client.transport.request({ method: "PUT", path: `/_data_stream/${index}` });
  await ask(what, client.indices.create({ index, body: { mappings: mapping as object } }), acknowledged)
    // An index template may allow only a data stream of this name.
    .catch((error) =>
      hasKind(error, "illegal_argument_exception")
        ? ask(what, stream(), acknowledged).catch((second) =>
            Promise.reject(hasKind(second, "illegal_argument_exception") ? error : second),
          )
        : Promise.reject(error),
    )
    .catch((error) => {
      // Another scan was faster.
      if (hasKind(error, "resource_already_exists_exception")) return;
      throw hasKind(error, "validation_exception")
        ? new OutputError(
            "Unavailable",
            `${what} was refused, as at the cluster's limit of shards. Delete old indexes, or raise cluster.max_shards_per_node.`,
          )
        : error;
    });
}

/** Creates it if it is missing. Returns whether the name stands for other indexes, and whether those lack our fields. */
export async function openIndex(
  session: Session,
  index: string,
  mapping: Field,
): Promise<{ isRolling: boolean; lacksFields: boolean }> {
  const read = () =>
    session.ask(
      `Reading the mapping of the index ${index}`,
      session.client.indices.getMapping({ index }),
      mappings,
      404,
    );
  const found = (await read()) ?? (await create(session, index, mapping).then(read)) ?? {};
  const present = Object.values(found).map((one) => one.mappings);
  if (present.some(({ _meta }) => (_meta?.dikiFunctionsFormat ?? 0) > FORMAT_VERSION))
    throw new OutputError(
      "Misconfigured",
      `a later release has changed the format of the index ${index}. Upgrade this one, or name another index.`,
    );
  const unmarked = present.filter(({ _meta }) => !_meta?.dikiFunctionsFormat);
  if (unmarked.some((theirs) => conflicts(mapping, theirs)))
    throw new OutputError(
      "Misconfigured",
      `the index ${index} maps the same fields in another way. Name another index.`,
    );
  return { isRolling: !(index in found), lacksFields: unmarked.some((theirs) => lacks(mapping, theirs)) };
}

export async function addFields({ client, ask }: Session, index: string, { properties }: Field): Promise<void> {
  await ask(
    `Adding our fields to the index ${index}`,
    client.indices.putMapping({ index, body: { properties } as object }),
    acknowledged,
  );
}
