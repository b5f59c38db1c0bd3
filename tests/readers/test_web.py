"""The Flask reader, by its HTTP."""

import html
import io
import re
import threading

import pytest

from gamebook_web import create_app
from helpers import LIGHTHOUSE, gamebook, play_json, write

HOME = "/books/lighthouse/"


@pytest.fixture
def serve():
    apps = []

    def make(*books, **options):
        apps.append(create_app(books or [LIGHTHOUSE], **options))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["gamebook"].store.close()


class Visitor:
    def __init__(self, app, home=HOME, like=None):
        self.client, self.home = app.test_client(), home
        if like:
            self.client.set_cookie("gamebook_visitor", like.client.get_cookie("gamebook_visitor").value)

    def get(self, path=""):
        return self.client.get(self.home + path, buffered=True)

    def form(self):
        return dict(re.findall(r'name="(csrf|moment)" value="([^"]*)"', self.get().text))

    def post(self, path, form=None, **fields):
        data = (form or self.form()) | fields
        return self.client.post(self.home + path, data=data, follow_redirects=True, buffered=True)


def begun(app, home=HOME):
    visitor = Visitor(app, home)
    assert visitor.post("new").status_code == 200
    return visitor


def test_browsing_stores_nothing_and_the_key_is_kept(serve, home):
    visitor = Visitor(serve())
    key = (home / "secret_key").read_bytes()
    for path in ("", "new", "saves", "story", "../../"):
        visitor.get(path)
    serve()
    assert {path.name for path in home.iterdir()} == {"cache", "secret_key"}
    assert ((home / "secret_key").read_bytes(), (home / "secret_key").stat().st_mode & 0o077) == (key, 0)


def test_a_form_acts_once_even_when_two_workers_get_it_together(serve):
    visitor = begun(serve())
    form, pages = visitor.form(), []
    twins = [Visitor(serve(), like=visitor) for _ in range(6)]
    threads = [
        threading.Thread(target=lambda v=v: pages.append(v.post("answer", form, answer=2))) for v in twins
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [page.status_code for page in pages] == [200] * 6
    assert visitor.get("saves/export").json["answers"] == 1
    assert "nothing was done twice" in visitor.post("undo", form).text


def test_a_form_for_an_older_edition_is_not_acted_on(serve, tmp_path):
    book = write(tmp_path / "a.book", "page p:\n * Live -> p\n * Die\n  ~ end lose")
    visitor = begun(serve(book, watch=True), "/books/a/")
    form = visitor.form()
    write(book, "page p:\n * Die\n  ~ end lose\n * Live on -> p")
    assert "Live on" in visitor.post("answer", form, answer=1).text


def test_visitors_are_apart_and_forms_need_their_token(serve):
    app = serve()
    ann, bo = begun(app), Visitor(app)
    ann.post("answer", answer=2)
    ann.post("saves", slot="mine")
    assert "mine" not in bo.get("saves").text
    assert bo.get("saves/export?slot=mine").status_code == 404
    assert bo.post("answer", ann.form(), answer=1).status_code == 403
    assert ann.post("answer", csrf="é", answer=1).status_code == 403
    assert ann.get("saves/export").json["answers"] == 1


def test_a_game_moves_between_the_readers_with_the_same_next_roll(serve, tmp_path):
    expected = play_json(LIGHTHOUSE, "--no-save", "--seed=9", answers=[1, 2])[-1]
    play_json(LIGHTHOUSE, "--seed=9", answers=[1])
    visitor, save = Visitor(serve()), gamebook("saves", "export", LIGHTHOUSE, "-").stdout
    visitor.post("saves/import", slot="x", file=(io.BytesIO(save.encode()), "x.json"))
    visitor.post("saves/load", slot="x")
    assert (
        "The crossing, 2d6: {}, {}".format(*expected["rolls"][0]["faces"])
        in visitor.post("answer", answer=2).text
    )
    (tmp_path / "back.json").write_bytes(visitor.get("saves/export").data)
    gamebook("saves", "import", LIGHTHOUSE, tmp_path / "back.json", "--force")
    assert play_json(LIGHTHOUSE)[0] == expected


def test_bad_uploads_and_large_bodies_are_refused(serve):
    visitor = begun(serve())
    assert "not a saved game" in visitor.post("saves/import", slot="x", file=(io.BytesIO(b"hello"), "x")).text
    assert visitor.post("answer", answer="1" * 30_000).status_code == 413
    too_much = {"CONTENT_LENGTH": "9000000"}
    upload = visitor.client.post(f"{HOME}saves/import", data=visitor.form(), environ_overrides=too_much)
    assert upload.status_code == 413
    assert "not one of the choices" in visitor.post("answer", answer="7").text


def test_text_stays_text_and_the_policy_is_strict(serve, tmp_path):
    evil = "<script>x</script>"
    write(tmp_path / "b" / "book.yaml", f"title: {evil}\nblurb: {evil}")
    text = f'stat s "{evil}" = "{evil}"\npage p "{evil}":\n *{evil}*\n'
    text += f' ~ ask s "{evil}"\n {{s}}\n * {evil} {{s}} -> p'
    write(tmp_path / "b" / "a.book", text)
    visitor = begun(serve(tmp_path / "b"), "/books/b/")
    pages = [visitor.get(), visitor.post("answer", answer=evil), visitor.post("saves", slot=evil)]
    for page in [*pages, visitor.get("story"), visitor.client.get("/")]:
        assert evil not in page.text and html.escape(evil) in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]


def test_pictures_come_only_from_the_books_folder(serve, tmp_path):
    write(tmp_path / "b" / "a.book", "page p:\n ![A map](art/map.svg)\n * Go -> p")
    picture, secret = (
        write(tmp_path / "b" / "art" / "map.svg", "<svg/>"),
        write(tmp_path / "secret.svg", "secret"),
    )
    write(tmp_path / "b" / "unlisted.png", "")
    visitor = begun(serve(tmp_path / "b"), "/books/b/")
    assert '<img src="/books/b/pictures/art/map.svg" alt="A map">' in visitor.get().text
    assert "sandbox" in visitor.get("pictures/art/map.svg").headers["Content-Security-Policy"]
    for path in ("a.book", "unlisted.png", "..%2fsecret.svg", "art/../../secret.svg"):
        assert visitor.get(f"pictures/{path}").status_code == 404
    for target in (secret, tmp_path / "b" / "a.book"):
        picture.unlink()
        picture.symlink_to(target)
        assert visitor.get("pictures/art/map.svg").status_code == 404


def test_a_broken_book_harms_no_other_and_shows_no_path(serve, tmp_path):
    app = serve(write(tmp_path / "bad.book", "page p:\n -> nowhere"), LIGHTHOUSE)
    assert "Lighthouse" in app.test_client().get("/").text
    page = app.test_client().get("/books/bad/")
    assert (page.status_code, "nowhere" in page.text, str(tmp_path) in page.text) == (503, False, False)
    assert "The Quay" in begun(app).get().text


def test_every_address_keeps_the_path_prefix(serve):
    client, base = serve().test_client(), "http://localhost/games"
    page = client.get(HOME, base_url=base)
    assert "Path=/games" in page.headers["Set-Cookie"]
    form = dict(re.findall(r'name="(csrf|moment)" value="([^"]*)"', page.text))
    assert client.post(f"{HOME}new", data=form, base_url=base).location == f"/games{HOME}"
    pages = "".join(client.get(path, base_url=base).text for path in ("/", HOME, f"{HOME}saves"))
    assert all(
        link.startswith(("/games/", "#")) for link in re.findall(r'(?:href|src|action)="([^"]*)"', pages)
    )


def test_author_mode_exists_only_when_watching(serve):
    reader, author = begun(serve()), begun(serve(watch=True))
    assert [reader.get(f"author/{path}").status_code for path in ("stamp", "map")] == [404, 404]
    assert reader.post("author/jump", page="lamp_room").status_code == 404
    assert "Author mode" not in reader.get().text
    assert '<th scope="row">nerve</th><td>7</td>' in author.get().text
    assert "END win: The lamp is lit" in author.get("author/map").text
    assert "A dark night" in author.post("author/jump", page="lamp_room").text
