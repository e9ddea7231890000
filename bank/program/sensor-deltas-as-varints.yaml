family: sensor-deltas-as-varints
dimension: program
questions:
  - id: sensor-deltas-as-varints
    title: Packing readings as variable-length differences
    kind: code
    difficulty: medium
    locale: en
    language: typescript
    prompt: |
      `pack(values)` turns integers between -2^50 and 2^50 into an array of bytes, and `unpack(bytes)` turns them back.

      - Each value is stored as its difference from the one before; the first as its difference from 0.
      - A difference `d` becomes `2d` if it is 0 or more, and `-2d - 1` otherwise.
      - That number is written seven bits to a byte, lowest bits first, in as few bytes as possible. Every byte but the last has its top bit set.
      - `unpack` throws `RangeError` if the bytes end in the middle of a number.

      A colleague suspects that `rest & 127` goes wrong once `rest` passes 32 bits.
    files:
      varints.ts: |
        export function pack(values: number[]): number[] {
          const bytes: number[] = [];
          let previous = 0;
          for (const value of values) {
            const delta = value - previous;
            let rest = delta >= 0 ? delta * 2 : -delta * 2 - 1;
            while (rest > 128) {
              bytes.push((rest & 127) | 128);
              rest >>>= 7;
            }
            bytes.push(rest);
            previous = value;
          }
          return bytes;
        }

        export function unpack(bytes: number[]): number[] {
          const values: number[] = [];
          let previous = 0;
          let number = 0;
          let scale = 1;
          for (const byte of bytes) {
            number += (byte & 127) * scale;
            scale *= 128;
            if (byte & 128) continue;
            previous += number % 2 ? -(number + 1) / 2 : number / 2;
            values.push(previous);
            number = 0;
            scale = 1;
          }
          if (number !== 0) throw new RangeError("the last number is cut off");
          return values;
        }
    tests:
      - name: small differences
        call: pack([3, 3, 1])
        expect: [6, 0, 3]
      - name: the edge of one byte
        call: '[pack([-64]), pack([64])]'
        expect: [[127], [128, 1]]
      - name: beyond 32 bits
        call: pack([2 ** 34])
        expect: [128, 128, 128, 128, 128, 1]
      - name: there and back
        call: unpack(pack([1924992000000, -(2 ** 50), 2 ** 50, 7]))
        expect: [1924992000000, -1125899906842624, 1125899906842624, 7]
      - name: cut off after zero bits
        call: unpack([6, 128])
        raises: RangeError
      - name: cut off
        call: unpack([133])
        raises: RangeError
      - name: nothing
        call: '[pack([]), unpack([])]'
        expect: [[], []]
    reference:
      - old: |2
              while (rest > 128) {
                bytes.push((rest & 127) | 128);
                rest >>>= 7;
        new: |2
              while (rest >= 128) {
                bytes.push((rest & 127) | 128);
                rest = Math.floor(rest / 128);
      - old: if (number !== 0) throw new RangeError("the last number is cut off");
        new: if (scale !== 1) throw new RangeError("the last number is cut off");
    also_right:
      - - old: |2
                while (rest > 128) {
                  bytes.push((rest & 127) | 128);
                  rest >>>= 7;
          new: |2
                while (rest > 127) {
                  bytes.push((rest & 127) | 128);
                  rest = (rest - (rest % 128)) / 128;
        - old: if (number !== 0) throw new RangeError("the last number is cut off");
          new: if (bytes[bytes.length - 1] >= 128) throw new RangeError("the last number is cut off");
    wrong:
      - - old: rest >>>= 7;
          new: rest = Math.floor(rest / 128);
        - old: if (number !== 0) throw new RangeError("the last number is cut off");
          new: if (scale !== 1) throw new RangeError("the last number is cut off");
      - - old: while (rest > 128) {
          new: while (rest >= 128) {
        - old: if (number !== 0) throw new RangeError("the last number is cut off");
          new: if (scale !== 1) throw new RangeError("the last number is cut off");
      - - old: |2
                while (rest > 128) {
                  bytes.push((rest & 127) | 128);
                  rest >>>= 7;
          new: |2
                while (rest >= 128) {
                  bytes.push((rest & 127) | 128);
                  rest = Math.floor(rest / 128);
