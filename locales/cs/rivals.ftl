## The computer drivers. "about" has at most 70 characters, and a remark at most 55.

rival-red-about = Jezdí tatrou s čumákem. Nejdřív přihodí, pak teprve počítá.
remark-red-bought = Moje! A kam že se to veze?
remark-red-outbid = No tohle! Až mi z toho spadl knír.
remark-red-delivered = Z cesty, tatrovka je tu!
remark-red-unlucky = To spraví větší kladivo.
remark-red-lucky = Cha! Odvážnému štěstí přeje!
remark-red-won = Buřty pro všechny, platím já!
remark-red-lost = Pěkná jízda! Dáme to znovu a rychleji?

rival-green-about = Jezdí starým trambusem Škoda 706. Každou korunu dvakrát obrátí.
remark-green-bought = To by šlo. A paragon, prosím.
remark-green-outbid = Za ty peníze? Jen si to nechte, zlatíčko.
remark-green-delivered = Vyloženo. A provázek si schovám.
remark-green-unlucky = Nevadí, mám s sebou pletení.
remark-green-lucky = To půjde rovnou do hrníčku v kredenci.
remark-green-won = Kdo šetří, má za tři. Dáte si buchtu?
remark-green-lost = Vy jste ale šikulové! A nemáte hlad?

rival-blue-about = Jezdí věrnou liazkou. Platí poctivou cenu a nikam nespěchá.
remark-blue-bought = Poctivá cena. Ruku na to.
remark-blue-outbid = Nevadí, ona zabere jiná ryba.
remark-blue-delivered = Podpis, razítko a jde se na oběd.
remark-blue-unlucky = To chce klid. A chleba s řízkem.
remark-blue-lucky = No ne! To si zapíšu do knihy jízd.
remark-blue-won = Já? Vždyť jsem ani nespěchal.
remark-blue-lost = Zasloužená výhra. Já se aspoň pokochal.

rival-yellow-about = Jezdí hbitou avií. Draží s rozumem a celou cestu si zpívá.
remark-yellow-bought = To je hudba pro moje uši!
remark-yellow-outbid = Tak vysoko to nevyzpívám.
remark-yellow-delivered = Vyloženo, a ještě mi zbyla sloka!
remark-yellow-unlucky = Tak teď dáme nějakou smutnou.
remark-yellow-lucky = Zesilte to, hrají tu moji!
remark-yellow-won = Vedu hitparádu! A teď všichni!
remark-yellow-lost = Bravo! Dáme si přídavek?

rival-black-about = Jezdí naleštěným volvem. Přihazuje vysoko, ať to všichni vidí.
remark-black-bought = Beru. Ladí mi to k brýlím.
remark-black-outbid = Já nedražil, já jen mával.
remark-black-delivered = Vyloženo a účes pořád drží.
remark-black-unlucky = Tohle nikdo neviděl, platí?
remark-black-lucky = Štěstí? Já tomu říkám styl.
remark-black-won = Autogramy u kabiny, a netlačte se.
remark-black-lost = Smekám brýle. Tohle mělo šmrnc.

rival-white-about = Jezdí ifou, kterou si sama spravuje. Kupuje, jen co se vyplatí.
remark-white-bought = Mám to spočítané. Třikrát.
remark-white-outbid = Kalkulačka říká, že ne.
remark-white-delivered = Na minutu přesně a zbylo deci nafty.
remark-white-unlucky = Kousek drátu a jede se dál.
remark-white-lucky = Taková odchylka se mi líbí.
remark-white-won = Přesně podle výpočtu. Hurá!
remark-white-lost = Zkouška vyšla: jeli jste skvěle.
