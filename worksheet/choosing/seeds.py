"""Seeds, and the dice that they give."""

import secrets
import unicodedata

from worksheet.dice import Dice


def new_seed() -> str:
    return str(secrets.randbelow(90_000_000) + 10_000_000)


def dice_for(seed: str, purpose: str) -> Dice:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seed).casefold())
    return Dice.from_seed(folded.strip(), purpose)
