# Printing the box: the form, then what is on the paper.

print-title = Print the box
print-link = Print
print-lead = A whole game to cut out, in our design, or only the cards that you have lost. You need scissors, glue and a die.
print-what = What to print
print-whole = The box
print-chosen = Chosen cards
print-chosen-hint = The cards are in our design, so they will stand out among original ones. For them to say the same, first copy your box into the editor.
print-part-rules = Rules
print-part-rules-hint = On two pages.
print-part-board = Board
print-part-board-hint = With places for the market and the chance cards.
print-part-cards = Cards
print-part-cards-hint = Contracts, chance cards, trailers and a card for each lorry’s cargo, all 63 × 88 mm.
print-part-money = Money
print-part-money-hint = Five kinds of note.
print-part-pieces = Pieces
print-part-pieces-hint = Six lorries and two signs to fold, and 80 crates.
print-contracts = Contracts
print-chances = Chance cards
print-vehicles = Lorries and trailers
print-paper = Paper
print-across = Sheets for the board
print-board-size = The board will measure { $width } × { $height } cm.
print-cramped = At this size the spaces lie too close for the lorries to stand on comfortably.
print-two-sided = On both sides
print-two-sided-hint = The cards get backs, which otherwise stay white. Have the printer flip on the long edge.
print-sheets = { $count ->
    [0] Nothing is chosen yet.
    [one] It takes one sheet of paper.
   *[other] It takes { $count } sheets of paper.
}
print-now = Print or save as PDF
print-advice = In the print dialog choose the same paper, a scale of 100% and no margins. Stiff paper is best for the cards and pieces.

print-our-design = our design, not the original
print-our-look = your edition in our design
print-tile = · Board: row { $row }, column { $column }
print-contract = Contract { $number }/{ $count }
print-chance = Chance { $number }/{ $count }
print-truck = { $colour } lorry
print-pays = Pays on delivery
print-folding = Cut the lorries and signs apart along the solid lines. Fold each strip on its dotted lines into a tent, pictures outwards, and glue one blank foot over the other.

## What a chance card has its reader do

do-take = Take { $amount } from the bank.
do-pay = Pay the bank { $amount }.
do-take-per-crate = Take { $amount } from the bank for each crate aboard.
do-pay-per-crate = Pay the bank { $amount } for each crate aboard.
do-take-from-each = Take { $amount } from each rival.
do-pay-each = Pay each rival { $amount }.
do-miss-turns = { $count ->
    [one] Miss your next turn.
   *[other] Miss your next { $count } turns.
}
do-lose-load = Put the contract aboard that pays least out of the game.
do-go-back = Turn round and go back { steps }.
do-roll-again = Choose a direction and roll again.
do-drive = Drive { steps } in any direction.
do-go-to = Go straight to { $city }, if it is free.
do-detour = Put the Detour on any free space outside the cities.
do-detour-at = Put the Detour on the space { $place }.

## In the manual's markup

print-standstill = ~In this edition a standstill ends the game after { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
}, not 20.~
print-rules-aim-title = { app-name }
print-rules-aim =
    Hauliers drive freight from city to city. { manual-aim-game }
    These are the original rules in our own words. Where the rulebook is silent, ~our rulings are marked like this~.
print-rules-making-title = Making the game
print-rules-making =
    Turn the board’s sheets so that the names are upright, and trim off their faded edges. Glue each sheet over the one to its left and the one above, so that the black diamonds are whole again.
    Cut out the cards, notes and crates along the marks, and fold the lorries and signs into tents. Add a die.
    The yellow spaces bear a question mark. Any dashed line over water is a ferry, which is driven like a road. Cities with numbers on a chance card name the space that lies just that far from each.
print-rules-setup-title = { manual-setup-title }
print-rules-setup =
    Agree how contracts are bought and when the market is refilled. We recommend auctions at any time, and a new card after each delivery. You may also agree on a _fine_ for each contract that is unfinished at the end.
    Choose a banker, and choose or draw the colours and the order of play. Everyone takes their lorry, its card and 5,000 HP: three notes of 1,000, three of 500 and five of 100. ~The bank never runs out: write down debts, and any sum for which notes are lacking.~
    Put your lorries, ~one after another~, on any free spaces outside the cities. ~Starting on yellow draws no card.~
    Shuffle both decks, and deal everyone three secret contracts. Count off a deck for sale: 12 contracts for two players, 16 for three, 20 for four and 24 for five or six. If fewer remain, take them all. Put the rest away unseen, and turn up four of the deck as the _market_.
print-rules-cargo-title = { manual-cargo-title }
print-rules-cargo =
    { manual-cargo-loading }
    When you load a contract, lay it face up and put its crates on your lorry’s card or your trailers.
    { manual-cargo-trailers }
print-rules-chance-title = { manual-chance-title }
print-rules-chance =
    { manual-chance-drawing }
    ~While you miss a turn, you may still bid.~
    { manual-chance-moved }
