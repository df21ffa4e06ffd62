import { createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { RefereeService } from "../src/gen/turnkeeper/v1/referee_pb";
import { TableService } from "../src/gen/turnkeeper/v1/table_pb";

const PYTHON = process.env.SERVER_PYTHON ?? "../../.venv/bin/python";
const RATES = ["tables_per_hour", "feeds_per_minute", "replays_per_minute"].map((name) => `${name}=100000`);
const LIMITS = [...RATES, "review_effort=1"].flatMap((limit) => ["--limit", limit]);

/** A real `turnkeeper` command on a free port. It keeps its port when it is started again. */
abstract class Program {
  protected port = "0";
  private process?: ChildProcess;

  /** `stateFolder` holds the seal key and the database. */
  constructor(
    private readonly stateFolder: string,
    private readonly portInLog: RegExp,
  ) {}

  protected abstract command(): string[];

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  protected get transport() {
    return createConnectTransport({ baseUrl: this.url, useBinaryFormat: true });
  }

  async start(...flags: string[]) {
    const command = ["-m", "turnkeeper", ...this.command(), "--web-root", "dist", ...flags];
    const child = (this.process = spawn(PYTHON, command, {
      env: { ...process.env, XDG_STATE_HOME: this.stateFolder },
    }));
    let log = "";
    this.port = await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        log += chunk.toString();
        const port = this.portInLog.exec(log)?.[1];
        if (port) resolve(port);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`the program did not start:\n${log}`)));
    });
  }

  signal(signal: NodeJS.Signals) {
    return this.process?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM") {
    this.signal("SIGCONT");
    if (this.process && this.signal(signal)) await once(this.process, "exit");
  }
}

/** Serves the built table, with its own referee and SQLite. */
export class Host extends Program {
  constructor(stateFolder: string) {
    super(stateFolder, /Open http:[^ ]*:(\d+)\//);
  }

  protected command() {
    return ["host", "--port", this.port, "--bot-processes", "1", "--allow-host", "club.test", ...LIMITS];
  }

  get tables() {
    return createClient(TableService, this.transport);
  }
}

export class Referee extends Program {
  constructor(stateFolder: string) {
    super(stateFolder, /"http": ?"[^"]*:(\d+)"/);
  }

  protected command() {
    return ["serve", "--port", "0", "--metrics-port", "0", "--http-port", this.port, "--workers", "1"];
  }

  get client() {
    return createClient(RefereeService, this.transport);
  }
}

/** The host that tests share, and a referee of their own to check it against. */
export class Server extends Host {
  readonly judge;

  constructor(stateFolder: string) {
    super(stateFolder);
    this.judge = new Referee(`${stateFolder}/referee`);
  }

  get referee() {
    return this.judge.client;
  }
}
