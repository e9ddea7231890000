"""A family's tasks over many seeds, for tests that reach the gold another way."""

import json

from zxdesk.catalog.packs import read_pack
from zxdesk.core.paths import bank_folder

SEEDS = range(1, 21)


def tasks_of(dimension, family):
    """Each instance of the family with its task as plain data, for every seed."""
    path = bank_folder() / dimension / f"{family}.yaml"
    return [(each, json.loads(each.task)) for seed in SEEDS for each in read_pack(path, seed).instances]
