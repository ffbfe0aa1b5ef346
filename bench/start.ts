// Each function's cold start.
import { spawn } from "node:child_process";
import { request } from "node:http";
import { toMessage } from "../functions/runtime/event.ts";
import { OPERATOR_FUNCTIONS, ROUTES } from "../functions/runtime/routes.ts";
import { pause } from "../lib/time.ts";
import { freePort } from "../sandbox/processes.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { testSettings } from "../test/support/fake-kube.ts";
import { costOf, median, repeated, seconds, show } from "./measure.ts";

async function coldStart(sandbox, name) {
  const settings = folderWith({ settings: testSettings({ namespace: "diki-system" }) })("settings");
  const { headers, body } = toMessage({ type: ROUTES[name][0], subject: { name: "absent", uid: "0" } }, "/bench");
  const port = await freePort();
  const post = () =>
    new Promise((resolve) =>
      request({ host: "127.0.0.1", port, method: "POST", headers, agent: false }, (answer) =>
        resolve(answer.resume().statusCode),
      )
        .on("error", () => resolve(0))
        .end(body),
    );
  const runs = await repeated(11, async () => {
    const bare = (await costOf([process.execPath, "-e", "0"])).time;
    let child: ReturnType<typeof spawn>;
    const cold = await seconds(async () => {
      child = spawn(process.execPath, [CLI, "function", name, `--settings=${settings}`], {
        env: { ...process.env, PORT: `${port}`, KUBECONFIG: sandbox.kubeconfig },
      });
      for (let status = await post(); status !== 202; status = await post()) {
        if (status) throw new Error(`${name} answered ${status}`);
        await pause(3);
      }
    });
    child.kill("SIGKILL");
    await pause(100);
    return { bare, cold };
  });
  const [bare, cold] = ["bare", "cold"].map((key) => median(runs.map((run) => run[key])));
  show(`${name}: cold start to first answer (${(cold * 1000).toFixed(0)} ms) / bare Node`, cold / bare, "×");
}

export default async function bench(site) {
  const sandbox = await startSandbox(site, { empty: true });
  for (const name of OPERATOR_FUNCTIONS.filter((one) => one !== "versions")) await coldStart(sandbox, name);
}
