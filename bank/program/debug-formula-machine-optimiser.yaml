family: debug-formula-machine-optimiser
dimension: program
questions:
  - id: debug-formula-machine-optimiser
    title: Tariff formulas that change when optimised
    kind: code
    form: long
    difficulty: hard
    locale: en
    language: rust
    prompt: |
      This crate compiles tariff formulas, written in prefix form, to a stack machine. Some customers are billed wrongly, and some
      formulas fail although they are fine. There may be several causes. Fix them, and keep the public API.

      - Values are `i64`, and zero is false. `+`, `-`, `*` and `/` are Rust's, and `neg` negates; overflow and division by zero
        give `Err`, but only if that part of the formula is evaluated. `x` is the input. `< a b` is 1 or 0.
      - `if c a b` evaluates `c` and then one branch. `or a b` is the value of `a` if that is not zero, without evaluating `b`;
        otherwise it is the value of `b`.
      - `evaluate` gives the same result with and without optimisation.
      - The optimiser must go on folding arithmetic on constants, inside branches too: `size("+ 1 * 2 3")` is 1, and a formula
        has the size that it would have with such arithmetic already worked out.
    files: {$folder: before}
    entry: lib.rs
    prelude: |
      fn both(source: &str, x: i64) -> (Option<i64>, Option<i64>) {
          (evaluate(source, x, false).ok(), evaluate(source, x, true).ok())
      }
    tests:
      - name: constants fold
        call: |-
          (size("+ 1 * 2 3").ok(), both("- / -7 2 neg x", 10))
        expect: [1, [7, 7]]
      - name: a surcharge after a choice
        call: |-
          (both("+ if x 10 20 5", 1), both("+ if x 10 20 5", 0))
        expect: [[15, 15], [25, 25]]
      - name: a choice as the right operand
        call: |-
          (both("- 100 if x 10 20", 1), both("neg if x 1 2", 1))
        expect: [[90, 90], [-1, -1]]
      - name: a fallback that holds constants
        call: |-
          (both("* or x + 2 3 x", 4), both("+ or x + 2 3 x", 0))
        expect: [[16, 16], [5, 5]]
      - name: arithmetic on a fallback
        call: |-
          (both("* or x 7 3", 2), both("neg or x 7", 2))
        expect: [[6, 6], [-2, -2]]
      - name: a fold before a fallback
        call: |-
          both("- * 5 6 or x 9", 4)
        expect: [26, 26]
      - name: branches still fold
        call: |-
          (size("if x + 1 2 * 3 4").unwrap() as i64 - size("if x 3 12").unwrap() as i64, both("if x + 1 2 * 3 4", 0))
        expect: [0, [12, 12]]
      - name: constants fold just after a fallback
        call: |-
          size("+ or x 1 * 2 3").unwrap() as i64 - size("+ or x 1 6").unwrap() as i64
        expect: 0
      - name: errors only where evaluated
        call: |-
          (both("or x / 1 0", 3), both("or x / 1 0", 0))
        expect: [[3, 3], [null, null]]
    reference:
      - path: optimise.rs
        old: |2
                  if is_target(code, at + length - 1) {
        new: |2
                  if (at + 1..at + length).any(|inner| is_target(code, inner)) {
      - path: machine.rs
        old: |2
                      Op::Jump(target) | Op::JumpIfZero(target) => Some(target),
        new: |2
                      Op::Jump(target) | Op::JumpIfZero(target) | Op::JumpOrPop(target) => Some(target),
    also_right:
      - - path: optimise.rs
          old: |2
                    if is_target(code, at + length - 1) {
          new: |2
                    if is_target(code, at + 1) || is_target(code, at + length - 1) {
        - path: machine.rs
          old: |2
                        Op::Jump(target) | Op::JumpIfZero(target) => Some(target),
          new: |2
                        Op::Jump(target) | Op::JumpIfZero(target) | Op::JumpOrPop(target) => Some(target),
    wrong:
      - - path: optimise.rs
          old: |2
                    if is_target(code, at + length - 1) {
          new: |2
                    if (at..at + length).any(|inner| is_target(code, inner)) {
        - path: machine.rs
          old: |2
                        Op::Jump(target) | Op::JumpIfZero(target) => Some(target),
          new: |2
                        Op::Jump(target) | Op::JumpIfZero(target) | Op::JumpOrPop(target) => Some(target),
      - - path: machine.rs
          old: |2
                        Op::Jump(target) | Op::JumpIfZero(target) => Some(target),
          new: |2
                        Op::Jump(target) | Op::JumpIfZero(target) | Op::JumpOrPop(target) => Some(target),
      - - path: optimise.rs
          old: |2
                    if is_target(code, at + length - 1) {
          new: |2
                    if (at + 1..at + length).any(|inner| is_target(code, inner)) {
