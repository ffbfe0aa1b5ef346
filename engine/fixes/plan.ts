// For each finding in files: the line that causes it, and the change that fixes it.

import { isSeq } from "yaml";
import { addToGroup } from "../../lib/group-by.ts";
import type { Annex } from "../../reports/annex.ts";
import { isBinding } from "../../reports/changes/identity.ts";
import { type Field, fieldOf } from "../../reports/facts/stored.ts";
import type { Finding } from "../../reports/findings.ts";
import { type Location, locationKey, parsePlace, splitDetails } from "../../reports/locations.ts";
import { type Place, placeKey } from "../../reports/places.ts";
import { NO_ESCALATION } from "../checks/pod-security/privilege-escalation.ts";
import { UNPRIVILEGED } from "../checks/pod-security/privileged.ts";
import type { FileSource } from "../evidence/files/source.ts";
import { type Change, editsFor } from "./edit.ts";
import { type Holders, holdLookup } from "./holds.ts";
import { containerOf, lineInTemplate, locate, podSpecOf, type Reach, reach } from "./locate.ts";
import { type Layers, originsWithin } from "./origins.ts";
import { ruleGiving, subjectOf } from "./rbac-entries.ts";
import { describeRemedy, remedyOf } from "./remedies.ts";
import { lineOf, positionOf } from "./syntax.ts";

export interface Placement {
  finding: Finding;
  field?: Field;
  location?: Location;
  /** Absent if the field cannot be edited where it is written. */
  change?: Change;
  /** The change can break the workload. */
  isRisky?: boolean;
  /** Why the remedy must not be written, in a sentence. */
  hold?: string;
  /** The findings that must be fixed first, since the API server would refuse the change beside them. */
  after?: Placement[];
}

const forcesEscalation = ({ path, value = "" }: Field) =>
  path === UNPRIVILEGED.path || (path === "securityContext.capabilities.add" && /SYS_ADMIN|^ALL$/i.test(value));

function changeFor(
  layers: Layers,
  finding: Finding,
  field: Field,
  found: Reach,
): Pick<Placement, "change" | "isRisky" | "hold"> {
  const remedy = remedyOf(finding, field);
  const isMissing = found.missing.length > 0;
  const spec = isMissing && remedy?.isForPod && layers[0] ? podSpecOf(layers[0], finding.target) : undefined;
  const { cursor, missing } = spec ? reach(spec, field.path) : found;
  const isThere =
    missing.length === 0 &&
    (isSeq(cursor.node) ? cursor.node.toJSON().includes(`${remedy?.value}`) : `${cursor.node}` === `${remedy?.value}`);
  if (!remedy || !cursor.node || isThere) return {};
  if (cursor.isShared || cursor.piece.isInline)
    return {
      hold: "it must be edited by hand, since it lies under a YAML anchor, in a JSON patch or in an inline one.",
    };
  return { change: { cursor, missing, value: remedy.value }, isRisky: !(remedy.isSafe && isMissing) };
}

/** `budget` limits how much YAML is read for this. Past it, findings point at their object. */
export function placeFindings(
  findings: Finding[],
  annex: Annex,
  files: Holders & Pick<FileSource, "locations" | "repository">,
  budget: number,
): Placement[] {
  const { locations, repository } = files;
  const origins = originsWithin(budget, repository);
  const holdOf = holdLookup(files, origins);
  const layersByKey = new Map<string, Layers>();
  // By the container as it is written, which a base shares with its overlays. One that a patch has renamed or copied can
  // be any of its base's, and goes by that base.
  const forced = new Map<unknown, Placement[]>();
  const escalating: { container: unknown; base: unknown; placement: Placement }[] = [];

  /** A finding that names only a namespace points at its manifest, or at the workload that tells it from its namesakes. */
  function ofNamespace(target: Finding["target"]): Location | undefined {
    const origin = locations.get(locationKey(target));
    const { place } = splitDetails(target);
    if (!origin || !target.namespace) return place ? parsePlace(place) : undefined;
    const [manifest] = origins.layersOf({ kind: "Namespace", name: target.namespace }, origin);
    return manifest && { file: manifest.piece.file, line: lineOf(manifest), cluster: origin.cluster };
  }

  function place(finding: Finding): Placement {
    const { target } = finding;
    const key = locationKey(target);
    const written = target.name ? locations.get(key) : undefined;
    const field = fieldOf(annex, finding);
    if (!written) return { finding, field, location: target.name ? undefined : ofNamespace(target) };
    const { cluster } = written;
    const template = written.template && origins.textOf(written.template);
    if (template)
      return {
        finding,
        field,
        location: { file: written.template as string, line: lineInTemplate(template, target, field), cluster },
      };
    const layers =
      layersByKey.get(key) ?? origins.layersOf(written.release ?? target, written.releaseOrigin ?? written);
    layersByKey.set(key, layers);
    const found = field && !written.release ? locate(layers, target, field) : undefined;
    const [right] = field?.rights ?? [];
    const entry = right ? ruleGiving(layers, right) : isBinding(target) && subjectOf(layers, target);
    const cursor = entry || found?.cursor || layers[0];
    const proposed = field && found && changeFor(layers, finding, field, found);
    const hold = field && proposed?.change && holdOf(proposed.change, layers, field.path, target);
    const placement = {
      finding,
      field,
      location: cursor && { file: cursor.piece.file, line: lineOf(cursor), cluster },
      ...(hold ? { hold } : proposed),
    };
    if (!field || !(field.path === NO_ESCALATION.path || forcesEscalation(field))) return placement;
    const container = containerOf(layers, target)?.node;
    const base = layers[0]?.node;
    if (field.path === NO_ESCALATION.path) escalating.push({ container, base, placement });
    else {
      const others = written.release ? [] : origins.possibleSourcesOf(target, written).map(([other]) => other?.node);
      for (const node of [container ?? base, ...others]) addToGroup(forced, node, placement);
    }
    return placement;
  }

  const placements = findings.map(place);
  for (const { container, base, placement } of escalating) {
    const after = [...(forced.get(container) ?? []), ...(forced.get(base) ?? [])];
    if (after.length) placement.after = after;
  }
  return placements;
}

function replacementOf({ finding, field, change, isRisky, after }: Placement): Place["fix"] {
  const [edit] = change && !after && finding.status === "Failed" ? editsFor([change]) : [];
  if (!change || !edit || !field) return undefined;
  const { piece } = change.cursor;
  const start = positionOf(piece, edit.start);
  const end = positionOf(piece, edit.end);
  return {
    description: describeRemedy(field, change) + (isRisky ? " This can break the workload." : ""),
    ...(isRisky && { isRisky }),
    file: piece.file,
    region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    text: edit.text,
  };
}

export function placesOf(placements: Placement[]): NonNullable<Annex["places"]> {
  const places = new Map<string, Place>();
  for (const placement of placements) {
    const key = placeKey(placement.finding, placement.field);
    if (placement.location && !places.has(key))
      places.set(key, { ...placement.location, fix: replacementOf(placement) });
  }
  return Object.fromEntries(places);
}
