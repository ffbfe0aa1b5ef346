import type { Command } from "commander";
import { addDecisionCommands } from "./decisions/commands.ts";
import { addLocalCommands } from "./local/commands.ts";
import { addReportCommands } from "./reports/commands.ts";
import { addClusterCommands } from "./scans/commands.ts";

export function addUserCommands(program: Command): void {
  addClusterCommands(program.commandsGroup("With the operator:"));
  addDecisionCommands(program);
  addReportCommands(program.commandsGroup("Reports and outputs:"));
  addLocalCommands(program.commandsGroup("Without the operator:"));
}
