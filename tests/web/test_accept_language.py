import pytest

from worksheet.web.http.accept_language import browser_language, local_paper


@pytest.mark.parametrize(
    ("header", "language", "paper"),
    [
        ("", "en", "a4"),
        ("de;q=0", "en", "a4"),
        ("de;Q=0.000, fr;q=0.001", "fr", "a4"),
        ("nl, de-AT;q=0", "en", "a4"),
        ("de-CH;q=0, de", "de", "a4"),
        ("en-US;q=0", "en", "a4"),
        ("en-US;q=0, en", "en", "a4"),
        ("en,en-US;q=0.9", "en", "letter"),
        ("en,en-GB;q=0.9,en-US;q=0.8", "en", "a4"),
        ("en, en-US, en-GB", "en", "letter"),
        ("en-GB;q=0.5, EN_us", "en", "letter"),
        ("fr, en-GB;q=0.9, fr-CA;q=0.8", "fr", "letter"),
        ("de,en-US;q=0.7,en;q=0.3", "de", "a4"),
        ("es-419, es-MX;q=0.9", "es", "letter"),
        ("es-419, es;q=0.9", "es", "a4"),
        ("zh-Hans-US", "zh", "letter"),
        ("ca", "en", "a4"),
        ("en-GB-u-ca-gregory", "en", "a4"),
        ("de-u-co-phonebk", "de", "a4"),
        ("en-x-us", "en", "a4"),
        ("*", "en", "a4"),
        ("*, de", "de", "a4"),
        ("*, de;q=0.5", "en", "a4"),
        ("*;q=0, pl;q=0.1", "pl", "a4"),
        ("en;q=0, ar;q=0, *", "de", "a4"),
        ("de;q=high, ;;, pt-BR", "pt", "a4"),
    ],
)
def test_the_language_and_paper_of_a_header(app, header, language, paper):
    with app.test_request_context(headers={"Accept-Language": header}):
        assert (browser_language(), local_paper()) == (language, paper)


def test_a_page_follows_them(client):
    page = client.get("/class", headers={"Accept-Language": "de;q=0, en, en-US;q=0.9"}).text
    assert '<html lang="en"' in page
    assert '<option value="letter" selected' in page
