import { UserError } from "../lib/errors.ts";

/** What was asked of the API server, and the words of its answer without any of ours. */
export interface Exchange {
  method: string;
  answer: string;
}

/** A request to the API server failed. `status` is 0 if no whole answer came. */
export class ApiError extends UserError {
  readonly status: number;
  readonly exchange?: Exchange;

  constructor(status: number, message: string, exchange?: Exchange) {
    super(message);
    this.status = status;
    this.exchange = exchange;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Whether the same request may succeed later. A restarting API server also answers 401 for a moment. */
export function isTransient(error: unknown): boolean {
  return error instanceof ApiError && (error.status >= 500 || [0, 401, 408, 409, 410, 429].includes(error.status));
}

/** Whether the API server would not create an object: it is invalid, or a policy, a role or a quota forbids it. */
export function isCreationRefused(error: unknown): error is ApiError {
  return hasStatus(error, 400, 403, 422) && error.exchange?.method === "POST";
}

// A full quota has the same status and reason as a policy's refusal, 403 Forbidden, and an Event has neither. What
// tells them apart is how the API server opens its answer. Only that opening is read here, since all that follows it
// can be a name or a message that someone chose.
const FORBIDDEN = /^\S+ (?:"[^"]*" )?is forbidden: /;
const INVALID = /^\S+ "[^"]*" is invalid/;
const DENIED_BY_WEBHOOK = /^admission webhook "[^"]*" denied the request/;
const DENIED_BY_POLICY = /^\S+ (?:"[^"]*" )?is forbidden: ValidatingAdmissionPolicy '/;

/** A quota has no room, or is so new that its use has not been counted yet. */
const QUOTA_CAUSES = ["exceeded quota: ", "status unknown for quota: "];
/** A cache of the API server has not caught up. */
const PASSING_CAUSES = ["not yet ready to handle request", "error looking up service account "];

function isForbiddenFor(causes: string[], answer: string): boolean {
  const opening = FORBIDDEN.exec(answer)?.[0];
  return opening !== undefined && causes.some((cause) => answer.startsWith(cause, opening.length));
}

/** A policy or a webhook chooses the status of its refusal, even one that otherwise means "try again". */
export function statusOfAnswer(status: number, answer: string): number {
  const isDenied = DENIED_BY_WEBHOOK.test(answer) || DENIED_BY_POLICY.test(answer);
  return isDenied && status < 500 && ![400, 422].includes(status) ? 403 : status;
}

export function isQuotaFull(error: unknown): boolean {
  return hasStatus(error, 403) && isForbiddenFor(QUOTA_CAUSES, error.exchange?.answer ?? "");
}

/** Whether an answer that a controller quotes in an Event is a refusal which waiting will not change. */
export function isLastingRefusal(answer: string): boolean {
  if (isForbiddenFor([...QUOTA_CAUSES, ...PASSING_CAUSES], answer)) return false;
  return [FORBIDDEN, INVALID, DENIED_BY_WEBHOOK].some((opening) => opening.test(answer));
}
