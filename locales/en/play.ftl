# The game screen.

dock = Your move
game = The game
menu = Menu
undo = Undo
redo = Redo
hint = Hint
log = What has happened
position-truck = { $name } is { $place }.
position-detour = The Detour stands { $place } for { $count ->
    [one] this turn
   *[other] { $count } turns
}.
clock-last-card = The game ends within { $count ->
    [one] a round
   *[other] { $count } rounds
} unless the last contract is bought
clock-standstill = The game ends within { $count ->
    [one] a round
   *[other] { $count } rounds
} unless someone buys, loads or delivers
clock-last-sale = { $count ->
    [one] { $names } has nothing to haul: if a rival buys the last contract, the game ends
   *[other] { $names } have nothing to haul: the last sale will end the game
}
clock-market-empty = The game ends when anyone delivers their last contract

## Who must do what

prompt-on-turn = It is { $name }’s turn.
prompt-paused = The game is paused. It is { $name }’s turn.
prompt-hand-over = Hand over to { $name }. Everyone else, look away.
prompt-first-look = { $name }, these are your contracts. Tap the one that you will fetch first.
prompt-scan = { $name }, go on once your phone shows your contracts.
prompt-dealt = Everyone, tap your eye and see your contracts.
prompt-computers = Your rivals are driving…
prompt-over = That is the end of the road.
prompt-delivers = { $name } delivers, and earns { $pay }!
prompt-buys = Sold to { $name } for { $price }!
prompt-leads = { $name } bids { $price }.
prompt-may-match = { $name } bids { $price }. { $opener } may match it.
undone = A choice by { $name } is undone.
prompt-offer = { $name }, do you agree? It is { $terms }.
task-place = { $name }, tap the map where your lorry starts.
task-detour = { $name }, tap the space that the Detour closes.
task-die = { $name }, roll your die. What does it show?
task-two-dice = { $name }, roll two dice. Which do you keep?
task-keep = { $name }, which die do you keep?
task-move = { $name }, you have { steps }. Where do you stop?
task-load = { $name }, you can load here.
task-roll = { $name }, roll the die.
task-buy = { $name }, do you want { $route }?
task-where-to = Where to, { $name }? Tap a contract or a city.
task-roll-for = { $name }, roll for { $city }.
task-roll-or-choose = Where to, { $name }? Tap a city, or roll if you chose one.
task-load-or-pass = { $name } reaches { $city }. Do you stop to load?
task-load-or-end = { $name }, is there anything to load here?
task-find-work = { $name }, you have nothing to haul. Buy a contract, or just roll.
task-point = { $name }, tap an arrow to point your lorry and roll.
task-buy-or-end = { $name }, anything for you in the market?
task-end = { $name }, end your turn.
reply-no-destination = First tap the city that you want to drive to.
reply-point-first = First point your lorry: tap an arrow on the map.
reply-heading-for = You are heading for { $city }, and only you know. The die will take you there.
reply-nothing-to-load = You have nothing that can be loaded in { $city }.
news-money-got = Meanwhile you got { $amount }.
news-money-paid = Meanwhile you paid { $amount }.
on-the-way = { $route } is for sale on your way.
way-diverted = A road sign closes the direct way to { $city }.
city-occupied = A rival’s lorry leaves no room in { $city }.

resume = Continue
resume-as = Continue as { $name }
i-am = I am { $name }
pass-on = Pass it on
all-have-looked = We have all looked
pace-fast = Faster
pace-skip = Skip ahead
pick-for-me = Place it for me
pick-from-list = From a list
load = Load
load-here = I load here
load-in = I load in { $city }
head-for = Head for { $city }
follow-hint = Do that
roll = Roll
end-turn = End turn
buy-for = Buy for { $price }
sell-for = Sell for { $price }

## Driving

heading-towards = Via { $city }
heading-dead-end = Towards a road block
stop-stay = Stay here
stop-short-of = { $steps } short of { $city }
stop-past = { $steps } past { $city }
all-stops = All stops
stop-deliver = deliver
stop-load = load
stop-buy = buy
stop-chance = chance card
stop-short = stopped early

## The panels

tab-players = Players
tab-hand = Hand
market = Market
market-deck = { $count } in the deck
market-deck-empty = The deck is empty
market-empty = Sold out
market-awaits-delivery = A delivery brings the next card
market-not-dealt = Opens once all lorries are placed
market-not-now = You can buy on your own turn, before the roll or after the move.
hand-of = { $name }’s contracts
hand-empty = None
hand-aboard = Aboard
hand-hidden = { $count } face down
hand-order = Co-driver: { $cities }
show-cards = Show { $name }’s cards
hide-cards = Hide my cards

## Auctions

auction = Auction
auction-bidders = Bidders
open-at = Open at { $price }
bid = Bid { $price }
match = Match { $price }
price-profit = profit { $amount }
price-debt = debt of { $amount }
other-prices = Other prices
auction-sold = buys it!
limit = Bid for me
limit-at = up to { $price }
auction-nobody = Nobody bids more
auction-passing = passes for { $names }
auction-sit-out = Pass on all auctions until my turn
auction-pass = Pass
auction-pass-as = { $name }: pass
auction-out = has passed
auction-leader = leads

## Trailers

trailers = Trailers
trailers-when = Trailers are bought for cash on your turn, before the roll. They are worth nothing at the end.
trailers-in-bank = { $count } left in the bank
trade = Trade with a rival
trade-none = Nobody has a trailer to trade yet.
trade-what = Offer to
trade-sell = Sell a trailer for { $size } crates to { $name }
trade-buy = Buy a trailer for { $size } crates from { $name }
trade-price = Price
trade-offer = Offer it at { $price }
offer-decline = Decline

## Asking first

confirm-buy = Are you sure?
confirm-buy-yes = Offer { $price }
confirm-drive-off = Drive off?
confirm-drive-off-yes = Drive off
confirm-last-delivery = End the game with this delivery?
confirm-last-delivery-yes = Deliver
warning-credit = You are { $short } short, and the bank lends at double, so you would owe { $debt }. You could not bid again until you repay it or deliver this contract.
warning-last-card = This is the last contract, and a rival has none left. Buying it ends the game at once, before you can deliver it.
warning-last-card-outbid = This is the last contract. If a rival outbids you for it, the game ends at once.
warning-last-delivery = It is your last contract and the market is empty, so the game ends at once. Before this delivery, { $name } leads with { $score }.
warning-left-behind = { $route } starts here and fits on your lorry.
warning-nothing-left-behind = None of your contracts can be loaded here.
confirm-look = Only { $name } may look
confirm-look-text = Everyone else, look away.
consent = Everyone at the table has to agree.
consent-yes = We all agree
confirm-hands = Change how hands are shown?
confirm-hands-open = From now on, everyone sees every hand.
confirm-hands-flat = From now on the tablet lies flat, and each peeks at their own edge.
confirm-hands-passed = From now on the hands are secret, and the device is passed round.
confirm-take-back = Go back to the start of that turn?
confirm-take-back-text = { $count ->
    [one] One action is
   *[other] { $count } actions are
} struck out, and the ledger says so. The dice and cards come as before.
confirm-finish = End the game now?
confirm-finish-text = The richest wins as things stand. Unfinished contracts earn nothing.
confirm-finish-fined = The highest score wins. These scores allow for a fine of { $fine } on each unfinished contract.

## Dialogs

chance = Chance
chance-read = Carry on
chance-total = In all: { $amount }
log-older = The replay shows the earlier turns.
log-note = The latest turn is first. An arrow takes the game back to the start of its turn.
log-take-back = Go back to round { $round }, { $name }
menu-hands = How hands are shown
menu-help = Help while driving
menu-take-back = Take back
menu-take-back-hint = choose a turn; everyone has to agree
menu-finish = End the game by agreement
player-driver = Who drives
player-edge = Sits at
driver-person = Person
driver-easy = Easy
driver-normal = Normal
driver-hard = Hard

## Hints

hint-pick = Hint: choose { $place }.
hint-move = Hint: stop at { $place }.
hint-head = Hint: take the marked way.
hint-roll = Hint: roll.
hint-keep = Hint: keep the { $pips }.
hint-marked = Hint: press the marked button.
hint-load = Hint: load { $route }.
hint-open = Hint: offer { $price } for { $route }.
hint-bid = Hint: bid { $price }.
hint-trailer = Hint: buy a trailer for { $size } crates.
hint-pass = Hint: pass.
hint-accept = Hint: accept.
hint-decline = Hint: decline.
hint-end-turn = Hint: end your turn.
why-central = A contract starts { $steps ->
    [one] 1 space
   *[other] { $steps } spaces
} from there on average.
why-deliver = { $steps ->
    [0] You deliver in { $city }.
   *[other] Next, deliver in { $city }, { $steps } away.
}
why-load = { $steps ->
    [0] You load in { $city }.
   *[other] Next, load in { $city }, { $steps } away.
}
why-buy = { $steps ->
    [0] A good contract is for sale in { $city }.
   *[other] A good contract is for sale in { $city }, { $steps } away.
}
why-on-the-way = It fits your tour and pays { $pay }.
why-profit = It should gain about { $gain }, after allowing for { $turns ->
    [0] the time to load and deliver it
    [one] one more turn on the road
   *[other] { $turns } more turns on the road
}.
why-contest = It would suit a rival too well.
why-no-use-waiting = You have nothing to haul, and waiting will bring nothing better.
why-no-time = The game will end too soon for it.
why-timing = It brings the end of the game at a better time.
why-worthless = It would not pay for you.
why-too-dear = It is worth only about { $worth } to you.
why-nothing = Nothing is worth loading or buying now.
why-trailer = Its room is worth about { $worth }.
why-block = That is in { $name }’s way.
why-out-of-the-way = There it will not hold you up.
why-no-choice = There is nothing else to do.
