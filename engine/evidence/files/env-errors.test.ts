import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/cli.ts";
import { fileSource } from "./source.ts";

test.for([
  { env: { PASSWORD: "PLANTED" } },
  { env: ["PASSWORD=PLANTED"] },
  { env: "PASSWORD=PLANTED" },
  { env: [{ name: "A", valueFrom: "PLANTED" }] },
  { ports: { env: "PLANTED" } },
])("an error about %j does not repeat the value", async (fields) => {
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "web" },
    spec: { containers: [{ name: "a", image: "a", ...fields }] },
  };
  const error = await fileSource({ paths: [folderWith({ "pod.yaml": pod })("pod.yaml")] }).catch(String);
  expect([error.includes(Object.keys(fields)[0]), error.includes("PLANTED")]).toEqual([true, false]);
});
