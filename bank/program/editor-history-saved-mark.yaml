family: editor-history-saved-mark
dimension: program
questions:
  - id: editor-history-saved-mark
    title: Undo history that knows whether the document is saved
    kind: code
    difficulty: hard
    locale: en
    language: python
    prompt: |
      `History(text, limit)` holds the undo history of a small editor; `.text` is the current text.

      - `edit(text, group=None)` makes a new undo step and discards everything that could be redone. An edit that leaves the text as it is does nothing at all.
      - An edit joins the previous step instead if its `group` is not `None` and equals that of the previous edit, with no `save()` and no successful `undo()` or `redo()` in between.
      - At most `limit` steps (1 or more) can be undone; older ones are forgotten.
      - `undo()` and `redo()` return whether they moved. One that cannot move changes nothing.
      - `dirty` is false exactly when the editor stands at the very state of the history that was last saved (at first, the initial state). Equal text reached by other edits is still dirty.
    files:
      history.py: |
        class History:
            def __init__(self, text, limit):
                self._states = [text]
                self._at = 0
                self._saved = 0
                self._limit = limit
                self._group = None

            @property
            def text(self):
                return self._states[self._at]

            @property
            def dirty(self):
                return self._at != self._saved

            def edit(self, text, group=None):
                if text == self.text:
                    return
                del self._states[self._at + 1 :]
                if group is not None and group == self._group:
                    self._states[self._at] = text
                    return
                self._group = group
                self._states.append(text)
                self._at += 1
                if self._at > self._limit:
                    del self._states[0]
                    self._at -= 1
                    self._saved = max(0, self._saved - 1)

            def save(self):
                self._saved = self._at
                self._group = None

            def _move(self, step):
                self._group = None
                if not 0 <= self._at + step < len(self._states):
                    return False
                self._at += step
                return True

            def undo(self):
                return self._move(-1)

            def redo(self):
                return self._move(1)
    prelude: |
      def play(limit, script):
          """'<' undoes, '>' redoes, '!' saves; 'ab:g' edits to 'ab' in group g."""
          h = History("", limit)
          for step in script.split():
              action = {"<": h.undo, ">": h.redo, "!": h.save}.get(step)
              action() if action else h.edit(*step.split(":"))
          return [h.text, h.dirty]
    tests:
      - name: back to the saved state
        call: '[play(9, "a ! b <"), play(9, "a ! < >"), play(9, "a ! b a")]'
        expect: [[a, false], [a, false], [a, true]]
      - name: the saved state is discarded
        call: '[play(9, "a ! < b"), play(9, "a b ! < < c d")]'
        expect: [[b, true], [d, true]]
      - name: the saved state is forgotten
        call: play(2, "a b c < < <")
        expect: [a, true]
      - name: the saved state survives trimming
        call: play(2, "a ! b c < <")
        expect: [a, false]
      - name: groups join until a save
        call: '[play(9, "a:g b:g <"), play(9, "a:g ! b:g <")]'
        expect: [['', false], [a, false]]
      - name: a failed redo changes nothing
        call: play(9, "a:g > b:g <")
        expect: ['', false]
      - name: undo ends a group
        call: play(9, "a b:g < c:g <")
        expect: [a, true]
      - name: an empty edit keeps the redo
        call: play(9, "a b < a >")
        expect: [b, true]
      - name: what moves report
        setup: |
          h = History("", 1)
          h.edit("a")
        call: '[h.redo(), h.undo(), h.undo(), h.redo()]'
        expect: [false, true, false, true]
    reference:
      - old: |2
                  del self._states[self._at + 1 :]
        new: |2
                  del self._states[self._at + 1 :]
                  if self._saved > self._at:
                      self._saved = -1
      - old: self._saved = max(0, self._saved - 1)
        new: self._saved = self._saved - 1
      - old: |2
              def _move(self, step):
                  self._group = None
        new: |2
              def _move(self, step):
      - old: |2
                      return False
        new: |2
                      return False
                  self._group = None
    also_right:
      - - old: |2
                    del self._states[self._at + 1 :]
          new: |2
                    del self._states[self._at + 1 :]
                    self._saved = self._saved if self._saved < len(self._states) else -1
        - old: self._saved = max(0, self._saved - 1)
          new: self._saved = max(-1, self._saved - 1)
        - old: |2
                def _move(self, step):
                    self._group = None
          new: |2
                def _move(self, step):
        - old: |2
                        return False
          new: |2
                        return False
                    self._group = None
    wrong:
      - - old: self._saved = max(0, self._saved - 1)
          new: self._saved = self._saved - 1
        - old: |2
                def _move(self, step):
                    self._group = None
          new: |2
                def _move(self, step):
        - old: |2
                        return False
          new: |2
                        return False
                    self._group = None
      - - old: |2
                    del self._states[self._at + 1 :]
          new: |2
                    del self._states[self._at + 1 :]
                    if self._saved > self._at:
                        self._saved = -1
        - old: |2
                def _move(self, step):
                    self._group = None
          new: |2
                def _move(self, step):
        - old: |2
                        return False
          new: |2
                        return False
                    self._group = None
      - - old: |2
                    del self._states[self._at + 1 :]
          new: |2
                    del self._states[self._at + 1 :]
                    if self._saved > self._at:
                        self._saved = -1
        - old: self._saved = max(0, self._saved - 1)
          new: self._saved = self._saved - 1
