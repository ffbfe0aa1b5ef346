import type * as v from "valibot";
import type { Right } from "../crds/admission-policies.ts";
import type { PolicyRule, Ref } from "../kube/kinds.ts";
import type { OutputContext, Store } from "./output.ts";

// What an output declares. Its CRD field, admission checks, rights and reference page follow from that.

/** A right that whoever creates the output must have. `name`, `namespace` and `when` are CEL. */
export interface Need extends Right {
  /** The field that asks for it, below the output's own. */
  field?: string;
  when?: string;
}

export interface OutputType<Spec> {
  description: string;
  /** Any field with a `name` and a `namespace` counts as a Secret, which the output's creator must be able to read. */
  fields: v.GenericSchema<unknown, Spec>;
  /** One that gets only the findings cannot be the one place where a report is kept. */
  takes: "report" | "findings";
  /** Whether its store has `read`. A report that no such output holds is kept in ConfigMaps. */
  isReadable: boolean;
  /** `self` is the output's own field, as CEL. */
  creatorNeeds(self: string, sender: Required<Ref>): Need[];
  /** What delivering does in the scanned cluster. */
  rights: PolicyRule[];
  /** Import the store here, so that its code loads only when it is used. */
  open(spec: Spec, context: OutputContext): Promise<Store>;
}

/** For a field that makes us send a token of the sender's account. */
export function tokenNeed(field: string, sender: Required<Ref>): Need {
  return {
    field,
    verb: "create",
    resource: "serviceaccounts/token",
    namespace: `'${sender.namespace}'`,
    name: `'${sender.name}'`,
  };
}
