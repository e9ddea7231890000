"""A field that holds any verifier."""

from typing import Annotated, TypeAlias

from pydantic import Field

from zxdesk.kinds.text.maths.verifiers.arithmetic import Factorisation, SubsetSum, UnitFractions
from zxdesk.kinds.text.maths.verifiers.equations import Equations
from zxdesk.kinds.text.maths.verifiers.graphs import Colouring, HamiltonianPath, Ordering

AnyVerifier: TypeAlias = Annotated[
    Equations | SubsetSum | UnitFractions | Factorisation | Colouring | HamiltonianPath | Ordering,
    Field(discriminator="name"),
]
