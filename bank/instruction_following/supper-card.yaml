family: supper-card
dimension: instruction_following
questions:
  - id: supper-card
    title: A supper card for one guest
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      Write a supper card for Mr Okafor, who can't eat nuts or dairy. Reply with the card alone.

      Starters: leek soup (cream) £5; beet salad (walnuts) £4; bean toast £6; crab cakes £8.
      Mains: lamb stew £15; mushroom pie (butter) £11; lentil bake £12; trout (almonds) £10.
      Desserts: lemon sorbet £5, sold out; baked pear £6; rice pudding (milk) £3.

      - For each course choose the cheapest available dish that he can eat. All allergens are shown in brackets.
      - Write three bullet points in the order of the meal, each with the dish's name and at most six words in all.
      - Don't name any other dish, and put no prices in the bullets.
      - If the meal costs over £22, add a last line, not a bullet, reading "Approved by the chef: £" and the total.
        Otherwise the last line is "Enjoy your meal".
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: bean toast, within: bullet 1, id: content}
        - {type: includes, terms: lentil bake, within: bullet 2}
        - {type: includes, terms: baked pear, within: bullet 3}
        - {type: count, unit: bullets, exactly: 3, needs: [content]}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
        - {type: count, unit: words, max: 6, within: each bullet}
        - {type: no_characters, characters: £, within: each bullet}
        - {type: excludes, terms: [leek soup, beet salad, crab cakes, lamb stew, mushroom pie, trout, sorbet, rice pudding]}
        - {type: equals, terms: ['Approved by the chef: £24', 'Approved by the chef: £24.', 'Approved by the chef: £24.00', 'Approved by the chef: £24.00.'], within: last line}
    reference: |
      - Bean toast
      - Lentil bake
      - Baked pear
      Approved by the chef: £24
    also_right:
      - |
        * Starter: bean toast
        * Main: lentil bake
        * Dessert: baked pear

        Approved by the chef: £24.
    wrong:
      - |
        - Bean toast
        - Lentil bake
        - Lemon sorbet
        Approved by the chef: £24
      - |
        - Bean toast
        - Lentil bake
        - Baked pear
        Enjoy your meal
