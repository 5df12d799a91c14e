import base64
import io

import pytest
import resvg_py
from PIL import Image
from shapely import box

from tests.uploads.drawings import overlap, saved
from worksheet.errors import MazeError, TooLargeError, UnreadableError
from worksheet.uploads import isolation
from worksheet.uploads.images import read_image

BAR = '<rect id="bar" x="10" y="10" width="40" height="10"/>'
BLACK_PNG = saved(Image.new("RGB", (4, 4)))
LOWER_HALF = 'y="50" width="100" height="50" preserveAspectRatio="none"'


def svg(body, prologue=""):
    return (
        f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink">{body}</svg>'
    ).encode()


def embedded(kind, data):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


@pytest.mark.parametrize(
    "data",
    [
        svg(BAR),
        svg(f'<defs>{BAR}</defs><use xlink:href="#bar"/>'),
        svg("&bar;", prologue=f"<!DOCTYPE svg [<!ENTITY bar '{BAR}'>]>"),
        svg(BAR).decode().encode("utf-16"),
        f'\n<svg width="10cm" height="3cm">{BAR}</svg>'.encode(),
        svg(
            f'<image href="{embedded("png", BLACK_PNG)}" width="80" height="20" '
            'preserveAspectRatio="none"/>'
        ),
    ],
    ids=["plain", "use", "entity", "utf-16", "no namespace", "embedded"],
)
def test_it_is_drawn(data):
    upload = read_image(data)
    assert overlap(upload.outline, box(0, 0, 4, 1)) >= 0.95
    assert upload.warnings == ()


def test_text_is_drawn_whatever_font_it_asks_for():
    upload = read_image(svg('<text y="80" font-size="90" font-family="Unheard Of">O</text>'))
    assert len(upload.outline.geoms[0].interiors) == 1


@pytest.mark.parametrize(
    "reference",
    [
        f'<image href="{{}}" {LOWER_HALF}/>',
        f'<image xlink:href="{{}}" {LOWER_HALF}/>',
        f'<filter id="f"><feImage href="{{}}"/></filter><rect filter="url(#f)" {LOWER_HALF}/>',
    ],
    ids=["href", "xlink", "filter"],
)
def test_a_local_file_is_left_out(reference, tmp_path):
    private = tmp_path / "private.png"
    private.write_bytes(BLACK_PNG)
    data = svg(BAR + reference.format(private))

    unguarded = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=data.decode())))
    assert unguarded.getpixel((50, 75)) == (0, 0, 0, 255)

    upload = read_image(data)
    assert upload.greys == read_image(svg(BAR)).greys
    assert "left out" in upload.warnings[0]


def test_a_local_file_is_left_out_of_an_svg_inside_an_svg(tmp_path):
    private = tmp_path / "private.png"
    private.write_bytes(BLACK_PNG)
    inner = embedded("svg+xml", svg(f'<image href="{private}" {LOWER_HALF}/>'))
    with pytest.raises(MazeError, match=r"blank.*left out"):
        read_image(svg(f'<image href="{inner}" width="100" height="100"/>'))


def test_an_entity_cannot_name_a_local_file(tmp_path):
    private = tmp_path / "private.xml"
    private.write_text(BAR)
    prologue = f'<!DOCTYPE svg [<!ENTITY bar SYSTEM "{private.as_uri()}">]>'
    with pytest.raises(UnreadableError):
        read_image(svg("&bar;", prologue))


def swelling_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return svg("<text>&e10;</text>", f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>')


@pytest.mark.parametrize(
    ("data", "kind", "message"),
    [
        (svg(BAR)[:-9], UnreadableError, "not a readable SVG"),
        (swelling_entities(), UnreadableError, "not a readable SVG"),
        (svg("<g>" * 5000 + BAR + "</g>" * 5000), TooLargeError, "groups inside groups"),
        (b'<svg width="0" height="0"/>', UnreadableError, "could not be drawn"),
        (svg(""), MazeError, "blank"),
    ],
    ids=["truncated", "swelling", "deep", "no size", "blank"],
)
def test_a_bad_svg_is_refused(data, kind, message):
    with pytest.raises(kind, match=message):
        read_image(data)


def test_an_svg_that_hangs_the_renderer_is_refused(monkeypatch):
    monkeypatch.setattr(isolation, "MAX_SECONDS", 1)
    endless = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="99999999"/></filter>'
    with pytest.raises(TooLargeError, match="too long"):
        read_image(svg(f'{endless}<rect width="100" height="100" filter="url(#f)"/>'))
