import { signal, type Signal } from "@preact/signals";

export const LANGUAGES = ["en", "ja"] as const;
export const PACES = ["slow", "normal", "instant"] as const;

function remembered<T extends string>(name: string, choices: readonly T[], fallback: T): Signal<T> {
  const key = `turnkeeper.${name}`;
  const preference = signal(choices.find((choice) => choice === localStorage.getItem(key)) ?? fallback);
  preference.subscribe((value) => localStorage.setItem(key, value));
  return preference;
}

export const language = remembered("language", LANGUAGES, navigator.language.startsWith("ja") ? "ja" : "en");
/** How long the table pauses after a bot's move. */
export const pace = remembered("pace", PACES, "normal");
