import { GROUP, INTERNAL_LABELS, type Metadata } from "../crds/fields.ts";
import { LANDSCAPE_LABEL } from "../crds/scheduled-scan.ts";
import { dateShardNames, REQUESTERS } from "../install/state-names.ts";
import { type Kube, type Live, whole } from "../kube/client.ts";
import { DELIVERY_LABEL } from "../kube/scan-objects.ts";
import type { Install } from "./state.ts";

/**
 * All that must move with a shoot, without its data: the records and copies of reports, the first-seen dates and the
 * schedules' states. The rest is rebuilt. The records come last, the newest at the end.
 */
export async function readMovingState(host: Kube, { instance, namespace }: Install): Promise<Live<"ConfigMap">[]> {
  const all = await host.list(
    "ConfigMap",
    { namespace, labelSelector: Object.keys(INTERNAL_LABELS).join(), metadataOnly: true },
    whole,
  );
  const dates = REQUESTERS.flatMap((requester) => dateShardNames(instance, requester));
  const moves = ({ name, labels = {} }: Metadata) =>
    dates.includes(name) || DELIVERY_LABEL in labels || LANDSCAPE_LABEL in labels || MOVES_LABEL in labels;
  const rank = ({ metadata }: Live<"ConfigMap">) =>
    `${Number(DELIVERY_LABEL in (metadata.labels ?? {}))} ${metadata.creationTimestamp}`;
  return all.filter(({ metadata }) => moves(metadata)).sort((a, b) => rank(a).localeCompare(rank(b)));
}

/** On any other state that must move. */
export const MOVES_LABEL: string = `${GROUP}/moves`;
