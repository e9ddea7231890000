family: ledger-half-even-rescale
dimension: program
questions:
  - id: ledger-half-even-rescale
    title: Rescaling ledger amounts with halves going to even
    kind: code
    difficulty: hard
    locale: en
    language: typescript
    no_bug: true
    prompt: |
      A ledger amount is a `bigint` of units together with a number of decimal places, which is an integer from 0 to 30.

      - `rescale(units, from, to)` converts from `from` places to `to` places. It rounds to the nearest, and an exact half goes to the even neighbour. Amounts may be negative.
      - `convert(units, places, rate)` multiplies by a rate and keeps the number of places, rounding once in the same way. `rate` is text: 1 to 30 digits, perhaps followed by a point and 1 to 30 more.
    files:
      rescale.ts: |
        function divide(dividend: bigint, divisor: bigint): bigint {
          const doubled = dividend * 2n + divisor;
          const span = divisor * 2n;
          const rest = doubled % span;
          let quotient = doubled / span;
          if (rest < 0n) {
            quotient -= 1n;
          }
          if (rest === 0n) {
            quotient -= quotient & 1n;
          }
          return quotient;
        }

        export function rescale(units: bigint, from: number, to: number): bigint {
          if (to >= from) {
            return units * 10n ** BigInt(to - from);
          }
          return divide(units, 10n ** BigInt(from - to));
        }

        export function convert(units: bigint, places: number, rate: string): bigint {
          const [whole, fraction = ""] = rate.split(".");
          return rescale(units * BigInt(whole + fraction), places + fraction.length, places);
        }
    prelude: |
      const tenths = (...values) => values.map((value) => Number(rescale(BigInt(value), 1, 0)));
    tests:
      - name: positive halves
        call: tenths(5, 15, 25)
        expect: [0, 2, 2]
      - name: negative halves
        call: tenths(-5, -15, -25, -35)
        expect: [0, -2, -2, -4]
      - name: not halves
        call: tenths(14, 16, -4, -6, -14, -20)
        expect: [1, 2, 0, -1, -1, -2]
      - name: more places
        call: String(rescale(-7n, 0, 20))
        expect: "-700000000000000000000"
      - name: a rate with leading zeros
        call: String(convert(1000n, 2, "0.0125"))
        expect: "12"
      - name: a whole rate on a large amount
        call: String(convert(9007199254740993n, 2, "3"))
        expect: "27021597764222979"
    also_right:
      - |
        `divide` takes the floor of the value plus a half, correcting truncation for negatives. On an exact half it steps down if the result is odd, and `& 1n` is 1 for negative odd numbers too.

        VERDICT: NO_BUG
    wrong:
      - - old: quotient -= quotient & 1n;
          new: quotient -= quotient % 2n;
      - - old: if (rest < 0n) {
          new: if (dividend < 0n) {
