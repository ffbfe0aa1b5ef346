import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readAll } from "../kube/connection.ts";
import { pause } from "../lib/time.ts";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export async function repeated(count, measure) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await measure(index));
  return values;
}

const mibIn = (text, field) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(text)?.[1] ?? 0) / 1024;

export function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return { resident: mibIn(status, "VmRSS"), private: mibIn(status, "RssAnon"), peak: mibIn(status, "VmHWM") };
}

/** A command's wall time, CPU time and peak memory. It must end with `exitCode`. */
export async function costOf([program, ...args], env = {}, exitCode = 0) {
  let peak = 0;
  let cpu = 0;
  const time = await seconds(async () => {
    const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"], env: { ...process.env, ...env } });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr = (stderr + chunk).slice(-2000);
    });
    const sampler = setInterval(() => {
      peak = Math.max(peak, memoryOf(child.pid).peak);
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
      cpu = (user + system) / 100;
    }, 10);
    const [code] = await once(child, "exit");
    clearInterval(sampler);
    if (code !== exitCode) throw new Error(`${args.join(" ")} ended with ${code}: ${stderr}`);
  });
  return { time, cpu, peak };
}

export async function bareNodeMemory() {
  const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
  await pause(500);
  const memory = memoryOf(child.pid);
  child.kill();
  return memory;
}

const digits = (value) => Number(value.toPrecision(3));

export function show(label, value, unit) {
  console.log(`  ${label.padEnd(64)} ${`${digits(value)}`.padStart(8)} ${unit}`);
}

/** A figure with its goal. A missed goal fails the run. */
export function goal(label, value, { atMost = Number.POSITIVE_INFINITY, atLeast = 0 }, unit = "×") {
  const met = value <= atMost && value >= atLeast;
  show(label, value, `${unit}  ${met ? "meets" : "MISSES"} ${atLeast ? `≥ ${atLeast}` : `≤ ${atMost}`}`);
  if (!met) process.exitCode = 1;
}

export async function inParallel(items, width, work) {
  const queue = items.entries();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const [index, item] of queue) await work(item, index);
    }),
  );
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** From the API server's own count. `isCounted` gets a line with the labels of one kind of request. */
export async function apiRequests({ connection }, isCounted) {
  const lines = `${await readAll(await connection.stream({ path: "/metrics" }))}`.split("\n");
  return lines
    .filter((line) => line.startsWith("apiserver_request_total") && isCounted(line))
    .reduce((sum, line) => sum + Number(line.split(" ").at(-1)), 0);
}
