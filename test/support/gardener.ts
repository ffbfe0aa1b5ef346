import { existsSync } from "node:fs";
import { scanOf } from "../../kube/scan-objects.ts";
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
