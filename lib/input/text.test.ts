import { expect, test } from "vitest";
import { decodeText, readTextFile } from "./text.ts";

const TEXT = "name: Déjà vu – € 5\r\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.for([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["PowerShell's UTF-16", utf16(`\ufeff${TEXT}`)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
])("%s reads as the same text", ([, bytes]) => {
  expect(decodeText(bytes, "file")).toBe(TEXT);
});

test.for([
  ["UTF-16 without a mark", utf16("name: a")],
  ["big-endian UTF-16 without a mark", utf16("name: a").swap16()],
  ["the Windows code page", Buffer.from("name: D\xe9j\xe0 vu", "latin1")],
])("%s is refused with the way out", ([, bytes]) => {
  expect(() => decodeText(bytes, "file")).toThrow(/^file: .* Save it as UTF-8/);
});

test("a device without an end is refused at the limit", () => {
  expect(() => readTextFile("/dev/zero", 1)).toThrow("larger than the limit of 1 MiB");
});
