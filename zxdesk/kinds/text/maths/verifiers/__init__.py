"""Named verifiers, for questions with many valid answers. A question file gives only their parameters."""

from typing import Annotated, TypeAlias

from pydantic import Field

from zxdesk.kinds.text.maths.verifiers.arithmetic import Factorisation, SubsetSum, UnitFractions
from zxdesk.kinds.text.maths.verifiers.equations import Equations
from zxdesk.kinds.text.maths.verifiers.graphs import Colouring, HamiltonianPath, Ordering

AnyVerifier: TypeAlias = Annotated[
    Equations | SubsetSum | UnitFractions | Factorisation | Colouring | HamiltonianPath | Ordering,
    Field(discriminator="name"),
]
