import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonSplitter } from "./json-splitter.ts";

function split(bytes, size) {
  const found = { items: [], documents: [] };
  const splitter = new JsonSplitter({
    item: (item) => found.items.push(JSON.parse(item)),
    document: (document) => found.documents.push(JSON.parse(document)),
  });
  for (let at = 0; at < bytes.length; at += size) splitter.push(bytes.subarray(at, at + size));
  splitter.end();
  return found;
}

const items = fc.array(
  fc.record({ items: fc.jsonValue(), text: fc.string({ unit: fc.constantFrom('"', "\\", "{", "]", "é", "😀") }) }),
);

test("finds the same items wherever the chunks end", () => {
  const holds = (list, size, indent) => {
    const text = JSON.stringify({ other: [{}], items: list, metadata: { items: [1] } }, null, indent);
    expect(split(Buffer.from(text), size)).toEqual({
      items: JSON.parse(text).items,
      documents: [{ other: [{}], items: [], metadata: { items: [1] } }],
    });
  };
  fc.assert(fc.property(items, fc.integer({ min: 1, max: 50 }), fc.nat(2), holds), { seed: 1 });
});

test("refuses a list that is cut off anywhere", () => {
  const bytes = Buffer.from(JSON.stringify({ items: [{ a: "}" }, { b: [1] }] }));
  for (let length = 1; length < bytes.length; length++)
    expect(() => split(bytes.subarray(0, length), 4)).toThrow("cut off");
});
