import { hasStatus } from "../../kube/api-error.ts";
import { kubeClient } from "../../kube/client.ts";
import { EXTENSION_TYPE, projectOf, type ShootObject } from "../../kube/gardener.ts";
import { csvLine } from "../../lib/csv.ts";
import { UserError } from "../../lib/errors.ts";
import { type ClusterFlags, connectTo, emit } from "../environment.ts";

// The shoots of a landscape, as the table that `report fleet --expect` reads.

interface Flags extends ClusterFlags {
  selector?: string;
  purpose?: string[];
  exempt?: string[];
  output?: string;
}

/** Gardener sets it on each Shoot that has the extension, also through autoEnable. */
const ENABLED_LABEL = `extensions.extensions.gardener.cloud/${EXTENSION_TYPE}`;

/** A shoot that is not selected is listed too, so that the fleet view can tell if it once was. */
function rowsOf(
  shoot: ShootObject,
  labelled: Set<string | undefined> | undefined,
  { purpose, exempt }: Flags,
): string[][] {
  const { metadata, spec, status } = shoot;
  if (metadata.deletionTimestamp) return [];
  const project = projectOf(status?.technicalID ?? "", shoot) ?? "";
  const isSelected =
    labelled?.has(metadata.uid) !== false && purpose?.includes(spec?.purpose ?? "evaluation") !== false;
  const ifSelected = !metadata.labels?.[ENABLED_LABEL] ? "disabled" : status?.isHibernated ? "hibernated" : "";
  const state = isSelected ? ifSelected : exempt?.includes(`${project}/${metadata.name}`) ? "exempt" : "unselected";
  return [[metadata.name, project, spec?.seedName ?? "", state, "landscape"]];
}

export async function writeExpected(flags: Flags): Promise<void> {
  const garden = connectTo(flags);
  const kube = kubeClient(garden);
  async function read(): Promise<string[][][]> {
    const labelled = flags.selector
      ? new Set(
          await kube.list(
            "Shoot",
            { labelSelector: flags.selector, metadataOnly: true },
            ({ metadata }) => metadata.uid,
          ),
        )
      : undefined;
    return kube.list("Shoot", {}, (shoot) => rowsOf(shoot as ShootObject, labelled, flags));
  }
  const rows = await read()
    .catch((error) => {
      throw hasStatus(error, 404) ? new UserError("This cluster has no Shoots. Use the garden's kubeconfig.") : error;
    })
    .finally(garden.close);
  if (rows.flat().every(([, , , state]) => state === "unselected" || state === "exempt"))
    throw new UserError("No Shoot matches. Check --selector and --purpose.");
  emit([["cluster", "project", "seed", "state", "requested_by"], ...rows.flat()].map(csvLine).join(""), flags.output);
}
