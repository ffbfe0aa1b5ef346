// Fills in what a scan leaves open: the engine, the Diki release, the rulesets and their versions.

import type { Engine, RulesetRequest, ScanSpec } from "../crds/compliance-scan.ts";
import { engineFor, type Settings } from "../install/settings.ts";
import type { Problems } from "../lib/input/conform.ts";
import { quoted, suggest } from "../lib/input/nearest.ts";
import { formatTime } from "../lib/time.ts";
import { type Release, releasesOf } from "./diki/catalogue.ts";
import { describeOffers, offersOf, type Runnable } from "./offers.ts";
import type { RulesetSelection } from "./options/selection.ts";

export interface Choice extends Pick<RulesetSelection, "provider" | "ruleset" | "version"> {
  request: RulesetRequest;
  /** The request's place in the spec. */
  path: string;
}

export interface Resolution {
  engine: Engine;
  /** Only the built-in engine can do without. */
  release?: Release;
  choices: Choice[];
}

const offerFor = (offers: Runnable[], { id, version, provider }: RulesetRequest) =>
  offers.find(
    (one) =>
      one.id === id && (!version || one.versions.includes(version)) && (!provider || one.providers.includes(provider)),
  );

const listOf = (releases: Release[]) => releases.map(({ version }) => version).join(", ") || "none";

/** Why no release at all can run a request, if none can. */
function neverRuns(request: RulesetRequest, offers: Runnable[], builtin: Runnable[]): string | undefined {
  if (offerFor(offers, request)) return undefined;
  const same = offers.filter(({ id }) => id === request.id);
  const orBuiltin = offerFor(builtin, request) ? " The engine Builtin can run it: set engine to that." : "";
  if (same.length === 0) {
    const ids = [...new Set(offers.map(({ id }) => id))];
    return `id: this install cannot run the ruleset ${quoted(request.id)} with this engine.${orBuiltin || ` ${suggest(request.id, ids)}`}`;
  }
  if (offerFor(offers, { ...request, provider: undefined }))
    return `provider: ${request.id} cannot run under ${request.provider} here. Use one of ${same[0]?.providers.join(", ")}.${orBuiltin}`;
  return `version: ${request.id} has no version ${quoted(request.version)} here. Use one of ${describeOffers(same)}.${orBuiltin}`;
}

function choose(requests: RulesetRequest[], offers: Runnable[], path: string, problems: Problems): Choice[] {
  const choices: Choice[] = [];
  const wanted: RulesetRequest[] = requests.length
    ? requests
    : offers.flatMap(({ id, ruleset }) => (ruleset.isOptIn ? [] : { id }));
  for (const [index, request] of wanted.entries()) {
    const { ruleset, versions, usualProviders } = offerFor(offers, request) as Runnable;
    const named = request.version ?? versions[0] ?? "";
    const version = ruleset.aliases?.[named] ?? named;
    const place = `${path}.rulesets[${index}]`;
    for (const provider of request.provider ? [request.provider] : usualProviders) {
      if (
        choices.some((other) => other.ruleset === ruleset && other.version === version && other.provider === provider)
      )
        problems.errors.push(`${place}: ${ruleset.id} ${version} is listed twice. Remove one.`);
      choices.push({ provider, ruleset, version, request, path: place });
    }
  }
  return choices;
}

/** Returns undefined after adding errors. `path` is where the spec stands in its object. */
export function resolveScan(
  spec: ScanSpec,
  path: string,
  settings: Settings,
  now: Date,
  problems: Problems,
): Resolution | undefined {
  const { rulesets: requests = [], dikiVersion } = spec;
  const engine = engineFor(spec, settings);
  const refuse = (problem: string) => void problems.errors.push(`${path}.${problem}`);
  const offersIn = (release?: Release) => offersOf(engine, release, settings);
  const fits = (release?: Release) =>
    offersIn(release).length > 0 && requests.every((request) => offerFor(offersIn(release), request));
  const all = releasesOf(settings, now);
  const usable = [
    ...all.filter((one) => one.classification === "supported"),
    ...all.filter((one) => one.classification === "deprecated"),
  ];
  const builtin = offersOf("Builtin", undefined, settings);

  if (settings.allowedEngines?.includes(engine) === false)
    return refuse(`engine: the operator allows only ${settings.allowedEngines}. Set that.`);
  const anywhere = engine === "Builtin" ? builtin : usable.flatMap(offersIn);
  if (anywhere.length === 0)
    return refuse(
      "engine: no Diki release can run here, or all have expired. Set engine to Builtin, or ask the operator.",
    );
  for (const [index, request] of requests.entries()) {
    const cause = neverRuns(request, anywhere, builtin);
    if (cause) refuse(`rulesets[${index}].${cause}`);
  }
  if (problems.errors.length) return undefined;

  const isNamed = ({ version }: Release) => `${version}.`.startsWith(`${dikiVersion?.replace(/^v?/, "v")}.`);
  const named = all.filter((one) => isNamed(one) && usable.includes(one));
  const possible = usable.filter(fits);
  if (dikiVersion && named.length === 0)
    return refuse(
      `dikiVersion: ${quoted(dikiVersion)} ${all.some(isNamed) ? "has expired" : "is not in the catalogue"}. Leave it out, or use one of ${listOf(possible)}.`,
    );
  const release = dikiVersion ? named.find(fits) : possible[0];
  if (!release && dikiVersion)
    return refuse(
      `dikiVersion: Diki ${named[0]?.version} runs only ${describeOffers(offersIn(named[0]))}. Change the rulesets, or use a release that fits them: ${listOf(possible)}.`,
    );
  if (!release && engine === "Diki") {
    const each = requests.map(
      (request) =>
        `${request.id} ${request.version ?? ""} needs one of ${listOf(usable.filter((one) => offerFor(offersIn(one), request)))}`,
    );
    return refuse(
      `rulesets: no Diki release runs these together: ${each.join("; ")}. Split the scan, or set engine to Builtin.`,
    );
  }
  if (release?.classification === "deprecated") {
    const expiry = release.expiresAt ? ` and expires at ${formatTime(release.expiresAt)}` : "";
    problems.warnings.push(
      `Diki ${release.version} is deprecated${expiry}. Move to newer versions, or leave them out.`,
    );
  }
  const choices = choose(requests, offersIn(release), path, problems);
  return problems.errors.length ? undefined : { engine, release, choices };
}
