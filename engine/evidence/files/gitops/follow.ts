// Follows releases to what they deploy, and on to the releases among that.

import { resolve } from "node:path";
import { messageOf } from "../../../../lib/errors.ts";
import { namedCluster } from "../../../../reports/locations.ts";
import { objectOf } from "../../../../reports/targets.ts";
import { shortHash } from "../digests.ts";
import { type FolderReading, readRender, renderEach } from "../folder-reading.ts";
import type { Deploying } from "../inventory.ts";
import { readFile } from "../reader.ts";
import { type Attempt, attemptToDeploy, type Finder } from "./attempt.ts";
import { clusterAround, type RivalFinder, rivalFinder } from "./clusters.ts";
import { deployerOf, isEntryPoint } from "./deployers.ts";
import { type Manifest, nameWithKindOf, type Output } from "./deployment.ts";
import { looseFinder } from "./loose-objects.ts";
import { isReferredTo, objectsMatching, patternOfKind, theOnly } from "./peek.ts";

/** A chart can render a release of itself under a new name, without end. */
const MAX_DEPTH = 12;
const MAX_RELEASES = 20_000;
const OWN_PATCHES = /"(patches|components|templatePatch)":/;

const clusterOf = ({ written, location }: Deploying) =>
  location.cluster ?? (isEntryPoint(written) ? clusterAround(location.file) : undefined);

function destinationOf(release: Deploying, { destination, isDestinationLocal }: Output): string | undefined {
  const own = clusterOf(release);
  return destination ? namedCluster(isDestinationLocal && own ? `${own}/${destination}` : destination) : own;
}

/** Equal for a release that has deployed itself. */
function keyOf(release: Deploying): string {
  const { target, written, location } = release;
  return `${clusterOf(release) ?? location.file} ${objectOf(target)} ${shortHash(JSON.stringify(written.spec ?? null))}`;
}

/** An object that the entry points of two files both deploy. */
interface Contested {
  name: string;
  otherFile: string;
}

async function readOutputs(
  reading: FolderReading,
  { release, outputs }: Attempt,
  rivalOf: RivalFinder,
): Promise<Contested[]> {
  const by = objectOf(release.target);
  const contested: Contested[] = [];
  for (const output of outputs) {
    const { files = [], chart } = output;
    const cluster = destinationOf(release, output);
    function isApplied(object: Manifest): boolean {
      if (output.isApplied?.(object) === false) return false;
      const otherFile = rivalOf(release, cluster, object);
      if (otherFile) contested.push({ name: `${nameWithKindOf(object)}`, otherFile });
      return true;
    }
    const deployed = { ...output, by, release, cluster, isApplied };
    await readRender(reading, output, deployed);
    for (const file of files.filter((one) => !reading.isExcluded(one)))
      await readFile(file, false, (input) => reading.read(input, { ...deployed, isAsWritten: true }));
    if (chart) reading.installedCharts.add(resolve(chart));
  }
  return contested;
}

export interface Follower {
  /** Renders a release without reading the result. What it refers to is sought first in the text `beside` it. */
  attempt(release: Deploying, beside: string): Promise<Attempt>;
  /** Reads these, and follows every release that has been read and not yet followed. */
  follow(first?: Attempt[]): Promise<void>;
}

export function followerOf(reading: FolderReading, files: string[]): Follower {
  const { releases, account, digests } = reading;
  const deployed: Finder = (release, reference) => reading.lookup(clusterOf(release), ...reference);
  const loose = looseFinder(reading, files);
  const anywhere: Finder = async (release, reference) =>
    (await deployed(release, reference)) ?? loose(clusterOf(release), reference);
  /** By `keyOf`: the one that was followed, and its copies. */
  const followed = new Map<string, Deploying>();
  const rivalOf = rivalFinder();
  let taken = 0;

  async function accept(attempt: Attempt): Promise<void> {
    const { release, inputs, causes } = attempt;
    const contested = await readOutputs(reading, attempt, rivalOf).catch((error) => void causes.push(messageOf(error)));
    if (contested?.[0]) {
      const { name, otherFile } = contested[0];
      // All else in it is judged, so only a change of what they share stops a gate.
      if (causes.length === 0) inputs.clear();
      for (const one of contested) inputs.add(one.name);
      causes.push(
        `it deploys the ${name}, as ${otherFile} does, perhaps to another cluster. Put each cluster's entry points into clusters/NAME.`,
      );
    }
    if (causes.length && OWN_PATCHES.test(JSON.stringify(release.written.spec)))
      for (const file of attempt.unseenFiles) reading.heldFiles.set(file, objectOf(release.target));
    release.isRendered = causes.length === 0;
    if (causes.length)
      digests.addInputs(release.target, [
        ...inputs,
        clusterOf(release) ?? "",
        JSON.stringify(release.written.spec ?? null),
      ]);
    account.releases ??= [];
    account.releases.push({ name: objectOf(release.target), cause: causes[0] });
  }

  function newReleases(): Deploying[] {
    const fresh = releases.slice(taken).filter(({ written }) => deployerOf(written));
    taken = releases.length;
    return fresh.filter((release) => {
      release.sameAs = followed.get(keyOf(release));
      if (!release.sameAs) followed.set(keyOf(release), release);
      return !release.sameAs;
    });
  }

  async function attemptEach(some: Deploying[], find: Finder): Promise<Attempt[]> {
    const outcomes = await renderEach(some, async (release): Promise<Attempt> => {
      if (release.depth < MAX_DEPTH && followed.size <= MAX_RELEASES) return attemptToDeploy(reading, release, find);
      const cause = `it lies over ${MAX_DEPTH} releases deep, or among more than ${MAX_RELEASES}.`;
      return { release, outputs: [], inputs: new Set(), causes: [cause], missing: [], unseenFiles: new Set() };
    });
    return outcomes.map((outcome) => {
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    });
  }

  /** Tries those again that would now find something that they missed. */
  async function retried(waiting: Attempt[], find: Finder): Promise<Attempt[]> {
    const ready = new Set<Deploying>();
    for (const { release, missing } of waiting)
      for (const reference of missing) if (await find(release, reference).catch(() => true)) ready.add(release);
    return [...waiting.filter(({ release }) => !ready.has(release)), ...(await attemptEach([...ready], find))];
  }

  /** Nothing more is coming, unless from one of these. An entry point may deploy what the others wait for. */
  function leastHindered(waiting: Attempt[]): Attempt[] {
    const rankOf = ({ release, missing, causes }: Attempt) =>
      missing.length === 0 ? 0 : isEntryPoint(release.written) ? 1 + Math.sign(causes.length) : 3;
    const least = waiting.reduce((rank, one) => Math.min(rank, rankOf(one)), 3);
    return waiting.filter((one) => rankOf(one) === least);
  }

  return {
    attempt: (release, beside) =>
      attemptToDeploy(reading, release, async (_, reference) => {
        const near = objectsMatching(patternOfKind(reference[0]), beside).filter((one) =>
          isReferredTo(one, ...reference),
        );
        return theOnly(near) ?? anywhere(release, reference);
      }),
    async follow(first = []) {
      for (const attempt of first) {
        followed.set(keyOf(attempt.release), attempt.release);
        await accept(attempt);
      }
      let waiting: Attempt[] = [];
      do {
        waiting = [...(await retried(waiting, deployed)), ...(await attemptEach(newReleases(), deployed))];
        if (waiting.every(({ missing }) => missing.length)) {
          const next = new Set(leastHindered(waiting));
          const final = await retried([...next], anywhere);
          waiting = waiting.filter((one) => !next.has(one));
          for (const attempt of final) await accept(attempt);
        } else {
          for (const attempt of waiting.filter(({ missing }) => missing.length === 0)) await accept(attempt);
          waiting = waiting.filter(({ missing }) => missing.length);
        }
      } while (waiting.length || taken < releases.length);
    },
  };
}
