"""Brings the translators' files up to date: python -m tests.catalogues [new language…]"""

import sys

from babel.messages import Catalog, extract, pofile

from worksheet.language import LOCALE
from worksheet.pictures.catalogue import revisions
from worksheet.resources import PACKAGE, folder


def template():
    """Every phrase in the source and the templates, and each picture's title and story."""
    found = Catalog(project="Picture Maze", copyright_holder="", fuzzy=False)
    sources = {PACKAGE: ("**.py", "python"), folder("templates"): ("**.html", "jinja2")}
    for place, method in sources.items():
        for _, _, text, comments, _ in extract.extract_from_dir(
            place,
            [method],
            {"**.html": {"silent": "false"}},
            keywords={"Phrase": None, "_": None, "counted": (1, 2)},
            comment_tags=("Translators:",),
            strip_comment_tags=True,
        ):
            found.add(text, auto_comments=comments)
    for picture in revisions().values():
        found.add(picture.title, auto_comments=[f"picture: {picture.name}"])
        found.add(picture.story.sentence, auto_comments=[f"story: {picture.name}"])
    return found


def read(language):
    with (LOCALE / f"{language}.po").open("rb") as file:
        return pofile.read_po(file)


def main(*new):
    catalogues = {file.stem: read(file.stem) for file in LOCALE.glob("*.po")}
    for language in new:
        header = "# Picture Maze. Model-made, and not reviewed by a native speaker."
        catalogues[language] = Catalog(
            language, project="Picture Maze", header_comment=header, fuzzy=False
        )
    for language, catalogue in catalogues.items():
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with (LOCALE / f"{language}.po").open("wb") as file:
            pofile.write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
