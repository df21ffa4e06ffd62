import type { QuartermasterCatalog } from "../gen/turnkeeper/v1/quartermaster_pb";
import { byId, type Detail } from "../table/game";
import { named } from "./words";

type List = "spaces" | "straits" | "countries" | "cards" | "steps" | "cardTypes" | "teams" | "pieceKinds";

/** Looks things up in the catalog. */
export class Components {
  readonly cards;
  readonly spaces;
  readonly countries;

  constructor(readonly catalog: QuartermasterCatalog) {
    this.cards = byId(catalog.cards);
    this.spaces = byId(catalog.spaces);
    this.countries = byId(catalog.countries);
  }

  name(list: List, id: string): string {
    return this.catalog[list].find((item) => item.id === id)?.name ?? named(id);
  }

  teamOf(country: string): string {
    return this.countries.get(country)?.team ?? "";
  }

  bordersOf(space: string): string[] {
    return this.catalog.borders.flatMap(({ spaces }) =>
      spaces.includes(space) ? spaces.filter((id) => id !== space) : [],
    );
  }

  describe(id: string, ...notes: (string | false | undefined)[]): Detail {
    const card = this.cards.get(id);
    const type = this.name("cardTypes", card?.type ?? "");
    return {
      title: card?.name ?? id,
      kind: type === card?.name ? undefined : type,
      thing: id,
      lines: [card?.description, ...notes],
    };
  }
}
