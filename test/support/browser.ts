import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The headless shell comes first, since it takes half the CPU time of the whole browser. */
export function chromiumPath() {
  const candidates = ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((dir) => join(dir, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or name it in CHROMIUM.");
  return executablePath;
}

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath() });
