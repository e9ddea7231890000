"""Checkable constraints on a reply. A new one is a subclass of `Constraint` and a name in `AnyConstraint`."""
