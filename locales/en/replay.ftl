# The replay of a game.

replay-title = Replay
replay-start = The board is still empty. Press play, or drag the slider.
replay-round = Round { $round } of { $rounds }
replay-slider = Moment of the game
replay-back = Step back
replay-forward = Step forward
replay-play = Play
replay-pause = Pause
replay-speed = Speed { $speed }
replay-play-on = Play on from here
replay-to-game = Back to the game
replay-tab-players = Players
replay-tab-contracts = Contracts
replay-tab-ledger = Ledger
replay-secret = Hands stay secret until the game is over.
