import fc from "fast-check";
import { expect, test } from "vitest";
import { readPage } from "./page.ts";

test("a page gives the objects that JSON.parse gives, whatever they hold", () => {
  const text = fc.constantFrom("a", "é", '},{"metadata":{', '}]},"spec":{', ',"managedFields":[', "]", "}]},", "\\");
  const nested = fc.array(fc.record({ metadata: fc.record({ name: text }), spec: fc.constant({}) }), { maxLength: 3 });
  const metadata = fc.record(
    {
      name: text,
      labels: fc.dictionary(text, text),
      managedFields: fc.array(fc.record({ manager: text, fieldsV1: fc.dictionary(text, fc.constant({})) }), {
        maxLength: 2,
      }),
    },
    { requiredKeys: ["name"] },
  );
  const item = fc.record(
    { metadata, spec: fc.record({ items: nested }), rules: nested },
    { requiredKeys: ["metadata"] },
  );
  const plain = (items) => JSON.stringify(items, (key, value) => (key === "managedFields" ? undefined : value));
  fc.assert(
    fc.property(fc.array(item), fc.constantFrom(0, 2), fc.boolean(), (items, indent, itemsFirst) => {
      const seen = [];
      const metadata = { continue: "next" };
      const page = Buffer.from(JSON.stringify(itemsFirst ? { items, metadata } : { metadata, items }, null, indent));
      expect(readPage(page, (object) => seen.push(object))).toEqual(metadata);
      expect(plain(seen)).toBe(plain(items));
      expect(() => readPage(page.subarray(0, -1), () => {})).toThrow("cut off");
    }),
    { seed: 63, numRuns: 500 },
  );
});
