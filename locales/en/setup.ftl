## Who plays

setup-title = New game
setup-players = Who is driving
setup-name = Name for seat { $seat }
setup-driver = Who plays seat { $seat }
setup-colour = Colour for seat { $seat }: { $colour }
setup-colour-title = Choose a colour
setup-draw-colours = Draw everyone’s colours
setup-move-up = Seat earlier: { $name }
setup-remove = Remove: { $name }
setup-add-person = Add a person
setup-add-computer = Add a computer
setup-renamed = That name is taken, so in the game it will be “{ $name }”.
setup-draw-order = Draw the order of play
setup-draw-order-hint = Otherwise you play from the top down.
setup-person = Person
setup-computer-easy = Computer, easy
setup-computer-normal = Computer, normal
setup-computer-hard = Computer, hard

setup-help = Help: { $level }
setup-help-of = { $help } ({ $name })
setup-help-title = Help for { $name }
setup-help-done = Done
help-level = How much the page helps
help-level-none = None
help-level-none-hint = You see what the board would show, and where you may stop.
help-level-counting = Counting
help-level-counting-hint = You pick a city. The page counts the spaces and drives you there.
help-level-co-driver = Co-driver
help-level-co-driver-hint = It also orders your errands, picks the next city and says what you have time for.

# These also name a person who gives no name.
setup-colour-red = Red
setup-colour-green = Green
setup-colour-blue = Blue
setup-colour-yellow = Yellow
setup-colour-black = Black
setup-colour-white = White

setup-robot-red = Rudy Rumble
setup-robot-green = Granny Greta
setup-robot-blue = Steady Bill
setup-robot-yellow = Singing Yvonne
setup-robot-black = Flash Karel
setup-robot-white = Wanda Spanner

## Which game

setup-more = More choices
setup-game = Which game
setup-preset-standard = Standard game
setup-preset-standard-hint = Each delivery brings a new contract
setup-preset-express = Express game
setup-preset-express-hint = Standard, but quicker with two dice
setup-preset-classic = Classic game
setup-preset-classic-hint = Each sale brings a new contract
setup-preset-children = Children’s game
setup-preset-children-hint = No auctions, cargo loads itself
setup-recommended = Recommended
setup-house-rule = House rule
setup-own-rules = Your own rules

setup-hands = Contracts in hand
setup-hands-passed = Secret, and we pass the device round
setup-hands-passed-hint = Your own show only when you ask, or on your phone.
setup-hands-flat = Secret, with the device lying flat
setup-hands-flat-hint = Everyone peeks at their own when they like, or scans them to a phone.
setup-hands-open = Open
setup-hands-open-hint = Nothing is hidden, so it is the quickest.

setup-table-dice = We roll our own die
setup-table-dice-hint = Roll a real one, and tap what it shows.
setup-table-dice-two = Roll two real ones, and tap the one that you keep.

setup-details = Rules in detail
setup-variant = Getting more contracts
setup-variant-anytime = Auction at any time
setup-variant-anytime-hint = On your turn, put any contract in the market up for auction.
setup-variant-arrival = Auction on arrival
setup-variant-arrival-hint = Reach its city by an exact roll to open the auction. You then need only match the others’ bids.
setup-variant-simple = No auctions
setup-variant-simple-hint = Reach its city by an exact roll and buy at the lowest price. There are no trailers.
setup-refill = Refilling the market
setup-refill-on-delivery = After a delivery
setup-refill-on-delivery-hint = A sale leaves a gap, and a delivery fills one. Auctions come all through the game.
setup-refill-at-once = After a sale
setup-refill-at-once-hint = The next card takes the sold one’s place. Most auctions come early.
setup-deck = Contracts for sale
setup-deck-recommended = Our pick: { $count }
setup-deck-short = Rulebook’s: { $count }
setup-deck-full = All: { $count }
setup-deck-count = Number of contracts
setup-deck-count-hint = On top of the three in each hand.
setup-fine = Fine in HP
setup-fine-hint = For each contract left unfinished at the end.
setup-point-first = Choose the way before rolling
setup-point-first-hint = As in the rulebook. When off, you roll first and then choose.
setup-shared-cities = Cities hold any number of lorries
setup-shared-cities-hint = In the rulebook a city holds one, like any other space.
setup-two-dice = Roll two dice and keep one
setup-two-dice-hint = A house rule, not the rulebook’s. It makes the game shorter.

## Starting

setup-start = Start the game
setup-refused = The game cannot start
setup-summary =
    { $players } players · { $contracts ->
        [one] 1 contract
       *[other] { $contracts } contracts
    } for sale
setup-minutes = About { $minutes } minutes
setup-hours =
    About { $hours ->
        [one] 1 hour
       *[other] { $hours } hours
    }
setup-hours-and-a-half = About { $hours }½ hours
