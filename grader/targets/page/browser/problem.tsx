import type { ComponentChildren, VNode } from "preact";
import { meaningOf } from "../../../model/failure-kinds.js";
import type { Problem } from "../../../model/problems.js";
import type { Failure, Location } from "../../../model/result.js";
import { failureBody } from "../../../report/html/feedback.js";
import { leadToPlace, placeText } from "../../../report/wording.js";
import { ROOM_FOR_CALLS } from "../limits.js";
import { Button, Rendered } from "./parts.js";
import { visit } from "./state.js";

/** The line that is known to be wrong. Where a function starts, or is still to be written, is not that. */
export function wrongLineOf({ failure }: Problem): Location | undefined {
  return leadToPlace(failure) || meaningOf(failure).isAbsent ? undefined : failure.location;
}

export function Place({ location }: { location: Location }): VNode {
  return (
    <Button class="link" onClick={() => visit(location, true)}>
      {placeText(location)}
    </Button>
  );
}

/** Nothing here can tell a recursion without end from one that only a browser has no room for. */
function DepthLimit(): VNode {
  return (
    <p class="notice warning">
      <b>This may be the page's limit, and no mistake of yours.</b> A browser has {ROOM_FOR_CALLS}. When your work is
      marked, there is room for over 5,000. If your code should have stopped sooner, read on.
    </p>
  );
}

interface CardProps {
  failure: Failure;
  /** Of a problem that the checks found. A run stops at an exact line, and has none. */
  number?: number;
  children?: ComponentChildren;
}

/** A failure as the report shows it, with a way to its line. */
export function FailureCard({ failure, number, children }: CardProps): VNode {
  return (
    <article class="card problem">
      {failure.kind === "recursion" && <DepthLimit />}
      <h3>
        {number && <span class="number">{number}</span>} <span>{failure.headline}</span>
      </h3>
      {failure.location && (
        <p class="quiet place">
          {number && leadToPlace(failure)}
          <Place location={failure.location} />
        </p>
      )}
      <Rendered content={failureBody(failure, { anchorOf: () => undefined })} />
      {children}
    </article>
  );
}
