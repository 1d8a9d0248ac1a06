# The rules in the page. Each line is a block; crates/app/src/widgets/rules_text.rs has the marks.

manual-contents = Contents
manual-game = The game
manual-page = On the screen
manual-ours = our ruling

manual-aim-title = The aim
manual-aim-game =
    A _contract_ says where to load, where to deliver, how many crates it is and what the bank pays for it. You are dealt a few, and buy more as you go.
    Whoever has the most money at the end wins. It is counted in _HP_, from the Czech for “play money”.
manual-aim =
    Two to six hauliers drive freight around Europe. { manual-aim-game }
    We follow the original rulebook. Where it is silent we had to decide, and ~our rulings are marked like this~. The map and the cards are ours too.
manual-aim-picture = Four crates of beer from Prague to Munich earn 2,800 HP.

manual-setup-title = Setting up
manual-setup =
    Choose or draw the colours and the order of play. Everyone starts with 5,000 HP. ~The page keeps the bank, which never runs out.~
    Put your lorries, ~one after another~, on any free spaces outside the cities. ~Starting on yellow draws no card.~
    Only then is everyone dealt three secret contracts. Four more are turned up for sale as the _market_, which a deck refills.
manual-setup-picture = Each colour has a shape too, which marks that player everywhere.

manual-turn-title = Your turn
manual-turn =
    @trailer _Before the roll_ you may buy or trade trailers, ~load~, and open auctions if they are allowed at any time.
    @die _Point and roll._ Choose the direction first, then roll the die. ~You choose anew each turn and may turn back, but you must roll.~
    @truck _Drive._ In a city you deliver what you carry for it. On yellow you draw a chance card.
    @check _After the move_ you may load and buy contracts. Then end your turn.
manual-turn-picture = The way to the chosen city, with its length. The die drives along it.

manual-moving-title = Driving
manual-moving =
    Go one space for each pip. A city counts as one space. ~At forks you choose after the roll, but one move never visits a space twice.~
    You may _stop early_ in a city to deliver, or to load a contract that fits. The remaining pips are lost. ~If you stop only to load, you must load. Driving through does neither.~
    You may overtake, but not share a space. If yours is taken, stop one space short, ~or further back if that is taken too~.
    Nobody enters a space with a road sign. ~With nowhere left to go you stop, and you may drive into such a corner on purpose.~
    A stop that uses the whole roll is _exact_.
manual-moving-picture = With a 4, Red can stop early in Prague to load, or drive on by any road.

manual-cargo-title = Cargo and trailers
manual-cargo =
    { manual-cargo-loading }
    { manual-cargo-trailers }
manual-cargo-loading =
    A lorry carries 6 crates. Load a contract in its first city, whole or not at all. You may carry as many as fit, ~and you may leave one for later~.
    Stop in its destination, and the bank pays for it in full ~at once~. ~Delivering is the only way to be rid of a contract.~
manual-cargo-trailers =
    = Trailers
    Before your roll, the bank sells a trailer for 4 crates at 2,000 HP, and one for 6 at 3,000 HP. It has four of each, and takes none back. ~You pay in cash, may own several, and may spread a load across them.~
    You may also offer a rival one of yours, ~or bid for one of theirs. The price is in hundreds, up to the buyer’s cash, and the seller’s cargo must still fit.~
manual-cargo-picture = With the small trailer there is room for 10 crates.

manual-auctions-title = Buying contracts
manual-auctions =
    Each contract in the market has five prices, and no other sum can be bid. The buyer pays the bank, and takes the card into their hand. You may bid just to make a rival pay more, ~but every bid is binding, and whoever passes is out of that auction~.
    The table agrees on one of three ways to buy.
    = { setup-variant-anytime }
    On your turn, open on any card at any of its prices, ~wherever you are and as often as you like~. Anyone may raise, in any order, ~even by several prices~. The highest bid buys when all others have passed, and the fifth price buys at once.
    = { setup-variant-arrival }
    You may open only on a card that starts in the city where you have just made an exact stop, ~at its first price and once per stop~. A rival who wants it has to bid more, but you take the lead back just by _matching_ that bid. ~You cannot raise, yet may match even the fifth price.~
    = { setup-variant-simple }
    In the children’s game, the same exact stop ~lets you~ buy the card at its first price. There are no trailers.
    = { setup-refill }
    The rulebook says only that new cards come during the game, so the table agrees when.
    @deliver _{ setup-refill-on-delivery }._ ~A sold card leaves its place empty. Each contract that anyone delivers turns up one card from the deck, if the market has room just then.~
    @gavel _{ setup-refill-at-once }._ ~The top card of the deck takes the sold one’s place at once.~
manual-auctions-picture = The bid stands at the second of five prices.

manual-credit-title = Credit
manual-credit =
    If a contract costs more than you have, ~you hand over your cash and~ the bank lends the rest. You owe it _double_: buy for 2,000 HP with only 500, and you owe 3,000 HP. ~All that you earn goes to repay it.~
    Such a contract is _pledged_. You may carry it, ~but you cannot buy or bid again until you deliver it or clear the debt~.
    ~A debt from a chance card is not doubled, and no debt puts you out of the game.~

manual-chance-title = Chance
manual-chance =
    { manual-chance-drawing }
    ~A card may bring or cost money, give you another roll, move you, put up the Detour or make you miss a turn, in which you may still bid.~
    ~In an edition of your own it may also send you back, cost you several turns or your cheapest load, or do several things in order.~
    { manual-chance-moved }
manual-chance-drawing =
    When ~a rolled move~ ends on a yellow space, draw a chance card and do what it says. It then goes under the deck. ~A lorry that could not move draws none.~
manual-chance-moved =
    ~When a card moves you, you may deliver and load, but you draw no second card and it is not an exact stop. If it sends you to a city that is taken, you stay.~
manual-chance-picture = Money, a missed turn, another roll, a few more spaces, a lift to a city, the Detour.

manual-signs-title = Road signs
manual-signs =
    Each of the two signs closes ~the one space on which it stands. A lorry that is already there can drive off.~
    @sign-no-entry _No Entry_ goes to the space where a lorry stood when it rolled a 1, and stays until the next 1. ~A 1 rolled in a city takes it off the map.~
    @sign-detour _The Detour_ is put up by a chance card, and lasts one round: ~until everyone has had one more turn. If you choose its space, that must be free and outside the cities. Another card moves it, and the round starts again.~
manual-signs-picture = The green lorry rolled a 1, and closed Red’s way to Munich.

manual-end-title = The end
manual-end =
    The game ends in one of four ways.
    @flag The market ~and the deck~ are empty, and someone has no contract left, in hand or aboard.
    @clock Someone has no contract left, ~the deck is empty,~ and for three rounds nobody buys the last card in the market.
    @pause ~Nobody buys, loads or delivers anything for 20 rounds.~
    @people ~Everyone agrees to stop.~
    _The most money wins._ Trailers and unfinished contracts are worth nothing, and any agreed fines ~and debts~ are taken off. ~In a tie, more deliveries win, or else the win is shared.~

manual-options-title = Options
manual-options =
    There are four ready-made games, and any option can be changed in each.
    @flag _{ setup-preset-standard }_ is the one we recommend: printed rules only, with auctions at any time and a market that deliveries refill.
    @skip _{ setup-preset-express }_ adds the house rule of two dice.
    @gavel _{ setup-preset-classic }_ refills the market after each sale, so most auctions come early.
    @people _{ setup-preset-children }_ is short, with no auctions and open hands.
    = { setup-details }
    @deck _{ setup-deck }._ The rulebook suggests 12 for two players, 16 for three, 20 for four and 24 for more. You may also play with all of them, or with any number.
    @die _Two dice_ are a house rule, not the rulebook’s. Roll both and keep one, which is your roll in every rule. A 1 that you do not keep moves no sign.
    @money _A fine_ can be agreed for each contract that is unfinished at the end.
    @die ~You can agree to roll first and choose the way afterwards.~ You can also roll a real die, and tap what it shows.
    @people ~You can agree that a city has room for any number of lorries.~ The children’s game does so, and rolls first.

manual-screen-title = Map and panels
manual-screen =
    The words beside the die always say who must do what. Drag the map to move it, and pinch or scroll to zoom. On a phone, the tabs at the bottom pull up the players, the market and your contracts.
    @load You can load here.
    @deliver You deliver here.
    @later A contract in your hand will be delivered here.
    @buy An exact stop here lets you buy.
    @chance Stopping here draws a chance card.
    @short A lorry or a sign stops you short here.
    @no-room A contract of yours starts here, but does not fit just now.
    @trophy The cup marks the richest player.
    @clock The clock shows how many rounds are likely to be left.
    @pin In lists, a space is named by its distance from the cities around it: _Prague 2 · Warsaw 4_ is two spaces from Prague and four from Warsaw.
    @ledger The _ledger_ lists every payment, and the button beside it all that has happened.
    The game is saved on this device after every action. Its menu can export it, to carry on elsewhere.
manual-screen-picture = Each player’s money and crates. Tap a player for more.

manual-tour-title = Driving, and help
manual-tour =
    @pin Tap a city, or one of your contracts. The shortest open way lies on the map, and stays yours until you arrive or choose again.
    @die The die points your lorry, rolls and drives. It asks only where the stops differ in a load, a delivery, a purchase or a chance card, and otherwise ends your turn.
    @arrow An arrow at your lorry rolls in any other direction. You then choose the stop, and end the turn yourself.
    Each person has one of three kinds of help. Tap your name to change yours.
    @hand _{ help-level-none }._ { help-level-none-hint }
    @die _{ help-level-counting }._ { help-level-counting-hint }
    @map _{ help-level-co-driver }._ { help-level-co-driver-hint }

manual-bidding-title = Bidding
manual-bidding =
    Tap a card in the market to see its way, and to open the bidding. Each person then has two buttons, to bid the next price and to pass. A price says what profit it leaves, or what debt it would bring.
    @more _{ other-prices }_ lets you jump higher.
    @up _{ limit }_ is there too. It bids as little as it must, and passes once your limit is topped. With secret hands you set it beside your cards, and nobody sees it.

manual-secrets-title = Secret hands
manual-secrets =
    Your contracts are secret until you load them. Everyone sees cargo and trailers, ~and also money, the size of each hand and who bought what~. On one screen there are three ways to play:
    @swap _{ setup-hands-passed }._ The screen shows what everyone may see, and you can play on it. Ask for your cards when you need them; they hide again when your say is over.
    @tablet _{ setup-hands-flat }._ Each person has an edge, with buttons that face them; tap your name to move. Tap or hold the eye to peek behind your hand.
    @phone With secret hands, _{ pocket-show-code }_ beside your cards shows a QR code. Scan it, and play by _{ load-here }_ with no more peeking.
    @eye _{ setup-hands-open }._ Nothing is hidden. One person among computers always sees their own hand.
    If you remember your cards, you need not look. Tap the city, drive there and say _{ load-here }_. A city that you choose beside your cards stays secret, and the die still drives there.

manual-undo-title = Undo
manual-undo =
    @undo _Undo_ goes back as far as the last roll, newly shown card or choice of another person. A mistyped roll of your own die can be undone too.
    @people To go further, choose _{ menu-take-back }_ in the menu. Everyone has to agree, the ledger notes it, and the dice and cards come as before.

manual-computers-title = Computer drivers
manual-computers =
    @computer A computer can take any seat, at one of three levels. It knows only what a person in that seat would. Tap a player during the game to hand their seat over, or to take it back.
    @gavel Each colour has its own driver. Red and black bid boldly, green and white thriftily.
    @skip You can speed up its turns, or skip to your next decision.
    @hint _Hint_ shows what a co-driver would do in your place, and why.

manual-replay-title = The replay
manual-replay =
    Any game can be watched again, from its menu or from the home screen. Drag the slider, step through it or let it play; the map and the ledger follow.
    An unfinished game shows only what everyone could see. From any moment of a finished one you can play on in a copy, and the original stays as it was.

manual-review-title = { review-title }
manual-review =
    Below the standings, it shows how the game was won.
    @chart _Money_ over the rounds. Tap the chart to see that moment in the replay.
    @trophy _Chances of winning_, with up to three moments that moved them most. They are estimates: computers finish the game many times over from each round.
    @map _Roads_ driven, loaded and empty.
    @ledger _Accounts and contracts_: where the money came from, and what each card earned.
    @die _Luck and skill_: pips against the average of 3.5 a die, pips lost and chance cards, beside what each driver made of them.
