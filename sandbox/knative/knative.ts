// Acts on the Knative objects that the chart has installed, as Knative's controllers would.
import type { KubeObject } from "../../crds/fields.ts";
import { pluralOf } from "../../kube/kinds.ts";
import type { ControlPlane } from "../control-plane.ts";
import type { StandInNode } from "../node/node.ts";
import { openCrd } from "../open-crd.ts";
import type { OpenSite } from "../site.ts";
import { standInBroker } from "./broker.ts";
import { type Activator, type KnativeService, startActivator } from "./serving.ts";

export interface KnativeOptions {
  /** How long a function stays up without a request. */
  idleMs?: number;
  /** Installs the CRDs, instead of ones that take anything. */
  installCrds?(cluster: ControlPlane): Promise<unknown>;
}

const KINDS = {
  Service: "serving.knative.dev/v1",
  Broker: "eventing.knative.dev/v1",
  Trigger: "eventing.knative.dev/v1",
  SinkBinding: "sources.knative.dev/v1",
};

type Destination = { ref: { name: string } };
interface Objects {
  Service: KnativeService;
  Broker: { spec: { delivery: { retry: number; backoffDelay: string; deadLetterSink: Destination } } };
  Trigger: KubeObject & { spec: { filter: { attributes: Record<string, string> }; subscriber: Destination } };
  SinkBinding: { spec: { subject: { name: string } } };
}

export function installKnativeCrds(cluster: ControlPlane, { installCrds }: KnativeOptions): Promise<unknown> {
  return (
    installCrds?.(cluster) ??
    cluster.apply(...Object.entries(KINDS).map(([kind, apiVersion]) => openCrd(apiVersion, kind)))
  );
}

/** Returns what to call after each install or upgrade. It adds each Service's address to `urls`. */
export function knativeController(
  site: OpenSite,
  cluster: ControlPlane,
  node: StandInNode,
  namespace: string,
  urls: Map<string, string>,
  options: KnativeOptions,
): () => Promise<void> {
  const list = async <K extends keyof Objects>(kind: K) =>
    (
      await cluster.connection.json<{ items: Objects[K][] }>({
        path: `/apis/${KINDS[kind]}/namespaces/${namespace}/${pluralOf(kind)}`,
      })
    ).items;
  const activators = new Map<string, Activator>();
  const urlOf = ({ ref }: Destination) => activators.get(ref.name)?.url ?? "";
  let sink: string | undefined;

  async function serve(service: KnativeService): Promise<void> {
    const { name } = service.metadata;
    const activator =
      activators.get(name) ?? (await startActivator(cluster, node, service.metadata, options.idleMs ?? 60_000));
    activators.set(name, activator);
    site.onStop(activator.stop);
    urls.set(`http://${name}.${namespace}.svc.cluster.local`, activator.url);
    await activator.deploy(service);
  }

  return async () => {
    await Promise.all((await list("Service")).map(serve));
    const [broker] = await list("Broker");
    const [binding] = await list("SinkBinding");
    if (!broker || !binding) return;
    const { deadLetterSink, ...delivery } = broker.spec.delivery;
    sink ??= await standInBroker(site.onStop)({
      triggers: (await list("Trigger")).map(({ metadata, spec }) => ({
        name: metadata.name,
        attributes: spec.filter.attributes,
        url: urlOf(spec.subscriber),
      })),
      delivery: { ...delivery, deadLetterUrl: urlOf(deadLetterSink) },
    });
    await cluster.kubectl([
      "set",
      "env",
      `--namespace=${namespace}`,
      `deployment/${binding.spec.subject.name}`,
      `K_SINK=${sink}`,
    ]);
  };
}
