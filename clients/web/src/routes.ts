// Every screen has an address. It follows the `#`, which keeps invitations out of servers' logs.
import { signal } from "@preact/signals";

export type Route =
  | []
  | [screen: "table", tableId: string]
  | [screen: "join", invite: string]
  // The source is a table's id, or the name of a file that this browser has opened.
  | [screen: "replay", source: string, step?: number, viewer?: string]
  // Without a step it is the overview. An action can have several moves, and `move` counts those before the one meant.
  | [screen: "review", source: string, step?: number, move?: number]
  // With a seat, it comes from a review of that seat's move.
  | [screen: "play-on", source: string, step: number, seat?: string];

const partsOf = (hash: string) => hash.split("/").slice(1);

export const address = signal(partsOf(location.hash));
addEventListener("hashchange", () => (address.value = partsOf(location.hash)));

export const hrefOf = (...route: Route) => `#/${route.join("/")}`;
/** The whole address, to send to someone. */
export const linkTo = (...route: Route) => new URL(hrefOf(...route), location.href).href;

export const go = (...route: Route) => location.assign(hrefOf(...route));

/** Leaves no entry for Back to stop at. */
export function replace(...route: Route) {
  address.value = partsOf(hrefOf(...route));
  location.replace(hrefOf(...route));
}
