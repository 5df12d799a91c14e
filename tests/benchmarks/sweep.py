"""Sends seeded, plausible requests as the teachers' forms would, and reports those that fail.

    python -m tests.benchmarks.sweep [--seed TEXT] [0-999 | 17 204 …] [--notes] [--force NAME=A,B …]

A case depends only on the seed and its number, so any one can be run again alone. The exit status
is 1 if there was a 500, a slow refusal, or a refusal of anything but a text that she typed.
"""

import argparse
import io
import random
import re
import sys
import time
from collections import Counter, defaultdict
from functools import cache
from html import unescape
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from tests.benchmarks import sweep_habits as habits
from tests.support.forms import Form
from worksheet.config import Config
from worksheet.formats import checked_seeds
from worksheet.web import create_app
from worksheet.web.teacher.topic_list import OFFERS

SLOWEST_REFUSAL_SECONDS = 1
DOWNLOAD_RATE = 0.15
client = create_app(Config()).test_client()


class Outcome(NamedTuple):
    number: int
    path: str
    changes: dict
    status: int
    seconds: float
    """The processor time of the last request."""
    page: str

    @property
    def refusals(self):
        """Return each message by the name of the field that it stands beside."""
        beside = re.findall(r'id="(\w+)-error"[^>]*>([^<]+)<', self.page)
        above = re.findall(r'class="note problem" role="alert">\s*<p>([^<]+)<', self.page)
        found = beside or [("page", each) for each in above]
        return {name: unescape(message) for name, message in found}

    @property
    def notes(self):
        held_back = "".join(re.findall(r'id="held-back".*?</div>', self.page, re.DOTALL))
        found = re.findall(r'<p class="note">([^<]+)<', self.page)
        return set(map(unescape, found + re.findall(r"<p>([^<]+)<", held_back)))


@cache
def blank_form(path, names=()):
    """Return a page's form as it first appears. The class page has its table of these names."""
    form = Form(client.get(path).text)
    if not names:
        return form
    read = form.values() | {"names": "\n".join(names), "action": "read", "level": "1"}
    return Form(client.post(path, data=read).text)


def changes_to(form, dice, forced):
    """Return the controls that she changes. Those out of sight stand for changes of mind."""
    changes = {}
    for name, control in form.controls.items():
        family = re.sub(r"(?<=-)\d+$|_\d+$", "", name)
        is_quiz = re.fullmatch(r"practise_(pasted|question|right|wrong|other)", family)
        if is_quiz or control.kind in ("hidden", "file"):
            continue
        rate = habits.RATES.get("text" if name.startswith("text_") else family, habits.RARELY)
        if "names" in form.controls:
            rate = habits.RATES_FOR_A_CLASS.get(name, rate)
        if dice.random() < rate:
            changes[name] = _changed(family, control, dice)
    changes |= {name: dice.choice(texts) for name, texts in forced.items() if name != "page"}
    topic = changes["practice"] if changes["want"] == "practice" else changes["writing"]
    if "topic_age" in changes and topic in OFFERS and dice.random() < 0.8:
        changes["topic_age"] = str(dice.randint(*OFFERS[topic].ages))
    if "quiz" in (topic, changes.get("trail")):
        questions = dice.sample(habits.QUESTIONS, dice.choice(habits.QUIZ_LENGTHS))
        changes["practise_pasted"] = "\n".join(questions)
    if changes.get("source") == "image":
        changes["image"] = dice.randrange(len(habits.UPLOADS))
    return changes


def _changed(family, control, dice):
    if control.kind == "checkbox":
        return [] if control.sent else dice.sample(control.offered, min(3, len(control.offered)))
    if not control.offered:
        return dice.choice(habits.TEXTS[family])
    weights = [habits.WEIGHTS.get(family, {}).get(each, 1) for each in control.offered]
    return dice.choices(control.offered, weights)[0]


def run(seed, number, forced):
    dice = random.Random(f"{seed} {number}")
    path = dice.choices(list(habits.PAGES), list(habits.PAGES.values()))[0]
    path = forced.get("page", [path])[0]
    size = dice.choice(habits.CLASS_SIZES)
    form = blank_form(path, tuple(habits.NAMES[size : 2 * size]) if path == "/class" else ())
    changes = changes_to(form, dice, forced)
    seeded = SimpleNamespace(choice=dice.choice, randbelow=dice.randrange)
    with patch.object(checked_seeds, "secrets", seeded):
        ours = checked_seeds.new_seed()
    fixed = {"seed": "", "last_seed": "", "format_seed": "", "spare_seed": ours}
    values = form.values() | fixed | changes
    if "image" in changes:
        values["image"] = (io.BytesIO(habits.UPLOADS[changes["image"]]()), "upload")
    status, seconds, page = _press(path, values, "check" if path == "/" else "download")
    if status == 200 and page and dice.random() < DOWNLOAD_RATE:
        status, seconds, page = _press(path, Form(page).values(), "download")
    return Outcome(
        number, path, _that_matter(changes) | {"spare_seed": ours}, status, seconds, page
    )


def _press(path, values, action):
    began = time.process_time()
    response = client.post(path, data=values | {"action": action})
    page = response.text if response.mimetype == "text/html" else ""
    return response.status_code, time.process_time() - began, page


def _that_matter(changes):
    """Return the changes without the boxes of other topics and trails, for a shorter report."""
    want = changes["want"]
    topic = {"practice": changes["practice"], "letters": changes["writing"]}.get(want)
    unused = ["practice", "writing", "text_"]
    if topic in OFFERS:
        unused += ["word", "practise_", "trail", "level", "picture", "lattice", "algorithm", "ends"]
    else:
        unused += ["topic_", "picture" if topic else "word"]
        unused += [] if changes.get("trail") else ["practise_"]
    kept = {name: each for name, each in changes.items() if not name.startswith(tuple(unused))}
    kept = {name: each for name, each in kept.items() if not name.startswith("practise_table")}
    if text := changes.get(f"text_{topic}"):
        kept["text"] = text
    return kept | {"want": topic or want}


def _without_particulars(message):
    return re.sub(
        r"\d+([.,]\d+)?", "N", re.sub(r"^Rows? [\d, and]+: |^Mazes? [\d, ]+: ", "", message)
    )


def report(outcomes, with_notes):
    """Print the failures by their message, and return whether the targets are met."""
    crashed = [each for each in outcomes if each.status >= 500]
    refused = [each for each in outcomes if 400 <= each.status < 500]
    slow = [each for each in refused if each.seconds > SLOWEST_REFUSAL_SECONDS]
    untyped = [each for each in refused if not each.refusals.keys() <= habits.TYPED]
    groups = defaultdict(list)
    for each in (*crashed, *refused):
        said = "; ".join(f"{name}: {message}" for name, message in each.refusals.items())
        groups[f"{each.status} {_without_particulars(said)}"].append(each)
    for message, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        print(f"\n{len(group)} × {message}")
        for each in group:
            changes = " ".join(f"{name}={value!r:.30}" for name, value in each.changes.items())
            print(f"  {each.number} {each.seconds:.2f} s {each.path} {changes}")
    if with_notes:
        notes = Counter(_without_particulars(note) for each in outcomes for note in each.notes)
        print("", *(f"{count} × {note}" for note, count in notes.most_common()), sep="\n")
    print(
        f"\n{len(outcomes)} cases: {len(crashed)} gave a 500 and {len(refused)} were refused, "
        f"{len(untyped)} of them not for a typed text. The slowest refusal took "
        f"{max((each.seconds for each in refused), default=0):.2f} s, and {len(slow)} took over "
        f"{SLOWEST_REFUSAL_SECONDS} s.\nFailed:",
        *(each.number for each in outcomes if each.status >= 400),
    )
    slowest = sorted(outcomes, key=lambda each: -each.seconds)[:5]
    print("Slowest of all:", ", ".join(f"{each.number} ({each.seconds:.1f} s)" for each in slowest))
    return not (crashed or slow or untyped)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=["0-999"], help="numbers, or ranges like 0-149")
    parser.add_argument("--seed", default="sweep")
    parser.add_argument("--notes", action="store_true", help="also count what the pages remarked")
    parser.add_argument(
        "--force", nargs="+", default=[], help="to look closer: page=/class per_page=2,4 …"
    )
    asked = parser.parse_args()
    forced = {name: texts.split(",") for name, texts in (each.split("=") for each in asked.force)}
    spans = [[int(end) for end in each.split("-")] for each in asked.cases]
    numbers = [number for span in spans for number in range(span[0], span[-1] + 1)]
    sys.exit(0 if report([run(asked.seed, each, forced) for each in numbers], asked.notes) else 1)


if __name__ == "__main__":
    main()
