// Keeps the reader's place and focus while a view is replaced.

export interface Place {
  scroll: number;
  /** The place of the focused element among `FOCUSABLE`. */
  focus: number;
  /** Where that was on the screen, if it was on it. */
  top?: number;
  /** For each part that can be folded. */
  open: boolean[];
  /** For each table that scrolls. */
  boxes: { left: number; top: number }[];
  /** For each of `LAZY`. A browser only guesses the height of one that is out of sight, and all below it would move. */
  heights: number[];
}

const FOCUSABLE = "a, summary, button, .scroll";
const LAZY = ".group, .lazy";

const allIn = <T extends HTMLElement>(view: HTMLElement, selector: string) => [...view.querySelectorAll<T>(selector)];

function focusOn(element: HTMLElement): void {
  if (!element.matches(FOCUSABLE)) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

const innerHeightOf = (element: HTMLElement) =>
  element.getBoundingClientRect().height - (element.offsetHeight - element.clientHeight);

export function placeIn(view: HTMLElement, focused: Element | null): Place {
  const top = focused?.getBoundingClientRect().top ?? -1;
  return {
    top: top >= 0 && top < innerHeight ? top : undefined,
    scroll: scrollY,
    focus: allIn(view, FOCUSABLE).indexOf(focused as HTMLElement),
    open: allIn<HTMLDetailsElement>(view, "details").map(({ open }) => open),
    boxes: allIn(view, ".scroll").map((box) => ({ left: box.scrollLeft, top: box.scrollTop })),
    heights: allIn(view, LAZY).map(innerHeightOf),
  };
}

/** Without a place it goes to the top. */
export function returnTo(view: HTMLElement, place: Place | undefined): void {
  const { scroll = 0, focus = -1, open = [], boxes = [], heights = [] } = place ?? {};
  for (const [at, details] of allIn<HTMLDetailsElement>(view, "details").entries())
    details.open = open[at] ?? details.open;
  for (const [at, part] of allIn(view, LAZY).slice(0, heights.length).entries())
    part.style.containIntrinsicHeight = `auto ${heights[at]}px`;
  for (const [at, box] of allIn(view, ".scroll").slice(0, boxes.length).entries()) box.scrollTo(boxes[at]);
  const focused = allIn(view, FOCUSABLE)[focus];
  if (focused) focusOn(focused);
  scrollTo(0, scroll);
  if (focused && place?.top !== undefined) keepAt(focused, place.top);
}

/** What is out of sight has only a guessed height, so a position is kept by an element and not by a number. */
function keepAt(element: HTMLElement, top: number): void {
  const align = () => element.isConnected && scrollBy(0, element.getBoundingClientRect().top - top);
  align();
  requestAnimationFrame(align);
}

/** What "Show more" makes longer: the groups, a table or a list. */
function entriesBefore(view: HTMLElement, more: HTMLElement): () => HTMLElement[] {
  const list = more.parentElement?.previousElementSibling;
  const inResult = list?.matches("details") ? "details" : list?.matches("ul") ? "li" : "section:first-of-type tbody tr";
  const selector = more.closest("#comparison") ? "#comparison tbody tr" : `#result ${inResult}`;
  return () => allIn(view, selector);
}

/** All stays as it was, and the first entry that was added takes the link's place. */
function followMore(view: HTMLElement, link: HTMLElement): () => void {
  const { top } = link.getBoundingClientRect();
  const place = placeIn(view, null);
  const entries = entriesBefore(view, link);
  const count = entries().length;
  return () => {
    returnTo(view, place);
    const added = entries()[count] ?? view;
    const box = added.closest(".scroll");
    box?.scrollBy(0, added.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2);
    focusOn(added);
    keepAt(added, Math.min(top, innerHeight - 80));
  };
}

/** Call it before the view is replaced, and what it returns after that. */
export function follow(view: HTMLElement, link: HTMLElement): () => void {
  const { name } = link.dataset;
  const { top } = link.getBoundingClientRect();
  if (name === "more") return followMore(view, link);

  return () => {
    const comparison = name === "compare" && view.querySelector<HTMLElement>("#comparison");
    if (comparison) {
      focusOn(comparison);
      return comparison.scrollIntoView();
    }
    const stays = name === "filters" || name?.startsWith("tab-");
    const same = stays && allIn(view, "a").find((one) => one.dataset.name === name);
    focusOn(same || view);
    if (!same) return scrollTo(0, 0);
    const below = (view.querySelector("#result")?.getBoundingClientRect().top ?? 0) - same.getBoundingClientRect().top;
    // It moves up only as far as it must for the result to show.
    keepAt(same, Math.min(top, 0.6 * innerHeight - below));
  };
}
