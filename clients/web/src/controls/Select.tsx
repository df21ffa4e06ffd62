import { named } from "../words";

interface Props<T> {
  label: string;
  value: T;
  choices: readonly T[];
  nameOf?: (choice: T) => string;
  onChange: (choice: T) => void;
}

export function Select<T extends string>({ label, value, choices, nameOf = named, onChange }: Props<T>) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {nameOf(choice)}
        </option>
      ))}
    </select>
  );
}

/** A menu with its label beside it. */
export function Field<T extends string>(props: Props<T>) {
  return (
    <div class="field">
      <span>{props.label}</span>
      <Select {...props} />
    </div>
  );
}

/** A row of buttons, of which one is pressed. */
export function Segments<T extends string>({ label, value, choices, nameOf = named, onChange }: Props<T>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {nameOf(choice)}
        </button>
      ))}
    </div>
  );
}
