// The components as they look wherever they lie.
import type { ComponentChildren } from "preact";
import type { DuelComponent, DuelPrice, DuelWonder } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { usePicker, type Detail } from "../choosing/picker";
import { words } from "./words";
import { useComponents } from "./catalog";
import { Cost, Icon, Yield } from "./icons";

/** What the seat would pay; struck through if that is more than its `purse`. */
export function Price({ price, purse = Infinity }: { price: DuelPrice | undefined; purse?: number }) {
  if (!price) return null;
  return (
    <span class={classes("price", price.coins > purse && "dear")}>
      {price.chain && <Icon id="chain" />}
      <Icon id="coin" figure={price.coins} />
    </span>
  );
}

export function CardFace({ card, children }: { card: DuelComponent; children?: ComponentChildren }) {
  return (
    <>
      <span class="band" data-colour={card.colour}>
        <Yield item={card} />
      </span>
      <Cost item={card} />
      <span class={classes("name", card.name.length > 20 && "long")}>{card.name}</span>
      <span class="foot">
        <span>
          <Icon id={card.colour} />
          {card.chainTo && <Icon id="chain" />}
        </span>
        {children}
      </span>
    </>
  );
}

interface WonderProps {
  wonder: DuelWonder;
  /** Its owner and their coins; none in the draft. */
  seat?: number;
  purse?: number;
  own?: boolean;
}

export function Wonder({ wonder, seat, purse, own = false }: WonderProps) {
  const components = useComponents();
  const item = components.get("wonders", wonder.wonder);
  const detail = components.describe(
    item,
    seat === undefined ? [] : wonder.prices,
    wonder.built ? words().built : own && words().howToBuild,
  );
  return (
    <div class={classes("wonder", wonder.built && "built")} {...usePicker().spot(`wonder:${item.id}`, detail)}>
      <span class="name">{item.name}</span>
      <Yield item={item} />
      {wonder.built ? <span class="cost">✓ {words().built}</span> : <Cost item={item} />}
      {seat !== undefined && <Price price={wonder.prices[seat]} purse={purse} />}
      {seat === undefined && <p>{item.description}</p>}
    </div>
  );
}

export function ProgressToken({ id }: { id: string }) {
  const components = useComponents();
  const item = components.get("progressTokens", id);
  return (
    <Chip kind="progress" spot={`token:${id}`} detail={components.describe(item)}>
      <Icon id="progress" />
      {item.name}
    </Chip>
  );
}

interface ChipProps {
  kind?: string;
  spot?: string;
  detail: Detail;
  children: ComponentChildren;
}

export function Chip({ kind, spot, detail, children }: ChipProps) {
  const picker = usePicker();
  return (
    <span class={classes("chip", kind)} {...(spot ? picker.spot(spot, detail) : picker.about(detail))}>
      {children}
    </span>
  );
}
