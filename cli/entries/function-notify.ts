import { notifier } from "../../functions/notify/index.ts";
import { serveFunction } from "../pods/function.ts";
import { functionCommand } from "../pods/function-command.ts";
import { runProgram } from "../program.ts";

await runProgram((program) => functionCommand(program).action((name, flags) => serveFunction(name, notifier, flags)));
