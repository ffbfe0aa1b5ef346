// What a check found, as data, and when one such fact lies within another. It runs in the browser too.

/** Each combination of its lists is granted. Without `names` it holds for all objects. */
export interface Right {
  verbs: string[];
  groups?: string[];
  resources?: string[];
  names?: string[];
  urls?: string[];
}

/** The cause of a finding: a field and its value, or rights. */
export interface Fact {
  /**
   * Where `path` starts in a manifest. In a `pod` that is the finding's container or volume, or else the pod's spec.
   * It is absent for what no manifest has as a field, such as a flag.
   */
  in?: "pod" | "object";
  /** Such as `securityContext.privileged` or `--anonymous-auth`. Empty if nothing is known but the finding's target. */
  path: string;
  /** Another value is another cause, as with two ports. It is absent where any value is as bad. */
  value?: string;
  /**
   * The value stands for `all` values, as the capability ALL does, or for all that is `below` it, as a folder does.
   * A port stands for itself on all `addresses`, which are written before it with a colon.
   */
  covers?: "all" | "below" | "addresses";
  /** Where one rule can be broken in ways of which one is worse than another. The worst has the highest, and 0 is the default. */
  degree?: number;
  rights?: Right[];
  /** The report does not say the value or the rights. */
  isVague?: boolean;
}

/** `unknown` if a report says too little to tell. */
export type Containment = "within" | "beyond" | "unknown";

const allows = (granted: string[] = [], one: string) => granted.includes("*") || granted.includes(one);

function allowsResource({ resources = [] }: Right, resource: string): boolean {
  const slash = resource.indexOf("/");
  return allows(resources, resource) || (slash > 0 && resources.includes(`*${resource.slice(slash)}`));
}

const allowsUrl = ({ urls = [] }: Right, url: string) =>
  urls.some((one) => one === url || (one.endsWith("*") && url.startsWith(one.replace(/\*+$/, ""))));

/** As the API server's authorizer has it: a right on URLs is none on resources, and `*` among names is a name. */
function isGrantedBy(right: Right, granted: Right[]): boolean {
  const { verbs, groups = [], resources = [], urls = [] } = right;
  const names = right.names?.length ? right.names : [undefined];
  const allowsName = (one: Right, name?: string) =>
    !one.names?.length || (name !== undefined && one.names.includes(name));
  return verbs.every((verb) => {
    const withVerb = granted.filter((one) => allows(one.verbs, verb));
    const isGrantedOn = (group: string, resource: string) => {
      const giving = withVerb.filter((one) => allows(one.groups, group) && allowsResource(one, resource));
      return names.every((name) => giving.some((one) => allowsName(one, name)));
    };
    return (
      urls.every((url) => withVerb.some((one) => allowsUrl(one, url))) &&
      groups.every((group) => resources.every((resource) => isGrantedOn(group, resource)))
    );
  });
}

/** Ends with a slash, and has no empty step and no `.`. */
const asFolder = (path: string) => `/${path}/`.replace(/\/(\.?\/)+/g, "/");

export function isBelow(path: string, folder: string): boolean {
  return !path.includes("..") && asFolder(path).startsWith(asFolder(folder));
}

function isWithin(fact: Fact, wide: Fact): boolean {
  if (Boolean(fact.isVague) !== Boolean(wide.isVague)) return false;
  const [degree = 0, worst = 0] = [fact.degree, wide.degree];
  if (degree !== worst) return degree < worst;
  if (fact.path !== wide.path) return false;
  if (fact.value === wide.value || wide.covers === "all") return true;
  if (fact.value === undefined) return false;
  if (wide.covers === "addresses") return fact.value.endsWith(`:${wide.value}`);
  return wide.covers === "below" && isBelow(fact.value, wide.value ?? "");
}

/** Most rights of a large role are in the wider facts word for word, which is quicker to see. */
function grantTestOf(wide: Fact[]): ((right: Right) => boolean) | undefined {
  if (!wide.some(({ rights }) => rights)) return undefined;
  const granted = wide.flatMap(({ rights = [] }) => rights);
  const written = new Set(granted.map((right) => JSON.stringify(right)));
  return (right) => written.has(JSON.stringify(right)) || isGrantedBy(right, granted);
}

function containmentOfOne(fact: Fact, wide: Fact[], isGranted?: (right: Right) => boolean): Containment {
  const isShown = fact.rights
    ? isGranted && fact.rights.every(isGranted)
    : wide.some((one) => !one.rights && isWithin(fact, one));
  if (isShown) return "within";
  // Where only one side says what it found, the two can be neither told apart nor shown to be the same.
  const mayBeSame = (one: Fact) =>
    Boolean(one.isVague) !== Boolean(fact.isVague) && (one.path === fact.path || !one.path || !fact.path);
  return wide.some(mayBeSame) ? "unknown" : "beyond";
}

/** All subjects of a binding share one list of facts, and so ask the same in turn. */
let last: { facts: Fact[]; wide: Fact[]; containment: Containment } | undefined;

/** Whether each of `facts` lies within what `wide` says. Both are of one rule, and of one part of one object. */
export function containmentOf(facts: Fact[], wide: Fact[]): Containment {
  if (facts === wide) return "within";
  if (last?.facts === facts && last.wide === wide) return last.containment;
  const isGranted = facts.some(({ rights }) => rights) ? grantTestOf(wide) : undefined;
  const each = facts.map((fact) => containmentOfOne(fact, wide, isGranted));
  const containment = each.includes("beyond") ? "beyond" : each.includes("unknown") ? "unknown" : "within";
  last = { facts, wide, containment };
  return containment;
}

const EVERYTHING: Right = { verbs: ["*"], groups: ["*"], resources: ["*"] };

export function grantsEverything({ rights = [] }: Fact): boolean {
  return isGrantedBy(EVERYTHING, rights);
}

/** Such as `get,list on secrets named db` and `get on the URL /metrics`. */
export function describeRight({ verbs, groups = [], resources = [], names, urls = [] }: Right): string {
  const objects = resources.flatMap((resource) => groups.map((group) => (group ? `${resource}.${group}` : resource)));
  const on = [...objects, ...urls.map((url) => `the URL ${url}`)];
  return `${verbs} on ${on}${names?.length ? ` named ${names}` : ""}`;
}

const described = new WeakMap<Right[], string>();

/** Equal for one cause, under whichever rule it was found. */
export function describeFact({ path, value, rights }: Fact): string {
  if (rights && !described.has(rights)) described.set(rights, rights.map(describeRight).sort().join("; "));
  if (rights) return described.get(rights) as string;
  return value === undefined ? path : `${path}=${value}`;
}
