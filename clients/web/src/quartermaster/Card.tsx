import { memo } from "../drawing/memo";
import { Name } from "../drawing/Name";
import type { Components } from "./catalog";
import { Shape } from "./pieces";

export const TYPE_SHAPES: Record<string, string> = {
  build_army: "army",
  build_navy: "navy",
  land_battle: "burst",
  sea_battle: "burst",
  air_power: "air_force",
  event: "bolt",
  economic_warfare: "factory",
  status: "flag",
  response: "shield",
  bolster: "chevrons",
};

/** `note` is where it lies, if not in the hand. */
export const Card = memo(({ components, id, note }: { components: Components; id: string; note?: string }) => {
  const { title, kind } = components.describe(id);
  const card = components.cards.get(id);
  const shape = TYPE_SHAPES[card?.type ?? ""] ?? "";
  return (
    <div class="card-face" data-type={card?.type}>
      <header>
        <small>
          <Shape id={shape} /> {note ? <mark>{note}</mark> : kind}
        </small>
        <Name>{title}</Name>
      </header>
      <p>{card?.description}</p>
      <Shape id={shape} />
    </div>
  );
});
