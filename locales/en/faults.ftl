## Why the rules refuse an action

refusal-game-over = The game is over.
refusal-no-such-seat = This game has no such player.
refusal-not-to-act = It is not this player’s decision.
refusal-wrong-phase = That cannot be done at this point of the turn.
refusal-no-such-space = The map has no such space.
refusal-space-is-city = A city cannot be chosen for this.
refusal-space-taken = A lorry stands on that space.
refusal-space-closed = A sign closes that space.
refusal-heading-needed = The lorry must be pointed before the roll.
refusal-heading-unwanted = The way is chosen after this roll, not before.
refusal-not-a-neighbour = The lorry can only point to a space next to it.
refusal-face-not-rolled = Neither die shows that number.
refusal-not-a-stop = The lorry cannot stop there on this move.
refusal-must-load = The lorry stopped early to load, so it must load first.
refusal-not-in-hand = That contract is not in this player’s hand.
refusal-not-at-origin = The lorry is not in the city where that contract is loaded.
refusal-no-room =
    No room: { $crates ->
        [one] 1 crate
       *[other] { $crates } crates
    }, { $free } free.
refusal-no-trailers-in-this-game = This game is played without trailers.
refusal-trailers-sold-out = The bank has no such trailer left.
refusal-not-enough-cash = Trailers are sold for cash: the price is { $price }, and the buyer has { $cash }.
refusal-not-a-party = A trade is between the player on turn and one other.
refusal-no-such-trailer = The seller has no such trailer.
refusal-trailer-in-use = The seller’s cargo does not fit without that trailer.
refusal-bad-price = A price comes in whole hundreds, from 0.
refusal-not-in-market = That contract is not in the market.
refusal-no-exact-stop = Buying needs an exact roll to the contract’s city, and works once for each stop.
refusal-must-open-at-first-step = In this game, buying starts at the lowest price.
refusal-pledged = A player with a pledged contract can neither open an auction nor bid.
refusal-bid-too-low = A bid must be higher than the present one.
refusal-opener-only-matches = Whoever opened the auction may only match the present bid.
refusal-record-full = The game has reached its limit of { $limit } actions, and can only be ended by agreement.

## What is wrong with a saved game or an edition

problem-too-large = The file is larger than the limit of { $megabytes } MB.
problem-too-many-values = The file holds more values than the limit of { $limit }.
problem-empty = There is nothing in it, or it could not be read.
problem-not-text = Line { $line } is not in UTF-8. If this is the right file, open it in a text editor, choose “Save as” and set the encoding to UTF-8.
problem-syntax = It is not valid JSON at line { $line }, column { $column }. Is it the right file? If so, check the commas, quotes and brackets there.
problem-cut-off = It is cut off at line { $line }, column { $column }. Copy all of it again.
problem-too-deep = Brackets nest more than { $limit } deep at line { $line }, column { $column }.
problem-repeated-field = The field “{ $name }” appears twice at line { $line }. Keep one.
problem-not-a-game = This is not a saved game of Kamionem po Evropě.
problem-not-an-edition = This is a saved game, not an edition. Open it with “Import a game” on the home screen.
problem-edition-for-game = This is an edition, not a saved game. Start a new game, and import it there under “Map and cards”.
problem-newer = It has version { $found }, and this page knows only up to { $known }. Update the page.
problem-needs-revision = These options need revision { $needed } of the rules, so the file has been edited.
problem-missing = This field is missing. Add it.
problem-unknown-field = This field is unknown. Remove it, or use one of: { $known }.
problem-out-of-range = It must be from { $min } to { $max }.
problem-not-hundreds = Money comes in hundreds. Round it.
problem-not-one-of = “{ $found }” is not one of: { $choices }.
problem-too-many = Too many entries: { $found }, and the maximum is { $limit }.
problem-too-few = Too few entries: { $found }, and the minimum is { $least }.
problem-too-long = It is longer than { $limit } characters. Shorten it.
problem-no-text = It has no text. Write some under “cs” or “en”.
problem-bad-id = “{ $id }” is not a valid id. Use the letters a to z in lower case, digits and _.
problem-repeated = “{ $id }” is used twice. Change or remove one.
problem-leaves-out = The list leaves out “{ $id }”. List every id once.
problem-same-ends = It starts and ends in the same place. Change one end.
problem-second-road = These two places already have a road. Remove one, or lead it through a junction.
problem-too-many-roads = More than { $limit } roads meet at “{ $id }”. Lead some through a junction.
problem-too-many-spaces = The map has too many spaces: { $found }, and the maximum is { $limit }. Shorten some roads.
problem-too-few-spaces = Too few spaces lie outside cities: { $found }, and the minimum is { $least }. Lengthen some roads.
problem-unreachable = “{ $id }” cannot be reached from the rest of the map. Add a road to it.
problem-not-rising = Each price must be higher than the one before.
problem-all-roll-again = Every card is roll_again, so a turn might never end. Add another effect.
problem-too-few-contracts = For { $players } players the edition needs { $least } contracts, and it has { $found }.
problem-no-randomness = The browser gave no random numbers to shuffle with.
problem-needs-format = The edition uses something that came with format { $needed }. Write that number here.
problem-not-last = No effect may follow “{ $effect }”. Put it last.
problem-no-area = The width and the height must be above 0.
problem-not-a-photo = This is no JPEG picture. Export the edition again, or remove the field.
problem-expected-object = An object in curly brackets belongs here.
problem-expected-list = A list in square brackets belongs here.
problem-expected-string = Text in quotes belongs here.
problem-expected-number = A number without quotes belongs here.
problem-expected-whole-number = A whole number without quotes belongs here.
problem-expected-boolean = Either true or false belongs here.
problem-no-city = The edition has no city “{ $id }”. Use the id of one that it has.
problem-no-place = The edition has no city or junction “{ $id }”. Use the id of one that it has.
problem-no-space = The edition has no space “{ $id }”. Use the id of one that it has.
problem-no-contract = The edition has no contract “{ $id }”. Use the id of one that it has.
problem-no-chance-card = The edition has no chance card “{ $id }”. Use the id of one that it has.
problem-illegal = Action { $number } breaks the rules, so the file has been edited. { $cause }
problem-wrong-pips = Action { $number } has a roll that the game’s die did not make, so the file has been edited.
problem-more = Further faults: { $count }
