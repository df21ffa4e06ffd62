import { Dialog } from "../controls/Dialog";
import { Segments } from "../controls/Select";
import { StandingOrder } from "../gen/turnkeeper/v1/table_pb";
import { CardList } from "../help/CardList";
import { words } from "../words";
import type { AtTable } from "./at-table";

const ORDERS = { ask: StandingOrder.UNSPECIFIED, always: StandingOrder.ALWAYS, never: StandingOrder.NEVER };
const CHOICES = Object.keys(ORDERS) as (keyof typeof ORDERS)[];

/** A seat's standing orders for each of its reaction cards, held or not. */
export function Orders({ session, variant, seat, onClose }: AtTable & { seat: string; onClose: () => void }) {
  const say = words();
  const orders = session.table.value.ownSeats.find(({ id }) => id === seat)?.orders ?? {};
  const cards = variant.seats.filter(({ id }) => id === seat).flatMap((own) => variant.reactionsOf(own));
  const choiceFor = (label: string, ids: string[]) => (
    <Segments<string>
      label={label}
      value={CHOICES.find((choice) => ids.every((id) => (orders[id] ?? ORDERS.ask) === ORDERS[choice])) ?? ""}
      choices={CHOICES}
      onChange={(choice) =>
        session.setOrders(seat, Object.fromEntries(ids.map((id) => [id, ORDERS[choice as keyof typeof ORDERS]])))
      }
    />
  );
  return (
    <Dialog title={say.orders} class="tall" onClose={onClose}>
      <p>{say.ordersHow}</p>
      <div class="field">
        <span>{say.everyCard}</span>
        {choiceFor(say.everyCard, cards)}
      </div>
      <CardList
        things={variant.game.things.filter(({ id }) => cards.includes(id))}
        controlOf={({ id, name }) => choiceFor(name, [id])}
      />
    </Dialog>
  );
}
