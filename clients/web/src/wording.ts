import { language } from "./preferences";

/** Gives one part of the table its words, in the language that is chosen. */
export function wording<Words extends { ids: Record<string, string> }>(en: Words, ja: Words) {
  const words = () => ({ en, ja })[language.value];
  /** An id in words. One that a newer server has added is shown as it is. */
  const named = (id: string) =>
    (Object.hasOwn(words().ids, id) ? words().ids[id] : undefined) ?? id.replaceAll("_", " ");
  return { words, named };
}
