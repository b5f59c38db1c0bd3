"""Who a visitor is, and what keeps other sites and other visitors out of their games."""

from __future__ import annotations

import hashlib
import hmac
import os
import re
import secrets
import time
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Flask, Response, abort, current_app, g, request
from itsdangerous import BadData, URLSafeSerializer
from werkzeug import Response as BaseResponse

from gamebook import GamebookError
from gamebook.runtime import limits

from .language import current_words

COOKIE = "gamebook_visitor"
_NOTICE_LENGTH = 1500  # characters: a proxy takes only a few kB of headers
_COOKIE_LIFE = 400 * 24 * 3600  # the most that browsers allow
_RENEWING = ("reading.shelf", "reading.begin", "saving.saves")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # so that Back shows the game as it is now
}
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox"  # an SVG may hold script


def secret_key(folder: str) -> bytes:
    """Return the key, making it the first time. Workers that start together end up with the same one."""
    path = os.path.join(folder, "secret_key")
    try:
        os.makedirs(folder, exist_ok=True)
        with suppress(FileExistsError):
            _write_key(path)
        for _ in range(20):  # another worker may have made the file, and be about to fill it
            with open(path, "rb") as stored:
                key = stored.read(1000).strip()
            if len(key) >= 32:
                return key
            time.sleep(0.05)
    except OSError as error:
        raise GamebookError(
            f"cannot use {path}: {error.strerror}; set GAMEBOOK_HOME to a writable folder"
        ) from None
    raise GamebookError(f"{path} is damaged; delete it, and a new one will be made")


def _write_key(path: str) -> None:
    """Exclusive creation picks one writer on every system, even on a disk that has no hard links."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with open(descriptor, "w", encoding="ascii") as file:
            file.write(secrets.token_hex(32))
    except BaseException:
        os.remove(path)
        raise


def _visitor() -> str:
    if "visitor" not in g:
        known = request.cookies.get(COOKIE, "")
        g.is_new = not re.fullmatch("[0-9a-f]{32}", known)
        g.visitor = secrets.token_hex(16) if g.is_new else known
    return str(g.visitor)


def owner() -> str:
    """The store knows a visitor by a hash, so that reading it gives nobody's cookie away."""
    return hashlib.sha256(_visitor().encode()).hexdigest()[:32]


def _key() -> bytes:
    key = current_app.secret_key
    assert isinstance(key, bytes)
    return key


def csrf_token() -> str:
    return hmac.digest(_key(), _visitor().encode(), "sha256").hex()


def seal(notice: str) -> str:
    """Sign a notice for this visitor, so that it can ride in an address to whichever worker answers next."""
    if len(notice) > _NOTICE_LENGTH:
        notice = f"{notice[:_NOTICE_LENGTH]}…"
    return URLSafeSerializer(_key(), salt=owner()).dumps(notice)


def unseal(sealed: str) -> str | None:
    try:
        return str(URLSafeSerializer(_key(), salt=owner()).loads(sealed))
    except BadData:
        return None


def _check() -> None:
    if request.method != "POST":
        return
    if request.endpoint == "saving.import_save":
        request.max_content_length = limits.SAVE_BYTES + 10_000
    genuine = hmac.compare_digest(request.form.get("csrf", "").encode(), csrf_token().encode())
    if not genuine or request.headers.get("Sec-Fetch-Site") == "cross-site":
        abort(403, current_words().say("error.foreign_form"))


def _finish(response: Response) -> Response:
    present = set(response.headers.keys())
    response.headers.extend([header for header in _HEADERS.items() if header[0] not in present])
    if "visitor" in g and (g.is_new or request.endpoint in _RENEWING) and response.status_code != 403:
        set_cookie(response, COOKIE, g.visitor)
    return response


def set_cookie(response: BaseResponse, name: str, value: str) -> None:
    path, secure = request.script_root or "/", request.is_secure
    response.set_cookie(name, value, _COOKIE_LIFE, path=path, secure=secure, httponly=True, samesite="Lax")


def answer_only_to(app: Flask, hosts: tuple[str, ...]) -> None:
    """Refuse requests made to any other name. Flask's `TRUSTED_HOSTS` cannot hold an IPv6 address."""

    @app.before_request
    def check() -> None:
        with suppress(ValueError):
            if urlsplit(f"//{request.host}").hostname in hosts:
                return
        abort(400, f"In author mode this site answers only to {', '.join(hosts)}.")


def protect(app: Flask) -> None:
    app.before_request(_check)
    app.after_request(_finish)
    app.jinja_env.globals["csrf_token"] = csrf_token
