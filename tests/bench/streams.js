// node streams.js ADDRESS PATH STREAMS [AUTHORIZATION]: sends the gRPC frames on standard input over so many streams, each
// waiting for a reply before it sends again, and writes the replies' frames to standard output.
const fs = require("node:fs");
const http2 = require("node:http2");

const [address, path, streams, authorization] = process.argv.slice(2);
const PREFIX = 5;
const replies = [];
let unsent = fs.readFileSync(0);

const frameSize = (bytes) => PREFIX + bytes.readUInt32BE(1);

function converse(session) {
  const headers = { ":method": "POST", ":path": path, "content-type": "application/grpc", te: "trailers" };
  const stream = session.request(authorization ? { ...headers, authorization } : headers);
  let reply = Buffer.alloc(0);

  function sendNext() {
    if (!unsent.length) return stream.end();
    stream.write(unsent.subarray(0, frameSize(unsent)));
    unsent = unsent.subarray(frameSize(unsent));
  }

  stream.on("data", (chunk) => {
    reply = Buffer.concat([reply, chunk]);
    if (reply.length < PREFIX || reply.length < frameSize(reply)) return;
    replies.push(reply);
    reply = Buffer.alloc(0);
    sendNext();
  });
  sendNext();
  return new Promise((resolve) => stream.on("close", resolve));
}

const session = http2.connect(`http://${address}`);
Promise.all(Array.from({ length: Number(streams) }, () => converse(session))).then(() => {
  session.close();
  process.stdout.write(Buffer.concat(replies));
});
