"""Practice in a teacher's own picture, on the form."""

import io
import re

from tests.support import logos

HELD = ("traced", "tones", "shown")


def test_the_form_fills_her_picture_only_while_she_asks_for_it(client):
    form = {"want": "practice", "practice": "letter", "source": "picture", "topic_age": "4"}
    file = (io.BytesIO(logos.badge()), "badge.png")
    page = client.post("/", data=form | {"topic_picture": "own", "image": file}).text
    held = {name: re.search(f'name="{name}" value="([^"]*)"', page)[1] for name in HELD}
    assert held["shown"].startswith("image-")
    assert '<option value="own" selected>' in page
    other = client.post("/", data=form | held | {"topic_picture": "heart"}).text
    assert 'name="shown" value="heart-' in other
