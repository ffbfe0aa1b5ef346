// Clicks at random through a page, and checks each step by what a reader sees: the text, the address and the CSV.

import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { seeded } from "./random.ts";

/** Runs in the browser. It takes one step and goes Back, and then Forward if it `goesOn`. */
async function stepIn({ dice, goesOn, startsOver }) {
  const pick = (list) => list[dice.pop() % list.length];
  const all = (selector) => [...document.querySelectorAll(selector)];
  // A browser lays out what comes into sight a frame or two later, and that moves what is below it.
  async function settled() {
    const seen = [];
    while (seen.length < 3 || new Set(seen.slice(-3)).size > 1) {
      await new Promise(requestAnimationFrame);
      seen.push(`${scrollY} ${document.documentElement.scrollHeight}`);
    }
  }
  const travel = (steps) =>
    new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      history.go(steps);
    });
  const place = () => ({
    address: location.hash,
    text: all("#view, output")
      .map((one) => one.textContent)
      .join(),
    fields: all("form select, form [name=q]").map(({ value }) => value),
    open: all("#view details").map(({ open }) => open),
    boxes: all("#view .scroll").map((box) => [box.scrollLeft, box.scrollTop]),
  });
  async function contents() {
    let saved = new Blob();
    URL.createObjectURL = (blob) => {
      saved = blob;
      // A link to this saves nothing.
      return "javascript:";
    };
    HTMLAnchorElement.prototype.click = () => {};
    all("#save")[0].click();
    return {
      address: location.hash,
      summary: all("output")[0].textContent,
      chips: all(".chip a").map((chip) => ({ without: chip.hash, isApplied: Boolean(chip.closest(".applied")) })),
      csv: await saved.text(),
    };
  }
  const click = (link) => link.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

  if (startsOver && location.hash.length > 1)
    await new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = "";
    });
  for (const details of [pick(all("#view details")), pick(all("#view details"))]) details?.toggleAttribute("open");
  pick(all("#view .scroll"))?.scrollTo(dice.pop() % 300, dice.pop() % 300);
  // Each kind of link is as likely as any other, however many of it there are.
  const links = all("#view a").filter((link) => link.checkVisibility());
  const kindOf = (link) =>
    link.dataset.name ?? `${link.parentElement.className} ${[...new URLSearchParams(link.hash.slice(1)).keys()]}`;
  const anyOf = (some) => pick(pick(Object.values(Object.groupBy(some, kindOf))) ?? []);
  const withCounts = links.filter((link) => /\d (finding|rule|cluster|change)s?$/.test(link.title || link.textContent));
  const fields = all("form :is(select, [name=q]):enabled");
  const control = pick([pick(fields), anyOf(withCounts), anyOf(links), anyOf(links)].filter(Boolean));
  control.scrollIntoView({ block: "center" });
  await settled();
  const before = place();
  const { top } = control.getBoundingClientRect();
  const index = all("a, select, input").indexOf(control);
  const action = { name: control.dataset.name, field: control.name, text: control.title || control.textContent };
  if (control.matches("a")) click(control);
  else {
    control.value = control.options ? pick([...control.options]).value : pick(["app-1", "shop", "c1", "soon"]);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const after = await contents();
  if (new URLSearchParams(after.address.slice(1)).toString() === before.address.slice(1))
    return { action, before, after };

  const removeAll = all(".filters a").at(-1);
  if (removeAll) click(removeAll);
  const unfiltered = await contents();
  await travel(removeAll ? -2 : -1);
  await settled();
  const back = place();
  const same = all("a, select, input")[index];
  const moved = Math.abs(same.getBoundingClientRect().top - top);
  const isFocused = Boolean(action.field) || document.activeElement === same;
  if (goesOn) await travel(1);
  return { action, before, after, unfiltered, back, moved, isFocused };
}

const stateOf = (address) => Object.fromEntries(new URLSearchParams(address.slice(1)));
const NO_FILTERS = ["view", "from", "to", "cluster", "by", "sort", "show"];
const filtersIn = (state) => Object.keys(state).filter((key) => !NO_FILTERS.includes(key));
const differing = (a, b) => Object.keys({ ...a, ...b }).filter((key) => key !== "show" && a[key] !== b[key]);

/** What a filter means for a line of a CSV, by its first columns. These know nothing of the pages' code. */
const OF_FINDINGS = {
  severity: (line, value) => line.severity === value,
  ruleset: (line, value) => line.ruleset === value,
  rule: (line, value) => `${line.ruleset}/${line.rule.split(" ")[0]}` === value,
  namespace: (line, value) => (line.namespace || "(none)") === value,
  workload: (line, value) => (line.object || "(none)") === value,
};
const CHANGES = { new: "New", fixed: "Fixed", waived: "Newly waived", unchecked: "No longer checked" };
const TABLES = {
  "ruleset,rule": { noun: "finding", tests: { ...OF_FINDINGS, status: (line, value) => line.status === value } },
  "change,rule": {
    noun: "change",
    tests: {
      ...OF_FINDINGS,
      change: (line, value) => line.change.startsWith(CHANGES[value]),
      new: (line) => line.change.startsWith("New") && line.change !== CHANGES.waived,
    },
  },
  "cluster,project": {
    noun: "cluster",
    keyOf: (line) => line.cluster,
    tests: {
      ...Object.fromEntries(["project", "seed", "state"].map((key) => [key, (line, value) => line[key] === value])),
      q: (line, value) => line.cluster.includes(value),
    },
  },
  "cluster,rule": {
    noun: "finding",
    tests: { rule: (line, value) => line.rule === value, result: (line, value) => line.status === value },
  },
};

function checkFilters({ after, unfiltered }, tally) {
  const state = stateOf(after.address);
  if (after.summary === "Showing nothing.") return;
  // Each filter has a chip, which removes that filter alone.
  const named = after.chips.map(({ without }) => differing(state, stateOf(without)).join());
  expect(named.toSorted()).toEqual(filtersIn(state).sort());
  if (!unfiltered) return;
  expect(differing(state, stateOf(unfiltered.address)).sort()).toEqual(named.toSorted());

  const table = TABLES[after.csv.split(",", 2).join()];
  if (!table) return;
  const { noun, tests, keyOf = JSON.stringify } = table;
  const shown = parse(after.csv, { columns: true });
  const stated = new RegExp(`^Showing ([\\d,]+) ${noun}`).exec(after.summary)?.[1];
  if (stated) expect(shown.length).toBe(Number(stated.replaceAll(",", "")));
  const applied = named.filter((_, index) => after.chips[index].isApplied);
  const expected = parse(unfiltered.csv, { columns: true })
    .filter((line) => applied.every((key) => tests[key]?.(line, state[key]) ?? true))
    .map((line) => keyOf(line));
  const isKnown = applied.every((key) => tests[key]);
  expect(shown.map((line) => keyOf(line)).filter((key) => !expected.includes(key))).toEqual([]);
  if (isKnown) expect(shown.length).toBe(expected.length);
  if (isKnown && applied.length) tally.filters++;
}

function checkChange({ action, before, after }) {
  const was = stateOf(before.address);
  const is = stateOf(after.address);
  const changes = differing(was, is);
  const lost = filtersIn(was).filter((key) => !is[key]);
  // An item is one framework's, and takes the place of a rule. A waiver that was searched for has findings that were not.
  const replaced = [
    ...(is.framework ? ["item"] : []),
    ...(is.item ? ["rule", "finding"] : []),
    ...(is.waiver ? ["q"] : []),
  ];
  if (action.field) expect(changes.filter((key) => key !== action.field && key !== "item")).toEqual([]);
  else if (action.name?.startsWith("tab-")) expect(changes.filter((key) => key !== "view")).toEqual([]);
  else if (action.name !== "permalink" && action.name !== "filters")
    expect(lost.filter((key) => !replaced.includes(key))).toEqual([]);
}

/** Returns how often it could check a count, the filters, and Back to a view that was scrolled sideways. */
export async function walk(page, seed, steps) {
  const { below, chance } = seeded(seed);
  const tally = { counts: 0, filters: 0, sideways: 0 };
  for (let number = 0; number < steps; number++) {
    const step = await page.evaluate(stepIn, {
      dice: Array.from({ length: 16 }, () => below(1e6)),
      goesOn: chance(0.7),
      startsOver: number % 8 === 7,
    });
    const { action, before, after, back, moved, isFocused } = step;
    try {
      const count =
        !action.field &&
        /^(?:Show all |Show more of )?([\d,]+ (?:finding|rule|cluster|change|waiver)s?)$/.exec(action.text)?.[1];
      if (count) expect(after.summary).toMatch(new RegExp(` ${count}\\b`));
      if (count) tally.counts++;
      checkChange(step);
      checkFilters(step, tally);
      if (back)
        expect({ ...back, isFocused, moved: moved > 1 && moved }).toEqual({ ...before, isFocused: true, moved: false });
      if (back?.boxes.some(([left]) => left > 0)) tally.sideways++;
    } catch (error) {
      error.message = `Step ${number}, "${action.field || action.text}" from ${before.address} to ${after.address}: ${error.message}`;
      throw error;
    }
  }
  return tally;
}
