// A component's cost and what it gives, as rows of icons.
import { memo } from "../../drawing/memo";
import type { DuelComponent, DuelEffect, DuelResources } from "../../gen/turnkeeper/v1/duel_pb";
import { RESOURCES } from "../catalog";
import { ICONS } from "./drawings";
import { Badge, Icon } from "./Icon";

/** Each effect as icons and signs. `icon:figure` puts a figure on an icon, $ is the effect's amount and @ its targets. */
const EFFECTS: Record<string, string> = {
  activate_from_mythology_deck: "eye divinity",
  activate_from_top_cards: "eye divinity",
  apply_military_token: "+ banner",
  build_from_discard: "steal pile",
  build_from_removed_cards: "box card",
  build_from_top_row: "steal card",
  build_wonder_with_discard: "pile wonder",
  chain_cards_for_one_coin: "chain = coin:$",
  coins_on_chain: "coin:$ × chain",
  coins_per_own_card: "coin:$ × @",
  coins_per_own_cube: "coin:$ × cube",
  coins_per_own_wonder: "coin:$ × @",
  coins_when_anyone_builds: "@ + coin",
  conspire: "+ conspiracy",
  destroy_built_wonder: "remove wonder",
  discard_accessible_card: "remove card",
  discard_any_structure_card: "remove card",
  discard_military_token: "remove banner",
  discard_opponent_card: "remove @",
  divinity_discount: "cheaper divinity",
  extra_blue_for_senate_actions: "senate +$ blue",
  extra_discard_coins: "pile + coin:$",
  extra_shield_on_red: "red + shield",
  grand_temple: "points × divinity",
  guild_cards: "coin:$ points:$ × @",
  guild_coins: "points:1 × coin:$",
  guild_wonders: "points:$ × @",
  ignore_cost_symbol: "cheaper @",
  keep_both_conspiracies: "conspiracy conspiracy",
  lock_progress_token: "lock progress",
  move_decree: "move decree",
  move_influence: "move cube",
  opponent_loses_coin_per_space: "loss:−$ × shield",
  opponent_loses_coins: "loss:−$",
  opponent_loses_coins_per_their_cube: "loss:−$ × cube",
  place_influence: "+ cube",
  place_minerva: "minerva",
  place_snake: "snake",
  play_again_after_conspirator: "black again",
  points_per_mythology_or_offering_token: "points:$ × offering",
  points_per_progress_token: "points:$ × progress",
  progress_from_box: "box progress",
  progress_from_enki: "+ progress",
  protected_coins: "lock coin:$",
  receive_opponent_trade_coins: "steal coin",
  remove_influence: "remove cube",
  resource_discount: "cheaper @",
  senators_free: "white black coin:0",
  shield_while_controlled: "shield",
  shields: "$ × shield",
  swap_card: "move @",
  take_half_coins: "steal coin:½",
  take_opponent_card: "steal @",
  take_unbuilt_wonder: "steal wonder",
  trade_discount: "cheaper @",
  trigger_unprepared_conspiracy: "conspiracy",
  unbuild_wonder: "again wonder",
  use_opponent_chains: "steal chain",
  wonders_play_again: "wonder again",
};

export function Signs({ of }: { of: string }) {
  return (
    <span class="effect">
      {of.split(" ").map((sign) => {
        const [id = "", figure] = sign.split(":");
        return id in ICONS ? <Icon id={id} figure={figure} /> : <b>{sign}</b>;
      })}
    </span>
  );
}

const signsOf = ({ type, targets, amount }: DuelEffect) =>
  (EFFECTS[type] ?? "effect").replaceAll("$", String(amount)).replace("@", targets.join(" "));
const repeat = (id: string, count: number) => Array.from({ length: count }, () => <Icon id={id} />);
const resourceIcons = (amounts?: DuelResources) => RESOURCES.map((id) => repeat(id, amounts?.[id] ?? 0));

/** `chain` is the symbol that makes it free. */
export const Cost = memo(({ item, chain, label }: { item: DuelComponent; chain?: string; label?: string }) => {
  return (
    <span class="icons cost">
      {label && <small>{label}</small>}
      {item.costCoins > 0 && <Icon id="coin" figure={item.costCoins} />}
      {resourceIcons(item.cost)}
      {chain && <Badge of="chain" id={chain} />}
      {item.colour && item.mythology && <Badge of="mythology" id={item.mythology} />}
    </span>
  );
});

export const Yield = memo(({ item }: { item: DuelComponent }) => {
  const { chambers } = item;
  return (
    <span class="icons yield">
      {resourceIcons(item.produces)}
      {item.producesOneOf.length > 0 && <Signs of={item.producesOneOf.join(" / ")} />}
      {item.fixedPrice.length > 0 && <Signs of={`${item.fixedPrice.join(" ")} = coin:1`} />}
      {repeat("shield", item.shields)}
      {item.science && <Icon id={item.science} />}
      {item.coins > 0 && <Signs of={`+ coin:${item.coins}`} />}
      {item.colour === "black" ? (
        <Signs of="cube / conspiracy" />
      ) : chambers.length ? (
        <Signs of={`cube ${chambers.join("·")}`} />
      ) : (
        item.effects.map((effect) => <Signs of={signsOf(effect)} />)
      )}
      {item.playAgain && <Icon id="again" />}
      {item.points > 0 && <Icon id="points" figure={item.points} />}
    </span>
  );
});
