import type { Command } from "commander";

/** The flags of every process that hosts functions. */
export function withRuntime(command: Command): Command {
  return command
    .requiredOption("--settings <file>", "the install's settings")
    .option("--target-kubeconfig <file>", "the scanned cluster, if it is not the one that runs the Jobs");
}

/** The caller adds the action, so that a function's own entry file imports no other function. */
export function functionCommand(program: Command): Command {
  return withRuntime(program.command("function <name>", { hidden: true }))
    .description("serve one function on PORT")
    .option("--tls", "serve it over TLS on port 10443 instead, with a certificate of its own");
}
