import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/** A component that is drawn again only when one of its props changes. Most of a table is the same after a move. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return (props: Props) => useMemo(() => draw(props), Object.entries(props).flat());
}
