import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { groupBy } from "../../support/group-by.js";
import type { Overview, Row } from "../view.js";
import { open } from "./commands.js";
import { Button } from "./parts.js";
import { FILTERS, type Filter, isListed, state, update } from "./state.js";

/** Drawing a thousand rows would take longer than everything else. */
const PAGE = 100;

function standingOf({ isInConflict, isUnmarked, isPending, score }: Row): string | number {
  if (isInConflict) return "conflict";
  if (isUnmarked) return "to mark";
  return isPending ? "pending" : (score ?? "none");
}

function RowButton({ row, hasNamesake }: { row: Row; hasNamesake: boolean }): VNode {
  function choose({ currentTarget }: Event): void {
    // In a narrow window the list lies over the page for as long as it has the focus.
    (currentTarget as HTMLElement).blur();
    open(row.id);
  }
  return (
    <li>
      <button type="button" aria-current={row.id === state.student?.id} onClick={choose}>
        <bdi>{hasNamesake ? `${row.name} (${row.id})` : row.name}</bdi>
        {row.needsALook && (
          <span class="flag" role="img" aria-label="needs a look" title="Needs a look">
            !
          </span>
        )}
        <span class="quiet">{standingOf(row)}</span>
      </button>
    </li>
  );
}

export function StudentList({ overview: { rows, parts } }: { overview: Overview }): VNode {
  const listed = rows.filter(isListed);
  const byName = groupBy(rows, ({ name }) => name);
  const current = Math.floor(
    Math.max(
      0,
      listed.findIndex(({ id }) => id === state.student?.id),
    ) / PAGE,
  );
  const key = JSON.stringify([state.student?.id, state.filter, state.search]);
  // A page that was turned to holds until the student or the list changes.
  const turned: { page?: number } = useMemo(() => ({}), [key]);
  const page = turned.page ?? current;
  const turn = (by: number) => () => {
    turned.page = page + by;
    update({});
  };
  useLayoutEffect(() => {
    const [list, row] = ["nav ol", "nav [aria-current=true]"].map((one) => document.querySelector<HTMLElement>(one));
    list?.scrollTo(0, row ? row.offsetTop - list.clientHeight / 2 : 0);
  }, [key, page]);

  function onSearchKey(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    const found = rows.find(isListed);
    if (event.key === "Enter" && found) open(found.id);
    if (event.key === "Escape") update({ search: "" });
    (event.target as HTMLElement).blur();
  }

  const filters = (Object.keys(FILTERS) as Filter[]).filter((filter) => filter !== "unmarked" || parts.length > 0);
  return (
    <nav aria-label="Students">
      <input
        id="search"
        type="search"
        placeholder="Find a student (F)"
        aria-label="Find a student"
        value={state.search}
        onInput={(event) => update({ search: event.currentTarget.value })}
        onKeyDown={onSearchKey}
      />
      <div class="filters">
        {filters.map((filter) => (
          <button key={filter} type="button" aria-pressed={filter === state.filter} onClick={() => update({ filter })}>
            {FILTERS[filter].label} <b>{rows.filter(FILTERS[filter].has).length}</b>
          </button>
        ))}
      </div>
      <ol>
        {page > 0 && (
          <li>
            <Button class="link" onClick={turn(-1)}>
              {page * PAGE} before these
            </Button>
          </li>
        )}
        {listed.slice(page * PAGE, (page + 1) * PAGE).map((row) => (
          <RowButton key={row.id} row={row} hasNamesake={byName.get(row.name)?.length !== 1} />
        ))}
        {listed.length > (page + 1) * PAGE && (
          <li>
            <Button class="link" onClick={turn(1)}>
              {listed.length - (page + 1) * PAGE} more
            </Button>
          </li>
        )}
        {listed.length === 0 && <li class="quiet empty">Nobody.</li>}
      </ol>
    </nav>
  );
}
