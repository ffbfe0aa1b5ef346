// Images for the virtual nodes, as archives that containerd imports. Their programs are in the node's /usr.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { packagePath } from "../../lib/package.ts";
import { execute } from "../../sandbox/processes.ts";
import { folderWith } from "../support/cli.ts";
import { PROGRAMS } from "./disk.ts";

/** `files` maps a path in the image to one on this machine. */
export async function imageArchive(tags, files = {}, config = {}) {
  const path = folderWith();
  mkdirSync(path("layer", "usr"), { recursive: true });
  for (const folder of ["bin", "sbin", "lib", "lib64"]) symlinkSync(`usr/${folder}`, path("layer", folder));
  for (const [inImage, source] of Object.entries(files)) cpSync(source, path("layer", inImage), { recursive: true });
  await execute(["tar", "-cf", path("layer.tar"), "--owner=0", "--group=0", "--mode=a+rX", "-C", path("layer"), "."]);
  const documents = {
    "config.json": {
      architecture: "amd64",
      os: "linux",
      config: { Env: [`PATH=${PROGRAMS}:/usr/sbin:/usr/bin`], ...config },
      rootfs: { type: "layers", diff_ids: [`sha256:${sha256(readFileSync(path("layer.tar")))}`] },
    },
    "manifest.json": [{ Config: "config.json", RepoTags: tags, Layers: ["layer.tar"] }],
  };
  for (const [name, document] of Object.entries(documents)) writeFileSync(path(name), JSON.stringify(document));
  await execute(["tar", "-cf", path("image.tar"), "-C", path(), "layer.tar", ...Object.keys(documents)]);
  return readFileSync(path("image.tar"));
}

/** What the Dockerfile makes of a built checkout. */
export function productImage(tag, checkout) {
  return imageArchive(
    [tag],
    { "app/package.json": join(checkout, "package.json"), "app/dist": join(checkout, "dist") },
    { User: "65532:65532", WorkingDir: "/app", Entrypoint: ["node", "/app/dist/cli.js"] },
  );
}

export async function buildRelease(commit, checkout) {
  mkdirSync(checkout, { recursive: true });
  await execute(["git", "-C", packagePath(), "archive", "--output", join(checkout, "source.tar"), commit]);
  await execute(["tar", "-xf", join(checkout, "source.tar"), "-C", checkout]);
  await execute(["npm", "--prefix", checkout, "ci", "--ignore-scripts"]);
  await execute(["npm", "--prefix", checkout, "run", "build"]);
}
