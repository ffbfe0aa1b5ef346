// Runs a page's views in the browser. The address holds the state, so every view has a link, and Back undoes a step.
import { csvLine } from "../../../lib/csv.ts";
import type { FleetData, ReportData } from "../app/data.ts";
import { fleetApp } from "../app/fleet.ts";
import { type App, addressOf, type State } from "../app/markup.ts";
import { reportApp } from "../app/report.ts";
import { follow, placeIn, returnTo } from "./place.ts";

const find = <T extends HTMLElement>(selector: string) => document.querySelector(selector) as T;
const data: ReportData | FleetData = JSON.parse(find("#data").textContent ?? "");
const app: App = data.page === "report" ? reportApp(data) : fleetApp(data);
const form = find<HTMLFormElement>("form");
const view = find("#view");
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input[type=search], select")];
const printsAll = find<HTMLInputElement>("#print input");
const stateNow = (): State => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let isOnPaper = false;
let shownAddress = "";
/** A word that is being typed is one step. */
let isTyping = false;

function show(): void {
  const state = stateNow();
  const { markup, summary } = app.view({ ...state, print: printsAll.checked ? "all" : "" }, isOnPaper);
  view.innerHTML = `${markup}`;
  find("output").textContent = summary;
  for (const field of fields) if (field.value !== (state[field.name] ?? "")) field.value = state[field.name] ?? "";
  shownAddress = location.hash;
}

function go(address: string, followed: Element | null): void {
  // The top of the page is where Back goes anyway.
  if (followed || scrollY || history.state)
    history.replaceState({ ...placeIn(view, followed), top: followed?.getBoundingClientRect().top }, "");
  history.pushState(null, "", address);
  show();
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  if (target === printsAll) return;
  const address = addressOf({
    ...stateNow(),
    [name]: value,
    show: "",
    finding: "",
    cluster: "",
    reason: "",
    ...(name === "framework" && { item: "" }),
  });
  if (isTyping && name === "q") {
    history.replaceState(null, "", address);
    show();
  } else go(address, null);
  isTyping = name === "q";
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
  if (location.hash === shownAddress) return;
  show();
  returnTo(view, state ?? { scroll: 0, link: -1 }, state?.top);
});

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
  isOnPaper = value;
  show();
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
