"""What every attempt at one lock shares: the sources and listings that have been read, and uv's earlier answers."""

from collections.abc import Mapping
from typing import Any

from cudaenv.fetch.listing import Listings
from cudaenv.lock.compile import Question, UnsatisfiableError
from cudaenv.lock.model import Source
from cudaenv.lock.pins import compile_keeping_pins
from cudaenv.lock.relaxed import is_from_repository, is_project_of_repository
from cudaenv.lock.shelf import Shelf
from cudaenv.lock.sources import SourceFinder
from cudaenv.lock.tags import rank
from cudaenv.request import Declared
from cudaenv.resolve import Problem

# A Python for which one of the user's own pins has no wheel ranks below any that only moves declared ones.
_OWN_PIN = 1000


class Supply:
    """`given` holds the sources that the request names, by their text. `preferences` are an earlier lock's versions.

    `dropped` names what the repository's own projects require, and must do without.
    """

    def __init__(
        self,
        finder: SourceFinder,
        listings: Listings,
        given: Mapping[str, Source],
        preferences: Mapping[str, str],
        declared: Declared,
    ) -> None:
        self.finder = finder
        self.network = finder.http.network
        self.listings = listings
        self.given = given
        self.preferences = preferences
        self.declared = declared
        self.readable = {(source.name, source.version): source for source in finder.pinned if source.index}
        self.tag_only: set[str] = set()
        self.dropped: set[str] = set()
        self._answers: dict[str, list[dict[str, Any]] | UnsatisfiableError] = {}

    def shelf(self, problem: Problem) -> Shelf:
        return Shelf(self.listings, problem.platform)

    def is_declared(self, source: Source) -> bool:
        return is_project_of_repository(source.path, self.declared)

    def may_leave_out(self, name: str) -> bool:
        return is_from_repository(name, self.declared)

    def python_cost(self, problem: Problem, python: str) -> int:
        """For how many of the packages that come from the index this Python has no wheel."""
        wishes = [
            wish
            for name, wish, facts, _ in problem.packages
            if not (facts or wish.has_source or name in problem.request.no_binary) and problem.holds_for(wish, python)
        ]
        self.listings.read(wish.name for wish in wishes)
        shelf = self.shelf(problem)
        lacking = [wish for wish in wishes if shelf.lacks(wish.name, wish.specifier, python)]
        return sum(1 if wish.name in self.declared.origins else _OWN_PIN for wish in lacking)

    def ask(self, question: Question, problem: Problem, python: str) -> list[dict[str, Any]]:
        def fits(file: str) -> bool:
            return rank(file, python, problem.platform) is not None

        if self.declared.origins and self.finder.http.is_silent_on_caching:
            # Moving pins takes many runs, and uv would fetch every page anew for each.
            question = question._replace(cached_indexes=self.finder.http.index_urls())
        if (asked := repr(question)) not in self._answers:
            try:
                self._answers[asked] = compile_keeping_pins(question, self.finder.http, fits)
            except UnsatisfiableError as error:
                self._answers[asked] = error
        if isinstance(answer := self._answers[asked], UnsatisfiableError):
            raise UnsatisfiableError(str(answer))
        return answer
