import type { Command } from "commander";

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("run the built-in engine, with Diki's arguments and exit codes")
    .option("--config <file>", "Diki's config file")
    .option("--output <file>", "where the JSON report goes")
    .option("--all", "run every provider of the config")
    .option("--provider <id>", "run one provider")
    .option("--ruleset-id <id>", "run one of its rulesets")
    .option("--ruleset-version <version>", "the version of that ruleset")
    .option("--rule-id <id>", "run one of its rules, and print the result")
    .action(async (flags) => (await import("./run.ts")).run(flags));
}
