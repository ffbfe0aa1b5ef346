import type { Command } from "commander";

export function addExportCommand(program: Command): void {
  program
    .command("export", { hidden: true })
    .option("--plan <file>")
    .option("--report <file>")
    .option("--backlog <folder>")
    .option("--host-kubeconfig <file>")
    .option("--deliveries <file>")
    .option("--url <url>")
    .option("--token <file>")
    .action(async (flags) => (await import("./export.ts")).runExporter(flags));
}
