// The rules that only a person can decide. They are Skipped, with what that person needs to know.

import { messageOf } from "../../../lib/errors.ts";
import type { Severity } from "../../../reports/schema.ts";
import type { Reporter } from "../../checks/check.ts";
import { listPorts, listSecretReaders } from "../../checks/review.ts";
import { type Rule, uncheckedRule } from "../ruleset.ts";

const BY_PEOPLE = "This is a duty of the organisation, which a person must confirm.";

function byPeople(id: string, severity: Severity, title: string, inform?: Rule["run"]): Rule {
  const plain = uncheckedRule({ id, title, severity, fix: "Review it by hand." }, BY_PEOPLE, "needs-person");
  return {
    ...plain,
    async run(scope) {
      await plain.run(scope);
      // Nothing is judged here, so what cannot be shown is no error.
      const report: Reporter = (_, message) => scope.report("Skipped", message, undefined, { gap: "needs-person" });
      await inform?.({ ...scope, report }).catch((error) => report("Skipped", messageOf(error)));
    },
  };
}

const PORTS = {
  242410: "kube-apiserver",
  242411: "kube-scheduler",
  242412: "kube-controller-manager",
  242413: "etcd",
} as const;

export const RULES_FOR_PEOPLE: Rule[] = [
  ...Object.entries(PORTS).map(([id, name]) =>
    byPeople(id, "Medium", `${name} must use only approved ports and protocols.`, (scope) => listPorts(name, scope)),
  ),
  byPeople("274883", "High", "Sensitive data must be kept in Secrets or an external store."),
  byPeople("274884", "Medium", "Secrets must be readable only by those who need them.", (scope) =>
    // A virtual garden's bindings are not those of the cluster around it.
    scope.provider === "virtualgarden" ? Promise.resolve() : listSecretReaders(scope),
  ),
];
