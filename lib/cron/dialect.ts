// The cron dialect of Kubernetes, rewritten into the plain lists that cron-parser reads in the same way.
import { UserError } from "../errors.ts";
import { quoted } from "../input/nearest.ts";

export interface Cron {
  /** A slot matches any of these. There are two if both the day of the month and of the week are restricted. */
  expressions: string[];
  everyHour: boolean;
}

const DESCRIPTORS: Record<string, string> = {
  "@yearly": "0 0 1 1 *",
  "@annually": "0 0 1 1 *",
  "@monthly": "0 0 1 * *",
  "@weekly": "0 0 * * 0",
  "@daily": "0 0 * * *",
  "@midnight": "0 0 * * *",
  "@hourly": "0 * * * *",
};

interface Field {
  name: string;
  min: number;
  max: number;
  words?: string[];
}

const MINUTE: Field = { name: "minute", min: 0, max: 59 };
const HOUR: Field = { name: "hour", min: 0, max: 23 };
const DAY: Field = { name: "day of the month", min: 1, max: 31 };
const MONTH: Field = {
  name: "month",
  min: 1,
  max: 12,
  words: "jan feb mar apr may jun jul aug sep oct nov dec".split(" "),
};
const WEEKDAY: Field = { name: "day of the week", min: 0, max: 6, words: "sun mon tue wed thu fri sat".split(" ") };
const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** `open` is a star without a step, which alone leaves the other day field to decide. */
function readField(text: string, { name, min, max, words = [] }: Field): { values: number[]; open: boolean } {
  function numberOf(word: string): number {
    const named = words.indexOf(word.toLowerCase());
    const value = named >= 0 ? named + min : /^\+?\d+$/.test(word) ? Number(word) : Number.NaN;
    if (value >= min && value <= max) return value;
    const names = words.length ? ` or ${words[0]} to ${words.at(-1)}` : "";
    throw new UserError(`${quoted(word)} is no ${name}. Use ${min} to ${max}${names}.`);
  }
  const values = new Set<number>();
  let open = false;
  for (const part of text.split(",").filter(Boolean)) {
    const [, from, to, step] = /^([^-/]+)(?:-([^-/]+))?(?:\/(\+?\d+))?$/.exec(part) ?? [];
    const stride = Number(step ?? 1);
    if (!from || stride === 0)
      throw new UserError(
        `the ${name} ${quoted(part)} is malformed. Write *, N, N-M, or one of them with /STEP, where STEP is 1 or more.`,
      );
    const isStar = from === "*" || from === "?";
    const first = isStar ? min : numberOf(from);
    const last = isStar || (step && !to) ? max : numberOf(to ?? from);
    if (first > last) throw new UserError(`the range ${quoted(part)} runs backwards. Write two ranges instead.`);
    for (let value = first; value <= last; value += stride) values.add(value);
    open ||= isStar && stride === 1;
  }
  if (values.size === 0) throw new UserError(`the ${name} is empty. Write * for any.`);
  return { values: [...values].sort((a, b) => a - b), open };
}

export function parseCron(expression: string): Cron {
  const text = expression.trim();
  if (/^(CRON_)?TZ=/.test(text))
    throw new UserError("a TZ= prefix is not supported. Set the time zone on its own, as timeZone or --time-zone.");
  if (text.startsWith("@every"))
    throw new UserError('@every has no fixed slots. Write the times, such as "0 */6 * * *".');
  if (text.startsWith("@") && !DESCRIPTORS[text])
    throw new UserError(`${quoted(text)} is not known. Use one of ${Object.keys(DESCRIPTORS).join(", ")}.`);
  const parts = (text.startsWith("@") ? (DESCRIPTORS[text] ?? "") : text).split(/\s+/).filter(Boolean);
  if (parts.length !== 5)
    throw new UserError(
      `${quoted(text)} has ${parts.length} fields. Write five: minute, hour, day of the month, month, day of the week.`,
    );
  const read = (index: number, field: Field) => readField(parts[index] ?? "", field);
  const minutes = read(0, MINUTE);
  const hours = read(1, HOUR);
  const days = read(2, DAY);
  const months = read(3, MONTH);
  const weekdays = read(4, WEEKDAY);
  const real = days.values.filter((day) => months.values.some((month) => day <= (LONGEST_MONTHS[month - 1] ?? 0)));
  const on = (day: unknown, weekday: unknown) => `${minutes.values} ${hours.values} ${day} ${months.values} ${weekday}`;
  const expressions = [
    ...(!days.open && real.length ? [on(real, "*")] : []),
    ...(days.open || !weekdays.open ? [on("*", weekdays.open ? "*" : weekdays.values)] : []),
  ];
  if (expressions.length === 0)
    throw new UserError(`${quoted(text)} never fires, since its months have no such day. Name a day that exists.`);
  return { expressions, everyHour: hours.values.length === 24 };
}
