# Plays every seat of a match at random: ruby -I STUBS play.rb GAME [EXPANSION...]
require "grpc"
require "turnkeeper/v1/referee_services_pb"

address, key = ENV.fetch("TURNKEEPER_ADDRESS", "127.0.0.1:50051"), ENV["TURNKEEPER_API_KEY"]
tls = ENV["TURNKEEPER_TLS"] == "1"
loopback = address.match?(/\A(localhost|127(\.\d+){3}|\[::1\]):\d+\z/)
if key && !tls && !loopback && ENV["TURNKEEPER_SEND_KEY_IN_CLEAR"] != "1"
  abort "the API key would travel unencrypted; set TURNKEEPER_TLS=1 or TURNKEEPER_SEND_KEY_IN_CLEAR=1"
end
credentials = tls ? GRPC::Core::ChannelCredentials.new : :this_channel_is_insecure

V1 = Turnkeeper::V1
# gRPC would send even a loopback call to the proxy in https_proxy.
REFEREE = V1::RefereeService::Stub.new(address, credentials, channel_args: { "grpc.enable_http_proxy" => loopback ? 0 : 1 })
METADATA = key ? { "authorization" => "Bearer #{key}" } : {}

# The step after a move. A refused move changes nothing, so the old step stays good.
def play(step, update, move)
  action = V1::Action.new(seat: update.viewer, moves: [move], decision_id: update.decision.decision_id)
  REFEREE.apply(V1::ApplyRequest.new(state: step.state, action: action), metadata: METADATA).step
rescue GRPC::FailedPrecondition => error
  puts "refused: #{error.details}"
  step
end

game, *expansions = ARGV
setup = V1::Setup.new(game: game || "duel", expansions: expansions)
step = REFEREE.create_match(V1::CreateMatchRequest.new(setup: setup), metadata: METADATA).step
step = play(step, step.updates.find(&:decision), "fly:to_the_moon")
until step.outcome
  update = step.updates.find(&:decision)
  move = update.decision.moves.to_a.sample
  puts "#{update.viewer}: #{move.label}"
  step = play(step, update, move.id)
end
puts "winners: #{step.outcome.winners.join(", ")} (#{step.outcome.reason})"
