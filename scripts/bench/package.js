// Random play through pkg/, in actions a CPU second: node scripts/bench/package.js

/** @type {typeof import("../../crates/js/package/api.js")} */
const { default: init, Game } = await import(new URL("../../pkg/kamionem.js", import.meta.url).href);

const players = ["Jana", "Petr", "Eva", "Jiří"].map((name) => ({ name }));

/** @param {number} seed */
function playOneGame(seed) {
  const game = new Game({ players, seed });
  let count = 0;
  for (let seat; (seat = game.toAct()[0]) !== undefined; count++) {
    const actions = game.legalActions(seat);
    game.apply(seat, actions[Math.floor(Math.random() * actions.length)]);
  }
  game.free();
  return count;
}

/** @param {number} seconds */
function measure(seconds) {
  const start = process.cpuUsage();
  let [games, actions, spent] = [0, 0, 0];
  while (spent < seconds) {
    actions += playOneGame(games++);
    const { user, system } = process.cpuUsage(start);
    spent = (user + system) / 1e6;
  }
  return { games, actionsPerSecond: Math.round(actions / spent) };
}

await init();
measure(1); // Lets the compilers warm up.
console.log(JSON.stringify(measure(5)));
