import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { actionsOf, fromText, invoke, replayingClusters, writesOf } from "./recording.ts";

const files = readdirSync(import.meta.dirname, { recursive: true })
  .filter((name) => name.endsWith(".yaml"))
  .sort();
const recordingIn = (file) => fromText(readFileSync(join(import.meta.dirname, file), "utf8"));

test.for(files)("%s leads to the recorded actions and answer", async (file) => {
  const recording = recordingIn(file);
  const made = [];
  const response = await invoke(recording, replayingClusters(recording.calls, made));
  expect(actionsOf(made), 'If the change is meant, run "npm run record"').toEqual(actionsOf(recording.calls));
  expect(response).toEqual(recording.response);
});

test("every function is recorded", () => {
  const folders = readdirSync(packagePath("functions"), { withFileTypes: true }).filter(
    (one) => one.isDirectory() && !["runtime", "jobs"].includes(one.name),
  );
  expect([...new Set(files.map(dirname))].sort()).toEqual(
    [...folders.map(({ name }) => name), "shoot-admission"].sort(),
  );
});

// So that recording again cannot make a wrong order the expected one.
test.for([
  ["launch", ["create Job", "create ConfigMap", "create Secret", "status run", "patch Job", "status refusal"]],
  ["export", ["create ConfigMap", "status report", "create ConfigMap", "patch ConfigMap"]],
  ["deliver", ["status owed", "patch ConfigMap", "create Job", "delete ConfigMap", "delete Job"]],
  ["status", ["status Running", "status Completed", "delete Job", "status Failed"]],
  ["schedule", ["create ComplianceScan", "status"]],
  ["versions", ["create DikiVersionConfig"]],
  ["extension", ["patch Extension", "create Secret", "create ManagedResource"]],
])("%s writes in the order that survives a crash", ([name, inOrder]) => {
  const writes = files.filter((file) => dirname(file) === name).flatMap((file) => writesOf(recordingIn(file).calls));
  expect(writes.join()).toMatch(new RegExp(inOrder.join(".*")));
});

test("only deliver writes a scan's outputs", () => {
  const writers = files.filter((file) =>
    recordingIn(file).calls.some(({ call, args }) => call.includes("patch") && args[1]?.status?.outputs),
  );
  expect([...new Set(writers.map(dirname))]).toEqual(["deliver"]);
});
