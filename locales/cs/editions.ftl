edition = Mapa a karty
edition-more = Import, export a vlastní mapa
edition-about-europe = Pro dva až šest. Náš vlastní návrh, ne původní herní plán.
edition-about-czechoslovakia = Kratší hra pro dva až čtyři. Náš vlastní návrh.
edition-own = Z editoru. { $facts }
edition-imported = Ze souboru, s označením „{ $id }“.
edition-facts = { $cities ->
        [few] { $cities } města
       *[other] { $cities } měst
    }, { $spaces } políček, { $contracts ->
        [one] { $contracts } zakázka
        [few] { $contracts } zakázky
       *[other] { $contracts } zakázek
    }.
edition-players = { $players ->
        [0] Na hru je zakázek málo: dva hráči jich potřebují sedm.
        [1] Na hru je zakázek málo: dva hráči jich potřebují sedm.
        [few] Stačí pro { $players } hráče.
       *[other] Stačí pro { $players } hráčů.
    }
edition-preview = Ukázat mapu
edition-import = Importovat
edition-export = Exportovat
edition-export-title = Export edice
edition-export-text = V souboru je mapa a všechny karty. Na jiném zařízení ho importujte při zakládání hry.
edition-export-photo = I s fotkou
edition-export-photo-hint = Bez ní je soubor malý a mapu nakreslí stránka.
edition-delete = Smazat
edition-keep = Ponechat a vybrat
edition-invitation = Máte doma krabici z roku 1989? Vyfoťte herní plán a přeneste sem skutečnou mapu i karty.
edition-faulty = Tento soubor nelze použít jako edici
edition-replaces = Nahradí dříve importovanou edici „{ $id }“, která se přesune do koše. Rozehrané hry se nezmění.
edition-bin = Smazané edice ({ $count })
edition-bin-note = Zůstanou tu, dokud koš nevysypete. Rozehraných her se to nedotkne.
edition-binned = { $number }. { $name }
edition-unkept = Prohlížeč edici neuložil. Hrát s ní můžete hned, příště ji ale bude třeba importovat znovu.
edition-unreadable = Nezobrazené edice (poškozené nebo z novější verze): { $count }.
edition-no-room-in-bin = Úložiště je tak plné, že edici nejde přesunout do koše.
