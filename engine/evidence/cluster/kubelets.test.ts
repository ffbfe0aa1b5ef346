import { expect, test } from "vitest";
import { kubeletUrlOf } from "./kubelets.ts";

test.for([
  ["InternalIP", "10.0.0.7", "https://10.0.0.7:10250/configz"],
  ["InternalIP", "fd00::7", "https://[fd00::7]:10250/configz"],
  ["InternalIP", "169.254.169.254", undefined],
  ["InternalIP", "example.com/x?", undefined],
  ["ExternalIP", "10.0.0.7", undefined],
])("a node whose %s is %s is asked at %s", ([type, address, url]) => {
  expect(kubeletUrlOf({ status: { addresses: [{ type, address }] } })).toBe(url);
});
