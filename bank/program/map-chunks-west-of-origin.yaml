family: map-chunks-west-of-origin
dimension: program
questions:
  - id: map-chunks-west-of-origin
    title: Which map chunks a rectangle touches
    kind: code
    difficulty: easy
    locale: en
    language: rust
    prompt: |
      A game's map is cut into chunks of 16 by 16 tiles. Chunk `(0, 0)` holds the tiles whose x and y are 0 to 15, and
      the map goes on in all four directions. Coordinates lie within ±1,000,000.

      - `locate(x, y)` returns the tile's chunk and its offset in that chunk. Both parts of an offset are 0 to 15.
      - `touched(x, y, width, height)` lists the chunks that hold a tile of the rectangle whose lowest corner tile is
        `(x, y)`, by rising y and then rising x. Width and height count tiles, 0 to 1,000; an empty rectangle touches nothing.
    files:
      chunks.rs: |
        const SIDE: i32 = 16;

        pub type Pair = (i32, i32);

        fn split(value: i32) -> Pair {
            (value / SIDE, value % SIDE)
        }

        pub fn locate(x: i32, y: i32) -> (Pair, Pair) {
            let (chunk_x, offset_x) = split(x);
            let (chunk_y, offset_y) = split(y);
            ((chunk_x, chunk_y), (offset_x, offset_y))
        }

        pub fn touched(x: i32, y: i32, width: i32, height: i32) -> Vec<Pair> {
            let mut chunks = Vec::new();
            if width == 0 || height == 0 {
                return chunks;
            }
            let (first, _) = locate(x, y);
            let (last, _) = locate(x + width - 1, y + height - 1);
            for row in first.1..=last.1 {
                for column in first.0..=last.0 {
                    chunks.push((column, row));
                }
            }
            chunks
        }
    tests:
      - name: a positive tile
        call: locate(17, 15)
        expect: [[1, 0], [1, 15]]
      - name: just below zero
        call: locate(-1, -5)
        expect: [[-1, -1], [15, 11]]
      - name: negative borders
        call: locate(-16, -33)
        expect: [[-1, -3], [0, 15]]
      - name: exactly one chunk
        call: touched(16, 32, 16, 16)
        expect: [[1, 2]]
      - name: across the origin
        call: touched(-2, -2, 4, 4)
        expect: [[-1, -1], [0, -1], [-1, 0], [0, 0]]
      - name: an empty rectangle
        call: touched(5, 5, 0, 3)
        expect: []
    reference:
      - old: "(value / SIDE, value % SIDE)"
        new: "(value.div_euclid(SIDE), value.rem_euclid(SIDE))"
    also_right:
      - - old: "(value / SIDE, value % SIDE)"
          new: "(value >> 4, value & 15)"
    wrong:
      - - old: "(value / SIDE, value % SIDE)"
          new: "(value / SIDE, value.rem_euclid(SIDE))"
