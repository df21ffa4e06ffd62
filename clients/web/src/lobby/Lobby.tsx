import { Problem, useJob, useLoaded } from "../controls/loading";
import { TopBar } from "../controls/TopBar";
import { host, once } from "../host/client";
import { readRecord } from "../host/records";
import { go } from "../routes";
import { keepFile } from "../storage/files";
import { words } from "../words";
import "./lobby.css";
import { NewMatch } from "./NewMatch";
import { OwnTables } from "./OwnTables";

export function Lobby() {
  const offer = useLoaded((signal) => host.getGames({}, once(signal)), []);
  const job = useJob();
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) job.run(async () => go("replay", keepFile(await readRecord(file))));
    input.value = "";
  };
  return (
    <div class="screen">
      <TopBar />
      <main class="page lobby">
        <OwnTables />
        <h1>{words().tagline}</h1>
        <Problem {...offer} />
        {offer.value && <NewMatch offer={offer.value} />}
        <Problem problem={job.problem} />
        <label class="button bare open-record">
          {words().openRecord}
          <input type="file" accept=".json" class="unseen" onChange={(event) => open(event.currentTarget)} />
        </label>
      </main>
    </div>
  );
}
