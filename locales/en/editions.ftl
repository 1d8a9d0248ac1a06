edition = Map and cards
edition-more = Import, export or make your own
edition-about-europe = For two to six. Our own design, not the original board.
edition-about-czechoslovakia = A shorter game for two to four. Our own design.
edition-own = Made in the editor. { $facts }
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
edition-export-title = Export the edition
edition-export-text = The file holds the map and all cards. On another device, import it when you set up a game.
edition-export-photo = With the photograph
edition-export-photo-hint = Without it the file is small, and the page draws the map.
edition-delete = Delete
edition-keep = Keep and choose
edition-invitation = Do you have the box from 1989? Photograph its board, and put the real map and cards in.
edition-faulty = This file cannot be used as an edition
edition-replaces = It replaces the edition “{ $id }” that you imported earlier, which goes to the bin. Games already begun stay as they are.
edition-bin = Deleted editions ({ $count })
edition-bin-note = They stay here until you empty the bin. Games already begun with them stay as they are.
edition-binned = { $number }. { $name }
edition-unkept = The browser would not store this edition. You can play it now, but will have to import it again next time.
edition-unreadable = Editions that are not listed, as they are damaged or come from a newer version: { $count }.
edition-no-room-in-bin = The storage is too full to move this edition to the bin.
