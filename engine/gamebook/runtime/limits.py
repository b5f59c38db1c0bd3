"""Every limit that keeps a stranger's book, script or save from exhausting the machine."""

# Files
BOOK_BYTES = 64_000_000  # one file, and all of a book's files together
BOOK_FILES = 5_000
BOOK_LINES = 1_000_000
DECLARATIONS = 100_000
YAML_BYTES = 4_000_000
SAVE_BYTES = 8_000_000
PICTURE_BYTES = 20_000_000

# Source
LINE_LENGTH = 20_000
BLOCK_DEPTH = 40
EXPRESSION_DEPTH = 100
KIND_DEPTH = 20
DIAGNOSTICS = 1_000  # reported in one run

# Play
PLAYERS = 8
CALL_DEPTH = 100
NESTING = 2_000  # operators deep, through all the derived values that are being worked out for one another
STEPS = 3_000_000  # between two answers; a step is about one name, number or operator
EVENTS = 20_000  # paragraphs, rolls and changes between two answers
OUTPUT = 4_000_000  # characters of prose, headings, rolls, changes and labels between two answers
CHOICES = 1_000  # in one menu
LABELS = 500_000  # characters of one menu
SHEETS = 500_000  # characters of all the players' sheets
TRY_BRANCHES = 45_000  # tried for the chance of one choice; other work is counted in the same measure
MENU_BRANCHES = 75_000  # and for all the choices of a menu
FRACTION_DIGITS = 4_000  # of a choice's chance; Python neither writes nor reads a number of over 4,300
DICE = 1_000  # in one roll
SIDES = 1_000_000
EXPLOSIONS = 20  # for each die
NUMBER = 10**15  # exact in a double too, so that any JSON reader can take a save
TEXT = 100_000
LIST = 10_000  # elements, those of inner lists included
LIST_TEXT = 2_000_000  # characters of all the texts in a list
LIST_DEPTH = 20
COPIES = 50_000  # alive at once
STATE = 2_000_000  # all that a game keeps between two answers, in about the characters of its save
ANSWER_LENGTH = 200
NAME_LENGTH = 40  # of a player, as typed

# History
UNDO = 100  # answers that can be taken back
HISTORY = 20_000_000  # the same measure, of all the stops that undo keeps; past it the oldest are forgotten
