"""Stepping stones: fills a picture with stones, lays a chain through them, and labels them."""

from collections.abc import Iterator
from dataclasses import replace

from worksheet.base.errors import MazeError
from worksheet.base.i18n import Phrase, sentences
from worksheet.engine.a4 import letter_height_for
from worksheet.engine.board.board import Graph
from worksheet.engine.dice import Dice
from worksheet.engine.maze.carve import Draft
from worksheet.engine.maze.maze import Maze
from worksheet.engine.maze.search import link
from worksheet.engine.shapes.silhouette import Silhouette
from worksheet.engine.spec import Spec, Topic
from worksheet.engine.subjects.subject import Shaped, Subject
from worksheet.engine.topic_builder import TopicBuilder
from worksheet.kinds.stones.build.check import check_sheet
from worksheet.kinds.stones.build.maze import StonesBoard, StonesMaze
from worksheet.kinds.stones.build.paving import Paving, pave
from worksheet.kinds.stones.build.plan import StonesPlan
from worksheet.kinds.stones.build.routes import PavedBoard
from worksheet.kinds.stones.build.sizes import Sizes
from worksheet.kinds.stones.build.topics import TOPICS

# Translators: {subject} is "This word", "This picture" or "The {picture}".
NO_ROOM = Phrase("{subject} has no room for enough stones of this size.")
ADVICE = Phrase("Choose another picture, or shorter words or numbers.")


class StonesBuilder(TopicBuilder[PavedBoard]):
    folder = "stones"
    topics = tuple(TOPICS)
    counts_squares = False

    def tidy(self, topic: Topic) -> str:
        return TOPICS[topic.name].tidy(topic)

    def pack(self, name: str, text: str) -> int | None:
        return TOPICS[name].pack(text)

    def unpack(self, name: str, number: int) -> str:
        return TOPICS[name].unpack(number)

    def usual_age(self, name: str) -> int:
        return TOPICS[name].usual_age

    def usual_grid(self, spec: Spec, subject: Subject) -> int:
        return self._sizes(spec, subject).usual

    def smallest_grid(self, spec: Spec, subject: Subject) -> int:
        return 0

    def offers(self, spec: Spec, subject: Subject) -> bool:
        return bool(self._sizes(spec, subject).possible)

    def grids_from(self, spec: Spec, subject: Subject) -> Iterator[int]:
        return iter(self._sizes(spec, subject).nearest_to(spec.grid))

    def too_thin(self, spec: Spec, subject: Subject) -> MazeError:
        return MazeError(subject.source, sentences(NO_ROOM.given(subject=subject.called), ADVICE))

    def cells(self, spec: Spec, subject: Subject) -> float:
        return min(spec.grid**2 / 6, 300)

    def board(self, spec: Spec, subject: Subject) -> PavedBoard | None:
        plan = _plan(spec)
        silhouette = self.silhouette(spec, subject, plan)
        if spec.grid not in Sizes.of(silhouette, plan).possible:
            return None

        def paved(shape: Silhouette) -> Paving | None:
            key = (self.folder, plan.detail, spec.variation, spec.grid, plan.stretch)
            return subject.remembered(
                (*key, len(shape.features)), lambda: pave(shape, spec.grid, plan.stretch)
            )

        paving = paved(silhouette)
        paved_board = PavedBoard.of(paving, plan) if paving else None
        if paving and paving.has_features and not paved_board:
            # The picture gives up its features before it is refused.
            paving = paved(replace(silhouette, features=()))
            return PavedBoard.of(paving, plan) if paving else None
        return paved_board

    def carve(self, spec: Spec, board: PavedBoard) -> Draft:
        assert spec.topic
        paving, dice = board.paving, Dice(spec.carve)
        route = board.route(dice)
        neighbours = link(len(paving), paving.touching)
        labelled = StonesBoard(
            graph=Graph(tuple(map(tuple, neighbours))),
            anchors=paving.anchors,
            doors={},
            fixed_walls=(),
            outline=paving.outline,
            rim=dict(zip(route.ends[:2], route.ends.openings, strict=True)),
            size=paving.size,
            letter_height=letter_height_for(paving.size),
            decoration=paving.decoration,
            topic=spec.topic,
            plan=board.plan,
            paving=paving,
            ends=route.ends,
            labels=tuple(board.plan.exercise.labels(paving, route.places, dice)),
            steps=route.steps,
        )
        links, passages = link(len(paving), route.steps), list(paving.touching)
        return Draft(spec.carve, labelled, passages, links, route.chain, 0, is_tuned=True)

    def finish(self, spec: Spec, tree: Draft) -> Maze:
        assert isinstance(tree.board, StonesBoard)
        labels = [label.plain for label in tree.board.labels]
        check_sheet(tree.board.topic, labels, tree.passages, tree.route)
        return StonesMaze(tree.board, tuple(tree.passages), tuple(tree.route), tree.moves)

    def silhouette(self, spec: Spec, subject: Subject, plan: StonesPlan) -> Silhouette:
        """Return the shape with its features, as winding paths get it.

        A rectangle suits the page.
        """
        assert isinstance(subject, Shaped)
        rows = 4 if plan.exercise.to_write else 5
        return subject.silhouette(
            replace(spec, detail=plan.detail, lattice="winding", grid=5, rows=rows)
        )

    def _sizes(self, spec: Spec, subject: Subject) -> Sizes:
        plan = _plan(spec)
        return Sizes.of(self.silhouette(spec, subject, plan), plan)


def _plan(spec: Spec) -> StonesPlan:
    assert spec.topic
    return StonesPlan.of(spec.topic)
