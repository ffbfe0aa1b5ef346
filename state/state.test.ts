import { expect, test } from "vitest";
import { fakeKube } from "../test/support/fake-kube.ts";
import { recordIn } from "./delivery.ts";
import { receiptInLastWords } from "./migrate.ts";
import { readPermits } from "./permits.ts";
import { stateMetadata } from "./state.ts";

const install = { instance: "diki", namespace: "host" };
const scan = { name: "now", uid: "1" };
const stored = (name, value) => ({ metadata: stateMetadata(install, { name, purpose: "", value }) });
const rows = ["maps", "hook", "builtin:configmap"].map((output) => ({ output, state: "Pending", attempts: 0 }));
const record = { scan, sha256: "a", parts: 1, since: 1, rows };

test("fields that 0.2.0 wrote under other names are read under today's", async () => {
  const kube = fakeKube();
  await kube.create("ConfigMap", stored("diki-slots", { permits: [{ scan, party: "a", takenAt: "t" }], served: [] }));
  expect((await readPermits(kube, install)).permits).toEqual([{ scan, owner: "a", takenAt: "t" }]);
  expect(recordIn(stored("record", { ...record, urged: "t" }))).toEqual({ ...record, tryNow: "t" });
});

test("an exporter of 0.2.0 that ends after the upgrade has its outcomes read", () => {
  const state = { terminated: { message: JSON.stringify({ 1: "01-" }) } };
  const pod = { status: { containerStatuses: [{ name: "report-exporter", state }] } };
  expect(receiptInLastWords(record, [pod]).outcomes).toMatchObject([
    { output: "maps", result: "Delivered" },
    { output: "hook", result: "Unavailable" },
  ]);
});
