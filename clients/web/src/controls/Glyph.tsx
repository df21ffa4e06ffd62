const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.1",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  hint: "M9.5 21h5M9 17h6c0-3 3-3.5 3-8A6 6 0 0 0 6 9c0 4.5 3 5 3 8z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  plot: "M4 4v16h16M7 15l4-6 4 4 5-7",
  talk: "M4 5h16v11H11l-4 4v-4H4zM8 9h8M8 12h5",
};

export type GlyphId = keyof typeof STROKES;

/** A small line drawing for a button, which has its name besides. */
export function Glyph({ id }: { id: GlyphId }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden>
      <path d={STROKES[id]} />
    </svg>
  );
}
