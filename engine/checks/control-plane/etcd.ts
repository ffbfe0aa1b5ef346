import * as v from "valibot";
import type { Status } from "../../../reports/schema.ts";
import { setting } from "../causes.ts";
import type { Check } from "../check.ts";
import { safeInEffect } from "../judge.ts";
import { failed } from "../verdict.ts";
import { type Component, judgeComponent } from "./components.ts";
import { readConfig } from "./config-files.ts";

const security = v.optional(
  v.object({
    "auto-tls": v.optional(v.boolean()),
    "client-cert-auth": v.optional(v.boolean()),
    "cert-file": v.optional(v.string()),
    "key-file": v.optional(v.string()),
    "trusted-ca-file": v.optional(v.string()),
  }),
  {},
);
const configFile = v.object({
  "client-transport-security": security,
  "peer-transport-security": security,
});

type Key = keyof v.InferOutput<typeof security>;
type Side = "client" | "peer";
type ForSide = (side: Side) => Check;

/** Gardener configures etcd with a file, and kubeadm with flags. */
async function readSetting(etcd: Component, side: Side, key: Key): Promise<string | undefined> {
  const path = etcd.isStatic ? etcd.flags.value("config-file") : undefined;
  if (etcd.isStatic && !path)
    return etcd.flags[key.endsWith("-file") ? "value" : "switch"](side === "peer" ? `peer-${key}` : key);
  const config = readConfig(
    configFile,
    await (path ? etcd.file(path) : etcd.volumeFile("etcd-config-file", "etcd.conf.yaml")),
  );
  return config[`${side}-transport-security`][key]?.toString().trim();
}

const either =
  (good: string, bad: string) =>
  (value = ""): Status =>
    value === good ? "Passed" : value === bad ? "Failed" : "Warning";
const isSet = (value?: string): Status => (value ? "Passed" : "Failed");

/** `statusOf` gets undefined if the setting is absent, and gives undefined if its default is safe. */
function etcdSetting(side: Side, key: Key, wanted: string, statusOf: (value?: string) => Status | undefined): Check {
  const name = `${side === "peer" ? "peer-" : ""}${key}`;
  return {
    fix: `Set etcd's ${name} ${wanted}.`,
    fields: [name],
    subject: "etcd",
    run: (scope) =>
      judgeComponent("etcd", scope, async (etcd) => {
        const value = await readSetting(etcd, side, key);
        const status = statusOf(value);
        const fact = `For ${side}s, ${key} is ${value ? (key.endsWith("-file") ? "set" : value) : "not set"}.`;
        return [
          status
            ? { status, message: fact, facts: [setting(name)] }
            : safeInEffect(scope, fact, `${name} set ${wanted}`),
        ];
      }),
  };
}

export const etcdNoAutoTls: ForSide = (side) =>
  etcdSetting(side, "auto-tls", "to false", (value) =>
    value === undefined ? undefined : either("false", "true")(value),
  );
export const etcdVerifiesCertificates: ForSide = (side) =>
  etcdSetting(side, "client-cert-auth", "to true", (value = "false") => either("true", "false")(value));
export const etcdCertificate: ForSide = (side) => etcdSetting(side, "cert-file", "to its certificate", isSet);
export const etcdKey: ForSide = (side) => etcdSetting(side, "key-file", "to its key", isSet);

/** Otherwise each certificate of the cluster's users opens etcd too. */
export const separateEtcdCa: Check = {
  fix: "Give etcd a CA of its own, and name it in its trusted-ca-file and in kube-apiserver's --etcd-cafile.",
  fields: ["--etcd-cafile"],
  subject: "kube-apiserver",
  async run(scope) {
    const ofClients = new Set<string>();
    await judgeComponent("kube-apiserver", scope, ({ flags, sourceOf }) => {
      const own = flags.value("etcd-cafile");
      const clients = flags.value("client-ca-file");
      if (clients) ofClients.add(sourceOf(clients));
      return [
        own && !(clients && sourceOf(own) === sourceOf(clients))
          ? { status: "Passed", message: "etcd's CA is in a file of its own." }
          : failed("etcd has no CA file of its own.", setting("--etcd-cafile")),
      ];
    });
    if (ofClients.size === 0) return;
    await judgeComponent("etcd", scope, async (etcd) => {
      const trusted = [
        await readSetting(etcd, "client", "trusted-ca-file"),
        await readSetting(etcd, "peer", "trusted-ca-file"),
      ];
      return [
        trusted.some((path) => path && ofClients.has(etcd.sourceOf(path)))
          ? failed("etcd trusts the CA file of the API server's clients.", setting("trusted-ca-file"))
          : { status: "Passed", message: "etcd does not trust the CA file of the API server's clients." },
      ];
    });
  },
};
