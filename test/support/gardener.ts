import { existsSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { whole } from "../../kube/client.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { findingsOf } from "../../reports/findings.ts";
import { firstSeenLookup } from "../../reports/first-seen.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { shared } from "./shared.ts";

const real = commandsFor({ diki: [process.env.DIKI_BINARY] });
const crds = shared("crds", "gardener");

/** A scan whose name starts with `hangs` never ends, and the image of `unpullable` is not found. */
export const seedOptions = (values = {}) => ({
  values: [{ settings: { dikiRepository: "diki", maxJitterSeconds: 0 } }, values],
  resourceManager: process.env.GARDENER_RESOURCE_MANAGER,
  installCrds: existsSync(crds) ? ({ kubectl }) => kubectl(["apply", "--server-side", "--filename", crds]) : undefined,
  commandOf: (container, pod) =>
    scanOf(pod)?.name === "unpullable"
      ? []
      : scanOf(pod)?.name.startsWith("hangs")
        ? ["/bin/sh", "-c", "sleep 600"]
        : real(container, pod),
});

/** The names of all objects of all kinds that last. */
export async function inventoryOf({ kubectl }, namespace = undefined) {
  const scope = namespace ? ["--namespaced=true"] : [];
  const kinds = (await kubectl(["api-resources", "--verbs=list,delete", "-o", "name", ...scope]))
    .trim()
    .split("\n")
    .filter((kind) => !kind.startsWith("events"));
  return (await kubectl(["get", `${kinds}`, "-o", "name", ...(namespace ? ["-n", namespace] : ["-A"])]))
    .trim()
    .split("\n");
}

export const OLD_DAY = "2026-01-01";

export async function backdateFindings({ kube }, namespace) {
  for (const { metadata, binaryData } of await kube.list("ConfigMap", { namespace }, whole)) {
    if (!metadata.name.startsWith("diki-first-seen")) continue;
    const backdated = Object.entries(binaryData).map(([key, data]) => {
      const text = `${gunzipSync(Buffer.from(data, "base64"))}`.replace(/\d{4}-\d\d-\d\d/g, OLD_DAY);
      return [key, gzipSync(text).toString("base64")];
    });
    await kube.patch("ConfigMap", metadata, { binaryData: Object.fromEntries(backdated) });
  }
}

export function firstSeenDays(report) {
  const failed = [...findingsOf(report)].filter(({ status }) => status === "Failed");
  return [...new Set(failed.map(firstSeenLookup(report)))];
}
