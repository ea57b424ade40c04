## A row of a score sheet

row-most-points = the most points win
refused-row-not-a-number = “{ $text }” is not a whole number.
refused-row-dot = The dot in “{ $text }” could mark thousands or decimals. Write a whole number without it.
refused-row-too-large = “{ $text }” is too large: { $limit } at most.
refused-row-too-many-stars = A number takes { $limit } stars at most.
refused-row-blank = Everyone who played needs a number.
refused-row-seats = A deal has { $least } to { $most } players, not { $count }.
refused-row-count = { $players } are playing, so a deal needs { $players } numbers, not { $count }.
refused-row-no-winner = Nobody has won: one player must have 0 cards left.
refused-row-two-winners = Only one player can have 0 cards left.
refused-row-too-many-cards = With { $players } players a hand holds { $most } cards at most, not { $cards }.
refused-row-two-takers = Only one player can take on every loss with a t.
refused-row-sum = A row with a negative number holds chips, which must add up to 0. These add up to { $total }.
refused-row-marked-score = “{ $text }”: a star or a t goes with cards left, not with chips or points.

## A file of scores

refused-file-line = Line { $line }: { $cause }
refused-file-column = { $cause } It is in the column “{ $name }”, which is read as a player’s.
refused-file-no-header = The players’ names must come first, in a row above the deals.
refused-file-no-name = Column { $column } has “{ $text }” but no heading. Give it a player’s name, or head it “Notes”.
refused-file-not-the-sum = The column “{ $name }” does not hold the sum of this row, { $total }. If it is a player, add to the name. If not, head it “Notes”.
refused-file-name-twice = “{ $name }” is named twice.
refused-file-long-name = The name that begins “{ $name }” is too long: { $limit } characters at most.
refused-file-too-many-players = A file can name { $limit } players at most.
refused-file-bad-date = “{ $text }” cannot be read as a date. Write it with its year, like 2024-03-14.
refused-file-date-order = “{ $text }” does not fit the order of day and month in which this file is read. Write it like 2024-03-14.
refused-file-quotes = A cell’s quotation marks do not enclose it, or the cell is far too long.
refused-file-no-deals = No deals were found. In a workbook, only the first sheet is read.
refused-file-xlsb = I cannot read an .xlsb workbook. Save it as .xlsx or CSV.
refused-file-unreadable = This file is damaged, has a password, or is not text or a workbook. Save it as CSV or .xlsx, with no password.
refused-file-too-large = This file is too large: { $megabytes } MB at most.
refused-file-too-many-rows = This file is too long: { $limit } lines at most.
refused-file-too-many-columns = This row is too wide: { $limit } columns at most.
refused-file-large-workbook = This workbook is too large to open. The limits are { $rows } rows, { $cells } cells up to the last one used, and { $megabytes } MB unpacked. Try saving it as CSV.

## Headings that people give to columns, with commas between. These columns are no player's,
## so leave out any word that is a common name. A total's word also labels a row of totals.

file-headings-date = date, dates, day, when, played, played on, date played, game date, date time, datetime, timestamp
file-headings-number = {"#"}, no, nr, num, number, id, index, deal, deals, game, games, hand, round, deal no, game no, hand no, round no, deal #, game #, hand #, round #, deal number, game number, hand number, round number
file-headings-notes = notes, note, comments, comment, remarks, remark, memo, place, venue, location, where, time, weekday, winner, dealer, season, night, table
file-headings-total = total, totals, subtotal, subtotals, sub total, grand total, sum, average, balance
