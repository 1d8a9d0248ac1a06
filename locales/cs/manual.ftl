# The rules in the page. Each line is a block; crates/app/src/widgets/rules_text.rs has the marks.

manual-contents = Obsah
manual-game = Hra
manual-page = Na obrazovce
manual-ours = naše doplnění

manual-aim-title = O co se hraje
manual-aim-game =
    _Zakázka_ říká, kde se nakládá, kde se vykládá, kolik je to beden a kolik za ně banka zaplatí. Několik jich dostanete do začátku, další si kupujete cestou.
    Vyhrává, kdo má na konci nejvíc herních peněz, zkráceně _HP_.
manual-aim =
    Dva až šest dopravců vozí náklad po Evropě. { manual-aim-game }
    Držíme se původního návodu. Kde mlčí, museli jsme rozhodnout sami a ~naše doplnění značíme takto~. Naše je i mapa a karty.
manual-aim-picture = Čtyři bedny piva z Prahy do Mnichova vynesou 2 800 HP.

manual-setup-title = Příprava
manual-setup =
    Vyberte si nebo vylosujte barvy a pořadí. Každý začíná s 5 000 HP. ~Bankéře dělá program a peníze mu nikdy nedojdou.~
    Kamiony postavte ~jeden po druhém~ na volná políčka mimo města. ~Za start na žlutém políčku se karta netáhne.~
    Teprve potom dostane každý tři tajné zakázky. Další čtyři jdou lícem nahoru k prodeji na _burzu_, která se doplňuje z balíčku.
manual-setup-picture = Ke každé barvě patří i tvar, podle kterého hráče všude poznáte.

manual-turn-title = Váš tah
manual-turn =
    @trailer _Před hodem_ smíte kupovat a prodávat přívěsy, ~nakládat~, a hrajete-li s Aukcí kdykoliv, také zahajovat aukce.
    @die _Směr a hod._ Nejdřív zvolte směr, potom hoďte kostkou. ~Směr volíte v každém tahu znovu a smíte se i otočit, hodit ale musíte.~
    @truck _Jízda._ Ve městě vyložíte, co do něj vezete. Na žlutém políčku táhnete kartu náhody.
    @check _Po jízdě_ smíte nakládat a kupovat zakázky. Pak tah ukončete.
manual-turn-picture = Cesta do vybraného města a její délka. Kostka vás po ní poveze.

manual-moving-title = Jízda
manual-moving =
    Jedete o tolik políček, kolik padlo. Město je jedno políčko. ~Na křižovatkách se rozhodujete až po hodu, ale na žádné políčko nesmíte během jedné jízdy dvakrát.~
    Ve městě smíte _zastavit dřív_, pokud tam vykládáte nebo nakládáte zakázku, která se vám vejde. Zbytek hodu propadá. ~Kdo zastaví jen kvůli nakládce, musí naložit. Při průjezdu se nenakládá ani nevykládá.~
    Předjíždět se smí, stát ve dvou na jednom políčku ne. Je-li cílové políčko obsazené, zastavíte o políčko dřív, ~případně ještě dřív, když je obsazené i to~.
    Na políčko se značkou nikdo nevjede. ~Když není kudy dál, zastavíte, a do takové slepé uličky smíte zajet i schválně.~
    Kdo využije celý hod, dojel _přesným hodem_.
manual-moving-picture = Se čtyřkou může Červený zastavit v Praze a naložit, nebo jet kteroukoliv silnicí dál.

manual-cargo-title = Náklad a přívěsy
manual-cargo =
    { manual-cargo-loading }
    { manual-cargo-trailers }
manual-cargo-loading =
    Kamion uveze 6 beden. Zakázka se nakládá v místě nakládky, a to jedině celá. Vézt jich smíte, kolik se vejde, ~a nakládku můžete nechat i na jindy~.
    Když zastavíte v místě vykládky, banka vám ~ihned~ vyplatí celé přepravné. ~Jinak než vykládkou se zakázky zbavit nelze.~
manual-cargo-trailers =
    = Přívěsy
    Před hodem vám banka prodá přívěs na 4 bedny za 2 000 HP nebo na 6 beden za 3 000 HP. Od každého má čtyři a zpět je nebere. ~Platí se hotově, mít jich smíte víc a náklad mezi ně lze rozdělit.~
    Svůj přívěs můžete nabídnout soupeři, ~nebo si říct o ten jeho. Cena je v celých stovkách, nejvýš hotovost kupujícího, a prodávajícímu se dál musí vejít náklad.~
manual-cargo-picture = S malým přívěsem uvezete 10 beden.

manual-auctions-title = Koupě zakázek
manual-auctions =
    Každá zakázka na burze má pět cen a jinou částku nabídnout nelze. Kupující zaplatí bance a vezme si kartu do ruky. Přihazovat smíte i jen proto, aby soupeř zaplatil víc, ~ale každá nabídka je závazná, a kdo odstoupí, do téže aukce se nevrací~.
    Před hrou se dohodněte na jednom ze tří způsobů.
    = { setup-variant-anytime }
    Ve svém tahu zahájíte aukci kterékoliv karty na kterékoliv její ceně, ~odkudkoliv a kolikrát chcete~. Přihazuje se v libovolném pořadí, ~třeba i o několik cen naráz~. Nejvyšší nabídka vyhrává, jakmile ostatní odstoupí, a pátá cena okamžitě.
    = { setup-variant-arrival }
    Aukci smíte zahájit, jen když právě dojedete přesným hodem do místa nakládky, ~a to na první ceně a jednou za zastávku~. Soupeř, který o zakázku stojí, nabídne víc, kdežto vám stačí jeho nabídku _dorovnat_. ~Vy sami přihazovat nesmíte, zato můžete dorovnat i pátou cenu.~
    = { setup-variant-simple }
    V dětské hře si po stejném přesném dojezdu ~smíte~ kartu koupit za první cenu. Hraje se bez přívěsů.
    = { setup-refill }
    Návod říká jen to, že nové karty přibývají během hry. Dohodněte se tedy kdy.
    @deliver _{ setup-refill-on-delivery }._ ~Po prodané kartě zůstane volné místo. Za každou zakázku, kterou kdokoliv splní, se z balíčku otočí jedna karta, je-li pro ni na burze zrovna místo.~
    @gavel _{ setup-refill-at-once }._ ~Prodanou kartu ihned nahradí vrchní karta z balíčku.~
manual-auctions-picture = Nabídka je na druhé z pěti cen.

manual-credit-title = Úvěr
manual-credit =
    Stojí-li zakázka víc, než máte, ~odevzdáte hotovost a~ zbytek vám půjčí banka. Vracíte _dvojnásobek_: kdo má 500 HP a koupí za 2 000, dluží 3 000 HP. ~Všechny příjmy pak jdou na splátku.~
    Taková zakázka je _v zástavě_. Vézt ji smíte, ~ale dokud ji nevyložíte nebo nesplatíte dluh, nesmíte kupovat ani dražit~.
    ~Dluh z karty náhody se nezdvojnásobuje a kvůli dluhům nikdo ze hry nevypadává.~

manual-chance-title = Náhoda
manual-chance =
    { manual-chance-drawing }
    ~Karta může přinést nebo vzít peníze, dát vám další hod, přesunout vás, postavit Objížďku nebo vás nechat kolo stát. I když stojíte, smíte přihazovat.~
    ~Ve vlastní edici vás může také vrátit zpět, připravit o několik kol či o nejlevnější náklad, nebo udělat několik věcí po sobě.~
    { manual-chance-moved }
manual-chance-drawing =
    Když ~jízda po hodu~ skončí na žlutém políčku, táhnete kartu náhody a uděláte, co říká. Karta pak jde pod balíček. ~Kamion, který se nemohl pohnout, kartu netáhne.~
manual-chance-moved =
    ~Když vás karta přesune, vykládáte a nakládáte jako jindy, ale další kartu netáhnete a za přesný hod se to nepočítá. Posílá-li vás do obsazeného města, zůstanete stát.~
manual-chance-picture = Peníze, kolo pauza, další hod, pár políček navíc, přesun do města, Objížďka.

manual-signs-title = Dopravní značky
manual-signs =
    Každá z obou značek uzavírá ~to jediné políčko, na kterém stojí. Kamion, který už na něm je, smí odjet.~
    @sign-no-entry _Zákaz vjezdu_ přijde tam, odkud vyjel hráč, kterému padla jednička, a zůstane tam do další jedničky. ~Jednička hozená ve městě ho z mapy odstraní.~
    @sign-detour _Objížďku_ staví karta náhody a platí jedno kolo: ~dokud každý neodehraje další tah. Pokud políčko vybíráte, musí být volné a mimo města. Další karta značku přesune a kolo běží znovu.~
manual-signs-picture = Zelenému kamionu padla jednička a Červený má cestu do Mnichova zavřenou.

manual-end-title = Konec hry
manual-end =
    Hra může skončit čtyřmi způsoby.
    @flag Burza ~i balíček~ jsou prázdné a někdo už nemá žádnou zakázku, v ruce ani naloženou.
    @clock Někdo už nemá žádnou zakázku, ~balíček došel~ a poslední kartu na burze tři kola nikdo nekoupí.
    @pause ~Celých 20 kol nikdo nic nekoupí, nenaloží ani nevyloží.~
    @people ~Všichni se dohodnou, že končí.~
    _Vyhrává nejbohatší._ Přívěsy ani nesplněné zakázky nemají žádnou cenu, dohodnuté pokuty ~a dluhy~ se odečtou. ~Při shodě rozhoduje počet splněných zakázek, a je-li stejný i ten, o vítězství se dělíte.~

manual-options-title = Volitelná pravidla
manual-options =
    Připravené hry jsou čtyři a v každé můžete kterékoliv pravidlo změnit.
    @flag _{ setup-preset-standard }_ je ta, kterou doporučujeme: jen tištěná pravidla, draží se kdykoliv a burzu doplňují vykládky.
    @skip _{ setup-preset-express }_ přidává domácí pravidlo dvou kostek.
    @gavel _{ setup-preset-classic }_ doplňuje burzu po každém prodeji, takže se draží hlavně na začátku.
    @people _{ setup-preset-children }_ je krátká, bez aukcí a s odkrytými zakázkami.
    = { setup-details }
    @deck _{ setup-deck }._ Návod navrhuje 12 pro dva hráče, 16 pro tři, 20 pro čtyři a 24 pro víc. Hrát se dá i se všemi nebo s libovolným počtem.
    @die _Dvě kostky_ jsou domácí pravidlo, v návodu není. Hodíte oběma a jednu si necháte; ta je vaším hodem ve všech pravidlech. Jednička, kterou si nenecháte, značkou nehýbe.
    @money _Pokutu_ si můžete dohodnout za každou zakázku, která na konci zůstane nesplněná.
    @die ~Můžete se dohodnout, že se nejdřív hází a cesta se volí až potom.~ Házet lze i opravdovou kostkou a klepnout na to, co padlo.
    @people ~Můžete se dohodnout, že se do města vejde libovolný počet kamionů.~ V dětské hře to tak je a také se v ní nejdřív hází.

manual-screen-title = Mapa a panely
manual-screen =
    U kostky vždy stojí, kdo má co udělat. Mapu posunete tažením a přiblížíte dvěma prsty nebo kolečkem myši. Na telefonu si hráče, burzu a své zakázky vytáhnete záložkami dole.
    @load Tady můžete naložit.
    @deliver Tady vykládáte.
    @later Sem povezete zakázku, kterou máte zatím v ruce.
    @buy Když sem dojedete přesným hodem, můžete kupovat.
    @chance Kdo tu zastaví, táhne kartu náhody.
    @short Tady vás předčasně zastaví jiný kamion nebo značka.
    @no-room Tady začíná vaše zakázka, ale teď se vám nevejde.
    @trophy Pohár má ten, kdo je nejbohatší.
    @clock Hodiny ukazují, kolik kol nejspíš zbývá.
    @pin V seznamech se políčka jmenují podle vzdálenosti k okolním městům: _Praha 2 · Varšava 4_ leží dvě políčka od Prahy a čtyři od Varšavy.
    @ledger _Účetní kniha_ ukazuje každou platbu a tlačítko vedle ní celý průběh hry.
    Hra se po každém kroku ukládá do tohoto zařízení. V menu ji můžete exportovat do souboru a dohrát jinde.
manual-screen-picture = Peníze a bedny každého hráče. Klepnutím na hráče zjistíte víc.

manual-tour-title = Jízda a pomoc
manual-tour =
    @pin Klepněte na město nebo na svou zakázku. Mapa ukáže nejkratší volnou cestu a ta platí, dokud nedojedete nebo nevyberete jinou.
    @die Kostka natočí kamion, hodí a jede. Zeptá se jen tehdy, když na zastávce závisí nakládka, vykládka, koupě nebo karta náhody. Jinak tah sama ukončí.
    @arrow Šipkou u kamionu vyjedete kamkoliv jinam. Zastávku pak vybíráte a tah ukončujete sami.
    Každý má jeden ze tří stupňů pomoci. Ten svůj změníte klepnutím na své jméno.
    @hand _{ help-level-none }._ { help-level-none-hint }
    @die _{ help-level-counting }._ { help-level-counting-hint }
    @map _{ help-level-co-driver }._ { help-level-co-driver-hint }

manual-bidding-title = Přihazování
manual-bidding =
    Když klepnete na zakázku na burze, uvidíte její cestu a můžete ji vyvolat. Každý pak má dvě tlačítka: jedním dává další cenu, druhým končí. U ceny stojí, jaký zbude zisk, nebo jaký by vznikl dluh.
    @more _{ other-prices }_ dovolí skočit výš.
    @up Tamtéž je _{ limit }_: hra přihodí vždy co nejméně a nad vaším limitem skončí. S tajnými zakázkami se limit zadává u vlastních karet a nikdo ho nevidí.

manual-secrets-title = Tajné zakázky
manual-secrets =
    Vaše zakázky jsou tajné, dokud je nenaložíte. Všichni vidí náklad a přívěsy, ~a také peníze, počet karet v ruce a kdo co koupil~. U jedné obrazovky se dá hrát třemi způsoby:
    @swap _{ setup-hands-passed }._ Vidět je jen to, co smějí vědět všichni, a dá se tak i hrát. O své zakázky si řeknete, když je potřebujete. Jakmile dohrajete, zase se skryjí.
    @tablet _{ setup-hands-flat }._ Každý má u svého okraje tlačítka otočená k sobě; přesednete si klepnutím na své jméno. Do zakázek nahlédnete za dlaní, když klepnete na oko nebo ho podržíte.
    @phone Při tajných zakázkách ukáže tlačítko _{ pocket-show-code }_ QR kód. Načtěte ho a dál už stačí _{ load-here }_, bez nahlížení.
    @eye _{ setup-hands-open }._ Nic se neskrývá. Kdo hraje sám proti počítačům, vidí své zakázky pořád.
    Kdo si své zakázky pamatuje, dívat se nemusí. Klepne na město, dojede tam a řekne _{ load-here }_. Město vybrané u vlastních karet zůstane tajné, a kostka vás tam přesto doveze.

manual-undo-title = Krok zpět
manual-undo =
    @undo Tlačítkem _Vrátit_ se dostanete až k poslednímu hodu, nově odkryté kartě nebo rozhodnutí jiného člověka. Opravit jde i špatně zadaný hod vlastní kostkou.
    @people Ještě dál vede volba _{ menu-take-back }_ v menu. Souhlasit musí všichni, zapíše se to do účetní knihy a hody i karty přijdou stejné.

manual-computers-title = Počítačoví řidiči
manual-computers =
    @computer Za kteréhokoliv hráče může jet počítač, a to jako začátečník, zkušený řidič, nebo mistr. Ví jen to, co by na jeho místě věděl člověk. Během hry klepněte na hráče a řízení počítači předejte, nebo si ho vezměte zpět.
    @gavel Každá barva má svého řidiče. Ti v červeném a černém kamionu draží odvážně, ti v zeleném a bílém šetří.
    @skip Tahy počítačů můžete zrychlit nebo přeskočit až ke svému dalšímu rozhodnutí.
    @hint _Rada_ ukáže, co by na vašem místě udělal spolujezdec a proč.

manual-replay-title = Záznam hry
manual-replay =
    Každou hru si můžete pustit znovu, z jejího menu nebo z úvodní obrazovky. Táhněte posuvníkem, jděte krok po kroku, nebo ji nechte běžet; mapa i účetní kniha jdou s vámi.
    U rozehrané hry je vidět jen to, co viděli všichni. V dohrané můžete od kterékoliv chvíle hrát dál v kopii a původní hra zůstane, jak byla.

manual-review-title = { review-title }
manual-review =
    Pod konečným pořadím uvidíte, co hru rozhodlo.
    @chart _Peníze_ kolo po kole. Klepnutím do grafu si tu chvíli pustíte ze záznamu.
    @trophy _Naděje na výhru_ a až tři chvíle, které s ní pohnuly nejvíc. Jde o odhad: počítače hru od každého kola mnohokrát dohrají.
    @map _Trasy_ projeté s nákladem i naprázdno.
    @ledger _Účty a zakázky_: odkud peníze přišly a kolik která karta vynesla.
    @die _Štěstí a um_: hody proti průměru 3,5 na kostku, propadlé body a karty náhody vedle toho, jak s nimi kdo naložil.
