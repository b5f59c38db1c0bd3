"""Where saves and caches go."""

import os


def data_folder() -> str:
    if home := os.environ.get("GAMEBOOK_HOME"):
        return home
    from platformdirs import user_data_dir

    return user_data_dir("gamebook", appauthor=False)


def cache_folder() -> str:
    if home := os.environ.get("GAMEBOOK_HOME"):
        return os.path.join(home, "cache")
    from platformdirs import user_cache_dir

    return user_cache_dir("gamebook", appauthor=False)
