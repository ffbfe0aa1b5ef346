import { watch } from "../kube/watch.ts";
import { pause, until } from "../lib/time.ts";
import { isReady, requestFor } from "../sandbox/gardener/gardenlet.ts";
import { startSeed } from "../sandbox/gardener/seed.ts";
import { createShootNamespace } from "../sandbox/gardener/shoot.ts";
import { apiRequests, goal, inParallel, memoryOf, range, seconds, show } from "./measure.ts";

const HEALTHY = Object.entries({
  ResourcesApplied: "True",
  ResourcesHealthy: "True",
  ResourcesProgressing: "False",
}).map(([type, status]) => ({ type, status }));

const writesBeyondExtensions = (seed) =>
  apiRequests(
    seed,
    (line) => /verb="(POST|PUT|PATCH|APPLY|DELETE)"/.test(line) && !/resource="(extensions|leases)"/.test(line),
  );

export default async function bench(site) {
  const seed = await startSeed(site, {});
  // No operator is started: each ManagedResource is called healthy at once.
  await seed.stopResourceManager();
  const ready = new Map();
  const stopping = new AbortController();
  site.onStop(() => stopping.abort());
  const follow = (kind, changed) =>
    void watch(seed.connection, kind, { signal: stopping.signal }, { changed, deleted() {} });
  follow(
    "ManagedResource",
    ({ metadata, status }) =>
      status ||
      seed.kube.patch(
        "ManagedResource",
        metadata,
        { status: { observedGeneration: 1, conditions: HEALTHY } },
        "status",
      ),
  );
  follow("Extension", (extension) =>
    ready.set(extension.metadata.namespace, isReady(extension) && extension.status.lastOperation.type),
  );
  const allReady = (namespaces, type) =>
    until("the Extensions", () => namespaces.every((one) => ready.get(one) === type), 600_000);

  async function enable(prefix, count) {
    const namespaces = [];
    await inParallel(range(count), 8, async (index) =>
      namespaces.push(await createShootNamespace(seed.kube, `${prefix}${index}`)),
    );
    await pause(2000);
    const time = await seconds(async () => {
      await inParallel(namespaces, 8, (namespace) =>
        seed.kube.create("Extension", {
          metadata: { name: "diki", namespace, annotations: requestFor("reconcile") },
          spec: { type: "diki" },
        }),
      );
      await allReady(namespaces, "Create");
    });
    return { namespaces, time };
  }
  await enable("warm", 20);
  const few = await enable("few", 50);
  const many = await enable("many", 250);
  const { pid } = seed.node.pods()[0].processes.get("extension");
  show("250 Extensions", many.time, `s, ${memoryOf(pid).peak.toFixed(0)} MiB at peak`);
  goal("time per Extension among 250 / among 50", many.time / 250 / (few.time / 50), { atMost: 1.25 });

  await pause(2000);
  const before = await writesBeyondExtensions(seed);
  const again = await seconds(async () => {
    await inParallel(many.namespaces, 8, (namespace) =>
      seed.kube.patch("Extension", { name: "diki", namespace }, { metadata: { annotations: requestFor("reconcile") } }),
    );
    await allReady(many.namespaces, "Reconcile");
  });
  show("a second pass", again, "s");
  goal(
    "its writes, beyond each Extension's status and annotation",
    (await writesBeyondExtensions(seed)) - before,
    { atMost: 0 },
    "",
  );
}
