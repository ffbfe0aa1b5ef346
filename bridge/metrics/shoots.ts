import type { Sample } from "../../crds/metrics.ts";
import { type Landscape, requiredOfShoot } from "../../install/landscape.ts";
import type { Live } from "../../kube/client.ts";

// What a seed says of its shoots' required scans. Nothing in it comes from a shoot.

/** They hold until a record says otherwise, so a shoot without the extension shows as never scanned. */
export function clusterSamples({ metadata, spec: { shoot } }: Live<"Cluster">, landscape: Landscape): Sample[] {
  const { name, creationTimestamp: since } = metadata;
  const isAsleep = Boolean(shoot.spec?.hibernation?.enabled || shoot.status?.isHibernated);
  return requiredOfShoot(landscape, shoot).flatMap(({ name: schedule }): Sample[] => {
    const labels = { shoot: name, schedule };
    return [
      { metric: "shoot_hibernated", labels, value: Number(isAsleep) },
      { metric: "shoot_last_good_scan_age_seconds", labels, since },
      { metric: "shoot_scan_overdue_seconds", labels, since },
    ];
  });
}
