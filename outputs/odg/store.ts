// Files a report's failed rules with Open Delivery Gear.

import { coveredIn } from "../../reports/coverage/record.ts";
import { timeOf } from "../../reports/findings.ts";
import { type CheckResult, hasCheck, type PlacedRule, rulesOf, severityOf } from "../../reports/schema.ts";
import { OutputError, requiredKey } from "../failure.ts";
import { call } from "../http.ts";
import type { OutputContext, Store } from "../output.ts";
import { storableJson } from "../rows.ts";
import type { OdgSpec } from "./spec.ts";

/** ODG has no other way to say that a rule errored, which must not look clean. */
const isOpen = ({ status }: CheckResult) => status === "Failed" || status === "Errored";

export function odgStore(spec: OdgSpec, context: OutputContext): Store {
  const at = (path: string) => ({ ...spec, url: spec.url.replace(/\/*(\?.*)?$/, "") + path });
  const artefact = {
    component_name: spec.componentName,
    component_version: spec.componentVersion,
    artefact_kind: "runtime",
    artefact: { artefact_name: spec.artefactName, artefact_version: "diki", artefact_type: "dikiReport" },
  };

  /** The token lasts five minutes, so each try logs in anew. */
  async function logIn(): Promise<string> {
    const login = { access_token: requiredKey(context.delivery.credentials, "token"), api_url: spec.githubApiUrl };
    const what = "The login";
    const { headers } = await call(
      at("/auth"),
      { method: "POST", what, body: Buffer.from(JSON.stringify(login)) },
      context,
    ).catch((first) => {
      if (!(first instanceof OutputError) || ![400, 401, 404, 405].includes(first.status)) throw first;
      // The delivery service knows only this login, and its successor answers it with 410.
      return call(at(`/auth?${new URLSearchParams(login)}`), { method: "GET", what }, context).catch((second) =>
        Promise.reject(second.status === 410 ? first : second),
      );
    });
    const token = headers["set-cookie"]
      ?.map((cookie) => /^bearer_token="?([-\w.~+/=]+)/.exec(cookie)?.[1])
      .find(Boolean);
    if (!token)
      throw new OutputError(
        "Misconfigured",
        "the login set no cookie bearer_token. Check that url is ODG's delivery service.",
      );
    return token;
  }

  return {
    async write({ report }) {
      const time = timeOf(report).replace(/Z$/, "+00:00");
      // With max_reuse_time, ODG fails on a last_update with any offset. It fills in one that is left out.
      const metaOf = (type: string) => ({ type, datasource: "diki", creation_date: time });
      const entryOf = ({ provider, ruleset, rule }: PlacedRule) => ({
        artefact,
        meta: metaOf("finding/diki"),
        discovery_date: time.slice(0, 10),
        data: {
          severity: rule.severity === "Low" ? spec.lowSeverity : severityOf(rule).toUpperCase(),
          provider_id: provider.id,
          ruleset_id: ruleset.id,
          ruleset_name: ruleset.name,
          ruleset_version: ruleset.version,
          rule_id: rule.id,
          rule_name: rule.name,
          checks: rule.checks.filter(isOpen).map(({ status, message, targets }) => ({
            message: status === "Failed" ? message : `Could not be checked: ${message}`,
            targets: targets ?? [],
          })),
        },
      });
      const rules = rulesOf(report);
      const failed = rules.filter(({ rule }) => rule.checks.some(isOpen));
      // A rule that judged nothing, or lacks evidence, is not known to be fixed. So its former finding stays.
      const cleared = rules.filter((placed) => {
        const { loss, gaps } = coveredIn(report, placed) ?? {};
        const hasVerdict = hasCheck(placed.rule, "Passed") || hasCheck(placed.rule, "Accepted");
        return hasVerdict && !loss && !gaps?.includes("unclear") && !placed.rule.checks.some(isOpen);
      });
      const headers = { authorization: `Bearer ${await logIn()}` };
      const send = (method: string, path: string, body: object) =>
        call(at(path), { method, what: `${method} ${path}`, headers, body: Buffer.from(storableJson(body)) }, context);
      await send("PUT", "/artefacts/metadata", {
        entries: [{ artefact, meta: metaOf("meta/artefact_scan_info"), data: {} }, ...failed.map(entryOf)],
      });
      if (cleared.length) await send("DELETE", "/artefacts/metadata", { entries: cleared.map(entryOf) });
      await send("PUT", "/service-extensions/runtime-artefacts", { artefacts: [artefact] });
      const { url, componentName, componentVersion, artefactName } = spec;
      return { odgRef: { url, componentName, componentVersion, artefactName, findings: failed.length } };
    },
    async test() {
      await logIn();
      return "the login works";
    },
  };
}
