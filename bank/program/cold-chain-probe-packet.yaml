family: cold-chain-probe-packet
dimension: program
questions:
  - id: cold-chain-probe-packet
    title: 解析冷链探头的上报报文
    kind: code
    difficulty: medium
    locale: zh
    language: c
    prompt: |
      `decode(p, len, out)` 解析探头报文。报文恰好 7 字节：

      | 字节 | 含义 |
      |---|---|
      | 0–3 | 累计运行秒数，32 位无符号，大端 |
      | 4–5 | 大端 16 位：高 12 位是温度（补码，单位 0.1 度），低 4 位是电量 |
      | 6 | 校验：使全部 7 个字节之和的低 8 位为 0 |

      长度不对返回 -1，校验不对返回 -2，这两种情况都不改动 `*out`；成功时填好 `*out` 并返回 0。不能有未定义行为。

      现场工程师的结论是：“完好的报文几乎都返回 -2。探头没毛病，肯定是我们这边的校验写错了。”
    files:
      probe.c: |
        #include <stddef.h>
        #include <stdint.h>

        struct reading {
            int64_t seconds;
            int tenths;
            int battery;
        };

        static int checksum_ok(const uint8_t *p)
        {
            uint8_t sum = 0;
            for (int i = 0; i < 6; i++)
                sum += p[i];
            return p[6] == -sum;
        }

        int decode(const uint8_t *p, size_t len, struct reading *out)
        {
            if (len != 7)
                return -1;
            if (!checksum_ok(p))
                return -2;

            uint16_t word = (uint16_t)(p[4] << 8 | p[5]);
            out->seconds = p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
            out->tenths = (int16_t)(word >> 4);
            out->battery = word & 0x0F;
            return 0;
        }
    prelude: |
      static const char *shown(const char *bytes, size_t len) {
          static char text[80];
          struct reading r = {7, 7, 7};
          int code = decode((const uint8_t *)bytes, len, &r);
          sprintf(text, "%d: %lld %d %d", code, (long long)r.seconds, r.tenths, r.battery);
          return text;
      }
    tests:
      - name: 普通报文
        call: shown("\x00\x00\x01\x02\x02\x59\xa2", 7)
        expect: "0: 258 37 9"
      - name: 数据之和的低位为零
        call: shown("\x00\x00\x00\xf0\x00\x10\x00", 7)
        expect: "0: 240 1 0"
      - name: 零下
        call: shown("\x00\x00\x00\x00\xff\xf3\x0e", 7)
        expect: "0: 0 -1 3"
      - name: 最低温度
        call: shown("\x00\x00\x00\x00\x80\x00\x80", 7)
        expect: "0: 0 -2048 0"
      - name: 秒数的最高位
        call: shown("\xff\xff\xff\xff\x7f\xff\x86", 7)
        expect: "0: 4294967295 2047 15"
      - name: 校验不对
        call: shown("\x00\x00\x01\x02\x02\x59\xa3", 7)
        expect: "-2: 7 7 7"
      - name: 长度不对
        call: shown("\x00\x00\x00\x00\x00\x00", 6)
        expect: "-1: 7 7 7"
    reference:
      - old: "return p[6] == -sum;"
        new: "return p[6] == (uint8_t)-sum;"
      - old: |2-
              out->seconds = p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
              out->tenths = (int16_t)(word >> 4);
        new: |2-
              out->seconds = (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
              out->tenths = (word >> 4) - (word & 0x8000 ? 4096 : 0);
    also_right:
      - - old: "return p[6] == -sum;"
          new: "return (p[6] + sum) % 256 == 0;"
        - old: |2-
                out->seconds = p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
                out->tenths = (int16_t)(word >> 4);
          new: |2-
                out->seconds = (int64_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
                out->tenths = ((word >> 4) ^ 0x800) - 0x800;
    wrong:
      - - old: "return p[6] == -sum;"
          new: "return p[6] == 256 - sum;"
        - old: |2-
                out->seconds = p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
                out->tenths = (int16_t)(word >> 4);
          new: |2-
                out->seconds = (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
                out->tenths = (word >> 4) - (word & 0x8000 ? 4096 : 0);
      - - old: |2-
                out->seconds = p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
                out->tenths = (int16_t)(word >> 4);
          new: |2-
                out->seconds = (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
                out->tenths = (word >> 4) - (word & 0x8000 ? 4096 : 0);
