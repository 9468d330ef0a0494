"""A trial: one probe along one route."""

import functools
import hashlib
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from paddle_repros.probes.probe import Probe, define
from paddle_repros.probes.routes import ROUTES, Family, Route

MODEL_FOLDER = "model"


@dataclass(frozen=True, eq=False)
class Trial:
    probe: Probe
    route: Route

    @functools.cached_property
    def _spelling(self) -> tuple[str, str]:
        if self.route.respell and self.probe.call:
            return self.route.respell(*self.probe.call)
        return self.probe.api, self.probe.code

    @property
    def api(self) -> str:
        return self._spelling[0]

    @property
    def code(self) -> str:
        return self._spelling[1]

    @functools.cached_property
    def steps(self) -> tuple[str, ...]:
        """The source that runs it."""
        route = self.route
        if self.probe.model:
            return f"folder = {MODEL_FOLDER!r}\n", route.text
        before = [ROUTES[str(route.needs)].text] if route.continues else []
        return define(self.code, len(self.probe.inputs)), *before, route.text

    @functools.cached_property
    def key(self) -> str:
        """Equal for trials that run the same source on the same arrays."""
        own = self.steps if self.route.respell else self.steps[1:]
        return f"{self.probe.key}{_digest(self.route.name, own)}"

    def along(self, route: str) -> "Trial":
        """With no layers, there is nothing for `eval` to change."""
        plain = route == "eval" and not self.probe.has_layers
        return Trial(self.probe, ROUTES["eager" if plain else route])

    @property
    def draws(self) -> "Trial":
        """Many calls, spelled as this one is."""
        return Trial(self.probe, replace(ROUTES["draws"], respell=self.route.respell))

    @property
    def needs(self) -> "Trial | None":
        return self.along(self.route.needs) if self.route.needs and not self.probe.model else None

    @property
    def oracle(self) -> "Trial | None":
        if self.probe.model:
            return self.along("load") if self.route.name != "load" else None
        found = self.along(self.route.oracle) if self.route.oracle else None
        return found if found and found.route.applies(self.probe) else None


@functools.cache
def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


def trials_of(probe: Probe, apis: Container[str], gpu: bool) -> Iterator[Trial]:
    """Every route that applies, but for the hidden ones. `apis` are those that the build has."""
    for route in ROUTES.values():
        if route.hidden or (route.family == Family.GPU and not gpu) or not route.applies(probe):
            continue
        if route.continues if probe.model else route.depth <= probe.depth:
            trial = Trial(probe, route)
            if not route.respell or trial.api in apis:
                yield trial
