"""Where a line may break in Chinese, Japanese and Korean, which do not wait for a space."""

from __future__ import annotations

import re

_WIDE = "\u2e80-\ud7ff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
WIDE = re.compile(f"[{_WIDE}]")
PIECE = re.compile(f"\n|[ \t]+|[{_WIDE}]|[^ \t\n{_WIDE}]+")  # a line never breaks inside one by choice
_NEVER_LAST = "([{‘“«〈《「『【〔〖〘〚〝（［｛｟￥＄"
_NEVER_FIRST = (
    ")]}’”»〉》」』】〕〗〙〛〞〟）］｝｠,.:;!?%、。，．：；！？％・…‥—〜～ー々〻ゝゞヽヾ\u3099\u309a"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)


def may_break(before: str, after: str) -> bool:
    """Whether a line may end between two characters that have no space between them."""
    return bool(WIDE.search(before + after)) and before not in _NEVER_LAST and after not in _NEVER_FIRST
