# Printing the box: the form, then what is on the paper.

print-title = Hra k vytištění
print-link = Tisk
print-lead = Celá hra k vystřižení v naší úpravě, nebo jen karty, které se vám ztratily. Budete potřebovat nůžky, lepidlo a kostku.
print-what = Co vytisknout
print-whole = Krabici
print-chosen = Vybrané karty
print-chosen-hint = Karty mají náš vzhled, takže mezi původními budou poznat. Mají-li souhlasit aspoň obsahem, přepište nejdřív svou krabici v editoru.
print-part-rules = Pravidla
print-part-rules-hint = Na dvou stranách.
print-part-board = Herní plán
print-part-board-hint = S místy pro burzu a pro karty náhody.
print-part-cards = Karty
print-part-cards-hint = Zakázky, náhody, přívěsy a ke každému kamionu karta na náklad, vše 63 × 88 mm.
print-part-money = Peníze
print-part-money-hint = Pět druhů bankovek.
print-part-pieces = Figurky
print-part-pieces-hint = Šest kamionů a dvě značky ke složení, k tomu 80 beden.
print-contracts = Zakázky
print-chances = Karty náhody
print-vehicles = Kamiony a přívěsy
print-paper = Papír
print-across = Počet listů na herní plán
print-board-size = Herní plán bude měřit { $width } × { $height } cm.
print-cramped = V této velikosti jsou políčka tak blízko u sebe, že se na ně kamiony vejdou jen stěží.
print-two-sided = Oboustranně
print-two-sided-hint = Karty dostanou rub, jinak zůstanou zezadu bílé. V tiskárně zvolte otáčení podél delší strany.
print-sheets = { $count ->
    [0] Zatím není nic vybráno.
    [one] Stačí jeden list papíru.
    [few] Budete potřebovat { $count } listy papíru.
   *[other] Budete potřebovat { $count } listů papíru.
}
print-now = Vytisknout nebo uložit PDF
print-advice = V okně tisku zvolte stejný papír, měřítko 100 % a žádné okraje. Na karty a figurky se nejlépe hodí čtvrtka.

print-our-design = náš návrh, ne originál
print-our-look = vaše edice v naší úpravě
print-tile = · Herní plán: řada { $row }, sloupec { $column }
print-contract = Zakázka { $number }/{ $count }
print-chance = Náhoda { $number }/{ $count }
print-truck = { $colour } kamion
print-pays = Přepravné
print-folding = Kamiony a značky rozstříhejte po plných čarách. Každý proužek přehněte po tečkovaných do stříšky obrázky ven a obě prázdné patky slepte přes sebe.

## What a chance card has its reader do

do-take = Vezměte si z banky { $amount }.
do-pay = Zaplaťte bance { $amount }.
do-take-per-crate = Za každou naloženou bednu si vezměte z banky { $amount }.
do-pay-per-crate = Za každou naloženou bednu zaplaťte bance { $amount }.
do-take-from-each = Od každého soupeře si vezměte { $amount }.
do-pay-each = Každému soupeři zaplaťte { $amount }.
do-miss-turns = { $count ->
    [one] Jedno kolo stojíte.
    [few] Stojíte { $count } kola.
   *[other] Stojíte { $count } kol.
}
do-lose-load = Naloženou zakázku s nejnižším přepravným odložte ze hry.
do-go-back = Otočte se a vraťte se o { steps }.
do-roll-again = Zvolte směr a házejte znovu.
do-drive = Popojeďte o { steps }, kterýmkoliv směrem.
do-go-to = Přesuňte se do města { $city }, je-li volné.
do-detour = Postavte Objížďku na volné políčko mimo města.
do-detour-at = Postavte Objížďku na políčko { $place }.

## In the manual's markup

print-standstill = ~V této edici hra při nečinnosti končí po { $rounds ->
    [one] jednom kole
   *[other] { $rounds } kolech
}, ne po dvaceti.~
print-rules-aim-title = { app-name }
print-rules-aim =
    Dopravci vozí náklad z města do města. { manual-aim-game }
    Toto jsou původní pravidla našimi slovy. Kde návod mlčí, ~značíme svá doplnění takto~.
print-rules-making-title = Výroba hry
print-rules-making =
    Listy herního plánu natočte tak, aby se daly číst názvy měst, a odstřihněte z nich vybledlé okraje. Každý list přilepte přes list vlevo a list nad ním tak, aby černé kosočtverce byly zase celé.
    Karty, bankovky a bedny rozstříhejte podle rysek, kamiony a značky složte do stříšek. Přidejte kostku.
    Žlutá políčka poznáte podle otazníku. Vede-li přes vodu čárkovaná čára, je to trajekt a jezdí se po ní jako po silnici. Města s čísly na kartě náhody určují políčko, které leží právě tak daleko od každého z nich.
print-rules-setup-title = { manual-setup-title }
print-rules-setup =
    Dohodněte se, jak se budou kupovat zakázky a doplňovat burza. Doporučujeme dražit kdykoliv a doplňovat po vykládce. Můžete si dohodnout i _pokutu_ za každou zakázku, která na konci zůstane nesplněná.
    Zvolte bankéře a vyberte si nebo vylosujte barvy a pořadí. Každý dostane kamion, jeho kartu a 5 000 HP: tři tisícovky, tři pětistovky a pět stovek. ~Bance peníze nikdy nedojdou: dluhy a částky, na které chybějí bankovky, si zapisujte.~
    Kamiony postavte ~jeden po druhém~ na volná políčka mimo města. ~Za start na žlutém políčku se karta netáhne.~
    Zamíchejte oba balíčky a každému rozdejte tři tajné zakázky. Odpočítejte balíček k prodeji: 12 zakázek pro dva hráče, 16 pro tři, 20 pro čtyři a 24 pro pět a šest. Zbývá-li jich méně, vezměte všechny. Zbytek bez prohlížení odložte a čtyři karty z balíčku otočte na _burzu_.
print-rules-cargo-title = { manual-cargo-title }
print-rules-cargo =
    { manual-cargo-loading }
    Naloženou zakázku položte lícem nahoru a její bedny dejte na kartu kamionu nebo na přívěsy.
    { manual-cargo-trailers }
print-rules-chance-title = { manual-chance-title }
print-rules-chance =
    { manual-chance-drawing }
    ~I když kolo stojíte, smíte přihazovat.~
    { manual-chance-moved }
