# The game screen.
# Czech addresses people in the vocative, so a name is the subject of a sentence and is never called.

dock = Váš tah
game = Hra
menu = Menu
undo = Vrátit
redo = Znovu
hint = Rada
log = Průběh hry
position-truck = { $name } stojí { $place }.
position-detour = Objížďka stojí { $place } ještě { $count ->
    [one] tento tah
    [few] { $count } tahy
   *[other] { $count } tahů
}.
clock-last-card = Nekoupí-li nikdo poslední zakázku, hra skončí { $count ->
    [one] do jednoho kola
   *[other] do { $count } kol
}
clock-standstill = Bez koupě, nakládky či vykládky hra skončí { $count ->
    [one] do jednoho kola
   *[other] do { $count } kol
}
clock-last-sale = { $count ->
    [one] { $names } už nemá co vézt: koupí-li poslední zakázku někdo jiný, hra končí
   *[other] { $names } už nemají co vézt: prodejem poslední zakázky hra skončí
}
clock-market-empty = Hra skončí, jakmile někdo splní všechny své zakázky

## Who must do what

prompt-on-turn = Na tahu je { $name }.
prompt-paused = Hra je pozastavená. Na tahu je { $name }.
prompt-hand-over = Teď se dívá jen { $name }, ostatní ne.
prompt-first-look = { $name } má tyto zakázky. Klepněte na tu, pro kterou pojedete nejdřív.
prompt-scan = { $name } si načítá zakázky. Až je uvidíte v telefonu, pokračujte.
prompt-dealt = Každý klepne na ikonu oka a prohlédne si zakázky.
prompt-computers = Jedou soupeři…
prompt-over = Jsme v cíli.
prompt-delivers = { $name } vykládá a dostává { $pay }!
prompt-buys = Prodáno! { $name } kupuje za { $price }.
prompt-leads = { $name } dává { $price }.
prompt-may-match = { $name } dává { $price }. { $opener } smí dorovnat.
undone = { $name } bere svůj krok zpět.
prompt-offer = Bude { $name } souhlasit? Jde o { $terms }.
task-place = Odkud vyjede { $name }? Klepněte na mapu.
task-detour = { $name } staví Objížďku. Klepněte na políčko, které uzavře.
task-die = Hází { $name }. Co padlo?
task-two-dice = { $name } hází dvěma kostkami. Která platí?
task-keep = Kterou kostku si { $name } nechá?
task-move = { $name } jede o { steps }. Kde zastaví?
task-load = { $name } tu může naložit.
task-roll = Hází { $name }.
task-buy = Chce { $name } zakázku { $route }?
task-where-to = Kam pojede { $name }? Klepněte na zakázku nebo na město.
task-roll-for = Hází { $name }. Cíl: { $city }.
task-roll-or-choose = Kam pojede { $name }? Vyberte město. Kdo už cíl má, hází.
task-load-or-pass = { $name } dojíždí do cíle ({ $city }). Bude nakládat?
task-load-or-end = Bude tu { $name } nakládat?
task-find-work = { $name } nemá co vézt. Kupte si zakázku, nebo jen hoďte.
task-point = Kudy pojede { $name }? Klepnutím na šipku hodíte.
task-buy-or-end = Vybere si { $name } něco na burze?
task-end = { $name } může ukončit tah.
reply-no-destination = Nejdřív klepněte na město, kam chcete jet.
reply-point-first = Nejdřív natočte kamion: klepněte na šipku na mapě.
reply-heading-for = Váš tajný cíl: { $city }. Teď stačí hodit.
reply-nothing-to-load = Ve městě { $city } nemáte co naložit.
news-money-got = Mezitím vám přibylo { $amount }.
news-money-paid = Mezitím vám ubylo { $amount }.
on-the-way = Po cestě je na prodej { $route }.
way-diverted = Přímou cestu do cíle ({ $city }) uzavírá značka.
city-occupied = V cíli ({ $city }) stojí soupeř a není tam místo.

resume = Pokračovat
resume-as = Pokračovat jako { $name }
i-am = Jsem { $name }
pass-on = Podat dál
all-have-looked = Všichni jsme se podívali
pace-fast = Rychleji
pace-skip = Přeskočit
pick-for-me = Vybrat za mě
pick-from-list = Ze seznamu
load = Naložit
load-here = Tady nakládám
load-in = Zastavit a naložit: { $city }
head-for = Cíl: { $city }
follow-hint = Dát na radu
roll = Hodit
end-turn = Ukončit tah
buy-for = Koupit za { $price }
sell-for = Prodat za { $price }

## Driving

heading-towards = Přes město { $city }
heading-dead-end = K uzavírce
stop-stay = Zůstat stát
stop-short-of = { $city }: ještě { $steps }
stop-past = { $city }: přejet o { $steps }
all-stops = Všechny možnosti
stop-deliver = vykládka
stop-load = nakládka
stop-buy = koupě zakázky
stop-chance = náhoda
stop-short = zbytek propadá

## The panels

tab-players = Hráči
tab-hand = Zakázky
market = Burza
market-deck = { $count } v balíčku
market-deck-empty = Balíček došel
market-empty = Vyprodáno
market-awaits-delivery = Další zakázku přinese vykládka
market-not-dealt = Otevře se, až budou kamiony na mapě
market-not-now = Kupovat můžete ve svém tahu, před hodem nebo po jízdě.
hand-of = Zakázky · { $name }
hand-empty = Žádné
hand-aboard = Naloženo
hand-hidden = { $count ->
    [one] 1 skrytá
    [few] { $count } skryté
   *[other] { $count } skrytých
}
hand-order = Spolujezdec radí: { $cities }
show-cards = { $name } se chce podívat
hide-cards = Skrýt zakázky

## Auctions

auction = Aukce
auction-bidders = Dražitelé
open-at = Vyvolat za { $price }
bid = Dávám { $price }
match = Dorovnat { $price }
price-profit = zisk { $amount }
price-debt = dluh { $amount }
other-prices = Jiné ceny
auction-sold = kupuje!
limit = Přihazovat za mě
limit-at = do { $price }
auction-nobody = Nikdo nedá víc
auction-passing = skončí tím { $names }
auction-sit-out = Až do svého tahu nedražím
auction-pass = Končím
auction-pass-as = { $name }: končím
auction-out = už nedraží
auction-leader = vede

## Trailers

trailers = Přívěsy
trailers-when = Přívěsy se kupují za hotové, ve vlastním tahu před hodem. Na konci hry nemají žádnou cenu.
trailers-in-bank = v bance ještě { $count }
trade = Obchod se soupeřem
trade-none = Zatím nikdo nemá přívěs, se kterým by se dalo obchodovat.
trade-what = Chci
trade-sell = Prodat přívěs na { $size ->
    [few] { $size } bedny
   *[other] { $size } beden
}, kupuje { $name }
trade-buy = Koupit přívěs na { $size ->
    [few] { $size } bedny
   *[other] { $size } beden
}, prodává { $name }
trade-price = Cena
trade-offer = Nabídnout za { $price }
offer-decline = Odmítnout

## Asking first

confirm-buy = Opravdu?
confirm-buy-yes = Dávám { $price }
confirm-drive-off = Odjet?
confirm-drive-off-yes = Odjet
confirm-last-delivery = Ukončit touto vykládkou hru?
confirm-last-delivery-yes = Vyložit
warning-credit = Chybí vám { $short } a banka chce zpět dvojnásobek, takže byste dlužili { $debt }. Dokud dluh nesplatíte nebo tuto zakázku nesplníte, nesmíte dražit.
warning-last-card = Je to poslední zakázka a jeden ze soupeřů už žádnou nemá. Když ji koupíte, hra ihned skončí a nestihnete ji dovézt.
warning-last-card-outbid = Je to poslední zakázka. Pokud vás soupeř přeplatí, hra ihned skončí.
warning-last-delivery = Je to vaše poslední zakázka a burza je prázdná, takže hra ihned skončí. Před touto vykládkou vede { $name } s částkou { $score }.
warning-left-behind = Zakázka { $route } se nakládá tady a vejde se vám.
warning-nothing-left-behind = Žádná z vašich zakázek se tu naložit nedá.
confirm-look = Dívá se jen { $name }
confirm-look-text = Ostatní se teď nedívají.
consent = Souhlasit musí všichni u stolu.
consent-yes = Všichni souhlasíme
confirm-hands = Změnit, jak se zakázky ukazují?
confirm-hands-open = Od této chvíle všichni vidí všechny zakázky.
confirm-hands-flat = Od této chvíle leží tablet na stole a každý nahlíží u svého okraje.
confirm-hands-passed = Od této chvíle jsou zakázky tajné a zařízení koluje.
confirm-take-back = Vrátit se na začátek tohoto tahu?
confirm-take-back-text = Hra se vrátí o { $count ->
    [one] 1 krok
    [few] { $count } kroky
   *[other] { $count } kroků
} a zapíše se to do účetní knihy. Hody i karty přijdou stejné.
confirm-finish = Ukončit hru hned teď?
confirm-finish-text = Vyhraje, kdo má právě nejvíc peněz. Nesplněné zakázky se nepočítají.
confirm-finish-fined = Vyhraje, kdo má nejlepší výsledek. Už je z něj odečtena pokuta { $fine } za každou nesplněnou zakázku.

## Dialogs

chance = Náhoda
chance-read = Rozumím
chance-total = Celkem { $amount }
log-older = Starší tahy najdete v záznamu hry.
log-note = Poslední tah je nahoře. Šipkou se vrátíte na začátek daného tahu.
log-take-back = Vrátit se sem: { $round }. kolo, { $name }
menu-hands = Jak se ukazují zakázky
menu-help = Pomoc při jízdě
menu-take-back = Vrátit tahy
menu-take-back-hint = vyberte tah; souhlasit musí všichni
menu-finish = Ukončit hru dohodou
player-driver = Kdo řídí
player-edge = Kde sedí
driver-person = Člověk
driver-easy = Začátečník
driver-normal = Zkušený
driver-hard = Mistr

## Hints

hint-pick = Rada: zvolte políčko { $place }.
hint-move = Rada: zastavte na políčku { $place }.
hint-head = Rada: jeďte vyznačenou cestou.
hint-roll = Rada: hoďte.
hint-keep = Rada: nechte si kostku s číslem { $pips }.
hint-marked = Rada: stiskněte označené tlačítko.
hint-load = Rada: naložte zakázku { $route }.
hint-open = Rada: nabídněte { $price } za zakázku { $route }.
hint-bid = Rada: nabídněte { $price }.
hint-trailer = Rada: kupte přívěs na { $size ->
    [few] { $size } bedny
   *[other] { $size } beden
}.
hint-pass = Rada: nepřihazujte.
hint-accept = Rada: přijměte.
hint-decline = Rada: odmítněte.
hint-end-turn = Rada: ukončete tah.
why-central = K nakládce je to odtud průměrně { $steps ->
    [one] 1 políčko
    [few] { $steps } políčka
   *[other] { $steps } políček
}.
why-deliver = { $steps ->
    [0] Ve městě { $city } vykládáte.
    [one] Další vykládka: { $city }, ještě 1 políčko.
    [few] Další vykládka: { $city }, ještě { $steps } políčka.
   *[other] Další vykládka: { $city }, ještě { $steps } políček.
}
why-load = { $steps ->
    [0] Ve městě { $city } nakládáte.
    [one] Další nakládka: { $city }, ještě 1 políčko.
    [few] Další nakládka: { $city }, ještě { $steps } políčka.
   *[other] Další nakládka: { $city }, ještě { $steps } políček.
}
why-buy = { $steps ->
    [0] Ve městě { $city } je na prodej dobrá zakázka.
    [one] Dobrá zakázka na prodej: { $city }, ještě 1 políčko.
    [few] Dobrá zakázka na prodej: { $city }, ještě { $steps } políčka.
   *[other] Dobrá zakázka na prodej: { $city }, ještě { $steps } políček.
}
why-on-the-way = Máte ji po cestě a vynese { $pay }.
why-profit = Vydělá asi { $gain }, i když { $turns ->
    [0] se započte čas na naložení a vyložení
    [one] přidá jeden tah jízdy
    [few] přidá { $turns } tahy jízdy
   *[other] přidá { $turns } tahů jízdy
}.
why-contest = Soupeři by se až moc hodila.
why-no-use-waiting = Není co vézt a čekání nic lepšího nepřinese.
why-no-time = Do konce hry se to nestihne.
why-timing = Hra tak skončí ve vhodnější chvíli.
why-worthless = Vám se nevyplatí.
why-too-dear = Pro vás má cenu jen asi { $worth }.
why-nothing = Teď se nevyplatí nic nakládat ani kupovat.
why-trailer = Místo navíc má cenu asi { $worth }.
why-block = Tudy chce jet { $name }.
why-out-of-the-way = Tam vás nezdrží.
why-no-choice = Nic jiného se dělat nedá.
