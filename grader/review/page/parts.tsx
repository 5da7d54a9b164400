import type { ComponentChildren, VNode } from "preact";
import type { Conflict } from "../../class/marking/conflicts.js";
import { settle } from "./commands.js";

interface ButtonProps {
  onClick(): void;
  /** The key that does the same. */
  shortcut?: string;
  class?: string;
  title?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, shortcut, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" onClick={() => onClick()} {...rest}>
      {children}
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0";
}

export function ConflictCard({ conflict }: { conflict: Conflict }): VNode {
  return (
    <section class="notice bad conflict">
      <h3>Markers disagree about {conflict.about}</h3>
      {conflict.sides.map(({ action, marker, says }) => (
        <div key={action} class="spread">
          <p class="prose">
            <b>{marker}:</b> {says}
          </p>
          <Button onClick={() => settle(conflict.key, conflict.about, action)}>Keep this</Button>
        </div>
      ))}
      {conflict.key.kind === "mark" && (
        <Button onClick={() => settle(conflict.key, conflict.about)}>Keep both, added up</Button>
      )}
    </section>
  );
}
