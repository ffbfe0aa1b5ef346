import { addRunCommand } from "../local/run-command.ts";
import { runProgram } from "../program.ts";

await runProgram(addRunCommand);
