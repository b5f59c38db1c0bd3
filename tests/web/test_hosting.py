"""`gamebook serve` as a host runs it: behind nginx, on IPv6, backed up and stopped."""

import os
import re
import shutil
import signal
import socket
import sqlite3
import ssl
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlencode

import pytest

from helpers import COMMAND, LIGHTHOUSE, TESTS, gamebook, write

MANUAL = (TESTS.parent / "docs" / "hosting.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
HOME = "/books/lighthouse/"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def server(*arguments):
    command = [*COMMAND, "serve", LIGHTHOUSE, "--port=0", *arguments]
    with running(*command, stdout=subprocess.PIPE, text=True) as process:
        yield process, int(re.search(r":(\d+)/", process.stdout.readline())[1])


def begin(connection, home=HOME, headers=None):
    """Begin a game as a new visitor, and give the response to that."""
    with closing(connection):
        connection.request("GET", home, headers=headers or {})
        page = connection.getresponse()
        form = dict(re.findall(r'name="(csrf|moment)" value="([^"]*)"', page.read().decode()))
        sent = {
            "Cookie": page.headers["Set-Cookie"].partition(";")[0],
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection.request("POST", f"{home}new", urlencode(form), sent | (headers or {}))
        response = connection.getresponse()
        response.read()
        return response


@contextmanager
def nginx(folder, location):
    """Serve a location block over TLS on loopback, and give the port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *certificate.split(), "-keyout", "key.pem", "-out", "cert.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    settings = write(
        folder / "nginx.conf",
        f"""daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{ access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
                {location} }} }}""",
    )
    with running(NGINX, "-p", folder, "-c", settings, "-e", "stderr") as process:
        while not (folder / "nginx.pid").exists():
            assert process.poll() is None
            time.sleep(0.05)
        yield port


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="nginx or openssl is not installed")
def test_the_manuals_nginx_set_up_gives_a_secure_cookie_a_prefix_and_each_visitors_address(tmp_path):
    flags = re.search(r"^gamebook serve (--trust-proxy .*)", MANUAL, re.M)[1].split()
    location = re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
    with (
        server(*flags, "--games-per-hour=1") as (_, inner),
        nginx(tmp_path, location.replace(":8000", f":{inner}")) as port,
    ):
        trust = ssl.create_default_context(cafile=tmp_path / "cert.pem")

        def connect(source):
            return HTTPSConnection("127.0.0.1", port, source_address=(source, 0), context=trust)

        first = begin(connect("127.0.0.2"), f"/games{HOME}")
        assert (first.status, first.headers["Location"]) == (303, f"/games{HOME}")
        assert {"Secure", "Path=/games"} <= set(first.headers["Set-Cookie"].split("; "))
        assert begin(connect("127.0.0.2"), f"/games{HOME}", {"X-Forwarded-For": "192.0.2.9"}).status == 429
        assert begin(connect("127.0.0.3"), f"/games{HOME}").status == 303
        with closing(connect("127.0.0.1")) as connection:
            connection.request("GET", "/games/books/lighthouse")
            assert connection.getresponse().headers["Location"] == f"https://127.0.0.1:{port}/games{HOME}"


@pytest.mark.parametrize("flags", [[], ["--trust-proxy=192.0.2.1"]])
def test_only_the_trusted_proxy_is_believed(flags):
    with server(*flags, "--games-per-hour=1") as (_, port):
        claims = [{"X-Forwarded-For": f"192.0.2.{n}", "X-Forwarded-Proto": "https"} for n in (7, 8)]
        first, second = (begin(HTTPConnection("127.0.0.1", port), headers=claim) for claim in claims)
    assert (first.status, second.status, "Secure" in first.headers["Set-Cookie"]) == (303, 429, False)


def test_a_proxy_is_named_by_its_address():
    assert "IP address" in gamebook("serve", "--trust-proxy=localhost", status=2).stderr


def test_author_mode_is_served_on_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        host = "127.0.0.1"  # with no IPv6 here, the name in the request can still be tried
    else:
        host = "::1"
    with server("--watch", f"--host={host}") as (_, port):
        assert begin(HTTPConnection(host, port), headers={"Host": f"[::1]:{port}"}).status == 303
        with closing(HTTPConnection(host, port)) as connection:
            connection.request("GET", "/", headers={"Host": "example.org"})
            assert connection.getresponse().status == 400


def games_in(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM saves").fetchone()[0]


def test_the_manuals_backup_of_a_running_site_is_whole(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with server() as (_, port):
        begin(HTTPConnection("127.0.0.1", port))
        with closing(sqlite3.connect(home / "saves.sqlite3")) as db:
            db.execute(re.search(r'^sqlite3 \S+ "(.*)"', MANUAL, re.M)[1])
        assert games_in("backup.sqlite3") == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_its_games_in_one_file(home, tmp_path, name):
    with server() as (process, port):
        begin(HTTPConnection("127.0.0.1", port))
        process.send_signal(getattr(signal, name))
        process.wait(30)
    assert games_in(shutil.copy(home / "saves.sqlite3", tmp_path)) == 1
