family: address-block-membership
dimension: program
questions:
  - id: address-block-membership
    title: Which block an IPv4 address belongs to
    kind: code
    difficulty: medium
    locale: en
    language: typescript
    prompt: |
      `range(block)` returns the first and last address of a block such as `192.0.2.77/26`, in dotted form. The prefix length is from 0 to 32, and the address may have host bits set.

      `lookup(blocks, address)` returns the block with the longest prefix that holds the address (the first such, on a tie), or `null`.

      An address is exactly four decimal numbers from 0 to 255, without leading zeros or any other character. Anything else throws `RangeError`. Prefix lengths are always valid.
    files:
      blocks.ts: |
        function toNumber(address: string): number {
          const parts = address.split(".");
          const valid = (part: string) => String(Number(part)) === part && Number(part) <= 255;
          if (parts.length !== 4 || !parts.every(valid)) throw new RangeError(`bad address: ${address}`);
          return parts.reduce((total, part) => total * 256 + Number(part), 0);
        }

        function toText(value: number): string {
          return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join(".");
        }

        function bounds(block: string): [number, number] {
          const [address, length] = block.split("/");
          const size = 1 << (32 - Number(length));
          const first = toNumber(address) & -size;
          return [first, first + size - 1];
        }

        export function range(block: string): string[] {
          return bounds(block).map(toText);
        }

        export function lookup(blocks: string[], address: string): string | null {
          const value = toNumber(address);
          let best: string | null = null;
          let smallest = Infinity;
          for (const block of blocks) {
            const [first, last] = bounds(block);
            if (first <= value && value <= last && last - first < smallest) {
              best = block;
              smallest = last - first;
            }
          }
          return best;
        }
    tests:
      - name: host bits are dropped
        call: range("192.0.2.77/26")
        expect: ["192.0.2.64", "192.0.2.127"]
      - name: the extreme prefixes
        call: '[range("10.1.2.3/0"), range("10.1.2.3/32")]'
        expect: [["0.0.0.0", "255.255.255.255"], ["10.1.2.3", "10.1.2.3"]]
      - name: the longest prefix
        call: lookup(["10.0.0.0/8", "10.1.0.9/16", "10.1.0.0/16"], "10.1.255.255")
        expect: 10.1.0.9/16
      - name: a high address
        call: lookup(["0.0.0.0/0", "128.0.0.0/1"], "203.0.113.9")
        expect: 128.0.0.0/1
      - name: outside every block
        call: lookup(["192.0.2.0/25"], "192.0.2.128")
        expect: null
      - name: a negative part
        call: lookup([], "10.0.-1.1")
        raises: RangeError
      - name: a leading zero
        call: range("10.0.01.1/8")
        raises: RangeError
    reference:
      - old: 'const valid = (part: string) => String(Number(part)) === part && Number(part) <= 255;'
        new: 'const valid = (part: string) => /^(0|[1-9]\d*)$/.test(part) && Number(part) <= 255;'
      - old: |2
            const size = 1 << (32 - Number(length));
            const first = toNumber(address) & -size;
        new: |2
            const size = 2 ** (32 - Number(length));
            const first = (toNumber(address) & -size) >>> 0;
    also_right:
      - - old: 'const valid = (part: string) => String(Number(part)) === part && Number(part) <= 255;'
          new: 'const valid = (part: string) => /^(0|[1-9]\d*)$/.test(part) && Number(part) <= 255;'
        - old: |2
              const size = 1 << (32 - Number(length));
              const first = toNumber(address) & -size;
          new: |2
              const size = Math.pow(2, 32 - Number(length));
              const first = Math.floor(toNumber(address) / size) * size;
    wrong:
      - - old: |2
              const size = 1 << (32 - Number(length));
              const first = toNumber(address) & -size;
          new: |2
              const size = 2 ** (32 - Number(length));
              const first = (toNumber(address) & -size) >>> 0;
      - - old: 'const valid = (part: string) => String(Number(part)) === part && Number(part) <= 255;'
          new: 'const valid = (part: string) => /^(0|[1-9]\d*)$/.test(part) && Number(part) <= 255;'
        - old: const first = toNumber(address) & -size;
          new: const first = (toNumber(address) & -size) >>> 0;
      - - old: 'const valid = (part: string) => String(Number(part)) === part && Number(part) <= 255;'
          new: 'const valid = (part: string) => /^(0|[1-9]\d*)$/.test(part) && Number(part) <= 255;'
        - old: const size = 1 << (32 - Number(length));
          new: const size = 2 ** (32 - Number(length));
