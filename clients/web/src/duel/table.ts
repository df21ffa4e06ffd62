import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DuelPrice, DuelView } from "../gen/turnkeeper/v1/duel_pb";
import type { TableProps } from "../table/game";
import { SEATS, type Components } from "./catalog";
import { News } from "./news";
import { words } from "./words";

/** One view, as its viewer sits at it. */
export class Table {
  readonly viewer;
  readonly nameOf;
  readonly news;
  /** The seat whose prices are shown: the viewer's or, for an onlooker, that of whoever is to play. */
  readonly payer;

  constructor(
    readonly components: Components,
    readonly view: DuelView,
    { viewer, nameOf, news, playing }: TableProps,
  ) {
    this.viewer = viewer;
    this.nameOf = nameOf;
    this.news = new News(news, playing);
    this.payer = Math.max(0, SEATS.indexOf(SEATS.includes(viewer) ? viewer : view.turn));
  }

  nameAt(seat: number): string {
    return this.nameOf(SEATS[seat] ?? "");
  }

  purse(seat: number): number {
    return (this.view.cities[seat]?.coins ?? 0) + (this.view.pantheon?.cities[seat]?.astarteCoins ?? 0);
  }

  /** What each seat would pay, and how far short it is. */
  priceLines(prices: DuelPrice[], only?: number): string[] {
    const say = words();
    return prices.flatMap(({ coins, trade, chain }, seat) => {
      if (only !== undefined && seat !== only) return [];
      const short = coins - this.purse(seat);
      return `${this.nameAt(seat)}${say.colon}${chain ? say.chained : say.price(coins, trade)}${short > 0 ? say.short(short) : ""}`;
    });
  }
}

/** What it takes to put things on the table in words. */
export type Names = Pick<Table, "components" | "nameOf">;

/** A space of the military track, by how far it is from the nearer capital. */
export function placeOnTrack({ components, nameOf }: Names, position: number): string {
  const end = components.catalog.track.at(-1)?.position ?? 0;
  const nearer = nameOf(SEATS[position < 0 ? 0 : 1] ?? "");
  return position ? words().onTrack(end - Math.abs(position), nearer) : words().midTrack;
}

export const TableContext = createContext<Table>(undefined as never);
export const useTable = () => useContext(TableContext);
