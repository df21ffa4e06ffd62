import { useLoaded } from "../controls/loading";
import { loadVariant } from "../games";
import { recordOfTable } from "../host/records";
import { language } from "../preferences";
import { isFile, keptFile } from "../storage/files";

/** The record that an address names, with its game. */
export function useRecord(source: string) {
  return useLoaded(
    async (signal) => {
      const record = isFile(source) ? keptFile(source) : await recordOfTable(source, signal);
      return { record, variant: await loadVariant(record.setup, signal) };
    },
    [source, language.value],
  );
}
