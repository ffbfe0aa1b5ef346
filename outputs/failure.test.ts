import { expect, test } from "vitest";
import { awsErrorCode } from "./aws-signer.ts";
import { httpFailure } from "./failure.ts";

test.for([
  ["<Error><Code>RequestTimeout</Code></Error>", "Unavailable"],
  ["<ErrorResponse><Error><Code>Throttling</Code></Error></ErrorResponse>", "Unavailable"],
  ["<Error><Code>InvalidArgument</Code></Error>", "Rejected"],
  ["not XML", "Rejected"],
])("a 400 from AWS with %s is %s", ([body, reason]) => {
  expect(httpFailure(400, "PUT", awsErrorCode(Buffer.from(body))).reason).toBe(reason);
});
