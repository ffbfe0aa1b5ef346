/** A `*` stands for any text. It uses no regular expression, which could run away. */
export function matchesText(pattern: string, text: string): boolean {
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === text;
  if (!text.startsWith(pattern.slice(0, star))) return false;
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  let at = first.length;
  for (const part of middle) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.endsWith(last) && at <= text.length - last.length;
}
