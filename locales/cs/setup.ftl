## Who plays

setup-title = Nová hra
setup-players = Kdo pojede
setup-name = Jméno na { $seat }. místě
setup-driver = Kdo hraje na { $seat }. místě
setup-colour = Barva na { $seat }. místě: { $colour }
setup-colour-title = Vyberte barvu
setup-draw-colours = Vylosovat barvy všem
setup-move-up = Posunout výš: { $name }
setup-remove = Odebrat: { $name }
setup-add-person = Přidat člověka
setup-add-computer = Přidat počítač
setup-renamed = Toto jméno už někdo má, ve hře bude „{ $name }“.
setup-draw-order = Vylosovat pořadí
setup-draw-order-hint = Jinak se hraje shora dolů.
setup-person = Člověk
setup-computer-easy = Počítač, začátečník
setup-computer-normal = Počítač, zkušený
setup-computer-hard = Počítač, mistr

setup-help = Pomoc: { $level }
setup-help-of = { $help } ({ $name })
setup-help-title = Pomoc: { $name }
setup-help-done = Hotovo
help-level = Jakou pomoc chcete
help-level-none = Žádná
help-level-none-hint = Vidíte totéž co na herním plánu a k tomu, kde smíte zastavit.
help-level-counting = Počítání cesty
help-level-counting-hint = Vyberete město a hra spočítá políčka a doveze vás tam.
help-level-co-driver = Spolujezdec
help-level-co-driver-hint = Navíc seřadí zakázky, vybere příští město a řekne, co ještě stihnete.

# These also name a person who gives no name, as the rulebook's example does.
setup-colour-red = Červený
setup-colour-green = Zelený
setup-colour-blue = Modrý
setup-colour-yellow = Žlutý
setup-colour-black = Černý
setup-colour-white = Bílý

setup-robot-red = Divoký Ruda
setup-robot-green = Babička Zdena
setup-robot-blue = Kliďas Mirek
setup-robot-yellow = Zpěvačka Zlata
setup-robot-black = Frajer Karel
setup-robot-white = Inženýrka Běla

## Which game

setup-more = Další volby
setup-game = Jakou hru si zahrajete
setup-preset-standard = Standardní hra
setup-preset-standard-hint = Nová zakázka po každé vykládce
setup-preset-express = Expresní hra
setup-preset-express-hint = Jako standardní, dvě kostky ji zrychlí
setup-preset-classic = Klasická hra
setup-preset-classic-hint = Nová zakázka po každém prodeji
setup-preset-children = Dětská hra
setup-preset-children-hint = Bez aukcí, nakládá se samo
setup-recommended = Doporučujeme
setup-house-rule = Domácí pravidlo
setup-own-rules = Vlastní pravidla

setup-hands = Zakázky v ruce
setup-hands-passed = Tajné, zařízení si podáváme
setup-hands-passed-hint = Ty své uvidíte, až když si o ně řeknete, nebo ve svém telefonu.
setup-hands-flat = Tajné, zařízení leží na stole
setup-hands-flat-hint = Každý do svých nahlédne, kdy chce, nebo si je načte do telefonu.
setup-hands-open = Odkryté
setup-hands-open-hint = Nic se neskrývá, hra jde nejrychleji.

setup-table-dice = Házíme vlastní kostkou
setup-table-dice-hint = Hodíte opravdovou a klepnete na to, co padlo.
setup-table-dice-two = Hodíte dvěma opravdovými a klepnete na tu, kterou si necháte.

setup-details = Pravidla podrobně
setup-variant = Získávání dalších zakázek
setup-variant-anytime = Aukce kdykoliv
setup-variant-anytime-hint = Ve svém tahu můžete dát do aukce kteroukoliv zakázku z burzy.
setup-variant-arrival = Aukce po příjezdu
setup-variant-arrival-hint = Aukci zahájí, kdo dojede přesným hodem do místa nakládky. Nabídky soupeřů pak jen dorovnává.
setup-variant-simple = Bez aukcí
setup-variant-simple-hint = Kdo dojede přesným hodem do místa nakládky, kupuje za nejnižší cenu. Hraje se bez přívěsů.
setup-refill = Doplňování burzy
setup-refill-on-delivery = Po vykládce
setup-refill-on-delivery-hint = Po prodané zakázce zůstane volné místo a zaplní ho až vykládka. Draží se po celou hru.
setup-refill-at-once = Po prodeji
setup-refill-at-once-hint = Prodanou zakázku hned nahradí další. Draží se hlavně na začátku.
setup-deck = Zakázky na prodej
setup-deck-recommended = Náš tip: { $count }
setup-deck-short = Podle návodu: { $count }
setup-deck-full = Všechny: { $count }
setup-deck-count = Počet zakázek
setup-deck-count-hint = Kromě tří, které každý dostane do ruky.
setup-fine = Pokuta v HP
setup-fine-hint = Za každou zakázku, která na konci zůstane nesplněná.
setup-point-first = Směr se volí před hodem
setup-point-first-hint = Jako v návodu. Jinak nejdřív hodíte a potom vybíráte cestu.
setup-shared-cities = Do města se vejde více kamionů
setup-shared-cities-hint = Podle návodu tam smí stát jen jeden, jako na každém políčku.
setup-two-dice = Hází se dvěma kostkami, platí jedna
setup-two-dice-hint = Domácí pravidlo, v návodu není. Hru zkracuje.

## Starting

setup-start = Začít hru
setup-refused = Hru nejde spustit
setup-summary =
    { $players ->
        [few] { $players } hráči
       *[other] { $players } hráčů
    } · { $contracts ->
        [one] 1 zakázka
        [few] { $contracts } zakázky
       *[other] { $contracts } zakázek
    } na prodej
setup-minutes = Asi { $minutes } minut
setup-hours =
    Asi { $hours ->
        [one] hodina
        [few] { $hours } hodiny
       *[other] { $hours } hodin
    }
setup-hours-and-a-half = Asi { $hours },5 hodiny
