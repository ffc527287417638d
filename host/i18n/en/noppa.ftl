# Every text that players see. Keep the punctuation ASCII: some terminals have no other.

language-name = English
decimal-mark = .
percent = { $number }%
warning = warning: { $message }
did-you-mean = Did you mean "{ $name }"?

## Files

no-home = There is no home folder to keep games in. Set NOPPA_HOME to a folder of your choice.
too-large = it is larger than the limit of { $kilobytes } kB
cannot-read = Cannot read { $file }: { $reason }
cannot-write = Cannot write { $file }: { $reason }
file-not-text = it is not a text file
file-encoding = line { $line } is not UTF-8. Save the file again with the encoding UTF-8.
file-syntax = This is not valid TOML: { $reason }.
file-curly-quotes = This line has curly quotes, as a word processor makes them. Use straight ones: "
file-more-faults = ...and { $count } more.
file-later-version = This file is for a later version of Noppa. Upgrade to use it.
file-unknown-key = There is no key "{ $key }" here.
file-known-keys = The keys are: { $keys }.
file-repeated-key = The key "{ $key }" is given twice. Remove one.
file-missing-key = The key "{ $key }" is missing.
file-wants-table = "{ $key }" must be a table: a line [{ $key }] with its keys below.
file-wants-list = "{ $key }" must be a list in square brackets, such as ["ones", "twos"].
file-wants-number = "{ $key }" must be a whole number from { $least } to { $most }.
file-wants-text = "{ $key }" needs text in quotes: 1 to { $most } characters, and no control characters.
file-wants-word = "{ $key }" must be one of: { $words }.

## Faults in plugins

plugin-skipped = Skipped { $file }: { $cause }.
plugin-remedy-remove = To remove it: noppa plugin remove { $name }
plugin-remedy-delete = To remove it, delete the file.
plugin-remedy-flag = Leave it out of --plugin to remove it.
plugin-clash = Two plugins have { $ids }: the one in { $used } is used, not the one in { $ignored }.
fault-not-built = its crate has not been built as a cdylib; run cargo build in the checkout
fault-dangling = it is a link to a file that is not there
fault-empty = the file is empty
fault-not-library = it is not a library
fault-platform = it is a library for another platform
fault-truncated = the library is truncated; copy or build it again
fault-cannot-open = it cannot be opened ({ $reason })
fault-not-plugin = it is a library, but not a Noppa plugin
fault-incompatible = it was built for an incompatible plugin API ({ $version }); build it again for this game
fault-panicked = it panicked ({ $message })
fault-stack = it overflowed its stack
fault-crashed = it crashed ({ $how })
fault-segfault = segmentation fault
fault-abort = aborted
fault-exited = it exited with status { $status } before it had answered
fault-timed-out = it did not answer in time, and may be looping or waiting for input
fault-flood = it floods its output
fault-memory = it uses more than { $megabytes } MB of memory
fault-garbled = its answer was garbled
fault-count = it has { $count } combinations, and may have 1 to { $most }
fault-id = the id "{ $id }" is not 1 to { $most } lower-case letters and digits, with single hyphens between words
fault-repeated-id = it has the id "{ $id }" twice
fault-no-english = "{ $id }" has no English texts
fault-control = a text of "{ $id }" has an escape sequence or another control character
fault-text-length = a text of "{ $id }" is empty or too long (a name has at most { $name } characters, the others { $text })
fault-unsteady = the answers of "{ $id }" change when it is asked again
fault-unsteady-roll = the answer of "{ $id }" for { $roll } changes when it is asked again
fault-points = "{ $id }" gives { $points } points for { $roll }, and may give 1 to { $most }, or None
fault-never-fits = "{ $id }" fits no number of dice
fault-never-met = no roll meets "{ $id }"
fault-stopped-at = It stopped in "{ $id }", on the roll { $roll }.
check-loads = loads
check-api = API version
check-ids = ids well formed and unique
check-texts = texts are plain and short
check-answers = answers every roll
check-time = answers in time
check-points = points in range
check-steady = same answer twice
check-met = can be met and fits some dice count

## Managing plugins

plugin-unknown = No plugin in use is called "{ $name }"; noppa plugin list shows them.
plugin-not-removed = No removed plugin is called "{ $name }"; noppa plugin list shows them.
plugin-restore-taken = { $file } is in use under that name. The removed one stays in { $removed }.
plugin-no-crate = { $folder } has no Cargo.toml. Name a plugin's library or its crate's folder.
plugin-no-cdylib = { $folder } builds no dynamic library. Put crate-type = ["cdylib"] under [lib] in its Cargo.toml.
plugin-no-cargo = Cannot run cargo ({ $reason }). Install Rust, or name a library that is already built.
plugin-build-failed = { $folder } does not build; cargo says why above.
plugin-bad-name = "{ $name }" cannot name a plugin. Use up to { $most } letters a-z, digits and hyphens, a letter first: lucky-sevens, say.
plugin-name-reserved = "{ $name }" is the name of the plugin API itself. Choose another.
plugin-folder-taken = { $folder } exists already. Choose another name.

## Rule sets

rules-unknown = There is no rule set "{ $name }"; noppa rules lists them.
rules-no-file = There is no file { $file }.
rules-name-taken = The name "{ $name }" is taken. Give this rule set's file another.
rules-bad-name = A name needs a letter or a digit, and has at most { $most } characters.
rules-except-needs-all = "except" goes only with combinations = "all". Remove it.
rules-bad-points = "points" must be a whole number from 1 to { $most }, or "all-dice".
rules-bad-language = "{ $code }" is not a language code such as en, fi or nb.
rules-unknown-box = No loaded plugin has the combination "{ $id }" (see noppa plugin list).
rules-misfit = "{ $id }" does not fit { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }; it fits { $fits }.
rules-too-many-dice = { $count } dice are more than the limit of { $most }. Raise dice under [limits] in config.toml.
rules-too-many-rolls = { $count } rolls are more than the limit of { $most }. Raise rolls under [limits] in config.toml.
rules-no-boxes = The card is empty. A game needs at least one combination.
rules-too-many-boxes = A card has at most { $most } boxes.
rules-repeated-box = "{ $id }" is listed twice. Remove one.
rules-box-points = "{ $id }" can pay more than the limit of { $most } points. Lower its points or its extra.
rules-bonus-box = The bonus counts "{ $id }", which is not on the card.
rules-bonus-unreachable = The bonus cannot be reached: it needs { $threshold }, and its boxes give at most { $most }.
rules-joker-box = The joker needs "{ $id }", which is not on the card.
rules-joker-order = A joker cannot be played with a fixed order. Remove one of the two.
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
fits-none = none
scoring-fixed = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
scoring-all-dice = the sum of all dice
scoring-extra = { $scoring }, plus { $extra }
box-rule = { $condition }; scores { $scoring }
box-unknown = There is no box "{ $name }" on this card.
box-ambiguous = "{ $name }" could be any of: { $boxes }. Type more of the name.
