// How long a scan of the example cluster takes under Knative's own programs.
import { startKnativeCluster } from "../test/knative/cluster.ts";
import { createScan, finished, outcomeOf } from "../test/support/scans.ts";
import { median, repeated, seconds, show } from "./measure.ts";

const RUNS = 5;

export default async function bench(site) {
  const { KNATIVE_SERVING: serving, KNATIVE_EVENTING: eventing } = process.env;
  if (!serving || !eventing) return console.log("  Set KNATIVE_SERVING and KNATIVE_EVENTING to run this.");
  const cluster = await startKnativeCluster(site, { serving, eventing });
  const timeOf = (name) =>
    seconds(async () => {
      await createScan(cluster, name, {});
      const { phase, message } = outcomeOf(await finished(cluster, name));
      if (phase !== "Completed") throw new Error(`the scan ${name} failed: ${message}`);
    });
  function report(label, times) {
    const spread = `s (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`;
    show(`from creation to Completed, ${label}, median of ${RUNS}`, median(times), spread);
  }

  report("from zero", await repeated(RUNS, (index) => cluster.atZero().then(() => timeOf(`cold-${index}`))));
  const config = { name: "config-autoscaler", namespace: "knative-serving" };
  await cluster.kube.patch("ConfigMap", config, { data: { "stable-window": "10m" } });
  await timeOf("warming");
  report("warm", await repeated(RUNS, (index) => timeOf(`warm-${index}`)));
}
