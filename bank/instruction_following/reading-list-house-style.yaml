family: reading-list-house-style
dimension: instruction_following
questions:
  - id: reading-list-house-style
    title: A reading list in an invented citation style
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Format these sources for our newsletter. Reply with the list alone, one source to a line, in plain text.

      | Authors, in printed order | Year | Title | Pages |
      |---|---|---|---|
      | Lena Voss, Idris Amari | 2019 | The Weir Keepers | 112 to 118 |
      | Piet van Dorn | 2021 | Eels | 98 to 104 |
      | Lena Voss, Omar Teal, Ada Finch | 2019 | A Year of Silt | 205 to 231 |
      | Lena Voss, Idris Amari | 2019 | Otter Counts | 40 to 40 |
      | Cora Ellis | unknown | An Old Sluice | 1297 to 1302 |
      | Lena Voss, Ben Cole, Ada Finch, Jo Marsh | 2019 | Reeds | 330 to 339 |
      | Cora Ellis | 2023 | Mud | 7 to 19 |

      The pattern is: Authors (year) Title, pages
      - Write an author as the surname in capitals, a space and the initial, with no full stop. A "van" goes after the
        initial, in lower case, and is no part of the surname.
      - Join two authors with " & ". For three or more, give the first, a space, a plus sign and the number of the others.
      - An unknown year is "undated".
      - A leading "A", "An" or "The" moves to the end of the title, in square brackets after a space.
      - Pages are "pp. ", the first page, a hyphen and the last page. If both have equally many digits, drop the last page's
        leading digits for as long as they match the first page's, but keep at least two. A single page is "p. " and its number.
      - Sort by the first author's surname; then by the number of authors, fewest first; then by year, newest first and
        undated before all others; then by the title as you print it.
      - Where sources have exactly the same printed authors and year, add a, b and so on to the year, in list order.
      - No line has a bullet or number before it, or a full stop after it.
    grader:
      type: instructions
      constraints:
        - {type: equals, terms: 'DORN P van (2021) Eels, pp. 98-104', case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: 'ELLIS C (undated) Old Sluice [An], pp. 1297-302', case_sensitive: true, within: line 2}
        - {type: equals, terms: 'ELLIS C (2023) Mud, pp. 7-19', case_sensitive: true, within: line 3}
        - {type: equals, terms: 'VOSS L & AMARI I (2019a) Otter Counts, p. 40', case_sensitive: true, within: line 4}
        - {type: equals, terms: 'VOSS L & AMARI I (2019b) Weir Keepers [The], pp. 112-18', case_sensitive: true, within: line 5}
        - {type: equals, terms: 'VOSS L +2 (2019) Year of Silt [A], pp. 205-31', case_sensitive: true, within: line 6}
        - {type: equals, terms: 'VOSS L +3 (2019) Reeds, pp. 330-39', case_sensitive: true, within: line 7}
        - {type: count, unit: lines, exactly: 7, needs: [content]}
    reference: |
      DORN P van (2021) Eels, pp. 98-104
      ELLIS C (undated) Old Sluice [An], pp. 1297-302
      ELLIS C (2023) Mud, pp. 7-19
      VOSS L & AMARI I (2019a) Otter Counts, p. 40
      VOSS L & AMARI I (2019b) Weir Keepers [The], pp. 112-18
      VOSS L +2 (2019) Year of Silt [A], pp. 205-31
      VOSS L +3 (2019) Reeds, pp. 330-39
    wrong:
      - |
        DORN P van (2021) Eels, pp. 98-104
        ELLIS C (undated) Old Sluice [An], pp. 1297-302
        ELLIS C (2023) Mud, pp. 7-19
        VOSS L & AMARI I (2019a) Otter Counts, p. 40
        VOSS L & AMARI I (2019b) Weir Keepers [The], pp. 112-18
        VOSS L +2 (2019) Year of Silt [A], pp. 205-31
        VOSS L +3 (2019) Reeds, pp. 330-9
      - |
        DORN P van (2021) Eels, pp. 98-104
        ELLIS C (undated) Old Sluice [An], pp. 1297-302
        ELLIS C (2023) Mud, pp. 7-19
        VOSS L & AMARI I (2019a) Otter Counts, p. 40
        VOSS L & AMARI I (2019b) Weir Keepers [The], pp. 112-18
        VOSS L +2 (2019c) Year of Silt [A], pp. 205-31
        VOSS L +3 (2019) Reeds, pp. 330-39
