import type { ComponentChildren, VNode } from "preact";
import { type Content, html } from "../../../report/html/markup.js";

export const CONTROL: string = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

interface ButtonProps {
  onClick(): void;
  id?: string;
  class?: string;
  title?: string;
  /** It does nothing for now. Unlike a disabled button, it keeps the focus. */
  isOff?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, isOff, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" aria-disabled={isOff} onClick={() => isOff || onClick()} {...rest}>
      {children}
    </button>
  );
}

/** What the report's own functions render. They escape all text that is put in. */
export function Rendered({ content }: { content: Content }): VNode {
  return <div class="rendered" dangerouslySetInnerHTML={{ __html: html`${content}`.source }} />;
}

interface TabsProps<Id> {
  label: string;
  tabs: { id: Id; title: ComponentChildren }[];
  chosen: Id;
  /** The id of the element that shows what is chosen. */
  panel: string;
  choose(id: Id): void;
}

/** Tab stops once at the list, and the arrow keys move within it. */
export function Tabs<Id extends string>({ label, tabs, chosen, panel, choose }: TabsProps<Id>): VNode {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === chosen);
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const next = (wanted + tabs.length) % tabs.length;
    choose(tabs[next].id);
    ((currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  }
  return (
    <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          aria-controls={panel}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => choose(id)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
