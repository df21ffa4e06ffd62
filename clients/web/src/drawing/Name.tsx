import { memo } from "./memo";

/** A name that breaks only between words, and is set smaller if its longest word would not fit. */
export const Name = memo(({ children }: { children: string }) => {
  const letters = Math.max(1, ...children.split(/\P{Script=Latin}/u).map((word) => word.length));
  return (
    <span class="name">
      <span style={{ "--letters": letters }}>{children}</span>
    </span>
  );
});
