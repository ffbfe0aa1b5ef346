/** A mistake that the user can fix. Its message is complete, so it is shown without a stack. */
export class UserError extends Error {}

/** A signature does not hold. */
export class NotVerified extends UserError {}

export function messageOf(error: unknown): string {
  // Node reports a host with several dead addresses as an AggregateError without a message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function shorten(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
