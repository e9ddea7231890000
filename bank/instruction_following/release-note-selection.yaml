family: release-note-selection
dimension: instruction_following
questions:
  - id: release-notes-from-log
    title: Release notes chosen and ordered from a change log
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Write the release notes for version 3.2 from this change log.

      | Id | Kind | Area | Change | Remark |
      |---|---|---|---|---|
      | K11 | fix | calendar | Weeks no longer start on the wrong day | |
      | K12 | feature | export | Lists can be saved as PDF | |
      | K13 | security | login | Stolen session cookies could be replayed | internal |
      | K14 | fix | search | Accents are ignored when matching | undone by K17 |
      | K15 | feature | billing | Staff can see unpaid accounts | internal |
      | K16 | fix | printing | Margins are no longer cut off | |
      | K17 | revert | search | Takes back K14 | |
      | K18 | feature | themes | Adds a dark mode | |

      Rules, of which an earlier one wins over a later one:
      1. A security change is always listed, and first. After its id, its text is exactly "Security update for"
         and its area, with no details.
      2. Leave out internal changes, reverts and changes that were undone. Don't mention their ids.
      3. Features come before fixes. Among changes of one kind, the highest id comes first.
      4. Each listed change is one line: "- ", its id in square brackets, a space, and a text of 5 to 9 words
         that includes the name of its area exactly as the table spells it (capitals don't matter).
      5. Every text ends with a full stop. Never use the words "fix", "fixes", "fixed", "new" or "now".

      The first line is "Version 3.2". The last line is "Not listed: " and the number of changes left out, in
      figures. Write nothing else.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: count, unit: lines, exactly: 7}
        - {type: equals, terms: Version 3.2, within: line 1}
        - type: equals
          # Rule 1 fixes the words; whether rule 5 still adds its full stop can be read either way.
          terms: ["- [K13] Security update for login.", "- [K13] Security update for login"]
          within: line 2
          weight: 2
        - {type: pattern, pattern: '(?i)^- \[K18\] .*\bthemes\b', within: line 3, id: themes, label: K18 and its area come second}
        - {type: pattern, pattern: '(?i)^- \[K12\] .*\bexport\b', within: line 4, label: K12 and its area come third}
        - {type: pattern, pattern: '(?i)^- \[K16\] .*\bprinting\b', within: line 5, label: K16 and its area come fourth}
        - {type: pattern, pattern: '(?i)^- \[K11\] .*\bcalendar\b', within: line 6, label: K11 and its area come fifth}
        - {type: count, unit: words, min: 6, max: 10, within: line 3-6, needs: [themes], label: "Words in each line, with its id"}
        - {type: ends_with, terms: ".", within: line 3-6, needs: [themes]}
        - {type: equals, terms: ["Not listed: 3", "Not listed: 3."], within: last line, weight: 2}
        - {type: excludes, terms: [K14, K15, K17, fix, fixes, fixed, new, now]}
    reference: |
      Version 3.2
      - [K13] Security update for login.
      - [K18] A dark mode joins the themes.
      - [K12] You can export lists as PDF.
      - [K16] Printing no longer cuts off the margins.
      - [K11] Calendar weeks start on the right day.
      Not listed: 3
    also_right:
      - |
        Version 3.2

        - [K13] Security update for login
        - [K18] Themes include a dark mode.
        - [K12] Export saves your lists as PDF files.
        - [K16] Margins stay intact when printing.
        - [K11] The calendar begins each week on the correct day.

        Not listed: 3
    wrong:
      - |
        Version 3.2
        - [K18] A dark mode joins the themes.
        - [K12] You can export lists as PDF.
        - [K16] Printing no longer cuts off the margins.
        - [K11] Calendar weeks start on the right day.
        Not listed: 4
      - |
        Version 3.2
        - [K13] Security update for login.
        - [K18] Themes now include a dark mode.
        - [K12] You can export lists as PDF.
        - [K16] Printing no longer cuts off the margins.
        - [K11] Calendar weeks start on the right day.
        Not listed: 3
