import init, { Game } from "kamionem";

/** Plays a whole game through a save, with the game and every argument passed through `wrap`. */
export async function play(wrap = (value) => value) {
  await init();
  const first = wrap(new Game(wrap({ players: [{ name: "Žofie 🚚" }, { name: "Petr" }], seed: 7 })));
  const game = wrap(Game.load(first.save()));
  first.free();
  while (game.toAct().length) {
    const [seat] = game.toAct();
    const actions = game.legalActions(seat);
    game.apply(seat, wrap(actions.length === 1 ? actions[0] : game.botAction(seat, "easy", 1)));
  }
  const { players, result } = game.view(null);
  game.free();
  return { name: players[0].name, result };
}
