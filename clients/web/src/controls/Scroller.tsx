import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../words";

const NEAR_END_PIXELS = 24;

/** A list that grows at its end. It follows the new lines, unless its reader has scrolled back or points at it. */
export function Scroller({
  class: kind,
  label,
  children,
}: {
  class: string;
  label: string;
  children: ComponentChildren;
}) {
  const list = useRef<HTMLDivElement>(null);
  const reader = useRef({ follows: true, points: false });
  const [hasLeftEnd, setHasLeftEnd] = useState(false);
  const toEnd = () => list.current?.scrollTo(0, list.current.scrollHeight);
  const follow = () => reader.current.follows && !reader.current.points && toEnd();
  useLayoutEffect(() => {
    // It is told after layout, so following costs no layout of its own.
    const observer = new ResizeObserver(follow);
    for (const part of [list.current, list.current?.firstElementChild]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  const lastTop = useRef(0);
  const onScroll = ({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: { currentTarget: HTMLElement }) => {
    const isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
    if (isAtEnd || scrollTop < lastTop.current) reader.current.follows = isAtEnd;
    lastTop.current = scrollTop;
    setHasLeftEnd(!reader.current.follows);
  };
  return (
    <div class="scroller">
      <div
        ref={list}
        class={kind}
        role="log"
        aria-label={label}
        tabindex={0}
        onScroll={onScroll}
        onPointerEnter={({ pointerType }) => (reader.current.points = pointerType === "mouse")}
        onPointerLeave={() => {
          reader.current.points = false;
          follow();
        }}
      >
        <div>{children}</div>
      </div>
      {hasLeftEnd && <button onClick={toEnd}>↓ {words().latest}</button>}
    </div>
  );
}
