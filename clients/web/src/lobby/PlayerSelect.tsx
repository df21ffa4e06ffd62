import type { GetGamesResponse } from "../gen/turnkeeper/v1/table_pb";
import { opponent } from "../preferences";
import { botNameOf } from "../session/names";
import { named, words } from "../words";

/** The level that this browser last played against, or for a first visit the gentlest. */
export const usualLevelOf = ({ levels }: GetGamesResponse) => levels.find((id) => id === opponent.value) ?? levels[0];

interface Props {
  label: string;
  value: string;
  /** The ways to seat a person. */
  people: string[];
  offer: GetGamesResponse;
  onChange: (player: string) => void;
}

/** A menu of who can take a seat. */
export function PlayerSelect({ label, value, people, offer: { bots, levels }, onChange }: Props) {
  // The strongest bot comes last, and is the top level under another name.
  const simple = bots.slice(0, -1).filter((id) => !levels.includes(id));
  const optionsOf = (ids: string[], nameOf: (id: string) => string) =>
    ids.map((id) => (
      <option key={id} value={id}>
        {nameOf(id)}
      </option>
    ));
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {optionsOf(people, named)}
      <optgroup label={words().bots}>{optionsOf(levels, botNameOf)}</optgroup>
      <optgroup label={words().simpleBots}>{optionsOf(simple, botNameOf)}</optgroup>
    </select>
  );
}
