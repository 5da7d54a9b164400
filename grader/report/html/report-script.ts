// Runs in the browser. Its built form is copied into the report whole, so it can import nothing.

function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const table = element<HTMLTableElement>("table");
const rowsByName = [...table.tBodies[0].rows];

/** Without case, accents or apostrophes, so that "zoe oneil" finds Zoë O’Neil. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

function enableSearch(): void {
  const search = element<HTMLInputElement>("search");
  const filter = element<HTMLSelectElement>("filter");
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

function enableSorting(): void {
  const headers = [...table.rows[0].cells];
  for (const [column, header] of headers.entries()) {
    header.addEventListener("click", () => {
      const ascending = header.getAttribute("aria-sort") !== "ascending";
      for (const other of headers) other.removeAttribute("aria-sort");
      header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      // Emptied first: taking rows one by one out of a table that is on show is slow.
      table.tBodies[0].replaceChildren();
      table.tBodies[0].append(...sortedBy(column, ascending ? 1 : -1));
    });
  }
}

/** The students that Previous and Next go through: the table as it is shown, a list, or those who made one mistake. */
function linksBeside(link: HTMLElement): HTMLElement[] {
  const group = link.closest(".names") ? link.closest(".who") : link.closest("#students, #needs-a-look");
  if (!group) return [link];
  const links = [...group.querySelectorAll<HTMLElement>(":is(.names, h3, th) [data-student]")];
  return links.filter((other) => !other.closest("[hidden]"));
}

function enableFeedback(): void {
  const dialog = element<HTMLDialogElement>("dialog");
  const panel = element("panel");
  let links: HTMLElement[] = [];
  let position = 0;
  const show = (wanted: number): void => {
    if (!links[wanted]) return;
    position = wanted;
    const template = element<HTMLTemplateElement>(`student-${links[position].dataset.student}`);
    panel.replaceChildren(template.content.cloneNode(true));
    if (!dialog.open) dialog.showModal();
    panel.scrollTop = 0;
    element("position").textContent = `${position + 1} of ${links.length}`;
    // Not `disabled`, which would throw the keyboard's focus out of the dialog.
    element("previous").setAttribute("aria-disabled", String(position === 0));
    element("next").setAttribute("aria-disabled", String(position === links.length - 1));
  };
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>("[data-student]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    links = linksBeside(link);
    show(links.indexOf(link));
    panel.focus();
  });
  element("previous").addEventListener("click", () => show(position - 1));
  element("next").addEventListener("click", () => show(position + 1));
  element("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", ({ key, altKey, metaKey, shiftKey }) => {
    if (altKey || metaKey || shiftKey) return;
    if (key === "ArrowLeft") show(position - 1);
    if (key === "ArrowRight") show(position + 1);
  });
  // Only the backdrop counts as the dialog itself: its children cover the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => links[position].focus());
}

enableSearch();
enableSorting();
enableFeedback();

export {};
