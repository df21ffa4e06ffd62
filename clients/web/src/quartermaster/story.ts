// How the log tells of Quartermaster General's events, and which cards take standing orders.
import type { QuartermasterCatalog, QuartermasterEvent } from "../gen/turnkeeper/v1/quartermaster_pb";
import type { Seat } from "../gen/turnkeeper/v1/referee_pb";
import type { Account } from "../log/account";

function weightOf({ kind }: QuartermasterEvent): Account["weight"] {
  switch (kind.case) {
    case "passed":
      return "pass";
    case "turnBegan":
      return "heading";
    case "cardsMoved":
      return kind.value.toZone === "table" ? "deed" : "detail";
    case "deckShuffled":
    case "discardsHidden":
    case "scored":
    case "homeOccupied":
      return "detail";
    default:
      return "deed";
  }
}

export const accountOfQuartermaster = (event: QuartermasterEvent): Account => ({
  kind: event.kind.case?.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) ?? "",
  side: event.country,
  weight: weightOf(event),
});

export const reactionsOf = ({ cards }: QuartermasterCatalog, { countries }: Seat) =>
  cards.filter((card) => card.reacts && countries.includes(card.country)).map(({ id }) => id);
