import { create } from "@bufbuild/protobuf";
import { DuelComponentSchema, type DuelCatalog, type DuelComponent } from "../gen/turnkeeper/v1/duel_pb";
import type { Detail } from "../table/game";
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

  /** The symbol of the chain that makes a card free, if any. */
  chainInto(card: DuelComponent): string {
    return card.chainFrom && this.get("cards", card.chainFrom).chainSymbol;
  }

  describe(item: DuelComponent, ...notes: (string | false | undefined)[]): Detail {
    const say = words();
    const cost = [
      item.costCoins > 0 && say.coinCount(item.costCoins),
      ...RESOURCES.map((id) => item.cost?.[id] && say.units(this.term("resource", id), item.cost[id])),
    ].filter(Boolean);
    return {
      title: item.name,
      kind: item.colour && say.cardOf(this.term("colour", item.colour)),
      thing: item.id,
      lines: [item.description, cost.length > 0 && say.cost(cost.join(say.comma)), ...notes],
    };
  }
}
