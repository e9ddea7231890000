"""Turns the shop's filter form into a query."""

from query import All, Any, Compare, In, Query

SORTS = {"name": ("name", False), "cheapest": ("cents", False), "newest": ("added", True)}


def _sown_in(month):
    """A sowing season may run over the new year."""
    started, not_over = Compare("sow_from", "<=", month), Compare("sow_until", ">=", month)
    return Any(All(started, not_over), All(Compare("over_new_year", "=", True), Any(started, not_over)))


def from_form(form):
    query = Query("seeds").select("name", "cents")
    if form.get("growers"):
        query = query.where(In("grower", form["growers"]))
    if form.get("month"):
        query = query.where(_sown_in(int(form["month"])))
    if form.get("in_stock"):
        query = query.where(Compare("packets", ">", 0))
    sort = form.get("sort", "name")
    if sort not in SORTS:
        raise ValueError(f"unknown order: {sort}")
    return query.order_by(*SORTS[sort])
