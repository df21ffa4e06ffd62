// The components as they look wherever they lie.
import type { ComponentChildren } from "preact";
import { usePicker } from "../choosing/picker";
import { memo } from "../drawing/memo";
import { Name } from "../drawing/Name";
import type { DuelComponent, DuelPrice, DuelWonder } from "../gen/turnkeeper/v1/duel_pb";
import { classes, type Detail } from "../table/game";
import { Badge, Icon } from "./art/Icon";
import { Scene } from "./art/Scene";
import { Cost, Yield } from "./art/Yield";
import type { Components } from "./catalog";
import { useTable } from "./table";
import { words } from "./words";

/** A price tag, which is not to be taken for a coin that is gained. */
export function Price({ price, dear }: { price: Pick<DuelPrice, "coins" | "chain"> | undefined; dear?: boolean }) {
  if (!price) return null;
  return (
    <span class={classes("price", dear && "dear", !price.coins && "free")}>
      {price.chain ? <Icon id="chain" /> : price.coins}
    </span>
  );
}

interface FaceProps {
  components: Components;
  card: DuelComponent;
  /** Only its top shows. */
  covered?: boolean;
  /** Its price, if that is to be shown. */
  coins?: number;
  chain?: boolean;
  dear?: boolean;
}

export const CardFace = memo(({ components, card, covered, coins, chain = false, dear }: FaceProps) => {
  return (
    <span class="face" data-colour={card.colour}>
      <span class="band">
        <Yield item={card} />
      </span>
      <Cost item={card} chain={components.chainInto(card)} />
      <Scene id={card.colour} />
      {!covered && <Name>{card.name}</Name>}
      {!covered && (
        <span class="foot">
          <span>{card.chainTo && <Badge of="chain" id={card.chainSymbol} />}</span>
          {coins !== undefined && <Price price={{ coins, chain }} dear={dear} />}
        </span>
      )}
    </span>
  );
});

/** `seat` is its owner; there is none in the draft. */
export function Wonder({ wonder, seat }: { wonder: DuelWonder; seat?: number }) {
  const table = useTable();
  const say = words();
  const item = table.components.get("wonders", wonder.wonder);
  const spot = `wonder:${item.id}`;
  const owned = seat !== undefined;
  const price = owned ? wonder.prices[seat] : undefined;
  const detail = table.components.describe(
    item,
    ...(owned ? table.priceLines(wonder.prices, seat) : []),
    wonder.built ? say.built : seat === table.payer && say.howToBuild,
  );
  return (
    <div class={classes("wonder", wonder.built && "built", table.news.of(spot))} {...usePicker().spot(spot, detail)}>
      <Scene id={item.id} />
      <strong>{item.name}</strong>
      <Yield item={item} />
      {wonder.built ? (
        <span class="cost">{say.built}</span>
      ) : (
        <Cost item={item} label={owned ? undefined : say.costs} />
      )}
      <Price price={price} dear={owned && !!price && price.coins > table.purse(seat)} />
      {!owned && <p>{item.description}</p>}
    </div>
  );
}

export function ProgressToken({ id }: { id: string }) {
  const { components } = useTable();
  const item = components.get("progressTokens", id);
  return (
    <Chip kind="progress" spot={`token:${id}`} detail={{ ...components.describe(item), kind: words().progressToken }}>
      <Badge of="progress" id={id} />
      <span>{item.name}</span>
    </Chip>
  );
}

interface ChipProps {
  kind?: string;
  spot: string;
  detail: Detail;
  children: ComponentChildren;
}

export function Chip({ kind, spot, detail, children }: ChipProps) {
  return (
    <span class={classes("chip", kind, useTable().news.of(spot))} {...usePicker().spot(spot, detail)}>
      {children}
    </span>
  );
}

/** A part of the middle of the table, under its name. On a phone it is shown with the tab of its `pane`. */
export function Zone(props: { pane: string; icon: string; title: string; children: ComponentChildren }) {
  return (
    <section class="zone" data-pane={props.pane}>
      <h2>
        <Icon id={props.icon} />
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}
