import { expect, test } from "vitest";
import { annexOf } from "../../reports/annex.ts";
import { object, pod } from "../../test/support/engine.ts";
import { reportOfAllOn } from "../../test/support/proofs.ts";
import { seeded } from "../../test/support/random.ts";
import { isReplicaOf } from "./replicas.ts";

const SAMPLES = Object.values(import.meta.glob("../rulesets/**/*.proof.ts", { eager: true }))
  .flatMap(({ proofs }) => Object.values(proofs).flatMap(({ passes, fails }) => [passes, fails].flat()))
  .flatMap(({ objects = [] }) => objects.filter(({ kind }) => kind === "Pod"));

/** The sample as a controller's pod, with all that differs between real replicas. */
function replicaOf(sample, owner, index) {
  const { metadata, spec } = structuredClone(sample);
  const name = `kube-api-access-${index}`;
  for (const container of spec.containers) container.volumeMounts = [{ name, mountPath: "/token" }];
  return object("Pod", `${owner}-${index}`, {
    metadata: {
      labels: metadata.labels,
      annotations: { ...metadata.annotations, "cni.projectcalico.org/podIP": `10.0.0.${index}` },
      ownerReferences: [{ apiVersion: "apps/v1", kind: "DaemonSet", name: owner, uid: owner }],
    },
    spec: {
      ...spec,
      volumes: [...(spec.volumes ?? []), { name, projected: {} }],
      nodeName: `node-${index}`,
      hostname: `host-${index}`,
      affinity: { nodeAffinity: index },
    },
  });
}

test("judging a replica once gives the report that judging every pod gives", async () => {
  const { pick, chance } = seeded(1);
  const pods = SAMPLES.flatMap((sample, owner) =>
    [0, 1, 2, 3].map((index) => replicaOf(chance(0.75) ? sample : pick(SAMPLES), `app-${owner}`, index)),
  );
  // No rule reads this annotation, and with it no two pods are replicas.
  const distinct = structuredClone(pods);
  for (const { metadata } of distinct) metadata.annotations.own = metadata.name;
  const countReplicas = (all) => all.filter((one, at) => at > 0 && isReplicaOf(one, all[at - 1])).length;
  expect([countReplicas(pods) > pods.length / 3, countReplicas(distinct)]).toEqual([true, 0]);

  const [once, each] = await Promise.all([pods, distinct].map((objects) => reportOfAllOn({ objects })));
  expect([once.providers, annexOf(once)]).toEqual([each.providers, annexOf(each)]);
});

test("a pod that differs in anything else is no replica", () => {
  const first = replicaOf(pod("web"), "app", 0);
  const edits = [
    ({ spec }) => Object.assign(spec.volumes[0], { hostPath: { path: "/" } }),
    ({ spec }) => Object.assign(spec, { ephemeralContainers: [{ name: "debug" }] }),
    ({ spec }) => delete spec.containers[0].securityContext.allowPrivilegeEscalation,
    ({ spec }) => Object.assign(spec.containers[0], { name: spec.volumes[0].name }),
    ({ metadata }) => Object.assign(metadata, { labels: { waived: "yes" } }),
    ({ metadata }) => Object.assign(metadata.annotations, { "seccomp.security.alpha.kubernetes.io/pod": "unconfined" }),
    ({ metadata }) => Object.assign(metadata, { namespace: "other" }),
    (one) => Object.assign(one, { written: { cluster: "clusters/prod" } }),
  ];
  const outcomes = [() => {}, ...edits].map((edit) => {
    const second = replicaOf(pod("web"), "app", 1);
    edit(second);
    return isReplicaOf(second, first) || isReplicaOf(first, second);
  });
  expect(outcomes).toEqual([true, ...edits.map(() => false)]);
});
