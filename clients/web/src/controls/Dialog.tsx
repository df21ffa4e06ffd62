import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words";
import { Glyph } from "./Glyph";

interface Props {
  title: string;
  class?: string;
  /** Without it the dialog cannot be dismissed, and the focus starts on its title and not on a button. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, class: kind, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.showModal();
  useLayoutEffect(open, []);
  // Browsers do not let a page refuse Escape or a phone's Back for good, so such a dialog opens again.
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onClose={onClose ?? open}>
      <h2 tabindex={onClose ? undefined : -1}>{title}</h2>
      <div class="dialog-body">{children}</div>
      {onClose && (
        <button class="bare dismiss" aria-label={words().close} onClick={() => dialog.current?.close()}>
          <Glyph id="close" />
        </button>
      )}
    </dialog>
  );
}
