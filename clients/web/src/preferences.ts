import { signal, type Signal } from "@preact/signals";
import { browserShelf } from "./storage/shelf";

export const LANGUAGES = ["en", "ja"] as const;
export const PACES = ["slow", "normal", "fast", "instant"] as const;
export const PACE_MILLISECONDS = { slow: 2200, normal: 1100, fast: 450, instant: 0 };

/** Without `choices`, any text will do. */
function remembered<T extends string>(name: string, fallback: T, choices?: readonly T[]): Signal<T> {
  const key = `turnkeeper.${name}`;
  const stored = browserShelf.get(key) as T | undefined;
  const preference = signal(stored !== undefined && (choices?.includes(stored) ?? true) ? stored : fallback);
  preference.subscribe((value) => browserShelf.set(key, value));
  return preference;
}

export const language = remembered("language", navigator.language.startsWith("ja") ? "ja" : "en", LANGUAGES);
/** How long each of the others' moves stays on show. */
export const pace = remembered("pace", "normal", PACES);
export const tips = remembered("tips", "on", ["on", "off"]);
/** The bot that was last chosen to play against. */
export const opponent = remembered<string>("opponent", "");
export const ownName = remembered<string>("name", "");
