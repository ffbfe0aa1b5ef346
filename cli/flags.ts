// Flags that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Takes any case, and gives the word as it is listed. */
export function oneOf(...words: string[]): (value: string) => string {
  return (value) => {
    const word = words.find((one) => one.toLowerCase() === value.toLowerCase());
    if (!word) throw new InvalidArgumentError(`Use one of ${words.join(", ")}.`);
    return word;
  };
}

export const severity: (value: string) => string = oneOf("low", "medium", "high");

const CONTEXT = "the context to use instead of the current one";

export function withCluster(command: Command, context: Option = new Option("--context <name>", CONTEXT)): Command {
  return command
    .option("--kubeconfig <file>", "the kubeconfig to use instead of $KUBECONFIG or ~/.kube/config")
    .addOption(context);
}

export function withView(command: Command): Command {
  return command
    .option("--severity <severity>", "show only this severity and above", severity)
    .option("--group-by <what>", "workload, namespace, label:KEY, or a framework: cis, nsa, stig, nist or bsi");
}

export function withData(command: Command): Command {
  return command.addOption(new Option("-o, --output <format>", "print data instead of text").choices(["json", "yaml"]));
}

export function withGate(command: Command): Command {
  return command.option(
    "--fail-on <severity>",
    "exit 2 if a rule of this severity or above fails, or any rule errors",
    severity,
  );
}

export function onlyOnce(value: string, earlier?: string): string {
  if (earlier !== undefined && earlier !== value)
    throw new InvalidArgumentError(`It is already "${earlier}". Give it once.`);
  return value;
}

/** Of a flag that takes one value, the last counts. That is said, so that none is dropped without a word. */
export function warnOfRepeats(command: Command): void {
  for (const option of command.options.filter(({ required, variadic }) => required && !variadic)) {
    let earlier: unknown;
    command.on(`option:${option.name()}`, () => {
      const value = command.getOptionValue(option.attributeName());
      if (typeof earlier === "string" && earlier !== value)
        console.error(`Warning: ${option.long} is given twice, and only the last one counts.`);
      earlier = value;
    });
  }
  command.commands.forEach(warnOfRepeats);
}

export function withDecisions(command: Command): Command {
  return withKeys(command)
    .option(
      "--waivers <path>",
      "a file or folder with ComplianceWaivers and ComplianceAttestations; repeatable",
      collect,
    )
    .option("--baseline <report>", "an earlier report: show, and gate on, only what has changed since");
}

export function withKeys(command: Command): Command {
  return command
    .option("--key <file>", "refuse reports that none of these public keys has signed; repeatable", collect)
    .option("--allow-unsigned", "with --key: take reports that have no bundle, marked as unsigned")
    .option("--allow-hand-signed", "with --key: take reports that report sign has signed, marked as that");
}

export function withProxy(command: Command): Command {
  return command.addOption(
    new Option(
      "--reports-url <url>",
      "read from the report proxy, with your bearer token; a team needs this and -n",
    ).env("DIKI_REPORTS_URL"),
  );
}
