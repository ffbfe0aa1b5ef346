/** The ways in which a container can gain privileges, the worst first. It gets one finding, and a worse way makes that a new one. */
export const ESCALATIONS: readonly string[] = [
  "The container is privileged.",
  "The container is a Windows host process.",
  "The container adds the capability SYS_ADMIN.",
  "The container does not set allowPrivilegeEscalation to false.",
];

/** How a finding about a right ends if the role limits it to named objects. */
export const ONLY_NAMED: string = ", for objects that the role names.";

export function isWorse(now: { message: string }, then: { message: string }): boolean {
  if (then.message.endsWith(ONLY_NAMED)) return now.message === then.message.replace(ONLY_NAMED, ".");
  return ESCALATIONS.includes(now.message) && ESCALATIONS.indexOf(now.message) < ESCALATIONS.indexOf(then.message);
}

const RIGHT = /^(\S+) on ([^.\s]+)(?:\.(\S+))?(?: named (.*))?$/s;

/** Whether a right, such as `get on secrets`, is within another, such as `* on secrets`. */
export function isPartOfRight(narrow: string, wide: string): boolean {
  const part = RIGHT.exec(narrow);
  const whole = RIGHT.exec(wide);
  if (!part || !whole) return false;
  return (
    [1, 2, 3].every((at) => whole[at] === part[at] || whole[at] === "*") &&
    (whole[4] === undefined || whole[4] === part[4])
  );
}
