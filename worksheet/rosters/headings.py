"""What the words at the top of a roster's columns mean."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum

LONGEST_HEADING = 80


class Kind(Enum):
    """What a column holds. The values are its spellings by `plain`, the likeliest first."""

    PREFERRED = """preferredfirstname preferredforename preferredgivenname preferredname preferred
        chosenname knownas goesby nickname rufname prenomdusage prenomusuel nombrepreferido"""
    FIRST = """firstname firstnames forename forenames givenname givennames first fname namefirst
        christianname legalfirstname legalforename vorname vornamen prenom prenoms nombres
        primernombre nombredepila voornaam imie"""
    SURNAME = """preferredsurname preferredlastname preferredfamilyname surname lastname familyname
        last lname namelast legalsurname legallastname nachname familienname nomdefamille
        nomdusage apellidos apellido primerapellido apellido1 apellidopaterno achternaam cognome
        nazwisko"""
    NAME = """name names fullname displayname sortablename legalname lastfirst firstlast
        lastnamefirstname firstnamelastname firstandlastname surnameforename forenamesurname
        surnamefirstname surnamefirst namen namevorname nachnamevorname nom noms nomcomplet
        nomprenom prenomnom nometprenom nombre nombrecompleto nombreyapellidos apellidosynombre
        apellidosnombre naam nome student students pupil pupils child children learner learners
        schuler schulerin schulerinnen kind kinder eleve eleves alumno alumna alumnoa alumnos
        estudiante estudiantes"""
    GROUP = """mazelevel level difficulty ability abilitylevel abilitygroup group groups groupname
        set table tablegroup team mathsgroup mathgroup mathsset mathslevel mathlevel readinggroup
        readinglevel niveau gruppe lerngruppe tisch groupe nivel grupo mesa"""
    ROLE = "role roles rolle rol"
    STATUS = "status enrollmentstatus enrolmentstatus"
    OTHER = """id no nr number idnumber sourcedid upn username email emailaddress class classname
        section form reg reggroup homeroom year yeargroup grade gradelevel age dob dateofbirth
        birthday gender sex score notes comments middlename klasse classe clase curso"""


SPELLINGS = {word: kind for kind in Kind for word in kind.value.split()}
NAME_KINDS = (Kind.PREFERRED, Kind.FIRST, Kind.NAME)
ALSO_NAMES = re.compile("child|kind|kinder|last|parent|no|reg|age|set|grade|rolle|mesa|tisch")

ADULT = re.compile(
    "parent|guardian|carer|mother|father|contact|teacher|eltern|lehrer|lehrkraft|enseignant"
    "|responsable|profesor"
)
OF_THE_PUPIL = re.compile(
    "^(?:student|pupil|child|learner|schuler)s?"
    "|(?:of(?:the)?(?:student|pupil|child)|(?:del)?eleve|del(?:alumn[oa]|estudiante)"
    "|des(?:kindes|schulers))$"
)


def plain(text: str) -> str:
    """Without capitals, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def spelling(heading: str) -> str:
    """The known spelling that a heading stands for, or "" if there is none."""
    if not 0 < len(heading) <= LONGEST_HEADING or ADULT.search(plain(heading)):
        return ""
    for word in plain(heading.replace("#", "number")), plain(heading.partition("(")[0]):
        for candidate in word, OF_THE_PUPIL.sub("", word), word.removeprefix("student"):
            if candidate in SPELLINGS:
                return candidate
    return ""


def kind_of(heading: str) -> Kind | None:
    word = plain(heading) if 0 < len(heading) <= LONGEST_HEADING else ""
    if ADULT.fullmatch(word) or (ADULT.search(word) and "name" in word):
        return Kind.OTHER
    return SPELLINGS.get(spelling(heading))


def known_kinds(cells: Sequence[str]) -> list[Kind]:
    """The kinds of column that a row announces; none for a pupil such as "Child, Julia"."""
    filled = [cell for cell in cells if cell]
    known = [(cell, kind) for cell in filled if (kind := kind_of(cell))]
    kinds = [kind for _, kind in known]
    doubtful = len(known) == 1 and ALSO_NAMES.fullmatch(plain(known[0][0]))
    return [] if doubtful and (len(filled) > 1 or kinds != [Kind.NAME]) else kinds


def columns_of(kind: Kind, headings: Sequence[str]) -> list[int]:
    """The columns of one kind, the likeliest first."""
    spellings = [spelling(heading) for heading in headings]
    return [
        column
        for word in kind.value.split()
        for column, found in enumerate(spellings)
        if found == word
    ]
