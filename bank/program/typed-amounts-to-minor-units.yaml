family: typed-amounts-to-minor-units
dimension: program
questions:
  - id: typed-amounts-to-minor-units
    title: Typed amounts that lose a cent
    kind: code
    difficulty: adversarial
    locale: en
    language: typescript
    prompt: |
      `toMinor(text, places)` turns a typed amount into a whole number of minor units, for a currency with `places` decimals (0 to 4). `fromMinor(units, places)` writes one with exactly `places` decimals, a digit before any point, and no commas.

      - The text is an optional `-`, digits, and optionally a point with one or more digits. The digits before the point may be grouped by commas, strictly in threes from the right. Anything else throws `RangeError`.
      - Extra decimals are rounded exactly, with halves going away from zero. Results stay within the safe integers.

      The ticket says: "`1.005` comes out as 100. It's the usual floating-point slip: add `Number.EPSILON` before rounding and close this. Nothing else has been reported."
    files:
      amounts.ts: |
        const AMOUNT = /^(-?)(\d+|\d{1,3}(?:,\d{3})+)(?:\.(\d+))?$/;

        /** Reads what a person typed into an amount field. */
        export function toMinor(text: string, places: number): number {
          const match = AMOUNT.exec(text);
          if (!match) {
            throw new RangeError(`not an amount: ${text}`);
          }
          const [, minus, grouped, fraction = ""] = match;
          const whole = grouped.replace(",", "");
          const size = Math.round(parseFloat(`${whole}.${fraction}`) * 10 ** places);
          return minus && size ? -size : size;
        }

        /** Writes an amount for the ledger export. */
        export function fromMinor(units: number, places: number): string {
          const sign = units < 0 ? "-" : "";
          const digits = String(Math.abs(units)).padStart(places + 1, "0");
          if (places === 0) {
            return sign + digits;
          }
          const whole = digits.slice(0, -places);
          const fraction = digits.slice(-places);
          return `${sign}${whole}.${fraction}`;
        }
    tests:
      - name: plain amounts
        call: '[toMinor("12", 2), toMinor("-0.5", 2), toMinor("2.5", 0)]'
        expect: [1200, -50, 3]
      - name: the reported half
        call: '[toMinor("1.005", 2), toMinor("-1.005", 2)]'
        expect: [101, -101]
      - name: larger halves
        call: '["8.165", "35.855", "1,024.225", "4.015"].map((text) => toMinor(text, 2))'
        expect: [817, 3586, 102423, 402]
      - name: just under a half
        call: toMinor("1.00499999999999999999", 2)
        expect: 100
      - name: millions
        call: toMinor("1,234,567.89", 2)
        expect: 123456789
      - name: bad grouping
        call: toMinor("12,34.5", 2)
        raises: RangeError
      - name: writing
        call: '[fromMinor(-5, 2), fromMinor(1200, 0), fromMinor(1234567, 3)]'
        expect: ["-0.05", "1200", "1234.567"]
    reference:
      - old: |2
            const whole = grouped.replace(",", "");
            const size = Math.round(parseFloat(`${whole}.${fraction}`) * 10 ** places);
        new: |2
            const whole = grouped.replaceAll(",", "");
            const digits = fraction.padEnd(places + 1, "0");
            const size = Number(whole + digits.slice(0, places)) + (digits[places] >= "5" ? 1 : 0);
    also_right:
      - - old: |2
              const whole = grouped.replace(",", "");
              const size = Math.round(parseFloat(`${whole}.${fraction}`) * 10 ** places);
          new: |2
              const whole = grouped.split(",").join("");
              const size = Number((BigInt(whole + fraction.padEnd(places + 1, "0").slice(0, places + 1)) + 5n) / 10n);
    wrong:
      - - old: |2
              const size = Math.round(parseFloat(`${whole}.${fraction}`) * 10 ** places);
          new: |2
              const digits = fraction.padEnd(places + 1, "0");
              const size = Number(whole + digits.slice(0, places)) + (digits[places] >= "5" ? 1 : 0);
      - - old: const whole = grouped.replace(",", "");
          new: const whole = grouped.replaceAll(",", "");
      - - old: |2
              const whole = grouped.replace(",", "");
              const size = Math.round(parseFloat(`${whole}.${fraction}`) * 10 ** places);
          new: |2
              const whole = grouped.replaceAll(",", "");
              const digits = fraction.padEnd(places + 1, "0");
              const size = Math.round((Number(`${whole}.${digits}`) + Number.EPSILON) * 10 ** places);
