import { create } from "@bufbuild/protobuf";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { QuartermasterCatalogSchema, type QuartermasterCatalog } from "../gen/turnkeeper/v1/quartermaster_pb";
import { byId } from "../table/game";
import type { Detail } from "../choosing/picker";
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

  bordersOf(space: string): string[] {
    return this.catalog.borders.flatMap(({ spaces }) =>
      spaces.includes(space) ? spaces.filter((id) => id !== space) : [],
    );
  }

  describe(id: string, ...notes: (string | false)[]): Detail {
    const card = this.cards.get(id);
    const type = this.name("cardTypes", card?.type ?? "");
    return { title: card?.name ?? id, lines: [type !== card?.name && type, card?.description, ...notes] };
  }
}

export const ComponentsContext = createContext(new Components(create(QuartermasterCatalogSchema)));
export const useComponents = () => useContext(ComponentsContext);
