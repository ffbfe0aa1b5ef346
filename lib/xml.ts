import { XMLBuilder } from "fast-xml-parser";

/** XML 1.0 has no way to write these. */
const legal = (_: string, value: unknown) =>
  `${value}`.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, " ");

/** A key that starts with `@_` is an attribute. */
export function toXml(document: object): string {
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    tagValueProcessor: legal,
    attributeValueProcessor: legal,
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build(document)}`;
}
