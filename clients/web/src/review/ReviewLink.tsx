// The ways into a review from the other screens.
import { Glyph } from "../controls/Glyph";
import type { Exit } from "../controls/TopBar";
import { hrefOf } from "../routes";
import type { Key } from "../storage/keys";
import { classes } from "../table/game";
import { words } from "../words";

export function ReviewLink({ source, class: kind }: { source: string; class?: string }) {
  return (
    <a class={classes("button", kind)} href={hrefOf("review", source)}>
      <Glyph id="plot" /> {words().review}
    </a>
  );
}

/** Leads back to the position in a review that a match goes on from, if there is one. */
export const exitToReview = (from: Key["review"]): Exit | undefined =>
  from && { label: words().backToReview, href: hrefOf("review", from.source, from.step) };
