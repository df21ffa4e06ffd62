const MOST_CHARACTERS = 40;

export function NameInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}) {
  return (
    <input
      aria-label={label}
      placeholder={label}
      autocomplete="nickname"
      maxLength={MOST_CHARACTERS}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
