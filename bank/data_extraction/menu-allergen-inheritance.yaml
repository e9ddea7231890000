family: menu-allergen-inheritance
dimension: data_extraction
questions:
  - id: menu-allergen-inheritance
    title: Allergens hidden in a kitchen's sub-recipes
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A kitchen's recipe cards. A dish has the allergens of everything in it. Allergens are in brackets.

      Green sauce: parsley, anchovy (fish), house mayo.
      House mayo: yolk (egg), oil, Dijon (mustard).
      Crumb: bread (gluten), butter (milk).
      Fritters: courgette, crumb, green sauce.
      Slaw: cabbage, house mayo, tahini (sesame).
      Chef's changes, all in force: house mayo now uses lemon instead of Dijon. Crumb is fried in oil, not
      butter. Slaw gets a spoonful of Dijon of its own. Next month we may drop the anchovy.

      List today's allergens, in any order and spelt as in the brackets, under `fritters` and `slaw`.
      Reply with one JSON object that has exactly these keys.
    grader:
      type: json
      checkpoints: true
      unordered: true
      answer: |
        {"fritters": ["egg", "fish", "gluten"], "slaw": ["egg", "mustard", "sesame"]}
    reference: |
      {"fritters": ["egg", "fish", "gluten"], "slaw": ["egg", "mustard", "sesame"]}
    also_right:
      - |
        ```json
        {"slaw": ["egg", "mustard", "sesame"], "fritters": ["egg", "fish", "gluten"]}
        ```
    wrong:
      - |
        {"fritters": ["egg", "fish", "gluten"], "slaw": ["egg", "sesame"]}
