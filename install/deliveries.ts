// An output, with what an install adds to reach it.

import type { Access } from "../outputs/credentials.ts";
import { type Delivery, OPERATOR_OUTPUT_PREFIX } from "../outputs/delivery/delivery.ts";
import type { Output } from "../outputs/types.ts";
import type { Settings } from "./settings.ts";

const senderOf = ({ sender, instance, namespace }: Settings) => sender ?? { name: `${instance}-sender`, namespace };

/** Our accounts' namespace is the one other that is sure to exist in the scanned cluster. */
export function fallbackOf(settings: Settings): Record<"fallbackNamespace" | "spareNamespace", string> {
  return { fallbackNamespace: settings.fallbackNamespace, spareNamespace: senderOf(settings).namespace };
}

export function userDelivery(
  name: string,
  optional: boolean,
  found: Access & { output: Output },
  settings: Settings,
): Delivery {
  return {
    name,
    optional,
    ...found,
    timeoutSeconds: settings.outputTimeoutSeconds,
    sender: senderOf(settings),
    networks: settings.outputNetworks,
  };
}

export function operatorDeliveries(
  access: Access[],
  settings: Settings,
  isWanted: (name: string, onlyFor: string) => boolean,
): Delivery[] {
  return settings.outputs.flatMap(({ onlyFor, ...one }, index) => {
    const name = OPERATOR_OUTPUT_PREFIX + one.name;
    if (onlyFor && !isWanted(name, onlyFor)) return [];
    return {
      ...one,
      name,
      ...access[index],
      timeoutSeconds: settings.outputTimeoutSeconds,
      // The admin of a separate scanned cluster could mint any token that it issues.
      sender: settings.runner.targetAccess
        ? { name: `${settings.instance}-sender`, namespace: settings.namespace, isOnHost: true }
        : senderOf(settings),
    };
  });
}
