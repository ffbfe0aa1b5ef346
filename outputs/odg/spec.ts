import * as v from "valibot";
import { defaulted, field, text } from "../../crds/fields.ts";
import { credentialsRef, httpUrl, tls } from "../server-fields.ts";

const fields = v.object({
  url: httpUrl("The URL of ODG's delivery service."),
  githubApiUrl: httpUrl("The API of the GitHub that issued the token."),
  componentName: field(text(256), "The OCM component that the findings are filed under."),
  componentVersion: field(text(256), "Its version."),
  artefactName: field(text(256), "The runtime artefact that stands for this cluster."),
  lowSeverity: defaulted(text(63), "MEDIUM", "The category for rules of low severity, for which ODG ships none."),
  credentialsRef: credentialsRef("the key `token`, a GitHub token"),
  tls,
});

export type OdgSpec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
