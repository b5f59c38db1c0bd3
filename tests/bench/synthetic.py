"""One never-ending book, written in our language, in ink and in Bardic.

Each page has 60 words with one variable, a 2d6 test and three choices, one of them conditional.
Its numbers differ from page to page, as in a real book, so that few commands repeat.
"""

import random

VOCABULARY = (
    "the a of and you into under beyond through dark cold ancient narrow silent broken corridor door torch "
    "stone river tower goblin merchant shadow sword lantern bridge forest walk hear see follow climb "
    "wait open remember slowly"
)

HEADERS = {
    "book": "stat gold = 10\n",
    "ink": "VAR gold = 10\n-> p0\n",
    "bard": ":: Start\n~ gold = 10\n-> p0\n",
}
PAGES = {
    "book": """
page p{n}:
    {before} {{gold}} {after}.
    ~ if 2d6 + {bonus} >= {target}:
        You are lucky.
        ~ gold = (gold + {up}) % 20
    ~ else:
        You are unlucky.
        ~ gold = (gold + {down}) % 20
    * Go left -> p{a}
    * Go right -> p{b}
    * [if gold >= {toll}] Pay the toll -> p{c}
""",
    "ink": """
=== p{n} ===
{before} {{gold}} {after}.
{{ RANDOM(1, 6) + RANDOM(1, 6) + {bonus} >= {target}:
    You are lucky.
    ~ gold = (gold + {up}) % 20
- else:
    You are unlucky.
    ~ gold = (gold + {down}) % 20
}}
+ [Go left] -> p{a}
+ [Go right] -> p{b}
+ {{gold >= {toll}}} [Pay the toll] -> p{c}
""",
    # The host supplies randint: Bardic's imports do not survive a save.
    "bard": """
:: p{n}
{before} {{gold}} {after}.
@if randint(1, 6) + randint(1, 6) + {bonus} >= {target}:
    You are lucky.
    ~ gold = (gold + {up}) % 20
@else:
    You are unlucky.
    ~ gold = (gold + {down}) % 20
@endif
+ [Go left] -> p{a}
+ [Go right] -> p{b}
+ {{gold >= {toll}}} [Pay the toll] -> p{c}
""",
}


def pages(language, count):
    """Yield the header, then each page. The words, numbers and links depend on the count alone."""
    rng, words = random.Random(1), VOCABULARY.split()
    yield HEADERS[language]
    for n in range(count):
        before, after = (" ".join(rng.choices(words, k=k)) for k in (30, 29))
        b, c = ((n + step) % count for step in rng.sample(range(2, count), 2))
        bonus = rng.randrange(1000)
        numbers = {"bonus": bonus, "target": bonus + rng.randint(5, 9), "toll": rng.randint(6, 14)}
        numbers |= {"up": rng.randrange(1000), "down": rng.randrange(1000)}
        yield PAGES[language].format(
            n=n, before=before.capitalize(), after=after, a=(n + 1) % count, b=b, c=c, **numbers
        )


def write_folder(folder, count, files):
    header, *rest = pages("book", count)
    folder.mkdir()
    size = count // files
    for number in range(files):
        text = header * (not number) + "".join(rest[number * size : (number + 1) * size])
        (folder / f"part{number:03}.book").write_text(text)
