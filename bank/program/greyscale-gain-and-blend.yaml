family: greyscale-gain-and-blend
dimension: program
questions:
  - id: greyscale-gain-and-blend
    title: Gain, blending and edges for a greyscale row
    kind: code
    difficulty: hard
    locale: en
    language: rust
    no_bug: true
    prompt: |
      These work on a row of 8-bit grey pixels, which may be empty. None may panic.

      - `gain(row, factor)` multiplies each pixel by `factor` in `f32` and rounds halves away from zero. Results below 0 become 0, those above 255 become 255, and NaN becomes 0. `factor` is any `f32`.
      - `blend(a, b)` gives the mean of each pair of pixels, rounded up. The result is as long as the shorter row.
      - `edges(row, step)` lists each index whose pixel differs from the one before it by at least `step`.

      A tester saw dark speckles in overexposed photos, and suspects that a value wraps round somewhere in here.
    files:
      grey.rs: |
        pub fn gain(row: &[u8], factor: f32) -> Vec<u8> {
            row.iter()
                .map(|&pixel| (f32::from(pixel) * factor).round() as u8)
                .collect()
        }

        fn mean(a: u8, b: u8) -> u8 {
            (a | b) - ((a ^ b) >> 1)
        }

        pub fn blend(a: &[u8], b: &[u8]) -> Vec<u8> {
            a.iter().zip(b).map(|(&x, &y)| mean(x, y)).collect()
        }

        fn distance(a: u8, b: u8) -> u8 {
            a.saturating_sub(b) | b.saturating_sub(a)
        }

        pub fn edges(row: &[u8], step: u8) -> Vec<usize> {
            row.windows(2)
                .zip(1..)
                .filter(|(pair, _)| distance(pair[0], pair[1]) >= step)
                .map(|(_, index)| index)
                .collect()
        }
    tests:
      - name: bright pixels
        call: gain(&[1, 100, 200], 1.5)
        expect: [2, 150, 255]
      - name: a negative factor
        call: gain(&[0, 9], -2.0)
        expect: [0, 0]
      - name: infinity and NaN
        call: (gain(&[0, 1], f32::INFINITY), gain(&[7], f32::NAN))
        expect: [[0, 255], [0]]
      - name: means round up
        call: blend(&[255, 254, 0, 1, 8], &[255, 255, 255, 2])
        expect: [255, 255, 128, 2]
      - name: edges both ways
        call: edges(&[0, 255, 250, 240, 249], 10)
        expect: [1, 3]
      - name: short rows
        call: (edges(&[], 0), edges(&[4], 0), edges(&[4, 4], 0))
        expect: [[], [], [1]]
    also_right:
      - - old: ".map(|&pixel| (f32::from(pixel) * factor).round() as u8)"
          new: ".map(|&pixel| (f32::from(pixel) * factor).round().clamp(0.0, 255.0) as u8)"
    wrong:
      - - old: ".map(|&pixel| (f32::from(pixel) * factor).round() as u8)"
          new: ".map(|&pixel| (f32::from(pixel) * factor).round() as i32 as u8)"
