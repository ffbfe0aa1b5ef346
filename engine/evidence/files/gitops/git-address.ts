// One name for a repository, however its URL is spelt.

const WITH_SCHEME = /^(?:https?|ssh|git|git\+ssh):\/\/(?:[^/]*@)?([^/:@]+)(?::\d*)?[/:](.+)$/i;
const LIKE_SCP = /^(?:[^/@]+@)?([^/:@]{2,}):(?!\/\/)(.+)$/;

/** Some hosts have another name or another path for SSH than for HTTPS. */
const SAME_PLACES = [
  { spelling: /^(?:ssh|www)\.(github\.com\/)/, plain: "$1" },
  { spelling: /^altssh\.((?:gitlab\.com|bitbucket\.org)\/)/, plain: "$1" },
  { spelling: /^ssh\.(dev\.azure\.com)\/v3\/(.+)\/([^/]+)$/, plain: "$1/$2/_git/$3" },
];

/** `HOST/PATH`. Undefined for what has no host, such as a folder. */
export function hostAndPathOf(url: string): string | undefined {
  const [, host, path] = WITH_SCHEME.exec(url) ?? LIKE_SCP.exec(url) ?? [];
  if (!path) return undefined;
  const name = `${host}/${path.replace(/^\/+|(\.git)?\/*$/g, "")}`.toLowerCase();
  return SAME_PLACES.reduce((one, { spelling, plain }) => one.replace(spelling, plain), name);
}
