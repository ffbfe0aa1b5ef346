// What --group-by takes.

import type { KubeObject } from "../../crds/fields.ts";
import { frameworksOf } from "../../engine/frameworks/frameworks.ts";
import { labelValue } from "../../kube/label-selector.ts";
import { UserError } from "../../lib/errors.ts";
import type { Finding } from "../../reports/findings.ts";
import { describeUncovered, frameworkNamed, itemLookup } from "../../reports/frameworks.ts";
import { type Group, groupFindings } from "../../reports/groups.ts";
import { namespaceOf } from "../../reports/namespace-part.ts";
import type { Report } from "../../reports/schema.ts";
import { objectOf } from "../../reports/targets.ts";

export type ListNamespaces = () => Promise<KubeObject[]>;

export interface Grouping {
  /** The keys of a target that a group's name has. */
  named: string[];
  /** `report` is the whole one, of which the findings may be a part. */
  group(findings: Iterable<Finding>, report: Report, listNamespaces: ListNamespaces): Promise<Group[]>;
}

function by(nameOf: (finding: Finding) => string, named: string[] = []): Grouping {
  return { named, group: async (findings) => groupFindings(findings, (finding) => [nameOf(finding)]) };
}

function byLabel(key: string): Grouping {
  return {
    named: [],
    async group(findings, _, listNamespaces) {
      const values = new Map<string | undefined, string | undefined>(
        (await listNamespaces()).map(({ metadata }) => [metadata.name, labelValue(metadata.labels, key)]),
      );
      return groupFindings(findings, ({ target }) => {
        const value = values.get(namespaceOf(target));
        return [value === undefined ? `No label ${key}` : `${key}=${value}`];
      });
    },
  };
}

export function groupingOf(written: string): Grouping {
  const word = written.toLowerCase();
  if (word === "workload") return by(({ target }) => objectOf(target) || "The cluster", ["kind", "namespace", "name"]);
  if (word === "namespace") return by(({ target }) => namespaceOf(target) ?? "No namespace");
  const [, key] = /^label[:=](.+)$/i.exec(written) ?? [];
  if (key) return byLabel(key);
  const framework = frameworksOf().find(({ id }) => id === word);
  if (!framework)
    throw new UserError(
      "--group-by: use workload, namespace, label:KEY for a label of the namespaces, or cis, nsa, stig, nist or bsi.",
    );
  const itemsOf = itemLookup(framework);
  return {
    named: [],
    async group(findings, report) {
      console.error(describeUncovered(report, frameworkNamed(frameworksOf(report), framework.id)));
      return groupFindings(findings, (finding) => (itemsOf(finding).length ? itemsOf(finding) : ["No item"]));
    },
  };
}
