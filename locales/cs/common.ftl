# Words and patterns that every screen may use.

app-name = Kamionem po Evropě
list-and = { $others } a{ "\u00A0" }{ $last }
