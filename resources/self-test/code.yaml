family: self-test
dimension: program
questions:
  - id: python
    title: Doubling in Python
    kind: code
    difficulty: easy
    locale: en
    language: python
    prompt: "`double(n)` is twice `n`."
    files:
      double.py: |
        def double(n):
            return n + 2
    tests:
      - {name: seven, call: "double(7)", expect: 14}
      - {name: three, call: "double(3)", expect: 6}
    reference: [{old: "n + 2", new: "n * 2"}]
    wrong: [[{old: "n + 2", new: "n * n"}]]
  - id: typescript
    title: Doubling in TypeScript
    kind: code
    difficulty: easy
    locale: en
    language: typescript
    prompt: "`double(n)` is twice `n`."
    files:
      double.ts: |
        export const double = (n: number): number => n + 2;
    tests:
      - {name: seven, call: "double(7)", expect: 14}
      - {name: three, call: "double(3)", expect: 6}
    reference: [{old: "n + 2", new: "n * 2"}]
    wrong: [[{old: "n + 2", new: "n * n"}]]
