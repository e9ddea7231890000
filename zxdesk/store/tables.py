"""peewee's view of the tables that schema.py makes. Queries name their connection, so nothing is bound."""

from peewee import Table

paper = Table("paper")
instance = Table("instance")
run = Table("run")
attempt = Table("attempt")
step = Table("step")
verdict = Table("verdict")
review = Table("review")
journal = Table("journal")
saved_model = Table("saved_model")
