// Output for programs and tables for people, as kubectl has them.
import { toYaml } from "../../lib/input/yaml.ts";
import { emit } from "../environment.ts";
import { printable } from "./style.ts";

export type DataFormat = "json" | "yaml";

export function printData(data: unknown, format: DataFormat): void {
  emit(format === "yaml" ? toYaml(data) : `${JSON.stringify(data, null, 2)}\n`);
}

export function printTable(head: string[], rows: unknown[][]): void {
  const lines = [head, ...rows.map((row) => row.map((cell) => printable(`${cell ?? ""}`)))];
  const widths = head.map((_, column) => lines.reduce((width, line) => Math.max(width, line[column]?.length ?? 0), 0));
  emit(
    lines
      .map(
        (line) =>
          `${line
            .map((cell, column) => cell.padEnd(widths[column] ?? 0))
            .join("   ")
            .trimEnd()}\n`,
      )
      .join(""),
  );
}
