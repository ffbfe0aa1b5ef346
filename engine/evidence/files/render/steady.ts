// Makes what a chart draws at random the same in every scan.

/** The functions of templates that draw at random or read the clock. Those for dates take the present by default. */
const DRAWS =
  /(?<![.$\w])(rand[A-Z]\w*|uuidv4|shuffle|gen[A-Z]\w*|htpasswd|bcrypt|encryptAES|now|ago|(html)?[dD]ate(InZone|_in_zone)?|durationRound)\b/;

/** Whether a file of a chart, or of its values, can make two renders differ. A packed chart may hold anything. */
export function canDraw(content: string | Buffer): boolean {
  if (content[0] === 0x1f && content[1] === 0x8b) return true;
  if (!content.includes("{{")) return false;
  const actions = `${content}`.split("{{").slice(1);
  return actions.some((action) => DRAWS.test(action.split("}}", 1)[0] ?? ""));
}

const WORD = /([A-Za-z0-9+/=]+)/;
const isNow = (word: string) => /^\d{10}$/.test(word) && Math.abs(Number(word) - Date.now() / 1000) < 600;

function steadyLine(line: string, other: string): string {
  const words = line.split(WORD);
  const others = other.split(WORD);
  if (words.length !== others.length) return line;
  // Both stand-ins are valid as a name, and the word also as base64.
  const steady = (word: string, index: number) =>
    word === others[index] && !isNow(word) ? word : /^\d+$/.test(word + others[index]) ? "1" : "random00";
  return words.map((word, index) => (index % 2 ? steady(word, index) : word)).join("");
}

/** Of two renders, the first, with a fixed stand-in for each word in which they differ. */
export function steadied(first: string, second: string): string {
  const lines = first.split("\n");
  const others = second.split("\n");
  if (lines.length !== others.length) return first;
  return lines
    .map((line, index) =>
      line === others[index] && !/\d{10}/.test(line) ? line : steadyLine(line, others[index] ?? ""),
    )
    .join("\n");
}
