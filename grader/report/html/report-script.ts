// Runs in the browser. Its built form is copied into the report whole, so it can import nothing.

function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const table = element<HTMLTableElement>("table");
const rowsByName = [...table.tBodies[0].rows];
const headers = [...table.rows[0].cells];
const search = element<HTMLInputElement>("search");
const filter = element<HTMLSelectElement>("filter");
const order = element<HTMLSelectElement>("order");
const dialog = element<HTMLDialogElement>("dialog");
const panel = element("panel");

/** The students that Previous and Next go through, and which of them the dialog shows. */
let links: HTMLElement[] = [];
let position = 0;

/** Without case, accents or apostrophes, so that "zoe oneil" finds Zoë O’Neil. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

function enableSearch(): void {
  const shown = element("shown");
  const everybody = shown.textContent;
  const texts = rowsByName.map((row) => plain(row.dataset.words ?? ""));
  const update = (): void => {
    const words = plain(search.value).split(/[\s,]+/);
    for (const [index, row] of rowsByName.entries()) {
      const inFilter = filter.value === "" || row.dataset.filters?.split(" ").includes(filter.value);
      row.hidden = !(inFilter && words.every((word) => texts[index].includes(word)));
    }
    const found = rowsByName.filter((row) => !row.hidden).length;
    shown.textContent = found === rowsByName.length ? everybody : `${found} of ${everybody}`;
  };
  for (const control of [search, filter]) {
    control.hidden = false;
    control.addEventListener("input", update);
  }
}

/** Work without a mark comes last either way, and equal marks stay in order of name. */
function sortedBy(column: number, direction: number): HTMLTableRowElement[] {
  const keyed = rowsByName.map((row, index) => {
    const value = column === 0 ? index : Number.parseFloat(row.cells[column].dataset.value ?? "");
    return { row, key: Number.isNaN(value) ? Number.MAX_VALUE : value * direction };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ row }) => row);
}

function isAscending(column: number): boolean {
  return headers[column].getAttribute("aria-sort") === "ascending";
}

function sort(column: number, ascending: boolean): void {
  for (const header of headers) header.removeAttribute("aria-sort");
  headers[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
  order.selectedIndex = column;
  // Emptied first: taking rows one by one out of a table that is on show is slow.
  table.tBodies[0].replaceChildren();
  // A narrow window shows one part alone: the one that it is sorted by.
  for (const { cells } of [table.rows[0], ...rowsByName]) {
    for (const [index, cell] of [...cells].entries()) cell.classList.toggle("sorted", index === column);
  }
  table.tBodies[0].append(...sortedBy(column, ascending ? 1 : -1));
}

function enableSorting(): void {
  for (const [column, header] of headers.entries()) {
    header.addEventListener("click", () => sort(column, !isAscending(column)));
  }
  order.hidden = false;
  order.addEventListener("input", () => sort(order.selectedIndex, true));
}

/** The table as it is shown, a list, or those who made one mistake. */
function linksBeside(link: HTMLElement): HTMLElement[] {
  const group = link.closest(".names") ? link.closest(".who") : link.closest("#students, #needs-a-look");
  if (!group) return [link];
  const links = [...group.querySelectorAll<HTMLElement>(":is(.names, h3, th) [data-student]")];
  return links.filter((other) => !other.closest("[hidden]"));
}

function show(wanted: number): void {
  if (!links[wanted]) return;
  position = wanted;
  const template = element<HTMLTemplateElement>(`student-${links[position].dataset.student}`);
  const losesFocus = !dialog.open || panel.contains(document.activeElement);
  panel.replaceChildren(template.content.cloneNode(true));
  if (!dialog.open) dialog.showModal();
  if (losesFocus) panel.focus();
  panel.scrollTop = 0;
  const problem = document.getElementById((links[position] as HTMLAnchorElement).hash.slice(1));
  problem?.classList.add("asked-for");
  problem?.scrollIntoView();
  element("position").textContent = `${position + 1} of ${links.length}`;
  // Not `disabled`, which would throw the keyboard's focus out of the dialog.
  element("previous").setAttribute("aria-disabled", String(position === 0));
  element("next").setAttribute("aria-disabled", String(position === links.length - 1));
}

function openFrom(link: HTMLElement): void {
  links = linksBeside(link);
  show(links.indexOf(link));
}

function enableFeedback(): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>("[data-student]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openFrom(link);
  });
  element("previous").addEventListener("click", () => show(position - 1));
  element("next").addEventListener("click", () => show(position + 1));
  element("close").addEventListener("click", () => dialog.close());
  // On the document, since the focus may be on nothing at all.
  document.addEventListener("keydown", ({ key, altKey, metaKey, shiftKey }) => {
    if (!dialog.open || altKey || metaKey || shiftKey) return;
    if (key === "ArrowLeft") show(position - 1);
    if (key === "ArrowRight") show(position + 1);
  });
  // Only the backdrop counts as the dialog itself: its children cover the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => links[position].focus());
}

/** Where the teacher was. It is kept in the browser's history, so that Back and Reload return to it. */
interface Place {
  words: string;
  shown: string;
  column: number;
  ascending: boolean;
  folds: boolean[];
  top: number;
  /** The link that the dialog is at, by its number on the page and its address. */
  opened?: { index: number; address: string | null; top: number };
}

function everyLink(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("main [data-student]")];
}

function everyFold(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("main details")];
}

function rememberPlace(): void {
  const [column, link] = [order.selectedIndex, links[position]];
  const place: Place = {
    words: search.value,
    shown: filter.value,
    column,
    ascending: isAscending(column),
    folds: everyFold().map(({ open }) => open),
    top: scrollY,
    opened: dialog.open
      ? { index: everyLink().indexOf(link), address: link.getAttribute("href"), top: panel.scrollTop }
      : undefined,
  };
  history.replaceState(place, "");
}

/** The report may have been written again meanwhile, with other students, parts or filters. */
function returnTo({ words, shown, column, ascending, folds, top, opened }: Place): void {
  search.value = words;
  filter.value = shown;
  if (filter.selectedIndex < 0) filter.value = "";
  search.dispatchEvent(new Event("input"));
  if (headers[column]) sort(column, ascending);
  for (const [index, fold] of everyFold().entries()) fold.open = folds[index] ?? false;
  scrollTo(0, top);
  const link = opened && everyLink()[opened.index];
  if (!opened || !link || link.getAttribute("href") !== opened.address) return;
  openFrom(link);
  panel.scrollTop = opened.top;
}

enableSearch();
enableSorting();
enableFeedback();
if (history.state) returnTo(history.state);
// Not every browser tells a page that it is about to be left, so following a link counts too.
addEventListener("click", ({ target }) => (target as Element).closest("a") && rememberPlace());
addEventListener("beforeunload", rememberPlace);

export {};
