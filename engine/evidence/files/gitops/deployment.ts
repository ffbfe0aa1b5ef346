// What the code for one kind of release may ask, and how it says what the release deploys.

import { groupOf } from "../../../../kube/kinds.ts";
import { dig } from "../../../../lib/input/record.ts";
import type { Located } from "../render/fetch.ts";
import type { Render, Stage } from "../render/stage.ts";
import type { Repository } from "../repository.ts";

export type Manifest = Record<string, unknown>;

/** One part of what a release deploys. */
export interface Output extends Render {
  /** Files that are deployed as they stand. */
  files?: string[];
  /** For a build of kustomize: the folder that was built, and the resources if it has no kustomization file. */
  built?: { folder: string; resources?: string[] };
  /** The folder of a chart of the repository, which is then not judged with its own values too. */
  chart?: string;
  /** For objects that name none. */
  namespace?: string;
  /** The name or the address of another cluster than the release's own. */
  destination?: string;
  /** `destination` names an object of the release's own cluster, and so means another cluster in each. */
  isDestinationLocal?: boolean;
  /** What the deployer changes in each object before it applies it. */
  finish?(object: Manifest): Manifest;
  /** False for what the deployer renders and then leaves out. It would hide the same finding once that is deployed. */
  isApplied?(object: Manifest): boolean;
}

export interface Deployment {
  release: Manifest;
  /** The file that holds the release. */
  holder: Located;
  stage: Stage;
  absentSubmodules: string[];
  /** Finds an object that is deployed to the release's cluster, and notes it as an input. */
  lookup(kind: string, name: string, namespace?: string): Promise<Manifest | undefined>;
  /**
   * Builds a folder after `edit` has changed its kustomization, and notes the inputs. A folder that has no such file
   * needs `resources`, which are paths from that folder.
   */
  kustomize(folder: Located, edit: (kustomization: Manifest) => Manifest, resources?: string[]): Promise<Output>;
  /** The digests of whatever the release may read. If it is not wholly judged, a change to one of them stops a gate. */
  noteInputs(digests: Iterable<string>): void;
  /** Notes what the kustomizations and the charts among these files read, which can lie anywhere in the repository. */
  noteBuilds(repository: Repository, files: string[]): Promise<void>;
  /** The render is whole but for the parts with these digests. They replace the files of its build among its inputs. */
  narrowInputs(digests: string[]): void;
  deploy(output: Output): void;
  /** Says why a part of the release is not judged, in a sentence that starts with "it". An error that is thrown does the same. */
  leaveUnjudged(cause: string): void;
}

export type Deployer = (deployment: Deployment) => Promise<void>;

/** Equal for two objects of which a cluster can hold only one. Undefined for one whose name is generated. */
export function nameWithKindOf(object: Manifest): string | undefined {
  const name = textAt(object, "metadata.name");
  const kind = [object.kind, groupOf(`${object.apiVersion}`)].filter(Boolean).join(".");
  return name && `${kind} ${[textAt(object, "metadata.namespace"), name].filter(Boolean).join("/")}`;
}

export function listAt(value: unknown, path: string): unknown[] {
  return [dig(value, path) ?? []].flat();
}

export function textAt(value: unknown, path: string): string | undefined {
  return dig(value, path)?.toString() || undefined;
}
