# The tour, the race and the finale.

drive-on = Jet dál
tour = Vaše trasa
tour-with-card = S touto zakázkou
tour-length = { $steps ->
    [one] 1 políčko
    [few] { $steps } políčka
   *[other] { $steps } políček
}, asi { $turns ->
    [one] 1 tah
    [few] { $turns } tahy
   *[other] { $turns } tahů
}
tour-load = směr { $cities }
tour-leg = { $turns ->
    [0] tady
    [one] asi za 1 tah
    [few] asi za { $turns } tahy
   *[other] asi za { $turns } tahů
}, vezete { $used } { $room ->
    [6] ze
    [14] ze
    [16] ze
   *[other] z
} { $room }
tour-earlier = { $city }: zajet tam dřív
tour-shortest = Zpět k nejkratšímu pořadí
tour-trailer = Přívěs +{ $size } by trasu zkrátil o { $steps ->
    [one] 1 políčko
    [few] { $steps } políčka
   *[other] { $steps } políček
}.
appraisal-extra = { $count ->
    [0] Máte ji po cestě.
    [one] Prodlouží vám trasu asi o 1 tah.
    [few] Prodlouží vám trasu asi o { $count } tahy.
   *[other] Prodlouží vám trasu asi o { $count } tahů.
}
appraisal-enough = Potřebujete { $turns ->
    [one] 1 tah
    [few] { $turns } tahy
   *[other] { $turns } tahů
} a máte jich asi { $rounds }, to by mělo stačit.
appraisal-tight = Potřebujete { $turns ->
    [one] 1 tah
    [few] { $turns } tahy
   *[other] { $turns } tahů
} a máte jich asi { $rounds }, bude to těsné.
appraisal-too-little = Potřebujete { $turns ->
    [one] 1 tah
    [few] { $turns } tahy
   *[other] { $turns } tahů
} a máte jich jen asi { $rounds }, všechno nedovezete.

## Places and help

seating = Místa a pomoc
seating-help = Ukazovat trasu
seating-help-hint = Patří k ní tlačítko Jet dál a údaj, o kolik tahů ji zakázka prodlouží.
seating-help-for = Ukazovat trasu: { $name }
seating-edge = Kde sedí { $name }
edge-bottom = Dole
edge-left = Vlevo
edge-top = Nahoře
edge-right = Vpravo
peek-at-edge = { $name }: nahlédnout do svých zakázek

## The race

race-rounds = ještě asi { $count ->
    [one] 1 kolo
    [few] { $count } kola
   *[other] { $count } kol
}
race-cards = na prodej { $count }
race-in-money = vede
race-with-cargo = i s nákladem
status-pay-aboard = Náklad vynese
clock-within-reach = { $count ->
    [one] { $names } může jediným hodem ukončit hru
    [few] { $names } mohou jediným hodem ukončit hru
   *[other] { $names } mohou jediným hodem ukončit hru
}

## The finale

distinction-haul = Nejdelší zakázka: { $route }, { $count ->
    [one] 1 políčko
    [few] { $count } políčka
   *[other] { $count } políček
}.
distinction-bargain = Nejlepší koupě: { $route }, { $amount }.
distinction-worst-luck = Největší smůla: { $amount } z karet náhody.
distinction-best-luck = Největší štěstí: { $amount } z karet náhody.
distinction-crates = Nejvíc vyložených beden: { $count }.
distinction-bids = Nejvíc příhozů: { $count }.
distinction-sixes = Nejvíc šestek: { $count }.
distinction-drive = Nejvíc najeto: { $count ->
    [one] 1 políčko
    [few] { $count } políčka
   *[other] { $count } políček
}.
distinction-drove = Najeto: { $count ->
    [one] 1 políčko
    [few] { $count } políčka
   *[other] { $count } políček
}.
