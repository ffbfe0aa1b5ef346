import { posix } from "node:path";
import * as v from "valibot";
import { quoted } from "../../../lib/input/nearest.ts";
import { isForbidden } from "../../evidence/passes.ts";
import { WAIVER_TERMS } from "../../options/terms.ts";
import { setting } from "../causes.ts";
import { type Check, check, NoEvidence, reportVerdicts, type Scope } from "../check.ts";
import { isByText, refused, safeInEffect } from "../judge.ts";
import { failed, type Verdict } from "../verdict.ts";
import { type Component, type Judgement, judgeComponent } from "./components.ts";
import {
  endpointOptions,
  judgeAnonymousConfig,
  judgePodSecurityConfig,
  levelOptions,
  nonEmptyText,
  readConfig,
} from "./config-files.ts";

type Judge<O> = (component: Component, options: O | undefined, scope: Scope<O>) => Promise<Judgement>;

function onApiServer<O>(about: Omit<Check<O>, "run">, judge: Judge<O>): Check {
  return check<O>({
    ...about,
    subject: "kube-apiserver",
    run: (scope) => judgeComponent("kube-apiserver", scope, (one) => judge(one, scope.options, scope)),
  });
}

const authorization = v.object({ authorizers: v.optional(v.array(v.object({ type: v.string() })), []) });

const MODES = ["AlwaysAllow", "AlwaysDeny", "ABAC", "Webhook", "RBAC", "Node"];

/** DISA's text wants them `first`. In effect their order plays no part, since neither denies. */
export function nodeAndRbacAuthorizers(place: "first" | "anywhere"): Check {
  return onApiServer(
    {
      fix: "Start kube-apiserver with --authorization-mode=Node,RBAC.",
      fields: ["--authorization-mode", "--authorization-config"],
    },
    async ({ flags, file }, _, scope) => {
      const expected = scope.provider === "virtualgarden" ? ["RBAC", "Webhook"] : ["Node", "RBAC"];
      function judge(modes: string[]): Verdict[] {
        if (modes.includes("AlwaysAllow"))
          return [
            failed("The authorizer AlwaysAllow is in use.", {
              ...setting("--authorization-mode", "AlwaysAllow"),
              degree: 1,
            }),
          ];
        const holds = expected.every((mode, index) =>
          place === "first" ? modes[index] === mode : modes.includes(mode),
        );
        const fact = `The authorizers ${holds ? "" : "do not "}${place === "first" ? "begin with" : "include"} ${expected.join(", ")}.`;
        const wrong = modes.find(
          (mode, index) => !MODES.includes(mode) || (mode !== "Webhook" && modes.indexOf(mode) < index),
        );
        return [
          holds && wrong
            ? refused(`The authorizer ${quoted(wrong)} is unknown or repeated`)
            : {
                status: holds ? "Passed" : "Failed",
                message: fact,
                facts: [setting("--authorization-mode", modes.join())],
              },
        ];
      }
      const path = flags.value("authorization-config");
      if (path === undefined) return judge(flags.list("authorization-mode") ?? []);
      if (!path) return [failed("--authorization-config is empty.", setting("--authorization-config", ""))];
      if (isByText(scope))
        return [
          failed(
            "--authorization-config is used, which may be safe in effect, but DISA's text asks for --authorization-mode=Node,RBAC.",
            setting("--authorization-config"),
          ),
        ];
      const { authorizers } = readConfig(authorization, await file(path));
      return { verdicts: judge(authorizers.map(({ type }) => type)), target: { kind: "AuthorizationConfiguration" } };
    },
  );
}

const anonymousByConfig = onApiServer(
  {
    fix: "Start kube-apiserver with --anonymous-auth=false.",
    options: endpointOptions,
  },
  async ({ flags, file }, options) => {
    const value = flags.switch("anonymous-auth");
    if (value !== undefined)
      return [
        {
          status: value === "false" ? "Passed" : value === "true" ? "Failed" : "Warning",
          message: `--anonymous-auth is ${JSON.stringify(value)}.`,
          facts: [setting("--anonymous-auth")],
        },
      ];
    const path = flags.value("authentication-config");
    return (
      (path && judgeAnonymousConfig(await file(path), options)) || [
        failed("Nothing turns anonymous requests off, and they are on by default.", setting("--anonymous-auth")),
      ]
    );
  },
);

async function probeAnonymously({ cluster }: Scope<unknown>): Promise<Verdict> {
  const status = await cluster.anonymousStatus();
  const answer = `A request for / without credentials got ${status}`;
  if (status === 401) return { status: "Passed", message: `${answer}. Other paths were not tried.` };
  if (status >= 500)
    return {
      status: "Warning",
      message: "The API server failed on a request for / without credentials.",
      details: `status ${status}`,
    };
  return failed(`${answer} instead of 401.`, setting("anonymous requests", `${status}`));
}

export const noAnonymousRequests: Check = {
  ...anonymousByConfig,
  async run(scope) {
    if (scope.provider !== "managedk8s" || !scope.cluster.live) return anonymousByConfig.run(scope);
    // It is sent now, so that it does not wait for the list of pods. Its answer is read below.
    scope.cluster.anonymousStatus().catch(() => {});
    const isInView = await anonymousByConfig.run(scope).then(
      () => true,
      (error) => (error instanceof NoEvidence || isForbidden(error) ? false : Promise.reject(error)),
    );
    // Anonymous requests can be on for single paths, so a refusal passes only where nothing better is known.
    const probed = await probeAnonymously(scope);
    if (!isInView || probed.status !== "Passed") reportVerdicts(scope.report, [probed]);
  },
};

const auditPolicy = v.looseObject({ rules: v.optional(v.array(v.record(v.string(), v.unknown())), []) });

/** The stage RequestReceived says nothing that the later ones do not. */
function narrows([key, value]: [string, unknown]): boolean {
  if (Array.isArray(value)) return value.some((entry) => key !== "omitStages" || entry !== "RequestReceived");
  return key !== "level" && key !== "omitManagedFields" && value !== null;
}

const NO_POLICY = { ...setting("--audit-policy-file"), degree: 1 };

export const fullAudit: Check = onApiServer(
  {
    fix: "Give --audit-policy-file a policy whose only rule is level: RequestResponse.",
    fields: [NO_POLICY.path],
  },
  async ({ flags, file }, _, scope) => {
    const path = flags.value("audit-policy-file");
    if (!path) return [failed("No audit policy is loaded: --audit-policy-file is not set.", NO_POLICY)];
    const {
      rules: [only, ...others],
      omitStages = null,
    } = readConfig(auditPolicy, await file(path));
    const isFull =
      only?.level === "RequestResponse" &&
      others.length === 0 &&
      !Object.entries(only).some(narrows) &&
      !narrows(["omitStages", omitStages]);
    if (!isFull) return [failed("The audit policy leaves requests, bodies or stages out.", setting("audit policy"))];
    const omits = [omitStages, only.omitStages].some((stages) => Array.isArray(stages) && stages.length > 0);
    return [
      omits
        ? safeInEffect(scope, "The audit policy omits the stage RequestReceived.", "a policy without omitStages")
        : { status: "Passed", message: "The audit policy records everything." },
    ];
  },
);

export const auditPolicyLoaded: Check = onApiServer(
  { fix: "Start kube-apiserver with --audit-policy-file, and give that policy rules.", fields: [NO_POLICY.path] },
  async ({ flags, file }) => {
    const path = flags.value("audit-policy-file");
    if (!path) return [failed("--audit-policy-file is not set.", NO_POLICY)];
    const logs = readConfig(auditPolicy, await file(path)).rules.some(({ level }) =>
      /^(Metadata|Request|RequestResponse)$/.test(`${level}`),
    );
    return [
      logs
        ? { status: "Passed", message: "The audit policy has rules." }
        : failed("The audit policy has no rule that logs anything.", setting("audit policy")),
    ];
  },
);

const tokenOptions = v.object({
  acceptedTokens: v.array(
    v.strictObject({ user: nonEmptyText, uid: nonEmptyText, groups: v.optional(v.string(), ""), ...WAIVER_TERMS }),
  ),
});

export const noStaticTokens: Check = onApiServer(
  {
    fix: "Start kube-apiserver without --token-auth-file.",
    options: tokenOptions,
  },
  async ({ flags, file }, options) => {
    const path = flags.value("token-auth-file");
    if (path === undefined) return [{ status: "Passed", message: "--token-auth-file is not set." }];
    if (!options) return [failed("--token-auth-file is set.", setting("--token-auth-file"))];
    const lines = (await file(path)).text.split(/\r?\n/).filter((line) => line.trim());
    const waivers = lines.map((line) => {
      const [, user, uid, ...groups] = line.split(",");
      return options.acceptedTokens.find(
        (one) => one.user === user && one.uid === uid && one.groups === groups.join(",").replace(/^"(.*)"$/, "$1"),
      );
    });
    // Neither a token nor its user is quoted, since the file is a secret.
    const unaccepted = waivers.filter((waiver) => !waiver).length;
    if (unaccepted)
      return [
        failed("A static token is not among the accepted ones.", {
          ...setting("static tokens that are not accepted", `${unaccepted}`),
          degree: unaccepted,
        }),
      ];
    const ids = waivers.length ? waivers.map((waiver) => waiver?.id) : [undefined];
    return ids.map((id): Verdict => ({ status: "Accepted", message: "All static tokens are accepted.", waiver: id }));
  },
);

const admission = v.object({
  plugins: v.optional(
    v.array(v.object({ name: v.string(), path: v.optional(v.string(), ""), configuration: v.optional(v.unknown()) })),
    [],
  ),
});

export const podSecurityDefaults: Check = onApiServer(
  {
    fix: "In --admission-control-config-file, set the PodSecurity defaults enforce, audit and warn to baseline or restricted.",
    options: levelOptions,
  },
  async ({ flags, file }, options) => {
    const path = flags.value("admission-control-config-file");
    if (!path)
      return [failed("--admission-control-config-file is not set.", setting("--admission-control-config-file"))];
    const outer = await file(path);
    const plugin = readConfig(admission, outer).plugins.find(({ name }) => name === "PodSecurity");
    const inline = plugin?.configuration ? { ...outer, text: JSON.stringify(plugin.configuration) } : undefined;
    const config =
      inline ||
      (plugin?.path &&
        (await file(posix.isAbsolute(plugin.path) ? plugin.path : posix.join(posix.dirname(path), plugin.path))));
    const verdicts = config && judgePodSecurityConfig(config, options);
    if (verdicts) return { verdicts, target: { kind: "PodSecurityConfiguration" } };
    return {
      verdicts: [failed("The plugin PodSecurity has no readable configuration.", setting("PodSecurity"))],
      target: null,
    };
  },
);

const encryption = v.object({
  resources: v.optional(
    v.array(
      v.object({
        resources: v.optional(v.array(v.string()), []),
        providers: v.optional(v.array(v.record(v.string(), v.unknown())), []),
      }),
    ),
    [],
  ),
});
const CIPHERS = ["aesgcm", "aescbc", "secretbox", "kms"];

export const encryptedSecrets: Check = onApiServer(
  {
    fix: "In --encryption-provider-config, make an encrypting provider the first one for secrets.",
  },
  async ({ flags, file }) => {
    const path = flags.value("encryption-provider-config");
    if (!path) return [failed("--encryption-provider-config is not set.", setting("--encryption-provider-config"))];
    const covering = readConfig(encryption, await file(path)).resources.find(({ resources }) =>
      resources.some((name) => ["secrets", "secrets.", "*.", "*.*"].includes(name)),
    );
    const kinds = [...CIPHERS, "identity"].filter((kind) => covering?.providers[0]?.[kind]);
    if (kinds.length > 1)
      return [{ status: "Warning", message: "The first provider for Secrets is of several kinds." }];
    return [
      CIPHERS.includes(kinds[0] ?? "")
        ? { status: "Passed", message: "Secrets are written encrypted." }
        : failed("Secrets are written unencrypted.", setting("encryption of secrets")),
    ];
  },
);
