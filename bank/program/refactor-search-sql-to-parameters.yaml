family: refactor-search-sql-to-parameters
dimension: program
questions:
  - id: refactor-search-sql-to-parameters
    title: A query builder that binds its values
    kind: code
    form: long
    difficulty: medium
    locale: en
    language: python
    prompt: |
      This builder pastes values into its SQL. Make it bind them, so that the database can reuse its plans.

      Add `Query.compile(style="qmark")`, which returns `(sql, parameters)`. The text is what `to_sql()` gives today, with a
      placeholder wherever a value stood, the numbers of `LIMIT` and `OFFSET` included. `NULL`, `LIMIT -1`, the constant
      conditions `1 = 0` and `1 = 1`, and the `ESCAPE` clause stay as text.

      | Style | Placeholders | `parameters` |
      |---|---|---|
      | `qmark` | `?` | A list, in the order of the text |
      | `numbered` | `$1`, `$2`, … in order of first appearance. Values that are equal and of one type after conversion share a number, across subqueries too. | A list, one for each number |

      - A parameter is the value that the text stood for: a boolean becomes 1 or 0, a date its ISO text, and a `Contains`
        search its whole pattern. Any other style raises `ValueError`.
      - `to_sql()` stays as it is, for the logs. Queries can be compiled repeatedly and used inside several others.
      - `Catalogue` must run the compiled form, passing the parameters to `execute`.
    files: {$folder: before}
    entry: query.py
    prelude: |
      from datetime import date
      from catalogue import Catalogue

      T = Query("t")

      class Recorder:
          def __init__(self):
              self.calls = []

          def execute(self, sql, parameters=()):
              self.calls.append([sql.count("?"), list(parameters)])
              return self

          def fetchall(self):
              return [(0,)]

          def fetchone(self):
              return (0,)
    tests:
      - name: the text for the logs is unchanged
        call: |-
          T.where(Compare("a", "=", "it's")).pin("b", True).page(5, 10).to_sql()
        expect: "SELECT * FROM \"t\" WHERE \"a\" = 'it''s' ORDER BY \"b\" IS 1 DESC LIMIT 5 OFFSET 10"
      - name: parameters follow the order of the text
        call: |-
          T.page(5, 10).pin("b", "x").where(Compare("a", ">", date(2027, 3, 1))).compile()
        expect: ['SELECT * FROM "t" WHERE "a" > ? ORDER BY "b" IS ? DESC LIMIT ? OFFSET ?', ["2027-03-01", x, 5, 10]]
      - name: a pattern is bound for each column
        call: |-
          T.where(Contains(["a", "b"], "5%'")).compile()
        expect: ["SELECT * FROM \"t\" WHERE (\"a\" LIKE ? ESCAPE '!' OR \"b\" LIKE ? ESCAPE '!')", ["%5!%'%", "%5!%'%"]]
      - name: nulls and constants stay as text
        call: |-
          T.where(In("a", [None, 0])).where(In("b", [])).pin("c", None).page(None, 3).compile()
        expect: ['SELECT * FROM "t" WHERE ("a" IN (?) OR "a" IS NULL) AND 1 = 0 ORDER BY "c" IS NULL DESC LIMIT -1 OFFSET ?', [0, 3]]
      - name: numbers are shared by value and type
        setup: |
          sql, values = T.where(In("a", [True, 1.0, "1", 1, date(2027, 3, 1), "2027-03-01"])).page(1).compile("numbered")
        call: |-
          [sql, [repr(value) for value in values]]
        expect: ['SELECT * FROM "t" WHERE "a" IN ($1, $2, $3, $1, $4, $4) LIMIT $1', ["1", "1.0", "'1'", "'2027-03-01'"]]
      - name: a subquery is numbered with its parent
        setup: |
          inner = Query("u").select("k").where(Compare("v", "=", 7)).page(2)
          inner.compile("numbered")
        call: |-
          [T.where(Compare("why?", "=", 2)).where(Not(In("k", inner))).compile("numbered"), inner.compile("numbered")[1]]
        expect: [['SELECT * FROM "t" WHERE "why?" = $1 AND NOT ("k" IN (SELECT "k" FROM "u" WHERE "v" = $2 LIMIT $1))', [2, 7]], [7, 2]]
      - name: an unknown style
        call: |-
          T.compile("named")
        raises: ValueError
      - name: the catalogue binds its values
        setup: |
          connection = Recorder()
          Catalogue(connection).search("pea", 1)
        call: |-
          connection.calls
        expect: [[4, ["%pea%", "%pea%", 20, 20]], [2, ["%pea%", "%pea%"]]]
    reference: {$folder: after}
    also_right:
      - query.py: {$file: after/query.py}
        conditions.py: {$file: after/conditions.py}
        quoting.py: {$file: other-1/quoting.py}
        catalogue.py: {$file: after/catalogue.py}
    wrong:
      - query.py: {$file: after/query.py}
        conditions.py: {$file: after/conditions.py}
        quoting.py: {$file: wrong-1/quoting.py}
        catalogue.py: {$file: after/catalogue.py}
      - query.py: {$file: wrong-2/query.py}
        conditions.py: {$file: after/conditions.py}
        quoting.py: {$file: after/quoting.py}
        catalogue.py: {$file: after/catalogue.py}
