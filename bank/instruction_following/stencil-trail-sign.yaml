family: stencil-trail-sign
dimension: instruction_following
questions:
  - id: trail-sign-without-e
    title: A trail sign painted without one letter
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Write the directions for a trail sign, from the car park to the inn.

      The paths, which can be walked only in the direction given:
      - From the car park: north to the mill, or south to the quarry.
      - From the mill: north to the ford, or south to the barn.
      - From the quarry: north to the ford.
      - From the ford: north to the inn.
      - From the barn: south to the pond, or north to the church.
      - From the pond: north to the ford.
      - From the church: south to the bridge.
      - From the bridge: north to the inn.

      The ford is flooded, so the route must not touch it.

      Rules for the sign:
      - Write one line of plain English for each leg of the route, in order, and nothing else: no title, numbers
        or bullets.
      - Each line gives that leg's direction ("north" or "south", just once) and the place where the leg ends.
        It names that place once, and no other place from the list.
      - The first line has exactly 5 words, and each later line has one word more than the line before.
      - The first letters of the lines, read downwards, spell TRAIL.
      - Our stencil for the letter E is lost, so the sign must not have that letter, small or capital. The one
        exception is the name of a place on the route, which must be spelt correctly.
      - Each line ends with a full stop. Use no commas or hyphens.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: acrostic, spells: TRAIL}
        - {type: includes, terms: [north, mill], within: line 1, id: first}
        - {type: includes, terms: [south, barn], within: line 2, id: second}
        - {type: includes, terms: [north, church], within: line 3, id: third}
        - {type: includes, terms: [south, bridge], within: line 4, id: fourth}
        - {type: includes, terms: [north, inn], within: line 5, id: fifth}
        - {type: occurrences, terms: [north, south], exactly: 1, within: each line, needs: [first]}
        - {type: occurrences, terms: [mill, barn, church, bridge, inn], exactly: 1, within: each line, needs: [first]}
        - {type: excludes, terms: [car park, quarry, ford, pond]}
        - {type: count, unit: words, exactly: 5, within: line 1, needs: [first]}
        - {type: count, unit: words, exactly: 6, within: line 2, needs: [second]}
        - {type: count, unit: words, exactly: 7, within: line 3, needs: [third]}
        - {type: count, unit: words, exactly: 8, within: line 4, needs: [fourth]}
        - {type: count, unit: words, exactly: 9, within: line 5, needs: [fifth]}
        - {type: pattern, pattern: '(?i)(?<!\bbridg)e|e\w', absent: true, label: No E but the one in “bridge”}
        - {type: ends_with, terms: ".", within: each line, needs: [first]}
        - {type: no_characters, characters: "-", classes: [commas, digits]}
    reference: |
      Tramp north to a mill.
      Roam south to an old barn.
      Aim north until you find a church.
      Inch south downhill until you cross a bridge.
      Lastly walk north to find a warm old inn.
    also_right:
      - |
        Turn north toward our mill.

        Run south to that big barn.

        Again go north to a small church.

        If you walk south you hit a bridge.

        Look north and follow this path to your inn.
    wrong:
      - |
        Tramp north to the mill.
        Roam south to the old barn.
        Aim north until you find the church.
        Inch south downhill until you cross the bridge.
        Lastly walk north to find the warm old inn.
      - |
        Tramp north to a mill.
        Roam south to an old barn.
        Aim north until you find a church.
        Inch south downhill until you cross a bridg.
        Lastly walk north to find a warm old inn.
      - |
        Tramp north to a mill.
        Roam south to a barn.
        Aim north to a church.
        Inch south to a bridge.
        Lastly walk north to an inn.
