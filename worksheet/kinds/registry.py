"""Every kind of maze. The first that makes a spec is its kind."""

from typing import Any

from worksheet.kinds.hidden import HiddenKind
from worksheet.kinds.illustrated import IllustratedHiddenKind, IllustratedKind, IllustratedPathsKind
from worksheet.kinds.kind import Kind
from worksheet.kinds.shaded import ShadedKind
from worksheet.kinds.silhouette import SilhouetteKind
from worksheet.kinds.spelt import SpeltKind
from worksheet.kinds.spelt_paths import SpeltPathsKind
from worksheet.kinds.tone import ToneKind
from worksheet.kinds.winding import WindingKind
from worksheet.spec import Spec

KINDS: tuple[Kind[Any], ...] = (
    ShadedKind(),
    ToneKind(),
    IllustratedHiddenKind(),
    HiddenKind(),
    IllustratedPathsKind(),
    IllustratedKind(),
    SpeltPathsKind(),
    SpeltKind(),
    WindingKind(),
    SilhouetteKind(),
)


def kind_of(spec: Spec) -> Kind[Any]:
    return next(kind for kind in KINDS if kind.makes(spec))
