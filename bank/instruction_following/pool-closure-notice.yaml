family: pool-closure-notice
dimension: instruction_following
questions:
  - id: pool-closure-three-points
    title: A pool's closure in three points
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      Turn the manager's note into a notice for the door of our swimming pool.

      Note: "We shut on Monday for the filter change. No, the fitter can't make that, so we shut on Tuesday.
      We open again two days after we shut, at 7:30. Members can swim at Marsh Lane meanwhile. Castle Road
      said no. The job costs 4200 pounds, but keep that to yourself."

      The notice is exactly three bullet points, each one line that starts with "- ", and nothing else:
      - The first gives the day on which the pool shuts, and has the word "filter".
      - The second gives the day and the time at which it opens again. Write the time as the note does.
      - The third names the place where members can swim meanwhile.

      Each point has 5 to 14 words. Write days in full. Mention no other day of the week, no other place from
      the note and no cost. Use no exclamation marks.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: count, unit: lines, exactly: 3, id: lines}
        - {type: starts_with, terms: "- ", within: each line, needs: [lines]}
        - {type: includes, terms: [Tuesday, filter], within: line 1, id: shuts, weight: 2}
        - {type: includes, terms: [Thursday, "7:30"], within: line 2, weight: 2}
        - {type: includes, terms: Marsh Lane, within: line 3, weight: 2}
        - {type: count, unit: words, min: 5, max: 14, within: each line, needs: [shuts]}
        - type: excludes
          terms: [Monday, Wednesday, Friday, Saturday, Sunday, Castle Road, "4200", "4,200"]
        - {type: no_characters, classes: [exclamation_marks]}
    reference: |
      - The pool shuts on Tuesday for a filter change.
      - We open again on Thursday at 7:30.
      - Until then, members can swim at Marsh Lane.
    also_right:
      - |
        - Closed from **Tuesday** while we replace the filter
        - Reopening on **Thursday** at **7:30**
        - Members are welcome at **Marsh Lane** in the meantime
    wrong:
      - |
        - The pool shuts on Monday for a filter change.
        - We open again on Wednesday at 7:30.
        - Until then, members can swim at Marsh Lane.
      - |
        Here is your notice:
        - The pool shuts on Tuesday for a filter change.
        - We open again on Thursday at 7:30.
        - Until then, members can swim at Marsh Lane.
