// Lays out a Pod's volumes as folders, and rewrites the paths that point into them.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodedData, type Live } from "../../kube/client.ts";
import type { Container, Volume } from "../../kube/kinds.ts";
import { kubeconfigOf } from "../../kube/kubeconfig.ts";
import { requestToken } from "../../kube/tokens.ts";
import type { ControlPlane } from "../control-plane.ts";

type Pod = Live<"Pod">;
type Files = Record<string, string | Buffer>;
type Projection = NonNullable<NonNullable<Volume["projected"]>["sources"]>[number];

export function fieldOf(pod: Pod, fieldPath = "", podIP = ""): string {
  const { name, namespace = "", uid } = pod.metadata;
  const fields: Record<string, string> = {
    "metadata.name": name,
    "metadata.namespace": namespace,
    "metadata.uid": uid,
    "status.podIP": podIP,
  };
  return fields[fieldPath] ?? "";
}

async function project(cluster: ControlPlane, pod: Pod, source: Projection): Promise<Files> {
  const { name: podName, namespace, uid } = pod.metadata;
  if (source.downwardAPI)
    return Object.fromEntries(
      (source.downwardAPI.items ?? []).map(({ path, fieldRef }) => [path, fieldOf(pod, fieldRef?.fieldPath)]),
    );
  if (source.serviceAccountToken) {
    const { path, audience } = source.serviceAccountToken;
    const token = await requestToken(
      cluster.connection,
      { name: pod.spec.serviceAccountName ?? "default", namespace },
      // A kubelet would renew it. This one lasts instead.
      {
        audiences: audience ? [audience] : [],
        expirationSeconds: 30 * 86_400,
        boundObjectRef: { apiVersion: "v1", kind: "Pod", name: podName, uid },
      },
    );
    return { [path]: token };
  }
  const { name = "", items, optional } = source.configMap ?? source.secret ?? {};
  const data: Files | undefined = source.configMap
    ? await cluster.kube.get("ConfigMap", { name, namespace }).then(
        (found) =>
          found && {
            ...found.data,
            ...Object.fromEntries(
              Object.entries(found.binaryData ?? {}).map(([key, text]) => [key, Buffer.from(text, "base64")]),
            ),
          },
      )
    : await cluster.kube.get("Secret", { name, namespace }).then((found) => found && decodedData(found));
  if (!optional && (!data || items?.some(({ key }) => data[key] === undefined)))
    throw new Error(`${name} or one of its keys does not exist`);
  return items
    ? Object.fromEntries(items.flatMap(({ key, path }) => (data?.[key] === undefined ? [] : [[path, data[key]]])))
    : (data ?? {});
}

function projectionsOf({ projected, configMap, secret, downwardAPI }: Volume): Projection[] {
  if (secret) return [{ secret: { ...secret, name: secret.secretName } }];
  return projected?.sources ?? (configMap ? [{ configMap }] : downwardAPI ? [{ downwardAPI }] : []);
}

/** Turns a path under one of the containers' mounts into the path on this machine. */
export function localPath(path: string, containers: Container[], dir: string): string {
  const mounts = containers
    .flatMap(({ volumeMounts = [] }) => volumeMounts)
    .sort((a, b) => b.mountPath.length - a.mountPath.length);
  const mount = mounts.find(({ mountPath }) => `${path}/`.startsWith(`${mountPath}/`));
  return mount ? join(dir, mount.name, path.slice(mount.mountPath.length)) : path;
}

const PATH_SETTING = /((?:tokenFile|certificate-authority|[kK]ubeconfigPath|objectsPath)"?: ?"?)(\/[^\s",]+)/g;

/** Throws while a ConfigMap or Secret is missing. */
export async function layOutVolumes(
  cluster: ControlPlane,
  pod: Pod,
  dir: string,
  { urls, asWritten }: { urls?: Map<string, string>; asWritten: boolean },
): Promise<void> {
  const containers = [...(pod.spec.initContainers ?? []), ...pod.spec.containers];
  const localise = (text: string) =>
    text
      .replace(PATH_SETTING, (_, key, path) => key + localPath(path, containers, dir))
      .replace(/(?<=server: )https:\/\/kubernetes\.default\.svc$/m, cluster.connection.access.cluster.server)
      .replace(/(?<=server: )\S+$/m, (server) => urls?.get(server) ?? server);
  await Promise.all(
    (pod.spec.volumes ?? []).map(async (volume) => {
      mkdirSync(join(dir, volume.name), { recursive: true, mode: 0o700 });
      for (const files of await Promise.all(projectionsOf(volume).map((source) => project(cluster, pod, source))))
        for (const [path, text] of Object.entries(files)) {
          mkdirSync(dirname(join(dir, volume.name, path)), { recursive: true });
          writeFileSync(
            join(dir, volume.name, path),
            !asWritten && /(kubeconfig|config\.yaml)$/.test(path) ? localise(`${text}`) : text,
          );
        }
    }),
  );
}

/** Stands in for the files under /var/run/secrets. Undefined if the container mounts no token. */
export function accountKubeconfig(
  cluster: ControlPlane,
  pod: Pod,
  container: Container,
  dir: string,
): string | undefined {
  const tokenFile = localPath("/var/run/secrets/kubernetes.io/serviceaccount/token", [container], dir);
  if (!tokenFile.startsWith(dir) || !existsSync(tokenFile)) return undefined;
  const path = join(dir, "kubeconfig");
  writeFileSync(
    path,
    kubeconfigOf({
      namespace: pod.metadata.namespace,
      cluster: cluster.connection.access.cluster,
      user: { tokenFile },
    }),
  );
  return path;
}
