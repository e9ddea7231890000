family: file-size-labels
dimension: program
questions:
  - id: file-size-labels
    title: Labels for file sizes
    kind: code
    difficulty: easy
    locale: en
    language: javascript
    prompt: |
      `label(bytes)` writes a whole number of bytes, which may be negative, for people. Each unit is 1,024 of the one before: `B`, `KiB`, `MiB`, `GiB`, and last `TiB`.

      - The number is rounded to one decimal, with halves going away from zero, and a final `.0` is dropped.
      - The unit is the smallest in which the **rounded** number is below 1,024 in size, or `TiB` if there is none.

      `change(before, after)` labels the difference, with `+` before growth. No difference is `unchanged`.
    files:
      sizes.js: |
        const UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];

        function rounded(value) {
          return Math.round(value * 10) / 10;
        }

        function label(bytes) {
          const sign = bytes < 0 ? "-" : "";
          let value = Math.abs(bytes);
          let unit = 0;
          while (value >= 1024 && unit < UNITS.length) {
            value /= 1024;
            unit += 1;
          }
          return `${sign}${rounded(value)} ${UNITS[unit]}`;
        }

        function change(before, after) {
          const difference = after - before;
          if (difference === 0) return "unchanged";
          const text = label(difference);
          return difference > 0 ? `+${text}` : text;
        }

        module.exports = { label, change };
    tests:
      - name: bytes
        call: '[label(0), label(1023)]'
        expect: [0 B, 1023 B]
      - name: whole and part units
        call: '[label(1024), label(1572864)]'
        expect: [1 KiB, 1.5 MiB]
      - name: rounding into the next unit
        call: '[label(1048575), label(1048500)]'
        expect: [1 MiB, 1023.9 KiB]
      - name: past the last unit
        call: label(2 ** 51)
        expect: 2048 TiB
      - name: a negative half
        call: label(-1280)
        expect: -1.3 KiB
      - name: changes
        call: '[change(5, 5), change(0, 2048), change(9, 2)]'
        expect: [unchanged, +2 KiB, -7 B]
    reference:
      - old: while (value >= 1024 && unit < UNITS.length) {
        new: while (rounded(value) >= 1024 && unit < UNITS.length - 1) {
    also_right:
      - - old: while (value >= 1024 && unit < UNITS.length) {
          new: while (Number(value.toFixed(1)) >= 1024 && unit < UNITS.length - 1) {
    wrong:
      - - old: while (value >= 1024 && unit < UNITS.length) {
          new: while (value >= 1024 && unit < UNITS.length - 1) {
      - - old: while (value >= 1024 && unit < UNITS.length) {
          new: while (rounded(value) >= 1024 && unit < UNITS.length) {
