// What the code for one kind of release may ask, and how it says what the release deploys.

import { dig } from "../../../../lib/input/record.ts";
import type { Located } from "../render/fetch.ts";
import type { Render, Stage } from "../render/stage.ts";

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
  /** What the deployer changes in each object before it applies it. */
  finish?(object: Manifest): Manifest;
}

export interface Deployment {
  release: Manifest;
  /** The file that holds the release. */
  holder: Located;
  stage: Stage;
  /** Finds an object that is deployed to the release's cluster, and notes it as an input. */
  lookup(kind: string, name: string, namespace?: string): Promise<Manifest | undefined>;
  /**
   * Builds a folder after `edit` has changed its kustomization, and notes the inputs. A folder that has no such file
   * needs `resources`, which are paths from that folder.
   */
  kustomize(folder: Located, edit: (kustomization: Manifest) => Manifest, resources?: string[]): Promise<Output>;
  /** The digests of whatever the release may read. If it is not wholly judged, a change to one of them stops a gate. */
  noteInputs(digests: Iterable<string>): void;
  /** The render is whole but for the parts with these digests. They replace the files of its build among its inputs. */
  narrowInputs(digests: string[]): void;
  deploy(output: Output): void;
  /** Says why a part of the release is not judged, in a sentence that starts with "it". An error that is thrown does the same. */
  leaveUnjudged(cause: string): void;
}

export type Deployer = (deployment: Deployment) => Promise<void>;

export function listAt(value: unknown, path: string): unknown[] {
  return [dig(value, path) ?? []].flat();
}

export function textAt(value: unknown, path: string): string | undefined {
  return dig(value, path)?.toString() || undefined;
}
