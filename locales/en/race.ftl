# The tour, the race and the finale.

drive-on = Drive on
tour = Your tour
tour-with-card = With this card
tour-length = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}, about { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
tour-load = for { $cities }
tour-leg = { $turns ->
    [0] here
    [one] in about 1 turn
   *[other] in about { $turns } turns
}, carrying { $used } of { $room }
tour-earlier = Go to { $city } sooner
tour-shortest = Back to the shortest order
tour-trailer = A trailer for { $size } crates would save { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}.
appraisal-extra = { $count ->
    [0] It lies on your way.
    [one] It adds about 1 turn to your tour.
   *[other] It adds about { $count } turns to your tour.
}
appraisal-enough = You would need { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}, and about { $rounds } should remain.
appraisal-tight = You would need { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} with about { $rounds } left, so it will be close.
appraisal-too-little = You would need { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} with only about { $rounds } left, so some loads will not arrive.

## Places and help

seating = Places and help
seating-help = Show the tour
seating-help-hint = This includes Drive on and the turns that a card would add.
seating-help-for = Tour for { $name }
seating-edge = Where { $name } sits
edge-bottom = Bottom
edge-left = Left
edge-top = Top
edge-right = Right
peek-at-edge = { $name }: peek at your hand

## The race

race-rounds = about { $count ->
    [one] 1 round
   *[other] { $count } rounds
} left
race-cards = { $count } unsold
race-in-money = richest
race-with-cargo = incl. cargo
status-pay-aboard = The cargo will pay
clock-within-reach = { $count ->
    [one] { $names } can end the game with one roll
   *[other] { $names } can each end the game with one roll
}

## The finale

distinction-haul = The longest haul: { $route }, { $count ->
    [one] 1 step
   *[other] { $count } steps
}.
distinction-bargain = The best bargain: { $route }, { $amount }.
distinction-worst-luck = The worst luck: { $amount } from chance cards.
distinction-best-luck = The best luck: { $amount } from chance cards.
distinction-crates = The most crates delivered: { $count }.
distinction-bids = The most bids: { $count }.
distinction-sixes = The most sixes: { $count }.
distinction-drive = The most road covered: { $count ->
    [one] 1 step
   *[other] { $count } steps
}.
distinction-drove = Road covered: { $count ->
    [one] 1 step
   *[other] { $count } steps
}.
