import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { QuartermasterView } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { TableProps } from "../table/game";
import type { Components } from "./catalog";
import { News } from "./news";

/** One view, as its viewer sits at it. */
export class Table {
  readonly nameOf;
  readonly decision;
  readonly news;

  constructor(
    readonly components: Components,
    readonly view: QuartermasterView,
    { nameOf, decision, news, playing }: TableProps,
  ) {
    this.nameOf = nameOf;
    this.decision = decision;
    this.news = new News(news, playing);
  }

  piecesIn(space: string) {
    return this.view.pieces.filter((piece) => piece.space === space);
  }

  secretsOf(country: string) {
    return this.view.secrets.find((own) => own.country === country);
  }

  /** The pairs of spaces that a strait or a card joins for one team. */
  get passages() {
    const { straits } = this.components.catalog;
    const open = straits.map(({ seas }, index) => ({ spaces: seas, openTo: this.view.straits[index]?.openTo ?? "" }));
    return [...open, ...this.view.links];
  }
}

export const TableContext = createContext<Table>(undefined as never);
export const useTable = () => useContext(TableContext);
