"""Who a visitor is, and what keeps other sites and other visitors out of their games."""

from __future__ import annotations

import hashlib
import hmac
import os
import re
import secrets
import tempfile

from flask import Flask, Response, abort, current_app, g, request

from gamebook import GamebookError
from gamebook.runtime import limits

COOKIE = "gamebook_visitor"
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
        if not os.path.exists(path):
            os.makedirs(folder, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=folder) as file:
                file.write(secrets.token_hex(32).encode())
                file.flush()
                os.link(file.name, path)
    except FileExistsError:
        pass
    except OSError as error:
        raise GamebookError(
            f"cannot write {path}: {error.strerror}; set GAMEBOOK_HOME to a writable folder"
        ) from None
    with open(path, "rb") as stored:
        key = stored.read(1000).strip()
    if len(key) < 32:
        raise GamebookError(f"{path} is damaged; delete it, and a new one will be made")
    return key


def _visitor() -> str:
    if "visitor" not in g:
        known = request.cookies.get(COOKIE, "")
        g.is_new = not re.fullmatch("[0-9a-f]{32}", known)
        g.visitor = secrets.token_hex(16) if g.is_new else known
    return str(g.visitor)


def owner() -> str:
    """The store knows a visitor by a hash, so that reading it gives nobody's cookie away."""
    return hashlib.sha256(_visitor().encode()).hexdigest()[:32]


def csrf_token() -> str:
    key = current_app.secret_key
    assert isinstance(key, bytes)
    return hmac.digest(key, _visitor().encode(), "sha256").hex()


def _check() -> None:
    if request.method != "POST":
        return
    if request.endpoint == "saving.import_save":
        request.max_content_length = limits.SAVE_BYTES + 10_000
    genuine = hmac.compare_digest(request.form.get("csrf", "").encode(), csrf_token().encode())
    if not genuine or request.headers.get("Sec-Fetch-Site") == "cross-site":
        abort(
            403, "That form did not come from this site, or cookies are off. Go back, reload and try again."
        )


def _finish(response: Response) -> Response:
    present = set(response.headers.keys())
    response.headers.extend([header for header in _HEADERS.items() if header[0] not in present])
    if "visitor" in g and (g.is_new or request.endpoint in _RENEWING) and response.status_code != 403:
        path = request.script_root or "/"
        response.set_cookie(
            COOKIE,
            g.visitor,
            _COOKIE_LIFE,
            path=path,
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
    return response


def protect(app: Flask) -> None:
    app.before_request(_check)
    app.after_request(_finish)
    app.jinja_env.globals["csrf_token"] = csrf_token
