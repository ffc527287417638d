# Every text that players see. Keep the punctuation ASCII: some terminals have no other.

language-name = English
decimal-mark = .
percent = { $number }%
warning = warning: { $message }
error = error: { $message }
panicked = Noppa has a fault. Please report it with these details: { $details }
did-you-mean = Did you mean "{ $name }"?

## Files

no-home = There is no home folder to keep games in. Set NOPPA_HOME to a folder of your choice.
too-large = it is larger than the limit of { $kilobytes } kB
not-a-file = it is a folder or a device, not a file
cannot-read = Cannot read { $file }: { $reason }
cannot-write = Cannot write { $file }: { $reason }
file-encoding = line { $line } is not UTF-8. Save the file again with the encoding UTF-8.
file-too-large = The file is larger than the limit of { $kilobytes } kB, texts in quotes aside. Shorten it.
file-syntax = This is not valid TOML: { $reason }.
file-bare-word = Words need quotes. Write "{ $word }".
file-more-faults = ...and { $count } more.
file-later-version = This file is for a later version of Noppa. Upgrade to use it.
file-unknown-key = There is no key "{ $key }" here.
file-known-keys = The keys are: { $keys }.
file-move-up = Move it above the first [heading].
file-repeated-heading = The heading [{ $name }] stands twice. Join the two, or for several of a kind write [[{ $name }]] each time.
file-repeated-key = The key "{ $key }" is given twice. Remove one.
file-missing-key = The key "{ $key }" is missing.
file-wants-table = "{ $key }" must be a table: a line [{ $key }] with its keys below.
file-wants-list = "{ $key }" must be a list in square brackets, such as ["ones", "twos"].
file-list-length = "{ $key }" takes one value, or a list of 1 to { $most }.
file-wants-number = "{ $key }" must be a whole number from { $least } to { $most }.
file-wants-text = "{ $key }" needs text in quotes: 1 to { $most } characters, and no control characters.
file-wants-word = "{ $key }" must be one of: { $words }.

## Defects in plugins

plugin-skipped = Skipped { $file }: { $cause }.
plugin-skipped-sides = Skipped { $file } for dice with { $sides } sides: { $cause }.
plugin-remedy-remove = To remove it: noppa plugin remove { $name }
plugin-remedy-delete = To remove it, delete the file.
plugin-remedy-flag = Leave it out of --plugin to remove it.
plugin-clash = Two plugins have { $ids }: the one in { $used } is used, not the one in { $ignored }.
defect-not-built = its crate has not been built as a cdylib; run cargo build in the checkout
defect-truncated = the library is truncated; copy or build it again
defect-cannot-open = the system cannot load it ({ $reason }); copy it again, or build it for this computer
defect-not-plugin = it is a library, but not a Noppa plugin; a plugin's source calls export_combinations!
defect-incompatible = it was built for an incompatible plugin API ({ $version }); build it again for this game
defect-panicked = it panicked ({ $message })
defect-stack = it overflowed its stack
defect-crashed = it crashed ({ $how })
defect-segfault = segmentation fault
defect-abort = aborted
defect-exited = it exited with status { $status } before it had answered
defect-timed-out = it did not answer in time, and may be looping or waiting for input
defect-flood = it floods its output
defect-memory = it uses more than { $megabytes } MB of memory
defect-garbled = its answer was garbled
defect-replaced = its file has been replaced since it was loaded; try again
defect-count = it has { $count } combinations and families, and may have 1 to { $most }
defect-id = the id "{ $id }" is not 1 to { $most } lower-case letters and digits, with single hyphens between words
defect-repeated-id = it has the id "{ $id }" twice
defect-example = the EXAMPLE of "{ $id }" must be 1 to { $count } numbers, none above { $most }, that its new accepts
defect-no-english = "{ $id }" has no English texts
defect-control = a text of "{ $id }" has an escape sequence or another control character
defect-text-length = a text of "{ $id }" is empty or too long (a name has at most { $name } characters, the others { $text })
defect-unsteady = the answers of "{ $id }" change when it is asked again
defect-unsteady-roll = the answer of "{ $id }" for { $roll } changes when it is asked again
defect-points = "{ $id }" gives { $points } points for { $roll }, and may give 1 to { $most }, or None
defect-zero = "{ $id }" gives 0 points for { $roll }; return None where the condition is not met
defect-never-fits = "{ $id }" fits no number of dice
defect-never-met = no roll meets "{ $id }"
defect-member = asked for "{ $term }", { $cause }; if there is no such member, decline its numbers in new
defect-stopped-at = It stopped in "{ $id }", with the dice showing { $roll }. If it cannot be played with that many dice, say so in its method fits.
check-loads = loads
check-api = API version
check-ids = ids well formed and unique
check-texts = texts are plain and short
check-answers = answers every roll
check-time = answers in time
check-points = points in range
check-steady = same answer twice
check-met = can be met and fits some dice count
check-numbers = families take or decline unusual numbers

## Managing plugins

plugin-unknown = No plugin in use is called "{ $name }"; noppa plugin list shows them.
plugin-or-id-unknown = No plugin in use is called "{ $name }", and none has a combination with that id; noppa plugin list shows them.
plugin-not-removed = No removed plugin or switched-off combination is called "{ $name }"; noppa plugin list shows them.
plugin-restore-taken = { $file } is in use under that name. The removed one stays in { $removed }.
plugin-no-crate = { $folder } has no Cargo.toml of a crate. Name a plugin's library or its crate's folder.
plugin-no-cdylib = { $folder } builds no dynamic library. Put crate-type = ["cdylib"] under [lib] in its Cargo.toml.
plugin-no-cargo = Building a plugin needs cargo, which was not found. Install Rust from https://rustup.rs, or ask the author for a library that is already built.
plugin-no-git = Fetching a plugin needs git, which was not found. Install it from https://git-scm.com, and try again.
plugin-tool-failed = Cannot run { $tool }: { $reason }
plugin-build-failed = { $folder } does not build. Cargo's messages say why.
plugin-bad-url = "{ $url }" is not a git URL. One looks like https://example.org/ann/lucky-sevens or git@example.org:ann/lucky-sevens.git.
plugin-no-such-path = There is no file or folder called "{ $path }". If you meant a git URL, write all of it, beginning with https://.
plugin-clone-failed = git could not fetch { $url }. Check the address. If the repository needs a password, use a command line, where git can ask for it: noppa plugin add { $url }
plugin-repository-no-crate = { $url } has no Cargo.toml in its top folder. Its author must commit the plugin's crate there, on the default branch.
plugin-other-build = Another Noppa is installing a plugin right now. Try again when it has finished.
plugin-renamed = The author has renamed { $name } to { $new }. Remove { $name }, and add { $url } again.
plugin-not-from-url = { $name } did not come from a git URL, so it cannot be updated. To replace it, add its new version with noppa plugin add.
plugin-step-clone = Fetching { $url }...
plugin-step-build = Building the plugin. The first build can take a minute or two...
plugin-step-check = Checking the plugin...
plugin-stopped = Nothing was installed.
plugin-bad-name = "{ $name }" cannot name a plugin. Use up to { $most } letters a-z, digits and hyphens, a letter first: lucky-sevens, say.
plugin-name-reserved = "{ $name }" is the name of the plugin API itself. Choose another.
plugin-name-device = Windows allows no folder called "{ $name }". Choose another name.
plugin-folder-taken = { $folder } exists already. Choose another name.

## Rule sets

rules-unknown = There is no rule set "{ $name }"; noppa rules lists them.
rules-no-file = There is no file { $file }.
rules-name-taken = The name "{ $name }" is taken. Give this rule set's file another.
rules-own-name-taken = There is a rule set called "{ $name }" already. Type another name.
rules-bad-name = A name needs a letter or a digit, and has at most { $most } characters.
rules-except-needs-all = "except" goes only with combinations = "all". Remove it.
rules-with-needs-all = "with" goes only with combinations = "all". Write that, or put its boxes in a list of combinations.
rules-bad-own-id = "{ $id }" cannot be an id. Use letters a-z, digits and hyphens, and put any other words in "name".
rules-bad-points = "points" must be a whole number from 1 to { $most }, or "all-dice", or a list of those by roll, in which some may be 0.
rules-key-beside-cases = A box with "cases" cannot have "{ $key }" of its own. Put "{ $key }" into each case.
rules-order-twice = "{ $id }" stands in more than one list of this order. A box can be in only one, so remove it from the others.
rules-bad-language = "{ $code }" is not a language code such as en, fi or nb.
rules-unknown-box = No loaded plugin has the combination "{ $id }".
rules-unknown-family = No loaded plugin has the family "{ $id }".
rules-plugin-missing = If its plugin is missing, add that with noppa plugin add FILE, or ask for the game as noppa share writes it.
rules-removed = "{ $id }" belongs to the plugin { $name }, which you have removed. Bring it back under Plugins in the menus, or with: noppa plugin restore { $name }
rules-switched-off = "{ $id }" is switched off. Switch it on under Plugins in the menus, or with: noppa plugin restore { $id }
rules-not-one-term = "{ $entry }" is more than one combination. Put commas between the boxes, and write a condition in a rule file.
rules-member-id-long = The id of the box "{ $entry }" would have more than { $most } characters. Put the box in a rule file, where you can choose its id.
rules-family-as-box = A member of a family is written {"{"} id = "mine", when = "{ $example }" {"}"}.
rules-carried-dice = These rules carry "{ $term }" only for { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } with { $sides } sides. Play with those, or add its plugin.
rules-misfit = "{ $id }" does not fit { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }; it fits { $fits }.
rules-misfit-sides = "{ $id }" does not fit dice with { $sides } sides; the nearest that it fits have { $needs }.
rules-too-many-dice = { $count } dice are more than the limit of { $most }. Raise it in the Settings menu, or as dice under [limits] in { $file }
rules-too-many-sides = With { $sides } sides a game has at most { $most } dice, not { $count }. Lower one of the two.
rules-too-many-rolls = { $count } rolls are more than the limit of { $most }. Raise it in the Settings menu, or as rolls under [limits] in { $file }
rules-no-boxes = The card is empty. A game needs at least one combination.
rules-too-many-boxes = A card has at most { $most } boxes, with all copies and columns. Remove some.
rules-repeated-box = "{ $id }" is listed twice. Remove one.
rules-namesake = The box "{ $id }" is called { $name } too. Give one of the two another name.
rules-never-met = No roll of { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } meets "{ $name }", so it always gives 0. Change the dice or its condition, or take it off the card.
rules-box-points = "{ $id }" can pay more than the limit of { $most } points. Lower its points, its extra or its times.
rules-bonus-box = The bonus counts { $ids }, which { $count ->
        [one] is
       *[other] are
    } not on the card.
rules-bonus-unreachable = The bonus cannot be reached: it needs { $threshold }, and its boxes give at most { $most }.
rules-many-bonuses = A card has at most { $most } bonuses. Remove some.
rules-bonus-tier-count = "threshold" and "points" must have equally many numbers: one of each for a tier.
rules-bonus-tiers = Each tier of a bonus must have a higher threshold and more points than the one before it.
rules-bonus-no-boxes = The bonus counts no box. Name some in its "combinations", or remove it.
rules-total-no-bonus = Only the bonuses make the total in these rules, but there is no bonus. Add one, or let the boxes count too.
rules-total-other-awards = Only the bonuses make the total in these rules, so a joker or a difference cannot pay. Remove it, or let everything count.
rules-key-box = "{ $key }" names { $ids }, which { $count ->
        [one] is
       *[other] are
    } not on the card.
rules-needed-boxes = These rules need { $ids }, which are not on the card.
rules-waits-for-ever = "{ $id }" could never pay, since "{ $other }" cannot hold points before it. Have it wait for another box, or for none.
rules-joker-box = The joker needs { $ids }, which { $count ->
        [one] is
       *[other] are
    } not on the card.
rules-absent-remedy = Add what is missing, or play rules that do without.
rules-joker-order = A joker cannot be played with columns, a difference, boxes to fill first, or any order but free. Remove the joker, or those.
rules-counted = "counted" is { $counted }, which is more than the number of dice, { $dice }. Lower it, or throw more dice.
rules-difference-times = Here "times" names a box, such as "ones". To multiply by a number, give a column "times".
rules-difference-boxes = A difference needs two or three different boxes, none with copies. Choose others.
rules-difference-minus = The boxes of a difference cannot have "minus". Remove it from them.
rules-difference-never = The difference could never pay: its high box cannot beat its low one, or one of its boxes is never met. Choose other boxes.
rules-difference-points = The difference can pay { $most }, and the limit is { $limit }. Lower the points of its boxes.
rules-many-sums = With so many columns, these bonuses are more than a card can keep count of. Remove a column or a bonus.
rules-joker-boxes = A joker cannot be played with copies, points by roll, a minus, or a box that waits for another. Remove the joker, or those.
rules-shape = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    }, { $boxes ->
        [one] 1 box
       *[other] { $boxes } boxes
    }
rules-shape-sides = { $shape }, { $sides }-sided
fits-none = none
scoring-fixed = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
scoring-all-dice = the sum of all dice
scoring-extra = { $scoring }, plus { $extra }
scoring-by-roll = { $scoring } on roll { $roll }, then { $later }
scoring-times = { $scoring }, times { $times }
scoring-all-times = { $scoring }; all times { $times }
scoring-first-times = { $scoring }; all times { $times } on a first roll
scoring-minus = { $scoring }; { $minus } is always taken off
scoring-case = { $scoring } for "{ $condition }"
scoring-cases = the best of ({ $cases })
scoring-after = { $scoring }, but 0 until { $other } holds points
scoring-high = it counts only as it beats { $other }, so the higher the better
scoring-low = it is taken from { $other }, so the lower the better, but not 0
order-free = in any order
order-fixed = top to bottom
order-reverse = bottom to top
order-announced = by announcing
order-lists = in an order of its own
number-range = { $first } to { $last }
column-most-rolls = { $count ->
        [one] points only on the first roll
       *[other] points only on the first { $count } rolls
    }
box-copies = { $name } ({ $copies } times)
bonus-tier = { $points } for a sum of { $threshold }
bonus-tier-boxes = { $points } for { $threshold ->
        [one] 1 box
       *[other] { $threshold } boxes
    }
box-rule = { $condition }; scores { $scoring }
box-unknown = There is no box "{ $name }" on this card.
box-ambiguous = "{ $name }" could be any of: { $boxes }. Type more of the name.
box-same-name = "{ $name }" could be several boxes. Type the id of one: { $ids }.
rules-unavailable = unavailable: { $reason }
explain-sides = Each die has { $sides } sides.
explain-aim-title = The aim of this game
explain-aim = Get the highest total. { $rounds ->
        [one] The game has 1 round, in which
       *[other] The game has { $rounds } rounds, and in each
    } you fill one box of your card.
explain-turn = Throw { $dice ->
        [one] the die
       *[other] { $dice } dice
    }{ $rolls ->
        [one] , once a turn.
       *[other] , then keep any and throw the rest again, up to { $rolls } rolls in all.
    }
explain-mark = Then mark an open box. Dice that do not meet the box's condition give 0 points. Either way, the box is used up.
explain-mark-with-minus = Then mark an open box, which uses it up. Dice that do not meet the box's condition give 0 points, or less in some boxes.
explain-special-title = Special rules
explain-fixed = The boxes must be marked in order, from the top of the card down.
explain-reverse = The boxes must be marked in order, from the bottom of the card up.
explain-order-list = These boxes are marked in this order: { $boxes }.
explain-fill-first = These boxes must be filled before any other: { $boxes }.
explain-fill-first-columns = In each column, these boxes must be filled before any other: { $boxes }.
explain-columns = The card has several columns. Each column has every box and is added up by itself, and a turn fills one box in one column:
explain-announced = Announcing: after the first roll you may name a box that is marked by announcing, and the turn must then end in it. Unannounced, such a box takes only the first roll.
explain-counted = Only { $count } of the dice count: for each box, those that suit it best.
explain-last-turn = { $count ->
        [one] Your last turn has one roll.
       *[other] Your last turn has { $count } rolls.
    }
explain-difference = Difference: { $high } and { $low } add nothing themselves. Once its boxes are filled you get { $gap }, or nothing if that is below 0 or { $low } holds 0.
explain-saved-rolls = Rolls that you leave unused are saved, and any later turn of yours may use them.
explain-served = A throw of all the dice counts as a first roll, on whichever roll of the turn it comes. It still uses up a roll.
explain-match-points = Only the bonuses make the total: they are the match points. The points in the boxes count only toward the bonuses.
explain-minus = These boxes always take some points off, even if the dice do not meet them, so they can show less than 0: { $boxes }.
explain-wins = A turn's first roll that meets { $name } wins at once, even if that box is filled. Not so in a game of one.
explain-bonus = Bonus: { $points } points, once these boxes add up to { $threshold } or more: { $boxes }.
explain-bonus-boxes = Bonus: { $points } points, once you have scored { $threshold ->
        [one] once
       *[other] { $threshold } times
    } in: { $boxes }.
explain-bonus-tiers = It grows in steps: { $tiers }.
explain-bonus-below = If you end below { $threshold }, it gives { $points }.
explain-joker = Joker: dice that meet { $name } are a joker when that box is already filled.
explain-joker-unless-struck = Joker: dice that meet { $name } are a joker when that box already holds points. If it holds 0, there are no jokers.
explain-joker-extra = Each joker earns { $extra } more if { $name } holds points.
explain-joker-first = It must go into an open box that it meets among: { $boxes }. Failing that, it goes into any open box outside those, and only then into one of those for 0.
explain-joker-full = These pay a joker in full: { $boxes }.
explain-joker-free = It may go into any open box.
explain-joker-unless = They do so only if it meets no open box among: { $boxes }.
explain-copies = These boxes are on the card more than once: { $boxes }.
explain-by-roll = In these boxes the points depend on which roll of the turn brought the dice: { $boxes }.
explain-after = { $name } gives 0 points until you have scored in { $other }.
explain-card-title = How to read the card
explain-card = A number in brackets, such as (12), is what the dice on the table would give in that box. A plain number has been marked, and { $dot } is a box that is still open.
explain-pace = Until you earn the bonus, its row shows how your sum compares with an even pace, which is { $pace }. "3 ahead" or +3 means 3 points more than that in the boxes that you have filled, "4 behind" or -4 means 4 less, and "on track" means just that much.
explain-column-signs = Above a column, { $down } means that it is filled downward, { $up } upward, * in an order of its own, and ! by announcing. x2 doubles its points.

## Conditions and shared games

when-wants-text = "when" needs a condition in quotes, such as "pairs-to(9)".
when-no-term = A term is missing here. Write a combination's id, or a family's with numbers: chance, or sum(13).
when-no-joiner = Put "and" or "or" between two terms.
when-and-not = "not" cannot follow a term. Write "and not".
when-sign = "{ $sign }" cannot stand here. Join terms with the words and, or and not, and group them with round brackets.
when-comparison = A condition has no comparisons. Give a family its numbers instead: sum(13), or sum(21, 30) for a range.
when-unclosed = This bracket is not closed. Add a ")".
when-unopened = This bracket closes nothing. Remove it, or add a "(".
when-no-number = A whole number from 0 to { $most } belongs here. Put commas between several: sum(25, 30).
when-many-numbers = A family takes at most { $most } numbers. Remove some.
when-too-long = A condition has at most { $most } characters, spaces aside. Shorten it.
when-too-deep = Brackets and "not" go at most { $most } deep. Remove some.
when-many-terms = The conditions of a rule set have at most { $most } terms in all. Remove some.
when-needs-numbers = A family needs its numbers in brackets: { $example }.
when-takes-no-numbers = "{ $id }" is no family, and takes no numbers. Remove them.
when-own-box = A condition cannot name another box. Write out that box's condition.
when-declined = There is no "{ $term }": { $reason }. An example is { $example }.
when-failed = The plugin could not make "{ $term }": { $cause }. Use other numbers, or tell its author.
sentence-and = { $first }, and { $next }
sentence-or = { $first }, or { $next }
sentence-not = anything but { $what }
sentence-but-not = { $first }, but not { $next }
sentence-and-not = { $first }, and not { $next }
scoring-first = { $scoring } (by the first part)
scoring-best = { $scoring }, taken the most valuable way
table-bad-term = "term" must be a combination's id, or a family's with numbers: "chance", or "sum(13)".
table-no-english = "{ $key }" needs a text in English, under en.
table-form = A table gives points from 1 to { $most }, a colon, and the rolls that score them: "18: 3366 4455".
table-bad-roll = "{ $roll }" is not a roll of this table, whose dice = { $dice }. Mend it, or ask for the file again.
table-differs = This table of "{ $id }" pays otherwise than your plugin does, and it is the table that counts.
share-advice = To play it, save this as a file. In Noppa, choose New game, Rule set, and Add a file. Or run: noppa rules --add FILE
share-written = The game is in { $file }. Send that file to a friend, who needs no plugin; its first lines tell how to add it.
share-file-taken = { $file } exists already, and holds something other than this game. Name another file with --out, or add --force to replace it.
share-refused = These rules cannot be shared, since their file would be refused: { $reason }
share-cut-short = The shared game is cut short: it lacks the line "{ $line }". Copy all of it, or ask for it again.

## Plugins, listed and checked

no-plugins = There are no combinations to play with. Plugins were looked for in:
no-plugins-remedy = Put a plugin's library there, or run cargo build in the checkout. noppa plugin list shows any that were skipped or removed.
origin-user = yours
origin-stock = stock
library-skipped = Skipped: { $cause }.
library-removed = Removed. To bring it back: noppa plugin restore { $name }
library-source = Added from { $source }
library-repository = Source code: { $url }
library-switched-off = Switched off: { $ids }.
check-passed = ok
check-failed = FAILED
check-not-run = not run
check-cause = The library cannot be used: { $cause }.
check-output = It printed:
check-family = The family { $id }, { $title }, by its example:
families-title = Families
families-text = A family makes a box from any numbers. Choose "Invent a box" in the set-up, or write when = "{ $term }" in a rule file.

## Players

name-default = Player { $number }
name-empty = A name cannot be empty.
name-taken = Two players are called { $name }. Give one of them another name.
player-unknown = Nobody here is called "{ $name }". The players are { $players }.
name-too-long = "{ $name }" is too long. A name has at most { $most } letters, and a wide one counts as two.
name-control = The name "{ $name }" has a control character. Leave it out.
too-many-players = { $count } players are more than the limit of { $most }. Raise it in the Settings menu, or as players under [limits] in { $file }
computer-misspelt = "{ $entry }" is not understood. A computer player is written computer:expert.
level-unknown = There is no computer level "{ $name }". The levels are: { $levels }.

## Stored games

cannot-save = The game cannot be saved in { $folder } ({ $reason }).
cannot-archive = The game is saved and counts in the records, but cannot be moved to { $folder } ({ $reason }).
unsaved-play-on = You can play on: each move tries again.
unsaved = { $marks ->
        [0] The latest moves are not saved.
        [one] 1 mark is not saved.
       *[other] { $marks } marks are not saved.
    }
lost = { $marks ->
        [0] The latest moves are lost.
        [one] The last mark is lost.
       *[other] The last { $marks } marks are lost.
    }
unsaved-try-again = Try to save again
unsaved-leave = Leave, and lose what is not saved
stored-later = { $file } is from a later version of Noppa, and is left untouched. Upgrade to open it.
stored-damaged = { $file } is damaged ({ $reason }), and is left untouched. Restore it from a backup, or move it away.
stored-no-rulebook = Some games cannot be opened, because the file with their rules is missing: { $file }. Copy the folder rulebooks/ from the computer where they were played.
stored-bad-move = "{ $action }" in turn { $turn } is not a legal move
stored-bad-players = its players are not valid
stored-bad-rulebook = its score tables in { $file } are missing or changed
date-months = January February March April May June July August September October November December
date-in-words = { $day } { $month } { $year }
date-today = today
date-yesterday = yesterday
date-or = or
date-unreadable = "{ $date }" is not a whole date. Give the day, the month and the year, such as 6 May 2024 or 2024-05-06.
date-no-such-day = There is no day "{ $date }" in the years from { $year } on. Write the date like 6 May 2024 or 2024-05-06.
date-ambiguous = "{ $date }" could be { $days }. Write the month's name, or put the year first.
date-future = { $date } has not come yet. Give the day on which the game was played.
game-unknown = There is no game "{ $game }"; noppa saves and noppa history list them.
game-ambiguous = "{ $game }" could be any of { $count } games, such as { $games }. Type more of the id.
game-in-use = The game { $game } is open in another window. Go on there, or close it first.
game-over-already = The game { $game } is over, or has been deleted.
game-finished-to-discard = The game { $game } is over. To take it out of the records, add --finished.
game-not-finished = The game { $game } is not finished, so it is not in the records. To delete it, leave out --finished.
game-discarded = The game { $game } has been taken out of the records. To bring it back: noppa discard { $game } --undo
game-not-discarded = The game { $game } has not been taken out of the records. noppa history --discarded lists those that have.
rename-unknown = No person called "{ $name }" has played a game. noppa stats lists the players.
rename-both-played = { $one } and { $other } both played in the game { $game } ({ $date }), so they cannot become one player. Nothing was changed.
renamed-everywhere = { $games ->
        [0] No game needed a change from { $old } to { $new }.
        [one] { $old } is now { $new }, in 1 game.
       *[other] { $old } is now { $new }, in { $games } games.
    }
backup-written = { $games ->
        [one] The backup has 1 game, and is in { $file }.
       *[other] The backup has { $games } games, and is in { $file }.
    }
backup-left-out = It is left out of the backup.
backup-too-large = Your files hold more than { $megabytes } MB, which is the limit for a backup. Copy your folder instead.
backup-file-taken = { $file } exists already, and is not a backup that Noppa can read.
backup-has-other-games = { $file } is a backup with games or moves that this computer does not have. noppa restore adds them.
backup-force = Give another name, or add --force to replace the file.
restore-refused = Nothing was restored from { $file }. { $reason }
restore-no-file = There is no file called "{ $file }". Check its name and its folder.
restore-damaged = It is damaged, or is not a zip file ({ $reason }). Copy it again, or make a new backup.
restore-wrong-size = a file in it does not have the size that it states
restore-wrong-name = a file in it has two different names
restore-too-large = It unpacks past the limit of { $total } MB in all, or { $each } MB for one file. Use a backup that Noppa has made.
restore-outside = "{ $name }" in it is a link, or names a path outside Noppa's folder. Use a backup that Noppa has made.
restore-not-a-backup = It is not a backup from Noppa: it holds only other files, such as "{ $name }".
restore-others = { $count ->
        [one] "{ $name }" does not belong in a backup, and is skipped.
       *[other] { $count } files, such as "{ $name }", do not belong in a backup, and are skipped.
    }
restore-later = The game { $file } in it is from a later version of Noppa. Upgrade, and try again.
restore-no-rulebook = The game { $file } in it lacks its rules, which belong in the folder rulebooks/. Make a new backup.
restore-bad-file = The game { $file } in it is damaged ({ $reason }). Make a new backup.
restored-games = { $games ->
        [0] The backup has no new games.
        [one] 1 game was added.
       *[other] { $games } games were added.
    }
restored-unfinished = { $games ->
        [one] 1 of them is unfinished, and waits in the main menu.
       *[other] { $games } of them are unfinished, and wait in the main menu.
    }
restored-updated = { $games ->
        [one] 1 game got the changes that the backup has.
       *[other] { $games } games got the changes that the backup has.
    }
restored-rules = { $count ->
        [one] 1 rule file was added.
       *[other] { $count } rule files were added.
    }
restored-settings = Its settings apply from the next start.
left-saved = The game is saved. To go on with it: noppa resume
left-unsaved = The game could not be saved.

## Play

round = Round { $round } of { $rounds }
roll = { $player }, roll { $roll } of { $rolls }
roll-with-saved = { $roll } ({ $saved } saved)
roll-of-last-turn = { $roll } (last turn)
roll-served = { $roll } (as a first roll)
roll-with-announced = { $roll }, announced { $name }
announces = { $player } announces { $name }
keeps = { $player } keeps { $dice }
keeps-none = { $player } throws all again
marked = { $player } marked { $name } for { $points }
marked-bonus = bonus { $points }
marked-joker = joker { $points }
marked-difference = difference { $points }
marked-times = times { $times }
marked-saved = { $count ->
        [one] 1 roll
       *[other] { $count } rolls
    } saved
undone-mark = Undone: the mark of { $player } in { $name }.
undone-announcement = Undone: { $player } has not announced { $name }.
undone-dice = Undone: the dice of { $player }, { $dice }.
undone-throw = Undone: the last throw of { $player }.
undone-turn = Undone: the turn that was given to { $player }.
turn-given = The next mark is for { $player }.
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is nothing to redo. Only what was just undone can be brought back.
redone = Redone: what was undone is back.
undone-join = Undone: the last player has not joined.
undone-leave = Undone: { $player } is back in the game.
undone-return = Undone: { $player } has not come back.
undone-end = Undone: the game goes on.
joined = { $count ->
        [0] { $player } joins.
        [one] { $player } joins, and first catches up with 1 turn.
       *[other] { $player } joins, and first catches up with { $count } turns.
    }
went = { $player } has left the game. The card stays.
renamed = { $was } is now called { $player }.
name-left = { $player } (left)
game-over = The game is over.
standing = { $place }. { $player }: { $total }
verdict = { $player } wins!
verdict-shared = A tie: { $players } share the win!
verdict-early = The game was ended as it stood, and sets no high score.
verdict-lot = A tie between { $players } was settled by lot.
verdict-roll = { $player } threw { $dice } on the first roll, which wins at once.
verdict-roll-untyped = The first roll of { $player } wins at once.
dice-not-a-face = "{ $character }" is not a face of a die. Type numbers from 1 to { $sides }, such as { $example }.
dice-ambiguous = { $face } may be one die or two. Put spaces between the dice.
dice-too-many = No game has more than { $most } dice.
dice-wrong-number = This game has { $dice ->
        [one] 1 die. Give just its face.
       *[other] { $dice } dice. Give all { $dice } faces.
    }
illegal-not-thrown = No dice are on the table. Throw them, and type what they show.
illegal-no-rolls = No rolls are left. Mark a box.
illegal-no-such-roll = The next throw can be from roll { $first } to roll { $last }. Give one of those numbers.
illegal-only-roll = The next throw can only be roll { $roll }.
illegal-not-showing = The dice are { $dice }, which lacks { $missing }.
illegal-too-few = The dice are { $dice }, so there are too few of these: { $missing }.
illegal-keeps-all = Keeping every die is no move. Mark a box, or keep fewer.
illegal-kept-missing = You kept { $kept }, so those must be among the dice. Give them all, or undo.
illegal-not-open = { $name } is already marked. Choose an open box.
illegal-order = The boxes are marked in order, and the next is { $boxes }.
illegal-fill-first = These boxes must be filled first: { $boxes }.
illegal-column-order = The column { $column } is marked { $order }, and its next box is { $name }.
illegal-column-lists = The column { $column } has an order of its own. You can now mark only: { $boxes }.
illegal-announced = You have announced { $name }, so the turn must end there.
illegal-not-announced = { $name } takes a later roll only if it was announced after the first. Choose another box.
illegal-not-to-announce = { $name } needs no announcing. Just mark it when the dice suit you.
illegal-announced-late = A box can be announced only right after the first roll.
illegal-must-announce = To throw again, first announce the box that this turn will end in.
illegal-joker = These dice are a joker, and must go into: { $boxes }.
illegal-points = No roll gives { $points } in { $name } now. Choose another box.
illegal-points-now = The rules do not allow { $points } in { $name } on this turn. Type the dice, to see what they give.
illegal-points-between = No roll gives { $points } in { $name }. The nearest are { $low } and { $high }.
illegal-points-beyond = No roll gives { $points } in { $name }. The nearest is { $nearest }.
illegal-no-such-joker = No joker gives { $points } in { $name } on this card. Check the box, or mark it as an ordinary roll.
illegal-no-jokers = These rules have no joker that earns extra points. Leave the jokers out.
illegal-too-many-jokers = Each joker fills a box, so a card can have at most { $most } of them.
illegal-jokers-need-points = { $player } has joker extras, so { $name } must hold points. Check the points and the number of extras.
illegal-card-full = { $player } has filled every box, and has no turn left.
illegal-computer-turn = { $player } is a computer, which plays all its turns itself.
ask-joker = Was it a joker, that is, another { $trigger }? Then it gives { $extra } more.
ask-win = Did these dice come on the first roll? Then { $name } wins the game at once.
ask-win-served = Were all the dice thrown at once for this? Then { $name } wins the game at once.
answer-no-joker = No, an ordinary roll
answer-joker = Yes, a joker
answer-no-win = No, on a later roll
answer-win = Yes, on the first roll
illegal-no-seat = No game has more than { $most } players.
illegal-not-present = { $player } has already left.
illegal-last-to-leave = Nobody would be left. End the game instead.
joker-free = These dice are a joker.
card-sum = Sum ({ $threshold } needed)
card-sum-at-least = Sum ({ $threshold } or more)
card-sum-all = All boxes ({ $threshold })
card-sum-short = { $threshold } needed
card-box-count = Scored ({ $threshold } needed)
card-box-sum = Sum of boxes
card-bonus = Bonus { $points }
card-jokers = Jokers
card-difference = Difference
card-saved-rolls = Saved rolls
card-total = Total
card-match-points = Match points
card-bonus-pace = { $bonus }, pace
card-pace = Bonus pace
card-ahead = { $points } ahead
card-behind = { $points } behind
card-on-pace = on track
card-missed = missed
# At most 5 letters.
die-kept = kept
terminal-too-small = The window is too small. Please enlarge it.
key-page = { $key }: page { $page }/{ $pages }

## Plain mode. The commands are the same in every language.

plain-begin = Type keep and the dice to keep, or score and a box. Type help for more.
plain-begin-real = Type dice and the faces you threw, then score and a box; or points, a box and its points. Type help for more.
plain-totals = Totals: { $totals }.
plain-total = Total { $total }.
plain-dice-wanted = { $player }, throw and type { $dice ->
        [one] the die.
       *[other] all { $dice } dice.
    }
plain-offers = These dice give: { $offers }.
plain-no-offers = These dice give 0 in: { $boxes }.
plain-only-misses = These dice meet no open box. They can go into: { $offers }.
plain-marked = Marked: { $boxes }.
plain-open = Open: { $boxes }.
plain-bonus-progress = Toward the bonus: { $sum } of { $threshold }.
plain-row-progress = Toward the bonus for { $name }: { $sum } of { $threshold }.
plain-bonus-unsure = The sum is { $sum }, and the bonus needs { $threshold }. It is not certain yet, because the open boxes can take points off.
plain-box-sum = Sum of the boxes: { $sum }.
plain-pace-ahead = That is { $points ->
        [one] { $points } point
       *[other] { $points } points
    } ahead of an even pace toward it.
plain-pace-behind = That is { $points ->
        [one] { $points } point
       *[other] { $points } points
    } behind an even pace toward it.
plain-pace-even = That is exactly on track for it.
plain-bonus = Bonus: { $points }.
plain-jokers = Jokers: { $points }.
plain-difference = Difference: { $points }.
plain-may-announce = Before you throw again, you may announce a box.
plain-must-announce = To throw again, first type announce and the box that this turn will end in.
plain-help-column = A box goes with its column, as in: score { $column } { $row }. Either may be left out if only one box can be meant.
plain-help-announce = announce sixes: after the first roll, promise to end the turn in a box that is marked by announcing.
plain-saved-rolls = Saved rolls: { $count }.
plain-insist = Give the same command again to make the move anyway, or type hint.
plain-try-saving = Type save to try again, or leave to lose what is not saved.
plain-help-dice = dice 62636: all the dice on the table after a throw. The last throw of a turn is enough.
plain-help-points =
    points sixes 18: mark a box without typing the dice. Give the points as the card shows them.
    turn Bo: the next mark is Bo's, out of turn.
    correct Ann 3 points sixes 24: put right what Ann marked in round 3.
    correct Ann 3 player Bo: that turn was Bo's. correct Ann 3 erase: it was nobody's.
plain-help-joker = points chance 20 joker: the dice were a joker, so its extra points are paid.
plain-help-roll = The number of the roll counts in this game. If you type only the last throw, say which it is: dice 62636 roll 3
plain-help-served = A throw of all the dice counts as a first roll. Say so with served, as in: dice 62636 roll 3 served
plain-which-roll = Type a number from { $first } to { $last }, or undo to go back.
plain-if-served = If all the dice were thrown, add served, as in: { $last } served
plain-yes-or-no = Type yes or no, or undo to go back.
plain-help =
    keep 6 6 6: keep these dice and throw the rest. keep alone throws all.
    reroll 2 3: throw these dice again.
    score sixes: mark a box. The beginning of its name will do.
    card: everyone's card.
    rules: how the game and each box go.
    hint: the best moves. hint win: those with the best chance of winning.
    chances: everyone's chance of winning.
    undo: take back the last move.
    quit: leave. The game is saved.
plain-help-table =
    redo: bring back what was undone.
    join Cy, leave Cy, rename Cy Cyrus: someone comes, goes, or gets another name.
    end: end the game as it stands.
command-unknown = "{ $command }" is not a command; help lists them.
command-alone = { $command } takes nothing after it.
command-reroll-what = Say which dice to throw, such as: reroll 2 3
command-hint-what = Type hint, hint points or hint win.
command-score-what = Say which box to mark, such as: score chance
command-points-what = Say the box and then its points, such as: points sixes 18
command-who = Say who, such as: { $command } Ann
command-rename-what = Say the old name and then the new, such as: rename Ann Anna
command-correct-what = Say whose turn, its round and what is right, such as: correct Ann 3 points sixes 24, or: correct Ann 3 dice 66662 score sixes, or: correct Ann 3 player Bo
command-announce-what = Say which box to announce, such as: announce sixes
command-roll-what = After roll, say which roll of the turn it is, such as: dice 62636 roll 3
command-not-served = In these rules a throw of all the dice does not count as a first roll. Leave out served.
command-dice-not-real = Noppa throws the dice in this game. To throw your own, start one with --real-dice.
line-too-long = The line is longer than { $most } bytes.
line-not-utf8 = The line is not UTF-8 text. If it comes from a file, save that as UTF-8.

## The coach

move-keep = Keep { $dice }
move-throw-all = Throw all
move-mark = Mark { $name }
move-mark-for = Mark { $name } for { $points }
move-announce = Announce { $name }
why-needs = { $dice } { $count ->
        [one] makes
       *[other] make
    } { $name } ({ $odds }).
why-needs-for-points = { $dice } { $count ->
        [one] gives
       *[other] give
    } at least { $points } points in { $name } ({ $odds }).
why-certain-box = You then score { $points } points in { $name } on average.
why-likely-box = Your chance to score in { $name } is then { $chance }, for { $points } points on average.
why-ends-in-zero = The turn is headed for 0 points whatever you throw, most likely in { $name }.
why-fallback = A miss most likely goes in { $name }.
why-fallback-zero = A miss most likely means 0 in { $name }.
why-only-move = The rules allow nothing else.
why-best-chance = That gives up points for a better chance.
why-award = That also earns: { $awards }.
why-stop = Throwing again would lose { $points } points on average.
why-stop-even = Throwing again would gain nothing on average.
why-helps-bonus = { $name } would give { $points } now, but would cut your chance of the { $bonus } from { $after } to { $before }.
why-saves-box = { $name } would give { $points } now, but saving it for later is { $cost } points better on average.
why-saves-box-zero = Every other box is worth more if you save it. { $name } would give { $points } now, but that loses { $cost } points on average.
why-saves-box-even = { $name } would give { $points } now, but saving it for later is at least as good.
why-cheapest-zero = These dice score in no box that you may use, and this one costs least to give up.
why-most-points = No other box gives more for these dice.
die-name = { $face }
dice-name = { $face }s
dice-one = { $face ->
        [8] an
        [11] an
       *[other] a
    } { $dice }
dice-one-more = another { $dice }
dice-several = { $count ->
        [2] two
        [3] three
       *[other] four
    } { $dice }
dice-several-more = { $count ->
        [2] two
        [3] three
       *[other] four
    } more { $dice }
list-and = { $first } and { $next }
dice-or = { $first } or { $next }
dice-or-else = { $first }, or { $next }
odds-one-in = 1 in { $throws }
odds-next-throw = { $odds } on the next throw
outlook-exact = With best play, the rest of the game gives you { $points } points on average.
outlook-estimate = With best play, the rest of the game gives you an estimated { $points } points.
hint-other-move = Or: { $name }.
hint-loses-points = That loses { $points } points on average.
hint-loses-nothing = That loses no points.
hint-legend = Points lost: on average, against the best move.
hint-legend-win = To win: chance.
hint-legend-record = Record: chance.
hint-legend-estimate = ~ is roughly.
hint-own-move = yours
hint-hurried = Noppa is still calculating, and will show better figures in a moment.
aim-settled = { $name }, { $points } points on average
hint-bonus = With this move, the { $name } is { $chance } likely.
bonus-at = Bonus at { $threshold }
bonus-for = Bonus for { $name }
hint-for-points = "{ $name }" gives the most points, but its chance of winning is only { $chance }.
hint-for-points-target = "{ $name }" gives the most points, but its chance of the { $need } that you need is only { $chance }.
hint-loses = "{ $name }" gives the most points, but loses for certain.
hint-falls-short = "{ $name }" gives the most points, but cannot reach the target.
hint-for-chance = For the best chance, { $chance }, choose "{ $name }".
chance-of-winning = Chance of winning
chance-of-points = Chance of { $need } more points
chance-of-record = Chance of a record, { $need } points away
chance-exact = { $name }: { $chance }.
chance-estimate = { $name } (estimate): { $chance }.
no-race = There are no chances to tell without a rival or a record to beat.
move-made = { $name }, as played
tutor-exact = Tutor: "{ $name }" loses { $cost } points against the best move.
tutor-estimate = Tutor: "{ $name }" loses an estimated { $cost } points against the best move.
tutor-chance-exact = Tutor: "{ $name }" takes { $chance } off your chance.
tutor-chance-estimate = Tutor: "{ $name }" takes an estimated { $chance } off your chance.
tutor-hopeless = Tutor: "{ $name }" gives up your last chance.
progress-solving = Solving
progress-learning = Noppa is studying these rules
progress-chances = Working out the chances
progress-thinking = Thinking
progress-files = Going through the games
progress-reviewing = Reviewing
solver-failed = The solver has failed, so the game goes on with estimates.
progress-simulating = Playing
progress-wait = { $work }. Please wait.
solved = { $rules }: best play gives { $points } points on average.
solved-need = { $rules }: the best chance of at least { $need } points is { $chance }.
solved-duel = { $rules }: when two play to win, the first to move wins { $chance }, with a tie as half.
over-budget = An exact solution needs about { $megabytes } MB and { $seconds } s, and the budget is { $budget_megabytes } MB and { $budget_seconds } s. Raise it with --max-memory and --max-seconds, or in the Settings menu. Hints and noppa advise give an estimate meanwhile.
turn-over-budget = Ranking the moves of this turn needs about { $megabytes } MB and { $seconds } s, and the budget is { $budget_megabytes } MB and { $budget_seconds } s. Raise it with --max-memory and --max-seconds, or in the Settings menu.
out-of-reach = An exact solution is far beyond any computer at home. Hints, noppa advise and noppa simulate go by an estimate, and turn exact when few enough boxes are left.
review-estimate = These figures are estimates.
review-revised = Late in a large game, estimates give way to exact figures. "Revised" is that jump, which does not count as luck.
review-breakdown = Where each total came from, in points
review-sum = "Expected" is the average total of a player who makes no mistakes. Luck moves it up or down, mistakes take from it, and what is left is the real total.
review-chance-lost = "Chance lost" adds up how much the player's moves lowered their chance of winning.
review-record-chance-lost = "Chance lost" adds up how much the moves lowered the chance of beating the player's best total.
review-chances-estimate = The chances in the early rounds are estimates.
review-costliest = { $count ->
        [one] The only mistake
       *[other] The { $count } most costly mistakes
    } of { $players }
mistake-story = { $when }: { $player } had { $dice } and { $did }.
mistake-round = Round { $round }
mistake-round-and-roll = Round { $round }, roll { $roll }
mistake-round-and-served = Round { $round }, roll { $roll } (all dice thrown)
mistake-kept = kept { $dice }
mistake-threw-all = threw them all again
mistake-marked = marked { $name } for { $points }
mistake-announced = announced { $name }
review-luck-good = { $player } was lucky: the dice gave { $points } points more than they do on average.
review-luck-bad = { $player } was unlucky: the dice gave { $points } points less than they do on average.
review-luck-ordinary = { $player } had ordinary luck.
review-own-move = played
review-flawless-as-known = { $count ->
    [one] Only one choice of { $player } is known, and it was right.
   *[other] Only { $count } choices of { $player } are known, and they were right.
}
review-real-dice = With real dice, Noppa can judge only the throws that were typed. The effect of the others counts as luck.
review-flawless = { $player } made no mistakes.
review-unjudged = No dice of { $player } are known, so no choice can be judged.
review-worst = The mistakes of { $player }, worst first
review-grades = A move that costs little is graded a slip, a worse one a mistake, and the worst a blunder.
review-missed-chances = Moves of { $player } that were best for points, but not for winning
review-chance-course = The chance of winning, round by round
review-record-course = The chance of a record, round by round
review-report = Charts and every mistake
review-steps = Step through the game
review-try-again = Try the mistakes again ({ $count })
review-move = Move { $number } of { $count }
grade-best = "{ $name }" is the best move.
grade-missed-chance = "{ $name }" is right for points.
grade-as-good = "{ $name }" is as good as the best.
grade-slip = "{ $name }" is a small slip.
grade-mistake = "{ $name }" is a mistake.
grade-blunder = "{ $name }" is a blunder.
grade-name-slip = slip
grade-name-mistake = mistake
grade-name-blunder = blunder
verdict-gamble = It gives up { $points } points for a better chance.
verdict-chance = The chance of winning falls from { $before } to { $after }.
verdict-record-chance = The chance of a record falls from { $before } to { $after }.
verdict-better = Better: { $advice }
verdict-likelier = For a better chance: { $advice }
kind-first-keep = keeping after roll 1
kind-later-keep = keeping after a later roll
kind-stopping = whether to throw again
kind-box = choosing the box
kind-announcing = announcing
practice-title = Practice
practice-who = Who is practising?
practice-from = From your game of { $when }.
practice-fresh = A new position.
practice-left = { $count ->
        [0] This is the last one.
        [one] 1 more is left.
       *[other] { $count } more are left.
    }
practice-mistakes-left = { $count ->
        [0] New ones follow until you leave.
        [one] 1 more mistake is left.
       *[other] { $count } more mistakes are left.
    }
practice-for-points = Find the best move for points.
practice-for-win = Find the move with the best chance of winning.
practice-for-record = Find the move with the best chance of { $need } more points, for a record.
practice-past = In the real game the move was: { $name }.
practice-tally = { $solved } of { $tried } right.
practice-help = Answer with keep DICE, score BOX or announce BOX, or type skip or quit.
practice-just-move = Make a move first. Then you will see the best ones.
practice-nothing = There is nothing to practise here.
practice-no-mistakes = This game has no mistakes to try again.
practice-unknown-player = "{ $name }" has not played there. Choose among { $players }.
practice-not-remembered = This practice will not be remembered.
review-course = The final total that each player was heading for, after each round
review-legend = The bottom row counts the rounds, from 0 at the start. { $legend }; * = lines meet
odds-legend = "One throw" is the chance of meeting the box with a single throw of all the dice. "One turn" is the chance, and "Mean points" the average score, if a whole turn is played for that box alone.
odds-adds = Best play averages { $total } points a game, and "Adds" is how many of those would be lost without the box.
odds-adds-estimate = Best play averages about { $total } points a game, and "Adds" is how many of those would be lost without the box. Both are estimates until these rules have been solved: see "The score under best play", or noppa solve.
simulation-title = { $rules }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, seed { $seed }
simulation-estimate = The rules are too large to solve exactly, so the computers went by an estimate.
simulation-totals = The totals of { $player }

## Records

aid-real-dice = real dice
aid-undo = undo
aid-hints = hints
note-winning-roll = { $player } won by a first roll
note-early = ended early
note-shared = shared win
note-discarded = discarded
remark-discarded = This game has been taken out of the records.
page-chart = The totals, round by round
played-with = Played with { $aids }.
stats-title = { $rules }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }
stats-with-hints = { $player }, with hints
stats-points-lost = Points lost to mistakes in a game
stats-legend = "Best moves" is how often the player found the best move. "Costliest choice" is the kind of choice that loses them most points in a game.
stats-legend-trend = "Trend" has a bar for each of the latest games, the oldest first.
stats-costliest = { $kind }, { $points } points
stats-not-reviewed = Points lost take a while to work out under these rules. Choose "Review the games of every rule set" among the records, or run noppa stats --review.
league-title = League table, from the games of two or more players
league-pairs = Head to head: how often the player's total was ahead of the rival's
league-empty = None of these games had two or more players, so there is no league table.
stats-unknown-player = Nobody called "{ $name }" has played in these games.
player-summary = { $games ->
        [one] { $player } has played 1 game.
       *[other] { $player } has played { $games } games.
    } Against others: { $contests } played, { $wins } won.
player-rules = { $rules }: { $cards ->
        [one] 1 full card
       *[other] { $cards } full cards
    }
player-mean = Mean total: { $mean }
player-best = Best game: { $total }, on { $date }
player-worst = Worst game: { $total }, on { $date }
player-bonus = { $bonus }: earned in { $earned } of { $cards } ({ $share })
player-chart = { $rules }: { $games ->
        [one] totals from { $first } to { $last }
       *[other] totals from { $first } to { $last }, averaged over { $games } games at a time
    }
player-boxes = { $rules }: mean points in each box
period-all = All time
period-since = From { $since }
period-until = Until { $until }
period-between = { $since } to { $until }
period-typed = From one day to another...
period-first-day = Type the first day that counts, such as 1 May 2024 or 2024-05-01.
period-last-day = Type the last day that counts. Enter alone gives today.
period-backward = The period ends before it begins. Check the two dates.

## The headings of tables

column-aims = Likely boxes
column-adds = Adds
column-best = Best
column-better = Better
column-bonus = Bonus
column-box = Box
column-best-moves = Best moves
column-chance-lost = Chance lost
column-costliest = Costliest choice
column-revised = Revised
column-choices = Mistakes
column-condition = Condition
column-deviation = Std. dev.
column-dice = Dice
column-example = Example
column-family = Family
column-game = Game
column-games = Games
column-grade = Grade
column-high-scores = High scores
column-id = Id
column-interval = 95% interval
column-latest = Latest
column-luck = Luck
column-made = Move
column-mean = Mean
column-mean-points = Mean points
column-mean-throw = Mean a throw
column-move = Move
column-name = Name
column-notes = Notes
column-one-throw = One throw
column-one-turn = One turn
column-played = Played
column-player = Player
column-plugin = Plugin
column-points = Points
column-points-lost = Points lost
column-record = Record
column-rolls-left = Rolls left
column-roll = Roll
column-round = Round
column-rule = Condition and points
column-rules = Rules
column-samples = Sample rolls
column-start = Expected
column-to-come = Points to come
column-to-win = To win
column-to-reach = To get { $need }
column-total = Total
column-totals = Totals
column-trend = Trend
column-wins = Wins
column-win-share = Share won
column-rival = Rival
column-ahead = Ahead
column-behind = Behind
column-level = Tied
column-zero = Missed

## The turn screen. An item has about 26 columns, and the keys share one line.

news-order = Playing order, drawn by lot: { $order }
news-order-listed = Playing order: { $order }
race-title = Total points
race-latest = The latest marks
moment-roll = { $player } has thrown { $name }!
moment-one-throw = { $player } got { $name } in one throw! That is 1 in { $throws }.
moment-prize = Well done, { $player }: { $prize }!
marks = { $player } marks { $name }
computer-estimates = The computer is still studying these rules, so it plays by a rough estimate.
status-typing = { $player }, type your dice or pick a box
status-typing-on = Still { $player }: type your dice of roll { $roll }
status-points = { $player }, how many points in { $name }?
status-which-roll = { $player }, which roll was that?
status-question = { $player }, one question
thinking = Thinking...
hint-estimate = (This is an estimate.)
item-throw-all = Throw all again
item-throw-rest = { $count ->
        [one] Throw the other one
       *[other] Throw the other { $count }
    }
item-use-dice = These are my dice
item-roll = Roll { $roll }
item-roll-served = Roll { $roll }, all dice thrown
roll-wins = wins
roll-leaves = { $count } left
item-insist = Do it anyway
item-think-again = Think again
item-throw-for-me = Throw once for me
item-hint = Hint
item-undo = Undo the last move
item-redo = Redo what was undone
item-company = Change players, or end...
item-strike = Strike { $name }
item-points = { $points ->
        [one] Mark { $points } point
       *[other] Mark { $points } points
    }
item-box-and-points = A box and its points...
item-mark-first = Mark the earlier dice first
item-retype = Correct the dice...
item-edit-cards = Correct or fill a cell...
item-rules = The aim and the rules
item-cards = The whole card
rivals-cards = The others' cards
item-leave = Save and leave
item-pick-box = Another box...
item-announce = Announce a box...
item-pick-dice = Choose dice to keep...
item-type-throw = Type the next throw...
item-add-die = Next die shows < { $face } >
item-erase-die = Erase the last die
item-more = Menu: rules, undo, leave...
item-back = Back to the game
prompt-typing = Press a box's letter and type its points, or type the dice of the last throw.
prompt-edit-cards = To correct a mistake, or to mark out of turn, press #.
guide-edit-cards = Move freely on the cards, to mark out of turn or to put a mistake right. Key: #
prompt-which-roll = Which roll of the turn brought { $dice }? In this game that counts.
prompt-which-last-roll = On which roll did the turn end? The rest are saved.
prompt-whose-dice = { $player } has not marked { $dice }. Mark those first, or say that this is a new roll of the same turn.
prompt-paste = Pasted text makes no move.
prompt-dice-waited = Other things have happened since these dice. Mark them, and then correct the turn.
prompt-other-letter = Pick a box with the Latin letters a to { $last }, or with the arrows and Enter.
prompt-your-turn = It is your turn now, so look at your dice before you press Enter again.
prompt-high-faces = Each die is one key: { $keys }.
prompt-more = Every move is saved, so you can leave now and go on later.
prompt-announcing = To throw again for an announced box, name it now with ! and its letter.
prompt-fill-first = The boxes that have letters must be filled first. The others open after them.
prompt-announce = You may throw on, but the turn must end in { $name }, even for 0.
prompt-no-such-column = After a letter, a digit picks a column from 1 to { $count }.
prompt-enough-dice = That makes { $dice } already. Enter takes them, and Backspace erases one.
prompt-no-such-die = No die shows { $face }.
guide-keep = To keep a die, type the number that it shows. Enter throws all the others.
guide-keep-more = Enter throws the dice that are not kept. Backspace lets a kept die go.
guide-mark-now = Or mark a box now: a number in brackets is what these dice would give there.
guide-mark = Enter marks this box and ends your turn. A letter picks another box.
guide-must-mark = No rolls are left. Enter marks this box. To see if it is the best one, press ?
guide-mark-early = Enter now ends your turn in this box. You could still throw again instead.
guide-mark-award = Enter marks { $points } here, which also earns: { $awards }.
guide-mark-zero = Enter marks { $points } here, which uses the box up. A letter picks another box.
guide-must-mark-zero = Nothing scores, so you must mark a { $points }. Enter does it here; a letter picks a box.
guide-pointed-die = Enter keeps the die above the arrow, or lets it go. Press Down when done.
guide-other-box = Enter lets you move through the open boxes of the card, and mark any of them.
guide-choose-dice = Enter lets you point at the dice to keep, with the arrow keys.
guide-type-throw = Throw again. Then press Enter, and type all the dice that are on the table.
guide-retype = Enter lets you change the dice that you typed.
guide-menu = Enter opens the menu, which has hints, the rules, undo and leaving.
key-keep = { $keys }: keep a die
key-next-throw = { $keys }: type a new throw
key-type = { $keys }: the dice
key-for-face = { $key } for { $face }
key-roll = { $first }-{ $last }: which roll
key-box = a-{ $last }: pick a box
key-box-and-points = a-{ $last }: a box and points
key-points = 0-9: the points
key-points-next = Enter: its points
key-announce = !: announce
key-rivals = Tab: other cards
key-column = 1-{ $last }: column
key-arrows = Arrows or a letter: another box
key-announces = Enter: announce
key-hint = ?: hint
key-undo = <: undo
key-edit-cards = #: any cell
key-move = Arrows: move
key-cell-menu = Enter: menu
key-menu = Esc: menu
key-back = Esc: back
key-leave-lesson = Esc: leave the lesson
key-make-move = Enter: make this move
key-mark = Enter: mark it
key-other-box = Up, Down: another box
key-toggle = Enter: keep or let go
key-done = Down: done
key-other-die = Left, Right: another die
key-erase = Backspace: erase
key-choose = Up, Down: move; Enter: choose
key-skip = Any key hurries the computer
key-leave = Esc: save and leave
key-steps = Left, Right: step
key-mistakes = n: next mistake
key-try-again = Enter: try it
key-other-moves = Up, Down: other moves
key-go-on = Enter: go on
key-next-position = Enter: the next position
end-rematch = Rematch
end-next-paper-card = Type in another paper card...
end-review = Review: luck and mistakes
end-page = Save the card as a web page...
end-page-saved = Saved in { $file }. Open it in a browser to print it.
end-best = A personal best for { $player }: { $total }! The old one was { $before }.
end-evening = The evening, { $games } games
end-evening-so-far = Wins so far: { $players }
end-evening-player = { $player } { $wins } ({ $points } points)
end-leave = Leave the table
tie-title = A tie: { $players } have { $total } each
tie-question = How shall the game end?
tie-lot = Draw lots for the win
tie-share = Share the win
pad-title = { $rules }: any cell
pad-paper-title = { $rules }, paper card of { $date }
pad-empty = { $player }, { $name }: type the points and press Enter. A struck box is a dash.
pad-filled = { $player }, { $name }: type other points, or press Enter to move or erase.
pad-filled-jokers = { $player }, { $name }: type other points, or press Enter to move or erase. There you can also change the number of extra { $trigger } rolls.
pad-typed = { $player }, { $name }: Enter marks { $points }.
pad-type-first = Type the points before you press Enter. A struck box is a dash.
pad-waiting = { $player }, { $name }: these points wait for boxes that the rules want filled first.
pad-still-waiting = The rules do not allow the points in round brackets on this card. Change them.
pad-leave-waiting = The points in round brackets still wait for other boxes, and are not saved.
pad-leave-anyway = Leave without them
pad-fill = Type its points...
pad-give-turn = Give { $player } the turn now, to type dice
pad-change = Change the points...
pad-dice = Type the right dice...
pad-other-box = Move it to another box...
pad-hand-over = Hand it to { $player }
pad-swap = Swap it with { $player }, who has { $points } here
pad-erase = Erase it
pad-change-jokers = Change the number of extra { $trigger } rolls...
pad-holds = This box holds { $points }.
pad-marked = Marked in round { $round } for { $points }.
pad-marked-dice = Marked in round { $round } for { $points }, with the dice { $dice }.
pad-jokers-title = How many extra { $trigger } rolls did { $player } get?
pad-jokers = Each is worth { $extra } points. The card shows them as ticks, or as a bonus.
review-while-solving = Review (open it again in a moment for better figures)
box-for-points = { $name } for { $points }
correct-gives = gives { $points }
correct-own-box = where the mark is now
correct-filled = filled in round { $round }, with { $points }
correct-how-many = How many points should { $name } have?
correct-dice = Type the right dice, or Enter alone if { $dice } is right.
correct-box = Which box should { $dice } go into?
correct-left-out = A box is left out if the rules would forbid it, or would then forbid a later turn. Correct that turn first.
correct-also = also changes: { $marks }
undone-correction = Undone: the correction.
correct-impossible = The rules would not allow that, or then a later turn. Correct the later turn first, or undo.
correct-joker = The joker in { $name } depends on that mark. Erase the joker first, and type it again afterwards.
correct-other-has-box = { $player } has filled { $name } already. Correct or erase that mark first.
correct-not-in-game = { $player } was not in the game at that time. Erase the mark, and enter it again for { $player }.
correct-box-used = { $name } was marked in round { $round }, and that turn cannot trade boxes with this one. Correct it first.
correct-no-turn = { $player } has marked nothing with real dice in round { $round }.
correct-no-dice = That turn has only its points. Give the box with its points, or the dice too.
correct-no-such-roll = That turn had the rolls 1 to { $last }. Give one of those numbers.
correct-points = Which box should it have been? Its points come next.
correct-wins = On the first roll, { $dice } would have won the game. For that, undo back to this turn.
correct-points-win = On the first roll, that would have won the game. For that, undo back to this turn.
correct-rolls-used = With roll { $roll }, round { $round } would have used rolls that were never saved. Correct that round first.
correct-rolls-in-use = With roll { $roll }, the turn in hand would have used rolls that were never saved. Undo it first.
corrected = Corrected: { $mark }
corrected-player = Corrected: { $name } for { $points } now belongs to { $player }
corrected-swap = Corrected: { $one } and { $other } have swapped their { $name }
corrected-erased = Erased: the mark of { $player } in { $name }
corrected-jokers = { $player } has { $count ->
        [one] 1 joker extra
       *[other] { $count } joker extras
    }
correct-unchanged = Nothing was changed.

## Menus

keys-select = Up and Down move, Enter chooses, Esc goes back
keys-filter = Up and Down move, or type to search these { $count }. Enter chooses, Esc goes back
keys-filtered = Searching for "{ $filter }". Backspace erases
keys-tick = Space ticks or unticks, Enter accepts, Esc goes back
keys-line = Enter accepts, Esc goes back
keys-page = Enter or Down: next page. Up: previous page. Esc goes back
keys-last-page = Up: previous page. Enter or Esc goes back
keys-only-page = Enter or Esc goes back
menu-back = Back
menu-done = Done
menu-cancel = No, go back
menu-replace = Replace it
menu-sure = Are you sure?
menu-working = Esc stops this.
menu-busy = One moment...
menu-warnings = Warnings
ask-number = Type a number from { $least } to { $most }. Enter alone keeps { $present }.
ask-number-again = That is not a whole number from { $least } to { $most }.
ask-numbers-again = Type 1 to { $count } whole numbers from { $least } to { $most }, with spaces between.
ask-name = Type a name. Enter alone gives "{ $name }".
ask-rules-name = Type a name for these rules. Enter alone goes back.
ask-dice = Type the dice, such as 6 2 6 3 6. Enter alone goes back.
ask-file = Type the name of the file. Enter alone goes back.
ask-replace = { $file } exists already. Whatever it holds now will be lost.
ask-discard = This game will be gone for good: { $game }
ask-which-day = Which day do you mean?
ask-merge = Every game of { $old } will belong to { $new }, and the two cannot be told apart again.
ask-merge-yes = Make them one player
saved-in = Saved in { $file }
main-about =
    Throw the dice, keep the good ones, and fill your card. The highest total wins.
    If the game is new to you, choose "How to play".
main-continue = Continue: { $game }
main-new = New game
main-computer = New game against the computer
main-real-dice = Keep score for real dice
main-tutorial = How to play
main-saves = Unfinished games ({ $count })
main-records = Records and practice
main-study = Rules and odds
main-plugins = Plugins
main-settings = Settings
main-quit = Quit
saves-continue = Continue
saves-discard = Discard

## How to play

lesson-intro =
    You have a card with boxes, such as Sixes and Full house. Each box gives points for certain dice.

    In each turn you may throw the dice up to three times, and keep the ones that you like between the throws. Then you mark one box. When every box is filled, the highest total wins.

    This short game has five turns and tells you what to press. Its dice are arranged for the lesson, and it is not saved. Esc leaves it at any time.
lesson-begin = Begin the lesson
lesson-leave = Back to the main menu
lesson-player = You
lesson-keep = Try for { $name }. Type { $keys } to keep { $count ->
        [one] that die
       *[other] those dice
    }.
lesson-keep-why = Each number that you type keeps one die with that many pips. Kept dice stay on the table when you throw again.
lesson-let-go = Do not keep { $dice }. Backspace lets the last kept die go.
lesson-throw-all = None of these dice is worth keeping. Press Enter to throw them all again.
lesson-throw-all-why = You never have to keep anything.
lesson-throw = Good. Press Enter to throw the other dice. You have { $count ->
        [one] 1 roll
       *[other] { $count } rolls
    } left.
lesson-mark = Press { $key } and then Enter to mark { $name } for { $points } points.
lesson-mark-why = No rolls are left, so you must mark a box. The numbers in brackets show what these dice would give in each. A box can be used only once.
lesson-stop-why = You have what you wanted, and you need not use all three rolls.
lesson-zero = Bad luck: no box gives points. Press { $key } and then Enter to mark 0 in { $name }.
lesson-zero-why = Every turn must fill a box, even with 0 points. It is wise to give up the box that is hardest to get.
lesson-on-your-own = Play this last turn on your own. If you are unsure, press ? for a hint.
lesson-bonus = The bonus: if { $boxes } add up to { $threshold } or more, you get { $points } extra points. { $pace } would be just enough, and the row "Bonus" shows how far ahead of that or behind it you are.
lesson-bonus-later = Never mind the rows "Sum" and "Bonus" yet. They are explained after this turn.
lesson-bonus-earned = You earned the bonus! { $boxes } add up to { $sum }, and { $threshold } was needed, so you got { $points } extra points.
lesson-bonus-missed = The bonus gives { $points } extra points if { $boxes } add up to { $threshold } or more. This time it is out of reach.
lesson-over = That is the whole game. You scored { $total } points.
lesson-outro =
    A real game has more boxes, and its dice are thrown at random. In any turn, ? gives a hint, < takes your last move back, and Esc opens a menu with the rules.

    Yatzy is a good game to begin with.
lesson-unavailable = The lesson needs the plugins that come with Noppa. { $reason } To see what is missing: noppa plugin list

## Setting up a game

setup-title = New game
setup-which-game = Which game will you play?
choose-rules-text = Each line has a family of games, a game, and what is special about it.
family-general = General
family-nordic = Nordic
family-american = American
family-columns = Columns
family-other = Other
family-own = Your own
setup-start = Start the game
paper-title = An old paper card
paper-start = Type in the card
paper-day-title = When was the game played?
paper-day = Type the date, such as 14 July 1998, 14.7.1998 or 1998-07-14. If you know only the month or the year, take its first day.
setup-rules = Rule set
setup-changed = { $name }, changed
setup-players = Players
setup-by-lot = { $players }; order drawn by lot
setup-tutor = Tutor
tutor-text = The tutor lets you think again before a costly move. It stays so for later games.
tutor-off = Off
tutor-on-chance = Warns of losing over { $percent }% of the chance
setup-coach = Coach
coach-text = The coach gives hints, and reviews your game. It can aim for the most points or for the win, which for a lone player is a new record. These choices hold for later games too.
setting-aim = Aim
aim-points = Hints aim for the most points
aim-win = Hints aim for the win
setting-chances = Chances of winning
chances-shown = Shown during the game
chances-hidden = Not shown
coach-with-tutor = with the tutor
coach-with-chances = chances shown
tutor-on = { $points ->
        [one] Warns of losing over { $points } point
       *[other] Warns of losing over { $points } points
    }
setup-dice = Dice
setup-rolls = Rolls a turn
setup-combinations = Combinations
setup-box-count = { $count ->
        [one] 1 box
       *[other] { $count } boxes
    } on the card
setup-thrower = Who throws
setup-thrower-program = The program
setup-thrower-players = The players, with real dice
setup-invent = Invent a box...
setup-inventions = Your invented boxes: { $names }...
setup-house-rules = House rules...
setup-study = Rules and odds...
setup-save = Save these rules, or send them...
setup-mend-first = These rules cannot be played. Change them first:
setup-not-saved = You have invented { $boxes }, and not saved the rules.
setup-not-playable = These rules cannot be played as they are, so your latest changes will not be kept.
setup-changes-not-saved = You have changed { $name }, and not saved the rules. Another rule set will take their place.
setup-forget = Give up the changes
setup-bring-boxes = Put it on this card too
setup-leave-boxes = Leave it behind
setup-dropped = These do not fit those dice, and are off the card: { $boxes }.
setup-fewer-dice = With { $sides } sides a game has at most { $most } dice, so now it has that many.
setup-bonus-dropped = The bonus went with its boxes.
setup-joker-dropped = The joker went with its box.
setup-difference-dropped = The difference went with its box.
setup-after-dropped = A box that waited for one that is gone now pays at once.
setup-wins-dropped = The winning first roll went with its box.
setup-order-dropped = The boxes that were taken off the card are no longer in its order.
setup-fill-first-dropped = No box is left that must be filled first.
setup-needs-dice = Only with { $dice } dice: { $boxes }
setup-never-fits = Only with more dice than the limit: { $boxes }
ticks-count = { $ticked } of the { $count } combinations that fit these dice are ticked. Each ticked one is a box on the card.
ticks-as-now = Start from the { $ticked } that are ticked now
ticks-all = Start with all { $count } ticked
ticks-none = Start with none ticked
ticks-text = Up and Down move through the list, and on to its next page.
seating-text = Choose a player to change or to move.
seating-full = The settings allow { $most } players in a game.
seating-raise = Raise the limit to { $count }
seating-move-up = Move one seat earlier
seating-starter = Who starts
seating-by-lot = The lot draws the whole order
seating-as-listed = { $player }, and then as listed
seating-tie = A tie
seating-tie-lot = Ask whether to draw lots or share the win
seating-tie-shared = The win is shared
seating-computer = (computer)
seating-add-person = Add a person...
seating-add-computer = Add a computer...
seating-name = Name
seating-your-name = What is your name?
seating-other-name = Who else is playing?
seating-name-kept = Noppa remembers it. You can add, remove and rename players on the next screen.
seating-rename = Change the name
seating-level = Change the level
seating-make-computer = Replace with a computer
seating-make-person = Replace with a person
seating-remove = Remove
company-text = Someone who joins takes the last seat, and first catches up with the finished rounds.
company-leave = Someone leaves...
company-return = { $player } comes back
company-rename = Change a name...
company-end = End the game as it stands...
company-end-text = The highest total now wins. The game is recorded, but sets no high score.
company-end-now = End it now
level-easy = makes many mistakes
level-medium = makes a few mistakes
level-expert = plays for the most points
level-champion = plays to win

house-title = House rules
house-none = none
house-order = Order of boxes
house-order-by-column = by column
house-order-text = By announcing, a box takes a later roll only if you name it after the first.
house-order-next = Which box comes next in this list? A box in no list is free.
house-order-new-list = Begin another list
house-fill-first = Boxes to fill first
house-fill-first-boxes = Tick the boxes that must be filled before any other.
house-served = Throwing all the dice
house-served-yes = counts as a first roll
house-served-no = is an ordinary roll
house-total = The total counts
house-total-all = everything
house-total-bonuses = only the bonuses
house-unused-rolls = Unused rolls
house-rolls-saved = are saved
house-rolls-lost = are lost
house-wins = A first roll that wins
house-wins-box = A turn's first roll that meets this box wins the game at once.
house-no-box = None
house-sides = Sides of a die
house-counted = Dice that count
house-last-turn = Rolls in the last turn
house-columns = Columns
house-columns-text = Each column has every box and its own bonus. A turn marks one box of one column.
house-column-add = Add a column...
house-column-rolls = Limit on rolls
house-column-rolls-text = Its boxes give 0 once a turn has had more rolls than this.
house-column-taken = The card has a column called { $name } already. Type another name.
house-difference-high = Two boxes pay only by how far one beats the other. Which is to be high?
house-difference-low = Which box is to be low?
house-difference-times = Which box's points multiply the difference?
house-points = Change a box...
house-points-plugin = As usual: { $scoring }
house-points-fixed = A fixed number of points
house-points-all = The sum of all dice
house-points-extra = Extra points on top
house-points-by-roll = To pay by the roll, type several: 25 20 gives 25 on the first roll and 20 later.
house-points-zero = Some roll must give more than 0.
house-times = Multiplied by
house-times-by-roll = To multiply by the roll, type several: 2 1 doubles a first roll only.
house-minus = Points always taken off
house-cases = Several prices...
house-cases-text = Each price has its own condition. The box gives the best price that the dice meet.
house-case-add = Add a price...
house-case-condition = Which dice earn this price?
house-copies = Copies on the card
house-after = Waits for
house-after-box = It gives 0 until this box holds points.
house-bonus = Bonus
house-bonus-another = Add another bonus...
house-bonus-boxes = Tick the boxes that count toward it, or none for no bonus.
house-bonus-counts = What a bonus counts
house-bonus-counts-points = The sum of the points in those boxes
house-bonus-counts-boxes = How many of those boxes hold points
house-bonus-below = What a missed bonus pays
house-bonus-threshold = The sum that earns the bonus
house-bonus-box-count = How many boxes with points earn the bonus
house-bonus-tiers = For a bonus that grows in tiers, type several: 63 71 78.
house-bonus-points = What the bonus pays at { $threshold }
house-joker = Joker
house-no-joker = No joker
house-joker-trigger = Dice that meet this box are a joker once it is filled.
house-joker-extra = What a joker earns on top, if that box holds points
house-joker-first = Tick the boxes that come first: a joker must go into one of these if it meets it. Usually Ones to Sixes.
house-joker-full = Tick the boxes that pay a joker in full, though it does not meet them. Usually the full house and the straights.
house-joker-forced = Forced: it must go into a box that comes first
house-joker-free = Free: anywhere, but not in full while such a box is open
house-joker-struck = If that box holds 0
house-joker-struck-yes = Such dice are still a joker, but earn no extra
house-joker-struck-no = There are no jokers

invent-title = Invent a box
invent-first = What must the dice show? Choose the kind; its numbers come next.
invent-and-what = So far: { $so_far }. What else must hold too?
invent-or-what = So far: { $so_far }. What will do instead?
invent-not-what = So far: { $so_far }. What must not hold?
invent-such-as = such as: { $example }
invent-existing = A combination that has a name...
invent-other-dice = This cannot be thrown with { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }.
invent-play-with = Play with { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
invent-first-number = Choose one. Beside each is its chance in a turn.
invent-next-number = Take it as it is, or choose one more number.
invent-type-numbers = Type the numbers...
invent-ask-numbers = Type the numbers. Enter alone goes back.
invent-numbers-are = The numbers: { $reason }.
invent-numbers-example = For example, { $numbers } means: { $rule }.
invent-bad-numbers = Type 1 to { $count } whole numbers, none above { $most }.
invent-add = Put it on the card
invent-and = And also...
invent-or = Or else...
invent-not = But not...
invent-take-back = Take back the last part
invent-own = Our own
invent-suggested = Its chance suggests { $points } points.
invent-as-suggested = { $points }, as its chance suggests
invent-bad-name = A name has at most { $most } characters, and no control characters.
invent-name-taken = The card has a box called { $name } already. Type another name.
invent-added = { $name } is on the card. Save the rules to keep it for another day.
invent-yours = Your invented boxes
invent-yours-text = Choose a box to change its name, points or condition, or to delete it.
invent-change-title = Change a box
invent-keep-changes = Keep the changes
invent-delete = Delete this box...
invent-delete-question = { $name } will be taken off the card, and cannot be ticked back.
invent-deleted = { $name } is off the card. A saved rule set has it until you save the changes.
trial-sample = { $dice } gives { $points }
trial-samples = For example: { $samples }.
trial-chance = Its chance is { $turn } in a turn spent on it, and { $throw } on one throw.
trial-never-met = No roll of { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } meets this.

keep-title = Save these rules
keep-in-place = Save the changes to { $name }
keep-under-name = Save under a name...
keep-send = Write a file to send to a friend...
keep-send-title = A file to send to a friend
keep-back = Back to the set-up
add-item = Add a file that you were sent...
add-title = Add a file
add-done = Added to your rule sets
add-text = Shared games in this folder and in Downloads are listed here.
add-elsewhere = Type a file's name, or drag it here...
own-item = Your own rule sets: edit, rename or delete...
own-title = Your own rule sets
own-text = Choose one to edit, rename or delete. Beside each is the name of its file.
own-edit = Edit...
own-rename = Rename...
own-delete = Delete...
own-delete-question = The rule set { $name } will be gone for good. The games that were played with it are kept.
own-delete-now = Delete it
own-not-saved = Your changes to { $name } will be lost.

study-odds = The odds of each box
study-which-rules = Which game do you want to look at?
study-solve = The score under best play
study-advise = The best move in a position
study-target = The chance of reaching a given total
study-duel = The first player's chance in a game of two
study-practice = Practise
study-stake = What is played for?
stake-points = The most points
stake-target = A number of points
stake-rival = Beating one rival
study-need = How many points are needed?
study-rival-boxes = The rival's open boxes
study-own-total = Your total so far
study-rival-total = The rival's total so far
study-simulate = Let computers play
study-open-boxes = The boxes that are still open
study-bonus-progress = The sum so far toward the bonus
study-holds-zero = It holds 0
study-holds-points = It holds points
study-points = How many points does it hold?
study-bonus-impossible = The filled boxes can give at most { $most } toward the bonus.
study-announced = The box that has been announced
study-served = How were these dice thrown?
study-some-kept = Some were kept from an earlier roll
study-all-thrown = All were thrown at once
study-bonus-boxes = How many of these boxes hold points
study-how-many-players = How many computers?

records-stats = High scores
records-count = { $games ->
        [one] The records have 1 game.
       *[other] The records have { $games } games.
    }
records-count-selected = With this period and rule set, { $games } of your { $all } games count.
records-league = League table and head to head
records-players = Players: their pages and names
records-period = Period
records-rules = Rule set
records-all-rules = All rule sets
records-paper-card = Type in an old paper card...
records-discarded = Discarded games
records-discard = Discard: take it out of the records
records-discarded-text = The game no longer counts. It is kept under "Discarded games", where you can bring it back.
records-bring-back = Bring it back into the records
records-brought-back-text = The game counts in the records again.
records-player-games = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
records-player-page = Results, boxes and a chart
records-rename = Rename in every game...
records-rename-text = Type the new name for { $player }. Enter alone goes back.
records-merge = Merge with another player...
records-merge-text = Who is the same person as { $player }? The name that you choose stays.
records-transfer = Backup, restore and export...
records-transfer-text = A backup is one file with your games, rule files, practice and settings. Restore it on another computer to add them there. That overwrites nothing.
records-backup = Make a backup...
records-restore = Restore a backup...
records-games = Finished games
records-practice = Practise your mistakes
records-reopen = Back to the table: correct, undo or rematch
records-points-lost = Review the games of every rule set (takes a while)
records-export = Export as { $format }
records-latest = The latest { $count }. Choose a period to see earlier ones.
export-here = To { $file } in this folder
export-folder = This folder is { $folder }
export-elsewhere = To another file...
import-elsewhere = Another file...

setting-language = Language
setting-symbols = Symbols
setting-auto = As the system says
setting-pace = Computer's pace (milliseconds)
setting-pace-text = How many milliseconds each step of a computer's turn stays on the screen.
setting-motion = Dice animation (milliseconds)
setting-motion-text = How many milliseconds thrown dice tumble. 0 turns all motion off.
setting-players = Limit on players
setting-dice = Limit on dice
setting-rolls = Limit on rolls
setting-limit-text = The limit for new games. Saved games stay playable.
setting-memory = Solver's memory (MB)
setting-seconds = Solver's time (s)
setting-budget-text = Rules that would need more than this to solve get an estimate instead.
setting-cache = Solver's cache (MB)
setting-cache-text = The disk space for solutions that were slow to make. 0 keeps none.
setting-deadline = Plugins' deadline (s)
setting-deadline-text = A plugin that takes longer than this over one answer is skipped.
setting-advanced = Advanced
setting-file = All the settings are kept in { $file }

## The command line

no-terminal = The menus need a terminal. Without one, try: noppa play --players Ann,Bo
no-finished-games = No game has been finished yet.
no-selected-games = No game with these rules was finished in this period.
no-discarded-games = No game has been taken out of the records.
no-unfinished-games = No game is waiting to be finished.
discarded = Discarded: { $game }
discarded-undo = To bring it back: noppa discard { $id } --undo
brought-back = Back in the records: { $game }
jokers-usage = "{ $entry }" is not a name and a number. Give each player once, as in --jokers Ann=1,Bo=2
rules-hides-stock = Your own { $name } replaces the stock one. Rename its file to have both.
rules-list-hint = noppa rules NAME explains one. Your own go in { $folder }
rules-added = { $title } is among your rule sets. To play it: noppa play --rules { $name }
rules-added-before = You have these rules already. To play them: noppa play --rules { $name }
score-bad-line = Line { $line }: { $reason }
score-no-such-roll = --roll can be at most { $most }, since a turn has no more rolls.
score-bad-lines = { $count ->
        [one] 1 line
       *[other] { $count } lines
    } could not be scored.
out-of-memory = An exact solution needs about { $megabytes } MB, and the system cannot give that much.
bad-vectors = NOPPA_VECTORS must be one of: { $words }. Change it, or leave it empty.
advise-rolls-left = --rolls-left can be at most { $most }, since the dice have been thrown once.
advise-roll = With so many rolls left, --roll can be from { $first } to { $last }.
advise-no-boxes = At least one box must be open.
advise-already-won = As a first roll, these dice have already won the game. If they are a later roll, give fewer --rolls-left.
advise-out-of-turn = No game reaches this card: "{ $id }" cannot be filled while a box before it is open.
advise-of-rival = The rival: { $message }
advise-no-bonus = These rules have no bonus. Leave out --bonus-progress.
advise-many-sums = --bonus-progress takes one sum for each bonus, and these rules have { $count }.
advise-sum-too-low = The filled boxes give at least { $least } toward a bonus, so the sum cannot be { $sum }.
advise-bonus-impossible = The filled boxes can give at most { $most } toward the bonus. Name the open ones with --open.
advise-bonus-assumed = The filled boxes are taken to give 0 toward the bonus. Give their sum with --bonus-progress.
advise-zero-assumed = "{ $id }" is taken to hold 0. If it holds points, name it with --holds-points.
advise-points-assumed = "{ $id }" is taken to hold 0. Give its points with --filled.
advise-filled-form = "{ $entry }" is not a box and its points. Write --filled sixes=24, say.
advise-filled-points = No roll gives { $points } in "{ $id }". Give the points that stand on the card.
advise-announced = "{ $id }" cannot have been announced. Name an open box that is marked by announcing.
advise-none-announced = With these boxes open, a later roll needs one to be announced. Name it with --announced.
advise-box-open = { $flag } says that "{ $id }" is filled. Name the open boxes with --open, without that one.
advise-no-joker = These rules have no joker. Leave out --joker-pays.
simulate-person = "{ $name }" is neither a computer nor a bot. Give players such as computer:expert or "bot:python3 my_bot.py". A bot's command cannot have a comma.
simulation-points-lost = "Points lost" is how many points a bot's choices cost in a game, against best play. It hardly depends on luck, so it tells two bots apart sooner than their means do.
bot-no-command = A bot needs a command, as in: --players "bot:python3 my_bot.py"
bot-only-simulated = A bot can play only in noppa simulate. Here, give a name or a computer such as computer:expert.
bot-open-quote = A quote is not closed in the bot's command "{ $command }". Close it. The command also cannot have a comma, since that separates the players.
bot-cannot-start = { $name } could not be started with the program "{ $program }": { $reason }. No shell runs the command, so a script needs its interpreter, as in "bot:python3 my_bot.py".
bot-ended = { $name } ended before the games did. A bot must keep answering until its input ends.
bot-silent = { $name } did not answer in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }. A bot must end each answer with a line break, and flush it. If it needs more time, raise --bot-seconds.
bot-not-reading = { $name } does not read what Noppa sends. A bot must read every line of its input.
bot-not-json = { $name } wrote a line that is not JSON. An answer needs double quotes, as in { $example }. Anything else must go to standard error.
bot-nonsense = { $name } wrote a line that is not a move. A bot answers only the event "choose", with a line like { $example }.
bot-illegal = { $name } made a move that is not one of the "moves" that it was sent. It had the dice { $dice } and { $left ->
        [one] 1 roll
       *[other] { $left } rolls
    } left, and could mark: { $boxes }.
bot-last-line = Its last line was: { $line }
bot-no-line = It had not written any answer.
name-is-level = "{ $name }" is taken for a person. For a computer, write computer:{ $level }.
plugin-created = Your combination is in { $file }.
plugin-next-checkout =
    Change it, then build and check it; after that it is in the game:
    {"  "}cargo run --release -- plugin check { $folder }
plugin-next-alone =
    Change it, then build and check it, try it, and put it in the game:
    {"  "}noppa plugin check { $folder }
    {"  "}noppa --plugin { $folder }
    {"  "}noppa plugin add { $folder }
plugin-check-failed = { $file } did not pass.
plugin-id-in-use = { $file } has { $ids } too, and only one of the two can be used.
plugin-runs-code = This downloads code, and runs it on your computer. The code comes from:
plugin-trust = A plugin can do anything that you can. Go on only if you trust its author.
plugin-ask-line = Go on? Type yes or no.
plugin-ask-yes = yes
plugin-no-answer = No answer came, so nothing was installed. In a script, add --yes.
plugin-not-added = { $file } did not pass the check: { $cause }. Its author can see more with noppa plugin check.
plugin-added = Added { $plugin }, in { $file }
plugin-has-replaced = It replaces your earlier plugin of that name.
plugin-on-card = On the general game's card from now on: { $ids }.
plugin-on-card-other-dice = On the general game's card with other numbers of dice than { $dice }: { $ids }.
plugin-off-card = Only on a card where it is ticked or named: { $ids }.
plugin-stale = The game still uses { $file }, which differs from this build. To replace it: noppa plugin add { $path }
plugin-removed = Removed { $name }. To bring it back: noppa plugin restore { $name }
plugin-restored = { $name } is back.
plugin-switched-off = Switched off { $id }. To switch it on again: noppa plugin restore { $id }
plugin-switched-on = { $id } is switched on again.
plugin-none-from-url = None of your plugins came from a git URL, so there is nothing to update.
plugin-up-to-date = { $plugin } is up to date.
plugin-updated = Updated { $plugin } to { $version }.
plugin-updated-same-version = Updated { $plugin } to its author's latest code, which has the same version number.
plugin-stays = You still have { $plugin }, as it was.
plugins-text = Every box on the card comes from a plugin. Choose a plugin to see or try its boxes. Your own plugins are in { $folder }
plugins-add = Add a plugin...
plugins-update-all = Update the plugins that came from git URLs...
plugins-look-again = Look in the folder again
plugins-is-removed = Removed
plugins-is-broken = Does not work: { $cause }
plugins-some-off = { $count } off
plugins-add-title = Add a plugin
plugins-from-url = From a git URL...
plugins-from-url-text = an address from its author; needs git and Rust
plugins-from-file = From a file...
plugins-from-file-text = a built plugin, whose name ends in { $ending }
plugins-from-folder = From a folder...
plugins-from-folder-text = a plugin's source code; needs Rust
plugins-ask-url = Type or paste the address, such as https://example.org/ann/lucky-sevens
plugins-ask-folder = Type the path of the folder that has the plugin's Cargo.toml, or drag the folder here.
plugins-install = Install it
plugins-update = Update this plugin...
plugins-update-title = Update plugins
plugins-update-now = Update
plugins-update-stopped = You stopped the update. The plugins that were not updated have not changed.
plugins-tool-messages = The last messages from git or cargo:
plugins-remove = Remove this plugin (you can restore it)
plugins-restore = Restore this plugin
plugins-removed-text = You have removed this plugin, so new games do not have its boxes.
plugins-now-removed = You have removed { $name }. To bring it back, choose it in this list.
plugins-now-restored = { $name } is back in use.
plugins-broken-text = This plugin does not work: { $cause }.
plugins-broken-remedy = Noppa plays without it. Ask its author for a version that works, or remove it.
plugins-file = File: { $file }
plugins-is-off = Switched off
plugins-is-family = a family of boxes, such as: { $example }
plugins-try = Try it on some dice...
plugins-switch-off = Switch it off
plugins-switch-on = Switch it on
plugins-off-text = It is switched off. The general game leaves it out, and a rule set that needs it cannot be started. Games that have begun still have it.
plugins-fits-no-dice = It fits none of the dice that your settings allow.
plugins-odds-with = With { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } of { $sides } sides and { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    } in a turn:
plugins-ask-dice = Type the faces of some dice. Enter alone goes back.
plugins-other-dice = It cannot be played with that many dice. Type this many: { $dice }.
plugins-gives = { $dice } gives { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
plugins-not-met = { $dice } gives no points.
