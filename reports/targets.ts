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
  const { kind: _kind, name: _name, namespace: _namespace, details, ...rest } = target;
  const parts = [...Object.entries(rest).map(([key, value]) => `${key}: ${value}`), ...(details ? [details] : [])].join(
    ", ",
  );
  const object = objectOf(target);
  return object && parts ? `${object} (${parts})` : object || parts;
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
