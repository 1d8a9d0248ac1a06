# The replay of a game.

replay-title = Záznam hry
replay-start = Mapa je zatím prázdná. Pusťte záznam, nebo táhněte posuvníkem.
replay-round = Kolo { $round } / { $rounds }
replay-slider = Okamžik hry
replay-back = Krok zpět
replay-forward = Krok vpřed
replay-play = Přehrát
replay-pause = Pozastavit
replay-speed = Rychlost { $speed }
replay-play-on = Hrát odsud dál
replay-to-game = Zpět do hry
replay-tab-players = Hráči
replay-tab-contracts = Zakázky
replay-tab-ledger = Účty
replay-secret = Zakázky v ruce zůstávají až do konce hry tajné.
