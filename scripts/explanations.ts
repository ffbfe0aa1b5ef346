// What `explain` says of each rule, from the proofs beside the rules. So an example cannot differ from what is tested.

import { readdirSync } from "node:fs";
import type { KubeObject } from "../crds/fields.ts";
import { ALIKE } from "../engine/frameworks/alike.ts";
import type { Explanation } from "../engine/rulesets/explanations.ts";
import { knownRules } from "../engine/rulesets/lookup.ts";
import { type Kind, RESOURCES } from "../kube/kinds.ts";
import { toYaml } from "../lib/input/yaml.ts";
import { ruleNameOf } from "../reports/rule-names.ts";

/** As `test/support/proofs.ts` lays it out. */
interface Sample {
  objects?: (KubeObject & { kind: Kind })[];
  controlPlane?: Record<string, { flags?: string[]; files?: Record<string, unknown> }>;
  kubelet?: object;
  node?: object;
  options?: object;
  args?: object;
  /** Answers of a cluster, which no YAML shows. */
  source?: object;
}
type Written = Sample | ((provider: string) => Sample);

interface ProofFile {
  ruleset: string;
  proofs: Record<string, Record<"passes" | "fails", Written | Written[]>>;
  /** By the rules' ids, with spaces between. */
  reasons: Record<string, string>;
}

const titled = (title: string, data: unknown) => `# ${title}\n${typeof data === "string" ? `${data}\n` : toYaml(data)}`;

function manifestOf({ kind, metadata, ...rest }: KubeObject & { kind: Kind }): string {
  const { apiVersion, namespaced } = RESOURCES[kind];
  const { name, namespace, uid: _, ...others } = metadata;
  const own = { name, namespace: namespaced ? namespace : undefined, ...others };
  return toYaml(JSON.parse(JSON.stringify({ apiVersion, kind, metadata: own, ...rest })));
}

function yamlOf(written: Written | Written[] | undefined, provider: string): string | undefined {
  const samples = [written ?? []].flat().map((one) => (typeof one === "function" ? one(provider) : one));
  const {
    objects = [],
    controlPlane = {},
    kubelet,
    node,
    options,
    args,
  } = samples.find(({ source }) => !source) ?? samples[0] ?? {};
  const documents = [
    ...objects.map(manifestOf),
    ...Object.entries(controlPlane).flatMap(([name, { flags = [], files = {} }]) => [
      titled(`The container of ${name}`, { command: [name, ...flags.filter(Boolean)] }),
      ...Object.entries(files).map(([file, content]) => titled(`Its file /config/${file}`, content)),
    ]),
    kubelet && toYaml({ apiVersion: "kubelet.config.k8s.io/v1beta1", kind: "KubeletConfiguration", ...kubelet }),
    node && titled("What the collector finds on a node that is otherwise in order", node),
    options && titled("The rule's options", options),
    args && titled("The ruleset's arguments", args),
  ];
  return documents.filter(Boolean).join("---\n") || undefined;
}

export async function explanations(): Promise<string> {
  const folder = new URL("../engine/rulesets/", import.meta.url);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".proof.ts"));
  const files: ProofFile[] = await Promise.all(names.map((name) => import(new URL(name, folder).href)));
  const reasons = new Map(
    files.flatMap(({ ruleset, reasons }) =>
      Object.entries(reasons).flatMap(([ids, why]) => ids.split(" ").map((id) => [`${ruleset}/${id}`, why])),
    ) as [string, string][],
  );
  /** A hardening rule without a reason of its own has that of the rule that it is like. */
  function reasonOf(name: string, id: string): string | undefined {
    const [alike] = ALIKE[id]?.split(" ") ?? [];
    return reasons.get(name) ?? [...reasons].find(([other]) => `/${other}`.endsWith(`/${alike}`))?.[1];
  }
  const all: Record<string, Explanation> = {};
  for (const { ruleset, rule } of knownRules().filter(({ rule }) => !rule.unchecked)) {
    const name = ruleNameOf({ ruleset, rule });
    const why = reasonOf(name, rule.id);
    if (!why) throw new Error(`${name} has no reason. Add it to "reasons" in the file with its proof.`);
    const proof = files.find((file) => file.ruleset === ruleset.id && file.proofs[rule.id])?.proofs[rule.id];
    const [provider = ""] = ruleset.providers;
    all[name] = { why, fails: yamlOf(proof?.fails, provider), passes: yamlOf(proof?.passes, provider) };
  }
  const lines = Object.entries(all).map(([name, one]) => `${JSON.stringify(name)}: ${JSON.stringify(one)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
