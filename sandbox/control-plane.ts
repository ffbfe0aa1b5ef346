// A real etcd, kube-apiserver and kube-controller-manager, on loopback.
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Kube, kubeClient } from "../kube/client.ts";
import { type Connection, connect, readAll } from "../kube/connection.ts";
import { type ClusterAccess, kubeconfigOf } from "../kube/kubeconfig.ts";
import { issueCertificate, type ServerCertificate } from "../lib/certificates.ts";
import { toYaml } from "../lib/input/yaml.ts";
import { execute, freePort, type Process, type Processes } from "./processes.ts";
import type { Programs } from "./programs.ts";

export interface Site {
  processes: Processes;
  programs: Programs<"etcd" | "kube-apiserver" | "kube-controller-manager" | "kubectl" | "helm">;
  logDir: string;
}

export interface ControlPlane {
  /** The admin's. */
  kubeconfig: string;
  connection: Connection;
  kube: Kube;
  tls: ServerCertificate;
  /** Where the API server sends all traffic for nodes and Services. */
  egressSocket: string;
  etcdUrl: string;
  kubectl(args: string[], input?: string): Promise<string>;
  apply(...objects: object[]): Promise<void>;
  /** Call it after the CRDs exist: the garbage collector looks for new kinds only every 30 s. */
  startControllers(flags?: Record<string, string | boolean>): Promise<{ stop(): Promise<unknown> }>;
  restartApiServer(): Promise<void>;
  apiServerPid(): number;
}

export const CONTROLLERS: string[] = [
  "clusterrole-aggregation",
  "cronjob",
  "daemonset",
  "deployment",
  "garbagecollector",
  "job",
  "namespace",
  "replicaset",
  "resourcequota",
  "root-ca-cert-publisher",
  "serviceaccount",
  "statefulset",
];

const asFlags = (flags: Record<string, string | number | boolean>) =>
  Object.entries(flags).map(([name, value]) => `--${name}=${value}`);

export async function startControlPlane(
  site: Site,
  name: string,
  apiServerFlags: string[] = [],
  hosts: string[] = [],
): Promise<ControlPlane> {
  const { processes, programs, logDir } = site;
  const dir = join(processes.scratch, name);
  mkdirSync(dir, { mode: 0o700 });
  function file(fileName: string, text: string): string {
    writeFileSync(join(dir, fileName), text, { mode: 0o600 });
    return join(dir, fileName);
  }
  const start = (program: keyof Site["programs"], args: string[]) =>
    processes.start({ command: [programs[program], ...args], logFile: join(logDir, `${name}-${program}.log`) });

  const clientUrl = `http://127.0.0.1:${await freePort()}`;
  const peerUrl = `http://127.0.0.1:${await freePort()}`;
  start(
    "etcd",
    asFlags({
      "data-dir": join(dir, "etcd"),
      "listen-client-urls": clientUrl,
      "advertise-client-urls": clientUrl,
      "listen-peer-urls": peerUrl,
      "initial-advertise-peer-urls": peerUrl,
      "initial-cluster": `default=${peerUrl}`,
      "quota-backend-bytes": 2 ** 33,
      "heartbeat-interval": 100,
      "election-timeout": 500,
      // Its data goes with the sandbox.
      "unsafe-no-fsync": true,
    }),
  );

  const tls = await issueCertificate(["127.0.0.1", "localhost", ...hosts], 365);
  const port = await freePort();
  const token = randomBytes(24).toString("hex");
  // Admission policies know the controllers by this name.
  const managerToken = randomBytes(24).toString("hex");
  const egressSocket = join(dir, "egress");
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const signingKey = file("accounts.key", privateKey.export({ type: "sec1", format: "pem" }).toString());
  const egress = {
    apiVersion: "apiserver.k8s.io/v1beta1",
    kind: "EgressSelectorConfiguration",
    // Webhooks with a URL go by `controlplane`.
    egressSelections: ["cluster", "controlplane"].map((name) => ({
      name,
      connection: { proxyProtocol: "HTTPConnect", transport: { uds: { udsName: egressSocket } } },
    })),
  };
  const flags = asFlags({
    "etcd-servers": clientUrl,
    "bind-address": "127.0.0.1",
    "secure-port": port,
    "advertise-address": "192.0.2.254",
    "endpoint-reconciler-type": "none",
    "tls-cert-file": file("server.crt", tls.cert),
    "tls-private-key-file": file("server.key", tls.key),
    "token-auth-file": file(
      "tokens.csv",
      `${token},admin,admin,system:masters\n${managerToken},system:kube-controller-manager,manager,system:masters\n`,
    ),
    "authorization-mode": "RBAC",
    "service-account-issuer": "https://kubernetes.default.svc",
    "service-account-key-file": signingKey,
    "service-account-signing-key-file": signingKey,
    "service-cluster-ip-range": "10.96.0.0/16",
    "allow-privileged": true,
    "enable-priority-and-fairness": false,
    "kubelet-preferred-address-types": "ExternalIP,InternalIP",
    "egress-selector-config-file": file("egress.yaml", toYaml(egress)),
  });
  const access: ClusterAccess = {
    context: name,
    cluster: {
      server: `https://127.0.0.1:${port}`,
      "certificate-authority-data": Buffer.from(tls.ca).toString("base64"),
    },
    user: { token },
  };
  const kubeconfig = file("kubeconfig", kubeconfigOf(access));
  const connection = connect(access);
  const kube = kubeClient(connection);

  async function startApiServer(): Promise<Process> {
    const started = start("kube-apiserver", [...flags, ...apiServerFlags]);
    await started.ready(async () => readAll(await connection.stream({ path: "/readyz" })));
    await started.ready(() => kube.get("Namespace", { name: "default" }));
    return started;
  }
  let apiServer = await startApiServer();

  const kubectl = (args: string[], input?: string) =>
    execute([programs.kubectl, `--kubeconfig=${kubeconfig}`, `--cache-dir=${join(dir, "cache")}`, ...args], input);
  return {
    kubeconfig,
    connection,
    kube,
    tls,
    egressSocket,
    etcdUrl: clientUrl,
    kubectl,
    async apply(...objects) {
      await kubectl(["apply", "--server-side", "--force-conflicts", "--filename=-"], toYaml(...objects));
    },
    async startControllers(more = {}) {
      const manager = start(
        "kube-controller-manager",
        asFlags({
          kubeconfig: file("manager.kubeconfig", kubeconfigOf({ ...access, user: { token: managerToken } })),
          "secure-port": 0,
          "leader-elect": false,
          controllers: CONTROLLERS.join(","),
          "root-ca-file": file("ca.crt", tls.ca),
          "kube-api-qps": 500,
          "kube-api-burst": 1000,
          ...more,
        }),
      );
      await manager.ready(() => kube.get("ServiceAccount", { name: "default", namespace: "default" }));
      return manager;
    },
    apiServerPid: () => apiServer.pid,
    async restartApiServer() {
      await apiServer.stop("SIGKILL");
      apiServer = await startApiServer();
    },
  };
}
