import { useLoaded } from "../controls/loading";
import { loadVariant } from "../games";
import { matchOfTable } from "../host/records";
import { language } from "../preferences";
import { isFile, keptFile } from "../storage/files";
import { words } from "../words";

/** The record that an address names, with its game. */
export function useRecord(source: string, { needsDeal = true } = {}) {
  return useLoaded(
    async (signal) => {
      const match = isFile(source) ? { record: keptFile(source), hasDeal: true } : await matchOfTable(source, signal);
      if (needsDeal && !match.hasDeal) throw new Error(words().beganAtPosition);
      return { ...match, variant: await loadVariant(match.record.setup, signal) };
    },
    [source, language.value],
  );
}
