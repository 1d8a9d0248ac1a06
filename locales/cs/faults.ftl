## Why the rules refuse an action

refusal-game-over = Hra už skončila.
refusal-no-such-seat = Takový hráč v této hře není.
refusal-not-to-act = Teď rozhoduje někdo jiný.
refusal-wrong-phase = To v této části tahu nejde.
refusal-no-such-space = Takové políčko na mapě není.
refusal-space-is-city = Město k tomu vybrat nejde.
refusal-space-taken = Na tom políčku stojí kamion.
refusal-space-closed = To políčko uzavírá značka.
refusal-heading-needed = Před hodem je třeba zvolit směr.
refusal-heading-unwanted = Směr se tentokrát volí až po hodu.
refusal-not-a-neighbour = Směr musí vést na sousední políčko.
refusal-face-not-rolled = Takové číslo nepadlo ani na jedné kostce.
refusal-not-a-stop = Tam kamion při této jízdě zastavit nemůže.
refusal-must-load = Kamion zastavil kvůli nakládce, musí tedy nejdřív naložit.
refusal-not-in-hand = Tuto zakázku hráč nemá v ruce.
refusal-not-at-origin = Kamion není v místě nakládky.
refusal-no-room =
    Nevejde se: { $crates ->
        [one] 1 bedna
        [few] { $crates } bedny
       *[other] { $crates } beden
    }, volných míst { $free }.
refusal-no-trailers-in-this-game = Tato hra se hraje bez přívěsů.
refusal-trailers-sold-out = Takový přívěs už banka nemá.
refusal-not-enough-cash = Přívěs se platí hotově: stojí { $price } a kupující má { $cash }.
refusal-not-a-party = Obchoduje vždy hráč na tahu s jedním ze soupeřů.
refusal-no-such-trailer = Prodávající takový přívěs nemá.
refusal-trailer-in-use = Bez toho přívěsu by se náklad nevešel.
refusal-bad-price = Cena musí být v celých stovkách, od nuly výš.
refusal-not-in-market = Tato zakázka není na burze.
refusal-no-exact-stop = Kupovat jde jen po přesném dojezdu do místa nakládky, a to jednou za zastávku.
refusal-must-open-at-first-step = V této hře se začíná nejnižší cenou.
refusal-pledged = Kdo má zakázku v zástavě, nemůže zahájit aukci ani přihazovat.
refusal-bid-too-low = Nabídka musí být vyšší než dosavadní.
refusal-opener-only-matches = Kdo aukci zahájil, smí nabídku jen dorovnat.
refusal-record-full = Hra dosáhla nejvyššího počtu kroků ({ $limit }) a lze ji už jen ukončit dohodou.

## What is wrong with a saved game or an edition

problem-too-large = Soubor je větší než povolených { $megabytes } MB.
problem-too-many-values = Soubor obsahuje víc hodnot, než je dovoleno ({ $limit }).
problem-empty = Nic v něm není, nebo se ho nepodařilo přečíst.
problem-not-text = Řádek { $line } není v kódování UTF-8. Je-li to správný soubor, otevřete ho v textovém editoru, zvolte „Uložit jako“ a nastavte kódování UTF-8.
problem-syntax = Na řádku { $line } ve sloupci { $column } není platný JSON. Je to správný soubor? Pokud ano, zkontrolujte tam čárky, uvozovky a závorky.
problem-cut-off = Je useknutý na řádku { $line } ve sloupci { $column }. Zkopírujte ho znovu celý.
problem-too-deep = Na řádku { $line } ve sloupci { $column } jsou závorky vnořené hlouběji, než je dovoleno ({ $limit }).
problem-repeated-field = Klíč „{ $name }“ je na řádku { $line } podruhé. Nechte jen jeden.
problem-not-a-game = Toto není uložená hra Kamionem po Evropě.
problem-not-an-edition = Toto je uložená hra, ne edice. Otevřete ji na úvodní obrazovce tlačítkem „Importovat hru“.
problem-edition-for-game = Toto je edice, ne uložená hra. Založte novou hru a edici importujte v části „Mapa a karty“.
problem-newer = Má verzi { $found }, tato stránka zná nejvýše verzi { $known }. Aktualizujte stránku.
problem-needs-revision = Tyto volby vyžadují revizi pravidel č. { $needed }, soubor tedy někdo upravil.
problem-missing = Tento klíč chybí. Doplňte ho.
problem-unknown-field = Takový klíč neexistuje. Smažte ho, nebo použijte některý z těchto: { $known }.
problem-out-of-range = Hodnota musí být od { $min } do { $max }.
problem-not-hundreds = Peníze se počítají po stovkách. Zaokrouhlete částku.
problem-not-one-of = „{ $found }“ není mezi možnostmi: { $choices }.
problem-too-many = Položek je příliš mnoho ({ $found }), nejvyšší počet je { $limit }.
problem-too-few = Položek je příliš málo ({ $found }), nejnižší počet je { $least }.
problem-too-long = Text je delší než { $limit } znaků. Zkraťte ho.
problem-no-text = Chybí text. Napište ho do „cs“ nebo „en“.
problem-bad-id = „{ $id }“ není platné id. Použijte malá písmena bez diakritiky, číslice a _.
problem-repeated = „{ $id }“ je použito dvakrát. Jedno změňte nebo smažte.
problem-leaves-out = V seznamu chybí „{ $id }“. Uveďte každé id právě jednou.
problem-same-ends = Začíná i končí na stejném místě. Jeden konec změňte.
problem-second-road = Mezi těmito místy už silnice vede. Jednu smažte, nebo ji veďte přes křižovatku.
problem-too-many-roads = V místě „{ $id }“ se sbíhá více než { $limit } silnic. Některé veďte přes křižovatku.
problem-too-many-spaces = Mapa má příliš mnoho políček ({ $found }), nejvyšší počet je { $limit }. Zkraťte některé silnice.
problem-too-few-spaces = Mimo města leží příliš málo políček ({ $found }), nejnižší počet je { $least }. Prodlužte některé silnice.
problem-unreachable = Do místa „{ $id }“ se ze zbytku mapy nedá dojet. Přidejte k němu silnici.
problem-not-rising = Každá cena musí být vyšší než předchozí.
problem-all-roll-again = Všechny karty jsou roll_again, takže tah by nemusel nikdy skončit. Přidejte jiný účinek.
problem-too-few-contracts = Pro tolik hráčů ({ $players }) je třeba aspoň { $least } zakázek, ale edice jich má jen { $found }.
problem-no-randomness = Prohlížeč neposkytl náhodná čísla k zamíchání karet.
problem-needs-format = Edice používá něco, co přišlo až s formátem { $needed }. Napište sem toto číslo.
problem-not-last = Po účinku „{ $effect }“ už nesmí následovat další. Dejte ho na konec.
problem-no-area = Šířka i výška musí být větší než 0.
problem-not-a-photo = Toto není obrázek JPEG. Exportujte edici znovu, nebo klíč smažte.
problem-expected-object = Sem patří objekt ve složených závorkách.
problem-expected-list = Sem patří seznam v hranatých závorkách.
problem-expected-string = Sem patří text v uvozovkách.
problem-expected-number = Sem patří číslo bez uvozovek.
problem-expected-whole-number = Sem patří celé číslo bez uvozovek.
problem-expected-boolean = Sem patří true, nebo false.
problem-no-city = Edice nemá město „{ $id }“. Použijte id, které v ní je.
problem-no-place = Edice nemá město ani křižovatku „{ $id }“. Použijte id, které v ní je.
problem-no-space = Edice nemá políčko „{ $id }“. Použijte id, které v ní je.
problem-no-contract = Edice nemá zakázku „{ $id }“. Použijte id, které v ní je.
problem-no-chance-card = Edice nemá kartu náhody „{ $id }“. Použijte id, které v ní je.
problem-illegal = Krok č. { $number } je proti pravidlům, soubor tedy někdo upravil. { $cause }
problem-wrong-pips = V kroku č. { $number } je hod, který na kostce nepadl, soubor tedy někdo upravil.
problem-more = Dalších chyb: { $count }
