"""What every reader says of saved games."""

PHRASES: dict[str, str | tuple[str, str]] = {
    # Where a saved game stands
    "summary.finished": "Finished: {ending}",
    "summary.turn_at": "{place}, turn {turn}",
    "summary.answers": ("{count} answer in", "{count} answers in"),
    "summary.answers_at": ("{place}, {count} answer in", "{place}, {count} answers in"),
    # Slots
    "slot.empty": 'nothing is saved in the slot "{slot}"',
    "slot.taken": 'the slot "{slot}" holds a game already',
    "slot.changed": 'another reader has changed the slot "{slot}"',
    "slot.bad_name": "a slot's name has from 1 to {most} characters",
    "slot.damaged": "this save is damaged: it is not as it was written",
    "slot.too_large": "this game has grown past the {megabytes} MB that a save can hold",
    # The store
    "store.stopping": "gamebook is stopping",
    "store.unusable": "cannot use {path}: {reason}",
    "store.full": "the disk is full",
    "store.disk_failed": "the disk failed or is full",
    "store.read_only": "it, or its folder, is read-only",
    "store.cannot_open": "it cannot be opened; its folder may be read-only",
    "store.not_a_store": "it is damaged, or is not a store of saves; move it away to start a new one",
    "store.damaged": "it is damaged; move it away to start a new one",
    "store.locked": "another program has it locked",
    "store.foreign": "it is some other program's database",
    "store.newer": "it is from a newer version of gamebook; upgrade to open it",
    # What an edit to the book has done to a game
    "edited": "The book has changed since this game was saved.",
    "edited.taken_back": (
        "The place where you stood is gone, so {count} answer has been taken back.",
        "The place where you stood is gone, so {count} answers have been taken back.",
    ),
    "edited.begun_again": "The place where you stood is not as it was, so you have been taken back.",
    "edited.now_at": 'You are now at "{page}".',
    "edited.you_moved": "{old}, where you stood, is gone, so you go on from {new}.",
    "edited.player_moved": "{old}, where {name} stood, is gone, so {name} goes on from {new}.",
    "edited.titled_page": '"{title}"',
    "edited.untitled_old_page": "The page",
    "edited.untitled_new_page": "an earlier page",
    "edited.lost": "You have lost {things}, which the book no longer has.",
    "edited.afresh": ("{stats} starts afresh.", "{stats} start afresh."),
    "edited.clamped": "{label} is now {value}, to fit its new range.",
    "edited.others": "{number} more",
}
