import { expect, test } from "vitest";
import { renderGoTemplate } from "./go-template.ts";

const parameters = { name: "Web_App", on: true, none: "", count: 3, big: 1e6, path: { segments: ["apps", "web"] } };
const render = (template, isStrict = false) => renderGoTemplate(template, { parameters, isStrict });

test.each([
  ["{{.name}}-{{ .count }}-{{ .on }}", "Web_App-3-true"],
  ["{{ index .path.segments 1 }}", "web"],
  ['{{ .name | lower | replace "_" "." }} {{ normalize .name }}', "web.app web-app"],
  ['{{ .absent | default "a" }}{{ default "b" .none }}{{ or .none `c` }}', "abc"],
  ['{{ trimSuffix "App" (trimPrefix "W" .name) }}', "eb_"],
  ['a \n{{- if eq .name "x" }}1{{ else if not .none -}} 2{{ else }}3{{ end }}', "a2"],
  ['{{ if .none }}{{ if .on }}1{{ else }}2{{ end }}{{ else }}{{ and .on (hasKey . "big") }}{{ end }}', "true"],
])("%s gives %s", (template, expected) => expect(render(template)).toBe(expected));

test.each([
  "{{ range .path.segments }}a{{ end }}",
  "{{ if .none }}{{ with .on }}{{ end }}a{{ end }}",
  "{{ .absent }}",
  "{{ .constructor }}",
  "{{ .big }}",
  "{{ .path }}",
  "{{ randAlpha 3 }}",
  '{{ eq .name "a" "Web_App" }}',
  "{{ $a := 1 }}",
  "{{ if .on }}",
  "{{ .name",
])("%s is refused", (template) => expect(() => render(template)).toThrow("does not evaluate"));

test("with missingkey=error, a default does not help a missing key", () => {
  expect(() => render('{{ .absent | default "a" }}', true)).toThrow("missing key");
});
