// The least game that boardgame.io can run: each player in turn has the server roll one die.
// A client speaks as much of Fairroll's JSON interface as the benchmark needs.

const game = {
  name: "dice",
  setup: () => ({ rolls: 0, die: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    roll: {
      client: false,
      move: ({ G, random }) => {
        G.die = random.D6();
        G.rolls += 1;
      },
    },
  },
};

/** @param {object} event */
function print(event) {
  process.stdout.write(`${JSON.stringify(event)}\n`);
}

/**
 * @param {string} port
 * @param {string} dir Where it stores the match.
 */
function server(port, dir) {
  const { Server, FlatFile } = require("boardgame.io/server");
  Server({ games: [game], db: new FlatFile({ dir }), origins: false }).run(Number(port), () =>
    print({ event: "ready" }),
  );
}

/**
 * @param {string} url
 * @param {string} players
 * @param {string} playerID
 */
function client(url, players, playerID) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const multiplayer = SocketIO({ server: url, socketOpts: { transports: ["websocket"] } });
  const seat = Client({ game, numPlayers: Number(players), playerID, multiplayer, debug: false });
  let shown = -1;
  seat.subscribe((state) => {
    if (state === null || state.G.rolls === shown) return;
    shown = state.G.rolls;
    print(shown === 0 ? { event: "ready" } : { event: "roll", number: shown, dice: [state.G.die] });
    if (state.ctx.currentPlayer === playerID) print({ event: "ask", choices: ["roll"] });
  });
  seat.start();
  process.stdin.on("data", () => seat.moves.roll());
}

const [role, ...args] = process.argv.slice(2);
({ server, client })[role](...args);
