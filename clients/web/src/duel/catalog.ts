import { create } from "@bufbuild/protobuf";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  DuelCatalogSchema,
  DuelComponentSchema,
  type DuelCatalog,
  type DuelComponent,
  type DuelPrice,
} from "../gen/turnkeeper/v1/duel_pb";
import type { Detail } from "../choosing/picker";
import { named, words } from "./words";

export const SEATS = ["first", "second"];
export const RESOURCES = ["wood", "clay", "stone", "glass", "papyrus"] as const;

export type List = { [K in keyof DuelCatalog]: DuelCatalog[K] extends DuelComponent[] ? K : never }[keyof DuelCatalog] &
  string;

/** Looks things up in the catalog. */
export class Components {
  constructor(readonly catalog: DuelCatalog) {}

  get(list: List, id: string): DuelComponent {
    return this.catalog[list].find((item) => item.id === id) ?? create(DuelComponentSchema, { id, name: named(id) });
  }

  term(kind: string, id: string): string {
    return this.catalog.terms.find((term) => term.kind === kind && term.id === id)?.name ?? named(id);
  }

  seat(index: number): string {
    return this.term("seat", SEATS[index] ?? "");
  }

  describe(item: DuelComponent, prices: DuelPrice[] = [], ...notes: (string | false)[]): Detail {
    const say = words();
    return {
      title: item.colour ? `${item.name} · ${this.term("colour", item.colour)}` : item.name,
      lines: [
        item.description,
        item.chainFrom && say.chainFrom(this.get("cards", item.chainFrom).name),
        item.chainTo && say.chainTo(this.get("cards", item.chainTo).name),
        ...prices.map(({ coins, trade, chain }, seat) =>
          chain ? say.chained(this.seat(seat)) : say.price(this.seat(seat), coins, trade),
        ),
        ...notes,
      ],
    };
  }
}

export const ComponentsContext = createContext(new Components(create(DuelCatalogSchema)));
export const useComponents = () => useContext(ComponentsContext);
