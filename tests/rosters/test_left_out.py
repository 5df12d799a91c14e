"""Every row of a list gets a sheet, or is listed with the reason why not."""

import pytest

import worksheet
from tests.rosters.lists import read_names, shown
from worksheet.rosters.reasons import row_numbers

LISTS = [
    ("Wang Ce\nLi Na\nTong\nTong Tong", "Wang Ce|Li Na|Tong|Tong Tong", ""),
    ("First name,Surname\nIvy,School\nMrs,Hart\nRaj,Rao", "Ivy|Raj", "3 TITLE"),
    ("Name,Role\nIvy,Designer\nRaj,Manager\nKai,Scribe", "Ivy|Raj|Kai", ""),
    ("Name,Role\nIvy,Student\nGus,Designer", "Ivy", "3 STAFF"),
    ("Typ;Vorname\nLehrkraft;Gus\nSchüler;Ivy\nSchülerin;Eve", "Ivy|Eve", "2 STAFF"),
    ("Name,State\nIvy,Active\nGus,Left\nRaj,Active", "Ivy|Raj", "3 WITHDRAWN"),
    ("Name,Notes\nIvy,\nGus,withdrawn\nRaj,", "Ivy|Raj", "3 WITHDRAWN"),
    ("Type,Name\nstudent,Ivy\ncaretaker,Gus\nstudent,Raj", "Ivy|Raj", "3 OTHER_ROLE"),
    ("Role,Name\nstudent,Ivy\ncaptain,Gus\nstudent,Raj", "Ivy|Gus|Raj", ""),
    ("Name,Role\nIvy,Teacher\nRaj,Wolf\nKai,Pig\nEve,Hen", "Ivy|Raj|Kai|Eve", ""),
    ("Name,Enrolment\nIvy,Single\nGus,Leaver", "Ivy", "3 WITHDRAWN"),
    ("Name,Active\nIvy,TRUE\nGus,FALSE", "Ivy", "3 WITHDRAWN"),
    ("Name,Date left\nIvy,\nGus,1.3.2026", "Ivy", "3 WITHDRAWN"),
    ("Name,Parent login\nIvy,active\nRaj,inactive", "Ivy|Raj", ""),
    ("Name,Age\n(up to 50 letters),\nIvy,7", "Ivy", "2 INSTRUCTIONS"),
    ("Ivy Roberts\nKim Room\nRaj Rao", "Ivy Roberts|Kim Room|Raj Rao", ""),
    ("Oak Class\nIvy Moss\nElm Class\nRaj Rao", "Ivy Moss|Raj Rao", "1 TITLE, 3 TITLE"),
    ("Kingfishers\nIvy\nRaj", "Ivy|Raj", "1 TITLE"),
    ("P3/4\nIvy\nRaj", "Ivy|Raj", "1 TITLE"),
    ("Name,Hand\nIvy,\nGus,left\nRaj,", "Ivy|Gus|Raj", ""),
    ("Name,Dream job\nIvy,teacher\nRaj,vet\nKai,pilot", "Ivy|Raj|Kai", ""),
    ("Ivy\tstudent\nGus\tteacher\nRaj\tstudent", "Ivy=student|Raj=student", "2 STAFF"),
    ("Ivy\nGus (teacher)\nRaj", "Ivy|Raj", "2 STAFF"),
    ("Ivy (teacher's child)\nRaj\nKai", "Ivy|Raj|Kai", ""),
    ("First name,Surname\nRequired,Required\nIvy,Moss", "Ivy", "2 INSTRUCTIONS"),
    ("Name,Age\nAs on the birth certificate,\nIvy,7", "Ivy", "2 INSTRUCTIONS"),
    ("First name,Surname,DOB\nText,Text,Day.month\nIvy,Moss,1.2.", "Ivy", "2 INSTRUCTIONS"),
    ("Name\nAna de la Cruz\nIvy", "Ana de la Cruz|Ivy", ""),
    ("Sunflowers\n\nIvy\nRaj\nKai", "Ivy|Raj|Kai", "1 TITLE"),
    ("Ladybirds\nIvy Moss\nRaj Rao", "Ivy Moss|Raj Rao", "1 TITLE"),
    ("Sunny Meadow\n=====\nIvy\nRaj", "Ivy|Raj", "1 TITLE, 2 NO_NAME"),
    ("Unit 3\nIvy\nRaj\nBring a sharp pencil", "Ivy|Raj", "1 TITLE, 4 TITLE"),
    ("James\n\nIvy\nRaj\nKai", "James|Ivy|Raj|Kai", ""),
    ("Sukarno\nIvy Ma\nRaj Rao\nKai Orr", "Sukarno|Ivy Ma|Raj Rao|Kai Orr", ""),
    ("Maple\n1. Ivy\n2. Raj", "Ivy|Raj", "1 TITLE"),
    ("Maple\n1\tIvy\n2\tRaj", "Ivy|Raj", "1 TITLE"),
    ("Maple\n• Ivy\n• Raj\n• Kai", "Ivy|Raj|Kai", "1 TITLE"),
    ("Maple\nIvy,1\nRaj,1\nKai,2\nEve,2\nLou,2", "Ivy=1|Raj=1|Kai=2|Eve=2|Lou=2", "1 TITLE"),
    ("James\n2. Ivy\n3. Raj\n4. Kai", "James|Ivy|Raj|Kai", ""),
    ("James\n\nIvy\n\nRaj\n\nKai", "James|Ivy|Raj|Kai", ""),
    ("James\nIvy M.\nIvy T.\nRaj R", "James|Ivy M.|Ivy T.|Raj R", ""),
    ("James\nIvy, 2\nRaj, 1\nKai, 2", "James|Ivy=2|Raj=1|Kai=2", ""),
    ("James\nGus (teacher)\nIvy\nRaj\nKai", "James|Ivy|Raj|Kai", "2 STAFF"),
    ("Name\nJames\n\nIvy\nRaj\nKai", "James|Ivy|Raj|Kai", ""),
    ("Mary Jane\nIvy\nRaj", "Mary Jane|Ivy|Raj", ""),
    ("ivy mae moss\nraj rao\nkai orr", "ivy mae moss|raj rao|kai orr", ""),
    ("Ivy\nRaj\nEve\nKai: 2", "Ivy|Raj|Eve|Kai=2", ""),
    ("Robins\nName\nIvy\nName\nBoys: 0", "Ivy", "1 TITLE, 4 HEADER, 5 TOTAL"),
    ("Kind\nIvy", "Ivy", "1 HEADER"),
    ("Foxes:\nIvy\nOwls:\nRaj", "Ivy=Foxes|Raj=Owls", "1 SECTION, 3 SECTION"),
    ("No.,Name\n1,Ivy\n2,", "Ivy", "3 NO_NAME"),
    ("Ivy, Raj, Kai,\nEve, Lou", "Ivy|Raj|Kai|Eve|Lou", ""),
]


@pytest.mark.parametrize(("text", "pupils", "left_out"), LISTS)
def test_each_row_is_a_pupil_or_has_its_reason(text, pupils, left_out):
    roster = read_names(text)
    assert shown(roster) == pupils
    assert ", ".join(f"{each.row} {each.reason.name}" for each in roster.left_out) == left_out


def test_the_json_lists_the_rows_and_the_header_gives_only_their_numbers(client):
    names = "Łąka Primary\nName,Table,Role\nŁucja,7,student\nGus,8,teacher\nTotal,,"
    body = {"names": names, "level": 1, "picture": "cat"}
    assert client.post("/api/v1/class-set", json=body).json["left_out"] == [
        {"row": 1, "reason": "Looks like a title or a remark."},
        {"row": 4, "reason": "Marked as staff or a parent."},
        {"row": 5, "reason": "Looks like a total."},
    ]
    header = client.post("/class-set.pdf", json=body).headers["X-Maze-Warnings"]
    assert all(f"Row {row} of the list got no sheet" in header for row in (1, 4, 5))
    assert not any(word in header for word in ("Primary", "ucja", "Gus", "7"))


def test_absent_pupils_are_listed():
    pupils = [{"name": "Ivy"}, {"name": "Raj", "absent": True}]
    (absent,) = worksheet.class_set(pupils=pupils, level=1, picture="cat").describe().left_out
    assert (absent.row, absent.reason) == (2, "Marked as absent.")


def test_a_long_run_of_rows_is_shortened():
    assert row_numbers([50, 2, 3, *range(7, 41)]) == ["2", "3", "7-40", "50"]
