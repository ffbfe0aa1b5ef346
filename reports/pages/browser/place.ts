// Keeps the reader's place and focus while a view is replaced.

export interface Place {
  scroll: number;
  /** The place of the link that was followed, among the view's links. */
  link: number;
}

const linksIn = (view: HTMLElement) => [...view.querySelectorAll<HTMLElement>("a")];

function focusOn(element: HTMLElement): void {
  if (!element.matches("a")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

export function placeIn(view: HTMLElement, followed: Element | null): Place {
  return { scroll: scrollY, link: followed ? linksIn(view).indexOf(followed as HTMLElement) : -1 };
}

/** What is out of sight has only a guessed height, so a position is kept by an element and not by a number. */
function keepAt(element: HTMLElement, top: number): void {
  const align = () => scrollBy(0, element.getBoundingClientRect().top - top);
  align();
  requestAnimationFrame(align);
}

export function returnTo(view: HTMLElement, { scroll, link }: Place, top: number | undefined): void {
  const followed = linksIn(view)[link];
  if (followed) focusOn(followed);
  if (followed && top !== undefined) keepAt(followed, top);
  else scrollTo(0, scroll);
}

/** What "Show more" makes longer: the groups, a table or a list. */
function entriesBefore(view: HTMLElement, more: HTMLElement): () => HTMLElement[] {
  const list = more.parentElement?.previousElementSibling;
  const inResult = list?.matches("details") ? "details" : list?.matches("ul") ? "li" : "section:first-of-type tbody tr";
  const selector = more.closest("#comparison") ? "#comparison tbody tr" : `#result ${inResult}`;
  return () => [...view.querySelectorAll<HTMLElement>(selector)];
}

/** Call it before the view is replaced, and what it returns after that. */
export function follow(view: HTMLElement, link: HTMLElement): () => void {
  const { name } = link.dataset;
  const { top } = link.getBoundingClientRect();
  const entries = entriesBefore(view, link);
  const count = entries().length;

  return () => {
    const same = linksIn(view).find((one) => name && one.dataset.name === name);
    if (name === "more") {
      // The first entry that was added takes the link's place.
      const added = entries()[count] ?? same ?? view;
      focusOn(added);
      keepAt(added, Math.min(top, innerHeight - 80));
      return;
    }
    focusOn(same ?? view);
    if (!same) return scrollTo(0, 0);
    keepAt(same, top);
    const result = view.querySelector(name?.startsWith("tab-") || name === "filters" ? "#result" : "#comparison");
    const below = (result?.getBoundingClientRect().top ?? 0) - 0.6 * innerHeight;
    if (below > 0) keepAt(same, same.getBoundingClientRect().top - below);
  };
}
