// Runs a page's views in the browser. The address holds the state, so every view has a link, and Back undoes a step.
import { csvLine } from "../../../lib/csv.ts";
import type { FleetData, ReportData } from "../app/data.ts";
import { fleetApp } from "../app/fleet.ts";
import type { App, Medium } from "../app/markup.ts";
import { addressOf, changed, stateAt } from "../app/state.ts";
import "./copy.ts";
import { reportApp } from "../app/report.ts";
import { follow, type Place, placeIn, returnTo } from "./place.ts";

const find = <T extends HTMLElement>(selector: string) => document.querySelector(selector) as T;
const data: ReportData | FleetData = JSON.parse(find("#data").textContent ?? "");
const app: App = data.page === "report" ? reportApp(data) : fleetApp(data);
const form = find<HTMLFormElement>("form");
const view = find("#view");
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input[type=search], select")];
const printsAll = find<HTMLInputElement>("#print input");
const stateNow = () => stateAt(location.hash);
let isOnPaper = false;
/** A word that is being typed is one step. */
let isTyping = false;

/** What the browser keeps with a step of its history. The place is there for a reload, or a return from another page. */
interface Step {
  id: number;
  place?: Place;
}

/** By a step's id. When Back or Forward is noticed, it is too late to write to the step that was left. */
const places = new Map<number, Place>();
const newStep = (): Step => ({ id: Math.random() });
let step: Step = history.state ?? newStep();

function show(): void {
  const state = stateNow();
  const paper: Medium = printsAll.checked ? "paper, however long" : "paper";
  const { markup, summary, applies } = app.view(state, isOnPaper ? paper : "screen");
  view.innerHTML = `${markup}`;
  find("output").textContent = summary;
  for (const field of fields) {
    if (field.value !== (state[field.name] ?? "")) field.value = state[field.name] ?? "";
    field.disabled = !applies.includes(field.name);
  }
}

function keepPlace(focused: Element | null): void {
  const place = placeIn(view, focused);
  places.set(step.id, place);
  history.replaceState({ ...step, place }, "");
}

function go(address: string, followed: Element | null): void {
  // A link to the view that is shown is no step, or Back would seem to do nothing.
  if (address !== addressOf(stateNow())) {
    keepPlace(followed);
    step = newStep();
    history.pushState(step, "", address);
  }
  show();
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  if (target === printsAll) return;
  const address = addressOf(changed(stateNow(), { [name]: value }));
  const before = step;
  if (isTyping && name === "q") {
    history.replaceState(step, "", address);
    show();
  } else go(address, null);
  isTyping = name === "q" && (isTyping || step !== before);
});
form.addEventListener("submit", (event) => event.preventDefault());

view.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLElement>("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  isTyping = false;
  const arrive = follow(view, link);
  const oldURL = location.href;
  go(link.getAttribute("href") ?? "", link);
  arrive();
  // As for any link within a page.
  dispatchEvent(new HashChangeEvent("hashchange", { oldURL, newURL: location.href }));
});

history.scrollRestoration = "manual";
addEventListener("popstate", ({ state }) => {
  isTyping = false;
  places.set(step.id, placeIn(view, document.activeElement));
  // An address that was typed has no step yet.
  step = state ?? newStep();
  history.replaceState(step, "");
  show();
  returnTo(view, places.get(step.id) ?? step.place);
});
addEventListener("pagehide", () => keepPlace(document.activeElement));

find("#unfold").addEventListener("click", () => {
  find("#unfold").ariaExpanded = `${find("#unfold").ariaExpanded !== "true"}`;
});

find("#save").addEventListener("click", () => {
  const state = stateNow();
  // The mark makes a spreadsheet read it as UTF-8.
  const file = new Blob(["\ufeff", ...app.csv(state).map(csvLine)], { type: "text/csv" });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${state.view === "waivers" ? state.view : data.page}.csv`,
  }).click();
});

let isPrinting = false;
function setPaper(value: boolean): void {
  if (value === isOnPaper) return;
  if (value) places.set(step.id, placeIn(view, document.activeElement));
  isOnPaper = value;
  show();
  if (!value) returnTo(view, places.get(step.id));
}
for (const type of ["beforeprint", "afterprint"])
  addEventListener(type, () => {
    isPrinting = type === "beforeprint";
    setPaper(isPrinting);
  });
// Chromium leaves the print medium between counting the pages and drawing them, and would cut the report short.
matchMedia("print").addEventListener("change", ({ matches }) => isPrinting || setPaper(matches));

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === fields[0]) return;
  event.preventDefault();
  fields[0]?.focus();
});

form.hidden = false;
find("#print").hidden = !app.isTooLongForPaper({});
// The file holds the first view as it stands.
if (location.hash.length > 1) show();
if (step.place) returnTo(view, step.place);
