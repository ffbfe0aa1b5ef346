import type { KubeObject } from "../../crds/fields.ts";
import type { ApiResource } from "../../kube/discovery.ts";
import type { Kind, Ref } from "../../kube/kinds.ts";
import type { Target } from "../../reports/schema.ts";
import type { Evidence } from "../checks/check.ts";
import type { NodeReading } from "./nodes/evidence.ts";

/** Where objects come from: an API server, or files. */
export interface Source extends Pick<Evidence, "configz" | "anonymousStatus" | "holds"> {
  live: boolean;
  /** The kubeconfig's context. */
  context?: string;
  /** Absent if no node was asked. */
  nodes?(): Promise<NodeReading[]>;
  /** Fills as kubelets are asked: the nodes whose answer came with a certificate that could not be verified. */
  unverifiedKubelets?: ReadonlySet<string>;
  /** What is missing from every list, so that no rule can pass on the whole. */
  gaps?: { message: string; target: Target }[];
  releases?: Target[];
  outdated?: Evidence["outdated"];
  /** The namespace in which this install's scan Jobs run. */
  jobNamespace?: string;
  /** Such as `v1.34.3`, if it is known. */
  version(): Promise<string | undefined>;
  /** Visits every object of the kind, or throws. */
  list(
    kind: Kind,
    query: { namespace?: string; metadataOnly: boolean },
    visit: (object: KubeObject) => void,
  ): Promise<void>;
  get(kind: Kind, ref: Ref): Promise<KubeObject | undefined>;
  /** For policies, which can be about any kind. */
  anyKind?: {
    resources(group: string): Promise<ApiResource[]>;
    list(resource: ApiResource, visit: (object: KubeObject) => void): Promise<void>;
  };
}
