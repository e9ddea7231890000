family: broken-key-notice
dimension: instruction_following
questions:
  - id: broken-key-notice
    title: A notice typed without one letter
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      The E key on our shop's label printer is broken. Write a door notice that has no letter e at all, in either case,
      and no digits. Reply with the notice alone: exactly three sentences of six to ten words each.

      The facts: we close the day after Thursday, because we are counting stock. We open again two days after we close,
      at 12 in the daytime. Parcels can be collected from the neighbour whose name the printer can print: our neighbours
      are Peter, Irene, Omar and Joel.

      Sentence one names the day on which we close and has the word "stock". Sentence two names the day and time at which
      we open again. Sentence three says who has the parcels. Don't use "and" or "will" anywhere.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: [Friday, stock], within: sentence 1, id: content}
        - {type: includes, terms: Sunday, within: sentence 2}
        - {type: includes_any, terms: [noon, midday, mid-day, noonday], within: sentence 2}
        - {type: includes, terms: Omar, within: sentence 3}
        - {type: count, unit: sentences, exactly: 3, needs: [content]}
        - {type: count, unit: words, min: 6, max: 10, within: each sentence}
        - {type: no_characters, classes: [digits], characters: eEéÉèе}
        - {type: excludes, terms: [and, will]}
        - {type: language, language: en, needs: [content]}
    reference: |
      Our shop is shut on Friday to count stock. Doors unlock again on Sunday at noon. Ask Omar for any box you must pick up.
    also_right:
      - |
        This shop shuts Friday for a stock count.
        Visit us again from midday on Sunday.
        Omar is holding all your post for you.
    wrong:
      - |
        Our shop is shut on Friday to count stock. Doors unlock again on Sunday at noon. Ask Omar for any parcel you must pick up.
      - |
        Our shop is shut on Friday to count stock. Doors unlock again on Saturday at noon. Ask Omar for any box you must pick up.
