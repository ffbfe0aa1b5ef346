type Target = Record<string, string>;

/** A check of a report, as far as code in the browser needs it. */
export interface Result {
  status: string;
  message: string;
  targets?: Target[] | null;
}

/** Such as `Deployment shop/web`, or an empty text if the target names no object. */
export function objectOf({ kind, name, namespace }: Target): string {
  if (name) return `${kind ?? ""} ${namespace ? `${namespace}/` : ""}${name}`.trim();
  return [kind, namespace && `Namespace ${namespace}`].filter(Boolean).join(" in ");
}

/** Such as `Deployment shop/web (container: app)`. */
export function describeTarget(target: Target): string {
  const object = objectOf(target);
  const part = describePart(target, target.details);
  return object && part ? `${object} (${part})` : object || part;
}

/** What a target says beyond its object, such as `container: app`. */
export function describePart(target: Target, details: string | undefined): string {
  let text = "";
  for (const key in target)
    if (key !== "kind" && key !== "name" && key !== "namespace" && key !== "details")
      text += `${text && ", "}${key}: ${target[key]}`;
  return details ? `${text}${text && ", "}${details}` : text;
}

/** Each message with its status, and its targets below it. */
export function describeChecks(checks: Result[]): string {
  return checks
    .flatMap(({ status, message, targets }) => [
      `${status}: ${message}`,
      ...new Set(targets?.map((target) => `  ${describeTarget(target)}`)),
    ])
    .join("\n");
}
