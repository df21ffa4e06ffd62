// node server.js [DATABASE]: prints its port, then serves the game on loopback. DATABASE is a PostgreSQL URL.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const database = process.argv[2];
const db = database ? new PostgresStore(database, { logging: false }) : undefined;
const server = Server({ games: [require("./game")], origins: [], db });
Promise.resolve(server.db.connect()).then(() => {
  const listener = server.app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
});
