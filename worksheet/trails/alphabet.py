"""The pupil follows the letters in the alphabet's order."""

import regex

from worksheet.dice import Dice
from worksheet.language import Phrase
from worksheet.trails.course import Course
from worksheet.trails.following import AGAIN, ONCE, Following
from worksheet.trails.letters import ALPHABETS, mistaken_for
from worksheet.trails.trail import Trail, bad_text


def alphabet(course: Course, text: str, dice: Dice) -> Trail:
    letters = _between(text) if text else list(ALPHABETS[0])
    following = Following(course, letters)
    if not text:
        letters = letters[: following.comfortable(following.most * 3 // 4)]
    times = following.repeats(len(letters))
    if len(letters) > following.most:
        raise bad_text(
            f"This maze has room for {following.most} letters, as far as "
            f"{letters[following.most - 1]}. Choose an older age, or fewer letters."
        )
    items = (letters * times)[: following.most]

    def mistakes(position: int) -> list[str]:
        letter, *skipped = (letters[(position + step) % len(letters)] for step in (0, 1, 2))
        return [skipped[0], *mistaken_for(letter, skipped)]

    task = Phrase("Follow the letters from {first} to {last}.").given(
        first=letters[0], last=letters[-1]
    )
    return Trail(
        following.lay(items, mistakes, dice),
        (AGAIN if times > 1 else ONCE).given(task=task),
        items,
        tuple((item,) for item in items),
    )


def _between(text: str) -> list[str]:
    if ends := regex.fullmatch(r"(\p{L})\s*(?:\p{Pd}|to|\.\.+)\s*(\p{L})", text):
        for letters in ALPHABETS:
            first, last = (letters.find(end.lower()) for end in ends.groups())
            if min(first, last) >= 0 and first != last:
                span = letters[min(first, last) : max(first, last) + 1][
                    :: 1 if first < last else -1
                ]
                return list(span.upper() if ends[1].isupper() else span)
    raise bad_text("Give the first and the last letter of one alphabet, such as a-m or A-Z.")
