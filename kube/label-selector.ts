export type Labels = Record<string, string>;

export interface Requirement {
  key: string;
  operator: "In" | "NotIn" | "Exists" | "DoesNotExist";
  values?: string[];
}

export interface LabelSelector {
  matchLabels?: Labels;
  matchExpressions?: Requirement[];
}

export function labelValue<T = string>(labels: Record<string, T> | undefined, key: string): T | undefined {
  return labels && Object.hasOwn(labels, key) ? labels[key] : undefined;
}

function holds({ key, operator, values = [] }: Requirement, labels: Labels | undefined): boolean {
  const value = labelValue(labels, key);
  if (operator === "Exists" || operator === "DoesNotExist") return (value !== undefined) === (operator === "Exists");
  return (value !== undefined && values.includes(value)) === (operator === "In");
}

export function selects(
  { matchLabels = {}, matchExpressions = [] }: LabelSelector,
  labels: Labels | undefined,
): boolean {
  for (const key in matchLabels) if (labelValue(labels, key) !== matchLabels[key]) return false;
  return matchExpressions.every((requirement) => holds(requirement, labels));
}
