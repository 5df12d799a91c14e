import io
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
import zxingcpp
from PIL import Image, ImageFilter

import worksheet
from tests.support import ink, sweeps
from tests.support.printed import reader, texts
from worksheet.base.i18n import Phrase
from worksheet.documents.layout.paper import PAPERS
from worksheet.documents.layout.paragraphs import shaped
from worksheet.render.marks import POINT, Text

LONG = {"title": "Wide " * 16, "instruction": "Many words follow " * 11, "name": "Wj " * 26}
NAMES = [
    "Łucja Żółć",
    "Nguyễn Thị Hương",
    "Işıl Çağrı",
    "Ελένη",
    "Дмитрий",
    "عبد الله",
    "שרה",
    "अनुष्का",
    "শ্রেয়া",
    "น้ำฝน",
    "王小明",
    "さくら",
    "김민준",
]


def fish(**look):
    return worksheet.make(picture="fish", grid=15, seed=1, **look)


def test_the_sheet_says_what_a_worksheet_says():
    sheet = fish()
    (text,) = texts(sheet.pdf())
    for part in ("Name", "Date", "Fish maze", "from S to E", "only one", sheet.code):
        assert part in text
    assert sheet.code in reader(sheet.pdf()).pages[0].extract_text()


def test_with_loops_it_no_longer_says_that_there_is_one_way():
    assert "only one" not in texts(fish(loops=30).pdf())[0]


def test_the_footer_gives_the_address_and_says_when_the_word_is_needed(monkeypatch):
    assert "Reprint" not in texts(fish().pdf())[0]
    assert "this code and the word" in texts(worksheet.make(word="Mia", solution=True).pdf())[1]
    monkeypatch.setenv("PICTURE_MAZE_PUBLIC_URL", "https://school.example/mazes")
    assert "school.example/mazes/reprint" in texts(fish().pdf())[0]


def test_only_the_answer_page_holds_a_route():
    pdf = fish(solution=True).pdf()
    assert ["Route" in ink.tags(pdf, page) for page in (0, 1)] == [False, True]
    assert (ink.render(pdf, 0) == ink.render(fish().pdf())).all()
    assert b"route" not in fish().svg().lower()
    assert len(texts(fish(solution="only").pdf())) == 1


def test_walls_are_pure_black_with_a_bolder_outline():
    inner, outline = fish().printout.figures[0].linework.walls
    assert inner.colour == outline.colour == "#000000"
    assert outline.width > 1.5 * inner.width
    assert fish(walls="bold").printout.figures[0].linework.walls[0].width > 1.5 * inner.width


def test_the_route_is_still_dots_after_a_copier_drops_its_grey():
    sheet = fish(solution="only")
    dots = ink.regions(ink.render(sheet.pdf(), scale=4, tag="Route") < 100)
    assert len(dots) > 2 * len(sheet.puzzle.maze.solution)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "look", [{}, LONG, {"large_print": True, "qr": True}, {"orientation": "landscape"}]
)
def test_all_ink_stays_half_an_inch_from_the_edge_and_the_maze_fills_the_rest(
    paper, look, monkeypatch
):
    monkeypatch.setenv("PICTURE_MAZE_PUBLIC_URL", "https://school.example")
    pdf = fish(paper=paper, solution=True, **look).pdf()
    for page in (0, 1):
        inked = ink.render(pdf, page, scale=2) < 250
        rows, columns = np.nonzero(inked)
        edges = (rows.min(), columns.min(), len(inked) - rows.max(), len(inked.T) - columns.max())
        assert min(edges) >= 72
    assert sorted(inked.shape) == pytest.approx([2 * side / POINT for side in PAPERS[paper]], abs=1)


def test_auto_orientation_prints_the_maze_larger():
    for rows, better in ((10, "landscape"), (40, "portrait")):
        sizes = {
            way: worksheet.make(picture="rectangle", grid=24, rows=rows, seed=1, orientation=way)
            .describe()
            .cell_mm
            for way in ("auto", "portrait", "landscape")
        }
        assert sizes["auto"] == sizes[better] > min(sizes.values())
    assert sizes["auto"] > 5


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_large_print_has_no_text_under_18_points(paper):
    sheets = [
        fish(large_print=True, paper=paper, solution=True, name="Maximiliana Featherstonehaugh"),
        worksheet.class_set(count=2, level=2, large_print=True, solution=True, paper=paper),
    ]
    sizes = [
        mark.size * layer.scale / POINT
        for sheet in sheets
        for page in sheet.printout.document.pages
        for layer in page.layers
        for mark in layer.marks
        if isinstance(mark, Text)
    ]
    assert min(sizes) >= 18


def test_text_that_leaves_no_room_is_refused():
    with pytest.raises(worksheet.MazeError, match="no room"):
        fish(
            paper="a5",
            large_print=True,
            orientation="landscape",
            **LONG | {"instruction": "W" * 200},
        ).pdf()


def test_narrow_paths_give_a_warning():
    assert fish().warnings == []
    assert "mm wide" in worksheet.make(picture="heart", grid=70, paper="a5").warnings[0]


def test_the_qr_code_leads_to_the_puzzle(client):
    response = client.get("/sheet.pdf?picture=cat&qr=true")
    (found,) = zxingcpp.read_barcodes(ink.render(response.data, scale=4))
    assert found.text == f"http://localhost/play/{response.headers['X-Maze-Code']}"
    page = client.get(found.text).text
    assert "<svg" in page
    assert not any(word in page.lower() for word in ("<a ", "<form", "answer", "solution", "route"))


def test_a_word_maze_s_qr_code_holds_the_look_and_the_word(client):
    settings = {"word": "Mia", "qr": True, "seed": 1, "walls": "bold"}
    pdf = client.post("/sheet.pdf", json=settings).data
    (found,) = zxingcpp.read_barcodes(ink.render(pdf, scale=4))
    assert found.text == client.post("/api/v1/maze", json=settings).json["links"]["play"]
    assert "?walls=bold#recipe=" in found.text


def test_a_maze_of_a_pupil_s_name_has_no_qr_code_and_says_so(client):
    response = client.post("/class-set.pdf", json={"names": "Mia", "name_mazes": True, "qr": True})
    assert "QR" not in ink.tags(response.data, 0)
    assert "no QR code" in response.headers["X-Maze-Warnings"]


@pytest.mark.parametrize("name", sweeps.sample(NAMES, 6, "same page"))
def test_pdf_svg_and_png_show_the_same_page(name):
    sheet = fish(name=name, title=name, orientation="portrait", width=1191)
    assert sheet.warnings == []
    from_pdf = Image.fromarray(ink.render(sheet.pdf(), scale=2))
    from_svg = resvg_py.svg_to_bytes(sheet.svg().decode(), width=1191, dpi=96)

    def heading(image):
        blurred = image.convert("L").crop((60, 60, 1130, 900)).filter(ImageFilter.GaussianBlur(3))
        return np.array(blurred, dtype=float)

    for other in (sheet.png(), bytes(from_svg)):
        assert np.abs(heading(Image.open(io.BytesIO(other))) - heading(from_pdf)).max() < 50
    blank = Image.fromarray(ink.render(fish(title=name, orientation="portrait").pdf(), scale=2))
    assert np.abs(heading(blank) - heading(from_pdf)).max() > 50, "the name is there"


def test_a_name_that_no_font_covers_leaves_the_line_blank():
    sheet = fish(name="ᏣᎳᎩ", title="ᏣᎳᎩ")
    assert len(sheet.warnings) == 2
    assert sheet.pdf() == fish().pdf()


def test_text_stays_text_in_svg_and_pdf():
    nasty = '</desc><script>"&) Tj (\\'
    sheet = fish(title=nasty, name=nasty)
    root = ElementTree.fromstring(sheet.svg())
    assert root.findtext("{*}title") == nasty
    assert root.find(".//{*}script") is None
    assert nasty in texts(sheet.pdf())[0]
    assert reader(sheet.pdf()).metadata.title == nasty


def test_the_maze_alone_as_a_png_of_a_given_width():
    classic = {"picture": "rectangle", "grid": 12, "rows": 8, "ends": "corners"}
    sheet = worksheet.make(**classic, algorithm="division", page=False, width=600)
    maze = sheet.puzzle.maze
    assert (len(maze.board), maze.start, maze.end) == (96, 0, 95)
    assert Image.open(io.BytesIO(sheet.png())).width == 600
    assert "Name" not in texts(sheet.pdf())[0]


def test_more_glyphs_than_one_font_holds():
    many = "".join(map(chr, range(0x4E00, 0x4E00 + 280)))
    pdf = fish(instruction=many[:200], title=many[200:]).pdf()
    assert many[200:] in texts(pdf)[0].replace(" ", "")
    assert {"/T0", "/T1"} <= set(reader(pdf).pages[0]["/Resources"]["/Font"])


def test_only_our_own_words_stay_shaped():
    ours = Phrase("{picture} maze").given(picture=Phrase("Cat"))
    assert shaped(ours) is shaped(ours)
    for private in ("Mia", Phrase("{picture} maze").given(picture="Mia")):
        assert shaped(private) is not shaped(private)
