import type { Entry } from "../drawing/Legend";
import { Badge, Icon } from "./art/Icon";
import { Signs } from "./art/Yield";
import type { Components } from "./catalog";
import { Price } from "./pieces";
import { words } from "./words";

/** The icons of one setup. */
export function legendOf({ catalog }: Components): Entry[] {
  const { legend, agoraLegend, pantheonLegend, ...say } = words();
  const signs = (meanings: Record<string, string>) =>
    Object.entries(meanings).map(([of, meaning]): Entry => [<Signs of={of} />, meaning]);
  const terms = (kind: string, draw: (id: string) => Entry[0]) =>
    catalog.terms.filter((term) => term.kind === kind).map(({ id, name }): Entry => [draw(id), name]);
  return [
    [<Price price={{ coins: 3, chain: false }} />, say.priceLegend],
    [<Price price={{ coins: 9, chain: false }} dear />, say.dearLegend],
    [["horseshoe", "moon"].map((id) => <Badge of="chain" id={id} />), say.chainLegend],
    ...signs(legend),
    ...(catalog.chambers.length ? signs(agoraLegend) : []),
    ...(catalog.spaces.length ? signs(pantheonLegend) : []),
    ...(catalog.spaces.length ? terms("mythology", (id) => <Badge of="mythology" id={id} />) : []),
    ...terms("resource", (id) => <Icon id={id} />),
    ...terms("science", (id) => <Icon id={id} />),
  ];
}
