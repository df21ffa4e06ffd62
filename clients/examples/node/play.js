// Plays every seat of a match at random: node play.js GAME [EXPANSION...]
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const protos = fileURLToPath(new URL("../../../protos", import.meta.url));
const definition = protoLoader.loadSync("turnkeeper/v1/referee.proto", { includeDirs: [protos], arrays: true });
const { RefereeService } = grpc.loadPackageDefinition(definition).turnkeeper.v1;

const { TURNKEEPER_ADDRESS = "127.0.0.1:50051", TURNKEEPER_API_KEY, TURNKEEPER_TLS } = process.env;
const tls = TURNKEEPER_TLS === "1";
const loopback = /^(localhost|127(\.\d+){3}|\[::1\]):\d+$/.test(TURNKEEPER_ADDRESS);
if (TURNKEEPER_API_KEY && !tls && !loopback && process.env.TURNKEEPER_SEND_KEY_IN_CLEAR !== "1") {
  throw new Error("the API key would travel unencrypted; set TURNKEEPER_TLS=1 or TURNKEEPER_SEND_KEY_IN_CLEAR=1");
}
const credentials = tls ? grpc.credentials.createSsl() : grpc.credentials.createInsecure();
// gRPC would send even a loopback call to the proxy in https_proxy.
const referee = new RefereeService(TURNKEEPER_ADDRESS, credentials, { "grpc.enable_http_proxy": loopback ? 0 : 1 });
const metadata = new grpc.Metadata();
if (TURNKEEPER_API_KEY) metadata.set("authorization", `Bearer ${TURNKEEPER_API_KEY}`);
const call = (method, request) => promisify(referee[method]).call(referee, request, metadata);

// The step after a move. A refused move changes nothing, so the old step stays good.
async function play(step, update, move) {
  const action = { seat: update.viewer, moves: [move], decisionId: update.decision.decisionId };
  try {
    return (await call("apply", { state: step.state, action })).step;
  } catch (error) {
    if (error.code !== grpc.status.FAILED_PRECONDITION) throw error;
    console.log(`refused: ${error.details}`);
    return step;
  }
}

const deciding = (step) => step.updates.find((update) => update.decision);

const [game = "duel", ...expansions] = process.argv.slice(2);
let { step } = await call("createMatch", { setup: { game, expansions } });
step = await play(step, deciding(step), "fly:to_the_moon");
while (!step.outcome) {
  const update = deciding(step);
  const { moves } = update.decision;
  const move = moves[Math.floor(Math.random() * moves.length)];
  console.log(`${update.viewer}: ${move.label}`);
  step = await play(step, update, move.id);
}
console.log(`winners: ${step.outcome.winners.join(", ")} (${step.outcome.reason})`);
referee.close();
