# The guided game.

learn-lead = Projeďte pár tahů střední Evropou s instruktorem, který vám ukáže, kam klepnout. Zabere to asi pět minut a odejít můžete kdykoliv.
learn-variant = Kterou hru se chcete naučit?
learn-about-anytime = Standardní hra. Pokud váháte, začněte tady.
learn-about-arrival = K zakázce musíte nejdřív dojet, teprve pak ji smíte dát do aukce.
learn-about-simple = Dětská hra: pevné ceny, žádné přívěsy a nakládá se samo.
learn-start = Začít lekci
learn-next = Dál
learn-back = O krok zpět
learn-progress = Postup lekcí
learn-leave = Odejít
learn-leave-title = Odejít z lekce?
learn-leave-text = Lekce tím skončí, ale tuto hru můžete dohrát po svém. Uloží se pak jako každá jiná.
learn-stay = Zůstat v lekci
learn-play-on = Dohrát po svém

## The coach: at most two sentences and 150 characters. $variant is anytime, arrival or simple.

lesson-welcome = Vy řídíte červený kamion, { setup-robot-green } zelený. Každý začíná s 5 000 herních peněz (HP) a vyhraje, kdo jich má na konci nejvíc.
lesson-place = Vyjíždí se z libovolného volného políčka mimo města. Klepněte na zvýrazněné políčko severně od Prahy.
lesson-hand = Dostáváte tři zakázky, které soupeři nevidí. Na každé stojí, kde se nakládá, kde se vykládá a kolik vynese.
lesson-contract = Tady jde o 4 bedny z Prahy do Mnichova za 2 800 HP. Když na kteroukoliv zakázku klepnete, mapa ukáže její trasu.
lesson-roll = { $variant ->
    [simple] Modré symboly ukazují, kde můžete nakládat, a nejblíž je Praha. Hoďte kostkou!
   *[other] Volbou směru zároveň hodíte kostkou. Klepněte na modrou šipku k Praze: dvojka v ní je počet políček k nakládce.
}
lesson-stop-early = Padla čtyřka, ale do Prahy jsou to jen 2 políčka. Kvůli nakládce nebo vykládce smíte zastavit dřív, tak zastavte v Praze.
lesson-load = Do Mnichova povezete 4 bedny piva a na kamion se jich vejde 6. Naložte je!
lesson-end-turn = Pivo je naloženo a červený praporek ukazuje, kam s ním. Ukončete tah.
lesson-no-entry = Soupeři padla jednička, a tak za jeho kamionem zůstal Zákaz vjezdu. Silnice do Mnichova je zavřená, dokud nepadne další!
lesson-go-round = { $variant ->
    [simple] Nevadí, objedete to přes Vídeň. Hoďte kostkou.
   *[other] Nevadí, vede tam i jiná cesta. Zvolte směr Vídeň.
}
lesson-stop-on-yellow = Padla trojka a teď si vyberete, kudy pojedete. Klepněte na žluté políčko na silnici do Vídně.
lesson-chance = Kdo zastaví na žlutém políčku, táhne kartu náhody. Tahle vám přinesla 400 HP, ale všechny tak štědré nejsou.
lesson-end-again = To je pro teď všechno. Ukončete tah.
lesson-market = Další zakázky jsou na prodej na burze{ $variant ->
    [anytime] { "" }
   *[other] , kladívka na mapě ukazují, kde začínají
}. Dorty z Vídně do Mnichova máte přímo po cestě!
lesson-to-market = { $variant ->
    [anytime] Dražit se dá odkudkoliv, ale nejdřív popojedeme. Zvolte směr Vídeň.
    [arrival] Aukci zahájí jen ten, kdo dojede do místa nakládky přesným hodem. Potřebujete dvojku, tak zvolte směr Vídeň.
   *[simple] Zakázku koupí jen ten, kdo dojede do místa nakládky přesným hodem. Potřebujete dvojku, tak hoďte!
}
lesson-stop-exactly = Přesně dvojka! Zastavte ve Vídni.
lesson-open = { $variant ->
    [anytime] Po klepnutí na zakázku na burze se ukáže jejích pět cen. Zahajte aukci na té nejnižší, 400.
    [arrival] Přesně dvojka! Zahajte aukci na nejnižší z pěti cen, které zakázka má.
   *[simple] Zakázka na dorty stojí 400 HP a po vykládce vynese 2 400 HP. Kupte ji!
}
lesson-raise = { setup-robot-green } nabízí 900 a kamiony šplhají po žebříčku cen. Přihoďte na 1 300.
lesson-match = { setup-robot-green } nabízí 900. Kdo aukci zahájil, tomu stačí dorovnat.
lesson-load-more = { $variant ->
    [anytime] Soupeř už nepřihazuje a zakázka je vaše za 1 300 HP.
    [arrival] Soupeř už nepřihazuje a zakázka je vaše za 900 HP.
   *[simple] Zakázka je vaše za 400 HP.
} Nakládá se právě tady, tak ji naložte.
lesson-room = { $variant ->
    [simple] Dorty se naložily samy, stejně jako pivo. Vezete 6 beden ze 6, takže kamion je plný.
   *[other] Vezete 6 beden ze 6, kamion je plný. Víc se vejde s přívěsem, který si před hodem můžete koupit tlačítkem nahoře.
}
lesson-detour = Soupeřova karta náhody postavila druhou značku, Objížďku. Zavírá silnici do Budapešti, ale jen na jedno kolo.
lesson-to-deliver = Obě zakázky vezete do Mnichova, to je vaše příští zastávka. Tlačítko Jet dál za vás hodí a popojede po trase.
lesson-tour = Trasa řadí vaše zastávky tak, aby cesta byla nejkratší. Klepněte na zakázku na burze a uvidíte, o kolik by ji prodloužila.
lesson-race = Nahoře vidíte, kdo vede a kolik kol asi zbývá. Kupujte jen to, co ještě stihnete dovézt.
lesson-paid = Dvě vykládky naráz a banka vám vyplácí 5 200 HP! Nejvíc se vydělá na zakázkách, které mají společnou cestu.
lesson-refill = Každá vykládka také přinese na burzu novou zakázku, pokud je pro ni místo. Jedna tam právě přibyla.
lesson-empty-place = Místo po dortech zůstává na burze zatím volné. Nová zakázka přibude, až někdo vyloží náklad.
lesson-credit = Když vám na zakázku nestačí hotovost, banka zbytek půjčí. Ale pozor, zpátky chce dvojnásobek.
lesson-ending = Hra končí, když jsou zakázky rozprodané a někdo splnil všechny své, nebo když poslední kartu nikdo nechce. Počítají se jen peníze.
lesson-done = A už to umíte! Dohrajte tuto hru po svém, nebo začněte novou po celé Evropě.
