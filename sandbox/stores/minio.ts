// A real MinIO on loopback, with a bucket that has Object Lock.

import { randomBytes } from "node:crypto";
import { join } from "node:path";
import aws4 from "aws4";
import type { Site } from "../control-plane.ts";
import { freePort } from "../processes.ts";
import type { Programs } from "../programs.ts";
import { workplaceFor } from "./workplace.ts";

export const BUCKET: string = "diki-reports";

export interface Minio {
  url: string;
  credentials: { accessKeyID: string; secretAccessKey: string };
  /** As its root user. */
  request(method: string, path: string, headers?: Record<string, string>, body?: string): Promise<Response>;
}

export async function startMinio(
  site: Site,
  { minio }: Programs<"minio">,
  settings: Record<string, string> = {},
): Promise<Minio> {
  const port = await freePort();
  const { dir, user, folder } = workplaceFor(site, `minio-${port}`);
  const host = `127.0.0.1:${port}`;
  const credentials = { accessKeyID: "diki", secretAccessKey: randomBytes(16).toString("hex") };
  const server = site.processes.start({
    command: [minio, "server", `--address=${host}`, folder("data")],
    env: {
      HOME: dir,
      MINIO_ROOT_USER: credentials.accessKeyID,
      MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
      MINIO_BROWSER: "off",
      MINIO_UPDATE: "off",
      MINIO_CI_CD: "on",
      ...settings,
    },
    logFile: join(site.logDir, "minio.log"),
    cwd: dir,
    ...user,
  });
  const request: Minio["request"] = (method, path, own = {}, body = undefined) => {
    const { headers } = aws4.sign(
      { method, host, path, body, headers: own, service: "s3" },
      { ...credentials, accessKeyId: credentials.accessKeyID },
    );
    return fetch(`http://${host}${path}`, { method, body, headers: headers as Record<string, string> });
  };
  await server.ready(
    async () => (await request("PUT", `/${BUCKET}`, { "x-amz-bucket-object-lock-enabled": "true" })).ok,
  );
  return { url: `http://${host}`, credentials, request };
}
