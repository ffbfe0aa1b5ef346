import * as v from "valibot";
import { defaulted, field, text } from "../../crds/fields.ts";
import { credentialsRef, tls } from "../server-fields.ts";

const fields = v.object({
  url: field(text(300), "The server, as `host` or `host:port`.", {
    rule: "self.matches('^([-._a-zA-Z0-9]+|[[][0-9a-fA-F:.]+])(:[0-9]{1,5})?$')",
    message: "must be host or host:port, such as postgres.example.com:5432; user and password go into credentialsRef",
  }),
  database: field(text(63), "The database."),
  table: defaulted(
    text(117),
    "compliance_reports",
    "The table of reports, as `table` or `schema.table`. Findings go to the same name with `_findings`.",
    {
      rule: "self.matches('^([a-zA-Z_][a-zA-Z0-9_]{0,62}[.])?[a-zA-Z_][a-zA-Z0-9_]{0,49}$')",
      message: "must be table or schema.table, of letters, digits and _, with at most 50 characters in the table",
    },
  ),
  credentialsRef: credentialsRef("the keys `username` and `password`"),
  tls,
});

export type PostgresSpec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
