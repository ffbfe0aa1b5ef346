import { operatorDeliveries, userDelivery } from "../../install/deliveries.ts";
import { type Live, whole } from "../../kube/client.ts";
import { jobCondition } from "../../kube/jobs.ts";
import { deliverySecretName, deliverySelection, scanOf } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { readAccess, readOutput } from "../../outputs/credentials.ts";
import { type Delivery, FALLBACK_OUTPUT, isOperators } from "../../outputs/delivery/delivery.ts";
import { listDeliveries, recordIn } from "../../state/delivery.ts";
import { RECEIPTS_MISSING, type Receipt, readReceipts, receiptsState } from "../../state/receipts.ts";
import { type Action, create, type Reconciliation, remove, saveState, settle } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { withoutReceipts } from "./decide.ts";
import { attemptsOf, deliveryJob, deliverySecret, dueOutputs, jobRef, reportsOf } from "./job.ts";
import { mayStillExport, updateRecord } from "./records.ts";

// Owns the record of each report that is not yet everywhere, and sends such reports again until each output has them.

const readRecords = async ({ host, settings }: Runtime) =>
  (await listDeliveries(host, settings)).flatMap((object) => recordIn(object) ?? []).filter(({ lastJob }) => lastJob);

/** Outputs and their Secrets are read anew, so that a corrected one counts. One that cannot be read fails alone. */
async function readDeliveries(names: string[], { scanned, host, settings }: Runtime): Promise<Delivery[]> {
  const access = await Promise.all(settings.outputs.map(({ output }) => readAccess(host, output)));
  const operators = operatorDeliveries(access, settings, () => true);
  async function read(name: string): Promise<Delivery> {
    const lacking = (problem: string) => ({ output: {}, problem });
    if (isOperators(name))
      return (
        operators.find((one) => one.name === name) ?? {
          name,
          optional: false,
          ...lacking("the settings no longer have this output. Add it again."),
        }
      );
    const found = await readOutput(scanned, name).catch((error) => lacking(messageOf(error)));
    return userDelivery(name, false, found ?? lacking(`ReportOutput ${name} is gone. Create it again.`), settings);
  }
  return Promise.all(
    names
      .filter((name) => name !== FALLBACK_OUTPUT)
      .sort((a, b) => Number(isOperators(a)) - Number(isOperators(b)))
      .map(read),
  );
}

async function supplySecret(job: Live<"Job">, id: string, runtime: Runtime): Promise<Action[]> {
  const { host, settings, now } = runtime;
  if (await host.get("Secret", { name: deliverySecretName(id), namespace: settings.namespace })) return [];
  const all = await readRecords(runtime);
  const records = reportsOf(job).flatMap((uid) => all.filter(({ scan }) => scan.uid === uid));
  const outputs = dueOutputs(records, now());
  // Without a copy on the host, the report is read back from an output that has it. ConfigMaps need no delivery for that.
  const sources = records.flatMap(({ parts, rows }) =>
    parts ? [] : rows.filter(({ isReadable }) => isReadable).map(({ output }) => output),
  );
  const deliveries = await readDeliveries([...new Set([...outputs, ...sources])], runtime);
  return [create("host", "Secret", deliverySecret(job, { id, records, outputs }, deliveries, settings))];
}

async function takeOutcomes(job: Live<"Job">, id: string, runtime: Runtime): Promise<Action[]> {
  const { host, settings, now } = runtime;
  const ofJob = (all: Receipt[]) => all.filter((receipt) => receipt.job === id);
  const { all } = await readReceipts(host, settings);
  const records = await readRecords(runtime);
  const attemptOn = attemptsOf(id, ofJob(all), records, now());
  for (const { scan } of records) await updateRecord(scan, runtime, attemptOn);
  // The Job goes first. Without its receipts, it would count as one that has failed.
  const receipts = await readReceipts(host, settings);
  return [remove("host", "Job", job), ...withoutReceipts(receipts, ofJob(receipts.all), settings)];
}

async function createReceipts({ host, settings }: Runtime): Promise<Reconciliation> {
  const { object, all } = await readReceipts(host, settings);
  return { actions: saveState(object, settings, receiptsState(all, settings)) };
}

async function stepJob(runtime: Runtime): Promise<Reconciliation> {
  const { host, settings, now } = runtime;
  const job = await host.get("Job", jobRef(settings));
  const id = job && scanOf(job)?.uid;
  if (!job || !id) {
    const records = await readRecords(runtime);
    const again = dueOutputs(records, now()).length > 0;
    return { actions: again ? [create("host", "Job", deliveryJob(records, settings, now()))] : [], again };
  }
  if (job.metadata.deletionTimestamp) return { actions: [] };
  const pods = await host.list("Pod", deliverySelection(settings, id), whole);
  const hasRun = pods.length
    ? !pods.some((pod) => mayStillExport(pod, now()))
    : jobCondition(job, "Complete", "Failed");
  return { actions: await (hasRun ? takeOutcomes(job, id, runtime) : supplySecret(job, id, runtime)) };
}

export const deliverer: FunctionApp = eventApp("deliver", async (subject, runtime) => {
  if (subject.uid === RECEIPTS_MISSING.subject.uid) return void (await settle(runtime, () => createReceipts(runtime)));
  // A scan can have the Job's name, but its UID has dashes.
  const isJob = subject.name === jobRef(runtime.settings).name && !subject.uid.includes("-");
  const record = isJob ? undefined : await updateRecord(subject, runtime);
  if (isJob || (record && dueOutputs([record], runtime.now()).length)) await settle(runtime, () => stepJob(runtime));
});
