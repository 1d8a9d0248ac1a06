edition = Map and cards
edition-legend = Edition
edition-built-in = Our own design, not the original board.
edition-imported = From a file, with the id “{ $id }”.
edition-facts = { $cities } cities, { $spaces } spaces, { $contracts ->
        [one] { $contracts } contract
       *[other] { $contracts } contracts
    }.
edition-players = { $players ->
        [0] Too few contracts for a game: two players need seven.
        [1] Too few contracts for a game: two players need seven.
       *[other] Enough for { $players } players.
    }
edition-preview = Show the map
edition-import = Import
edition-export = Export
edition-delete = Delete
edition-keep = Keep and choose
edition-invitation = Do you have the box from 1989? Export this edition, type the real map and cards over it, and import the file.
edition-faulty = This file cannot be used as an edition
edition-replaces = It replaces the edition “{ $id }” that you imported earlier, which goes to the bin. Games already begun stay as they are.
edition-bin = Deleted editions ({ $count })
edition-bin-note = They stay here until you empty the bin or the storage runs out. Games already begun with them stay as they are.
edition-binned = { $number }. { $name }
edition-unkept = The browser would not store this edition. You can play it now, but will have to import it again next time.
