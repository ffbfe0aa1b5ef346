// A report and its findings in OpenSearch. The report's document is written last: it marks the findings as whole.

import * as v from "valibot";
import { OutputError } from "../failure.ts";
import type { OutputContext, SealedReport, Store } from "../output.ts";
import { inBatches } from "../rows.ts";
import { createAll, tryWriting } from "./bulk.ts";
import { FINDING_MAPPING, findingDocuments, REPORT_MAPPING, reportDocument, unpack } from "./documents.ts";
import { addFields, openIndex } from "./indexes.ts";
import { listReports } from "./list.ts";
import { type Session, withSession } from "./session.ts";
import type { OpenSearchSpec } from "./spec.ts";

const BATCH_LENGTH = 4 * 2 ** 20;

const stored = v.object({
  _source: v.object({
    sha256: v.optional(v.string()),
    report: v.optional(v.object({ gzipBase64: v.array(v.string()), bundle: v.optional(v.string()) })),
  }),
});
const hits = v.object({ hits: v.object({ hits: v.array(stored) }) });

async function find(
  { client, ask }: Session,
  index: string,
  id: string,
  field: string,
): Promise<v.InferOutput<typeof stored> | undefined> {
  const what = `Reading from the index ${index}`;
  try {
    return await ask(what, client.get({ index, id, _source_includes: field }), stored);
  } catch (error) {
    if (!(error instanceof OutputError) || ![400, 404].includes(error.status)) throw error;
    if (error.status === 404 && !error.kind) return undefined;
    // An alias of several indexes and a data stream can only be searched.
    const body = { size: 1, _source: [field], query: { ids: { values: [id] } } };
    return (await ask(what, client.search({ index, body, allow_partial_search_results: false }), hits, 404))?.hits
      .hits[0];
  }
}

async function deleteFindings({ client, ask }: Session, index: string, uid: string): Promise<void> {
  const body = { query: { term: { "scan.uid": uid } } };
  await ask("Refreshing", client.indices.refresh({ index }), v.unknown(), 403);
  await ask("Deleting", client.deleteByQuery({ index, refresh: true, body }), v.unknown());
}

async function writeFindings(
  session: Session,
  index: string,
  sealed: SealedReport,
  signal?: AbortSignal,
): Promise<void> {
  let held: string[] | undefined;
  for (const batch of inBatches(findingDocuments(sealed), BATCH_LENGTH)) {
    if (held) await createAll(session, index, held, false, signal);
    held = batch;
  }
  if (held) await createAll(session, index, held, true, signal);
}

export function openSearchStore(spec: OpenSearchSpec, context: OutputContext): Store {
  const index = spec.index;
  const findings = `${spec.index}-findings`;
  if (!/^[a-z0-9][-.\w]*$/.test(index))
    throw new OutputError("Misconfigured", "index must be lower-case letters, digits, '-', '.' and '_'. Name another.");
  const mappings = [
    [index, REPORT_MAPPING],
    [findings, FINDING_MAPPING],
  ] as const;

  async function write(session: Session, sealed: SealedReport): Promise<void> {
    const id = sealed.scan.uid;
    let mayHaveRolled = false;
    for (const [name, mapping] of mappings) {
      const { isRolling, lacksFields } = await openIndex(session, name, mapping);
      if (lacksFields) await addFields(session, name, mapping);
      mayHaveRolled = isRolling;
    }
    const existing = await find(session, index, id, "sha256");
    if (existing?._source.sha256 === sealed.sha256) return;
    if (existing)
      throw new OutputError("Rejected", `the document ${id} holds another report. Delete it, and send this one again.`);
    // An id is unique only within one index, and an earlier try may have written to the one before.
    if (mayHaveRolled) await deleteFindings(session, findings, id);
    await writeFindings(session, findings, sealed, context.signal);
    const body = reportDocument(sealed) as unknown as object;
    const request = session.client.index({ index, id, body, refresh: true, op_type: "create" });
    if (!(await session.ask(`Writing to the index ${index}`, request, v.object({ result: v.string() }), 409)))
      throw new OutputError("Unavailable", `the document ${id} was written by another try meanwhile.`);
  }

  return {
    async write(sealed) {
      await withSession(spec, context, (session) => write(session, sealed));
      return { openSearchRef: { url: spec.url, index, documentId: sealed.scan.uid } };
    },
    read: ({ uid }) =>
      withSession(spec, context, async (session) => {
        const report = (await find(session, index, uid, "report"))?._source.report;
        if (!report) throw new OutputError("Rejected", `the index ${index} has no document ${uid}.`);
        return { bytes: unpack(report.gzipBase64), bundle: report.bundle };
      }),
    list: (period) => withSession(spec, context, (session) => listReports(session, index, period)),
    test: () =>
      withSession(spec, context, async (session) => {
        for (const [name, mapping] of mappings) {
          await openIndex(session, name, mapping);
          await tryWriting(session, name);
        }
        return "both indexes exist, fit our fields and take writes";
      }),
    discard: ({ scan: { uid } }) =>
      withSession(spec, context, async (session) => {
        // The last write may have arrived although its answer did not.
        if (!(await find(session, index, uid, "sha256"))) await deleteFindings(session, findings, uid);
      }),
  };
}
