import { addExportCommand } from "../pods/export-command.ts";
import { runProgram } from "../program.ts";

await runProgram(addExportCommand);
