// The time that the policies of all built-in rules add to creating a pod, with 500 waivers.
import { toYaml } from "../lib/input/yaml.ts";
import { until } from "../lib/time.ts";
import { startControlPlane } from "../sandbox/control-plane.ts";
import { cli, folderWith } from "../test/support/cli.ts";
import { resource } from "../test/support/scans.ts";
import { median, range, repeated, seconds, show } from "./measure.ts";

const RUNS = 200;
const RULESETS = ["pod-security-standards", "kubernetes-hardening", "security-hardened-k8s", "disa-kubernetes-stig"];
const namespace = "default";

function pod(name, volumes) {
  const securityContext = {
    allowPrivilegeEscalation: false,
    readOnlyRootFilesystem: true,
    capabilities: { drop: ["ALL"] },
  };
  const resources = { limits: { cpu: "1", memory: "1Gi" } };
  const spec = {
    securityContext: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } },
    containers: ["main", "side"].map((one) => ({ name: one, image: "app:1", securityContext, resources })),
    volumes,
  };
  return { apiVersion: "v1", kind: "Pod", metadata: { name, namespace }, spec };
}

const waiverFor = (index) =>
  resource("ComplianceWaiver", `logs-${index}`, {
    rules: ["KH-710", "PSS-B005", "PSS-R001", "security-hardened-k8s/2003", "2008"],
    targets: [{ kind: "Pod", namespace, name: `waived-${index}`, volume: "logs", cause: "hostPath=/var/log" }],
    justification: "Known.",
  });

export default async function bench(site) {
  const { kube, kubectl } = await startControlPlane(site, "enforcing");
  await until("the namespace", () => kube.get("Namespace", { name: namespace }));
  await kube.create("ServiceAccount", { metadata: { name: "default", namespace } });
  const logs = [{ name: "logs", hostPath: { path: "/var/log" } }];
  const timeOf = async (prefix, volumes) =>
    1000 *
    median(await repeated(RUNS, (index) => seconds(() => kube.create("Pod", pod(`${prefix}-${index}`, volumes)))));
  const bare = await timeOf("bare");
  show("creating a pod without policies", bare, "ms");

  const file = folderWith({ "pod.json": pod("any"), "waivers.yaml": toYaml(...range(500).map(waiverFor)) });
  const inputs = [`--from=${file("pod.json")}`, `--waivers=${file("waivers.yaml")}`];
  const { stdout } = await cli(["enforce", "--action=Deny", ...inputs, ...RULESETS.map((id) => `--ruleset=${id}`)]);
  await kubectl(["apply", "--server-side", "--filename=-"], stdout);
  const isDenied = () =>
    kubectl(["create", "--dry-run=server", "--filename=-"], toYaml(pod("probe", logs))).then(
      () => false,
      () => true,
    );
  await until("the policies", isDenied);
  await timeOf("warming");
  for (const [label, time] of [
    ["a pod that passes", await timeOf("passing")],
    ["a pod that a waiver admits", await timeOf("waived", logs)],
  ])
    show(`${label}, ${(time - bare).toFixed(1)} ms more`, time / bare, "×");
}
