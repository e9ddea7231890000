family: debug-object-mapper-lost-edits
dimension: program
questions:
  - id: debug-object-mapper-lost-edits
    title: Edits that never reach the database
    kind: code
    form: long
    difficulty: hard
    locale: en
    language: python
    prompt: |
      Our booking tool saves objects through this small mapper. Users say that some edits vanish, and that after an error the
      screen disagrees with the database. There may be several causes. Fix them, and keep the public API.

      - A session has one object for each row. `get` and `find` show the session's own uncommitted additions, edits and
        deletions, and never write.
      - `commit` writes every change, including one made inside a list or mapping at any depth. It writes only the columns that
        changed, so two sessions can edit different columns of one row. With no changes it writes nothing.
      - A commit is all or nothing. After a `Conflict`, the database is as it was and the session still has all its changes,
        so the caller can mend the cause and commit again.
      - `rollback` puts every loaded object back as it was when loaded or last committed, and forgets additions and deletions.
    files: {$folder: before}
    entry: session.py
    prelude: |
      import rooms as screens

      def start():
          db = Database(rooms=["name"])
          s = Session(db)
          s.add("rooms", 1, name="Oak", seats=4, booked={"mon": [9]})
          s.add("rooms", 2, name="Elm", seats=8, booked={})
          s.commit()
          return db, Session(db)

      def refused(s):
          try:
              s.commit()
          except Conflict:
              return True
          return False
    tests:
      - name: two bookings in a row
        setup: |
          db, s = start()
          screens.book(s, 1, "mon", 10)
          screens.book(s, 1, "mon", 11)
        call: |-
          db.read("rooms", 1)["booked"]
        expect: {mon: [9, 10, 11]}
      - name: a nested edit after a rollback
        setup: |
          db, s = start()
          room = s.get("rooms", 1)
          s.rollback()
          room.booked["mon"].append(14)
          s.commit()
        call: |-
          db.read("rooms", 1)["booked"]
        expect: {mon: [9, 14]}
      - name: two rollbacks
        setup: |
          db, s = start()
          room = s.get("rooms", 1)
          for hour in (10, 11):
              room.booked["mon"].append(hour)
              s.rollback()
        call: |-
          room.booked
        expect: {mon: [9]}
      - name: a refused name is not stored
        setup: |
          db, s = start()
        call: |-
          [screens.rename(s, 1, "Elm"), db.read("rooms", 1)["name"], s.get("rooms", 1).name]
        expect: [false, Oak, Oak]
      - name: mending a conflict keeps the other changes
        setup: |
          db, s = start()
          s.get("rooms", 1).seats = 5
          new = s.add("rooms", 3, name="Elm")
          failed, seats = refused(s), db.read("rooms", 1)["seats"]
          new.name = "Ash"
          s.commit()
        call: |-
          [failed, seats, db.read("rooms", 1)["seats"], db.read("rooms", 3)]
        expect: [true, 4, 5, {name: Ash}]
      - name: a search sees uncommitted changes
        setup: |
          db, s = start()
          writes = db.writes
          s.get("rooms", 1).seats = 12
          s.delete("rooms", 2)
          s.add("rooms", 3, name="Ash", seats=9)
        call: |-
          [s.find("rooms", seats__above=6), s.find("rooms", seats=4), db.writes - writes]
        expect: [[1, 3], [], 0]
      - name: two sessions edit different columns
        setup: |
          db, s = start()
          other = Session(db)
          s.get("rooms", 2).seats = 10
          other.get("rooms", 2).name = "Yew"
          s.commit(); other.commit()
        call: |-
          db.read("rooms", 2)
        expect: {name: Yew, seats: 10, booked: {}}
      - name: a second commit writes nothing
        setup: |
          db, s = start()
          screens.book(s, 2, "tue", 9)
          writes = db.writes
          s.commit()
        call: |-
          db.writes - writes
        expect: 0
    reference:
      - path: session.py
        old: |2
                  keys.update(key for (name, key), tracked in self._tracked.items() if name == table and tracked.is_new)
        new: |2
                  keys.update(key for (name, key), tracked in self._tracked.items() if name == table)
      - path: tracking.py
        old: |2
                  self._saved.update(self.changes())
        new: |2
                  self._saved = deepcopy(vars(self.entity))
      - path: tracking.py
        old: |2
                  vars(self.entity).update(self._saved)
        new: |2
                  vars(self.entity).update(deepcopy(self._saved))
      - path: database.py
        old: |2
                  self._tables[table][key].update(deepcopy(changes))
        new: |2
                  self._tables[table][key] = {**self._tables[table][key], **deepcopy(changes)}
    also_right:
      - - path: session.py
          old: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table and tracked.is_new)
          new: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table)
        - path: tracking.py
          old: |2
                    self._saved.update(self.changes())
          new: |2
                    self._saved.update(deepcopy(self.changes()))
        - path: tracking.py
          old: |2
                    vars(self.entity).clear()
                    vars(self.entity).update(self._saved)
          new: |2
                    self.entity.__dict__ = deepcopy(self._saved)
        - path: database.py
          old: |2
                    self._tables[table][key].update(deepcopy(changes))
          new: |2
                    self._tables[table][key] = self.read(table, key) | deepcopy(changes)
    wrong:
      - - path: session.py
          old: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table and tracked.is_new)
          new: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table)
        - path: tracking.py
          old: |2
                    self._saved.update(self.changes())
          new: |2
                    self._saved = deepcopy(vars(self.entity))
        - path: database.py
          old: |2
                    self._tables[table][key].update(deepcopy(changes))
          new: |2
                    self._tables[table][key] = {**self._tables[table][key], **deepcopy(changes)}
      - - path: tracking.py
          old: |2
                    self._saved.update(self.changes())
          new: |2
                    self._saved = deepcopy(vars(self.entity))
        - path: tracking.py
          old: |2
                    vars(self.entity).update(self._saved)
          new: |2
                    vars(self.entity).update(deepcopy(self._saved))
        - path: database.py
          old: |2
                    self._tables[table][key].update(deepcopy(changes))
          new: |2
                    self._tables[table][key] = {**self._tables[table][key], **deepcopy(changes)}
      - - path: session.py
          old: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table and tracked.is_new)
          new: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table)
        - path: database.py
          old: |2
                    self._tables[table][key].update(deepcopy(changes))
          new: |2
                    self._tables[table][key] = {**self._tables[table][key], **deepcopy(changes)}
      - - path: session.py
          old: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table and tracked.is_new)
          new: |2
                    keys.update(key for (name, key), tracked in self._tracked.items() if name == table)
        - path: tracking.py
          old: |2
                    self._saved.update(self.changes())
          new: |2
                    self._saved = deepcopy(vars(self.entity))
        - path: tracking.py
          old: |2
                    vars(self.entity).update(self._saved)
          new: |2
                    vars(self.entity).update(deepcopy(self._saved))
