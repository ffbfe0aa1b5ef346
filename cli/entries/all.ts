// Every command. Each loads its code only when it runs.

import { addDecisionCommands } from "../decisions/commands.ts";
import { addLocalCommands } from "../local/commands.ts";
import { addPodCommands } from "../pods/commands.ts";
import { runProgram } from "../program.ts";
import { addReportCommands } from "../reports/commands.ts";
import { addClusterCommands } from "../scans/commands.ts";

await runProgram((program) => {
  addLocalCommands(program.commandsGroup("Without the operator:"));
  addClusterCommands(program.commandsGroup("With the operator:"));
  addDecisionCommands(program);
  addReportCommands(program.commandsGroup("Reports and outputs:"));
  addPodCommands(program);
});
