family: listen-ports-setting
dimension: program
questions:
  - id: listen-ports-setting
    title: 解析配置里的端口列表
    kind: code
    difficulty: easy
    locale: zh
    language: c
    prompt: |
      `parse_ports(text, out, cap)` 解析用逗号分隔的端口列表，如 `80,443`，按顺序写入 `out` 并返回个数。

      - 每一项只能由十进制数字组成，可以有前导零，数值在 1 到 65535 之间。
      - 空字符串返回 0。
      - 有空项（包括末尾多一个逗号）、有别的字符、数值越界，或项数超过 `cap`，都返回 -1。
    files:
      ports.c: |
        #include <stdint.h>
        #include <stdlib.h>

        int parse_ports(const char *text, uint16_t *out, int cap)
        {
            int count = 0;

            if (*text == '\0')
                return 0;
            for (;;) {
                char *end;

                if (*text < '0' || *text > '9')
                    return -1;
                uint16_t port = strtoul(text, &end, 0);
                if (port < 1 || port > 65535 || count == cap)
                    return -1;
                out[count++] = port;
                if (*end == '\0')
                    return count;
                if (*end != ',')
                    return -1;
                text = end + 1;
            }
        }
    prelude: |
      static uint16_t got[4];
      static int parsed(const char *text) { return parse_ports(text, got, 3); }
    tests:
      - name: 三个端口
        setup: |
          int n = parsed("80,1,65535"); int v[] = {n, got[0], got[1], got[2]};
        call: LIST(v, 4)
        expect: [3, 80, 1, 65535]
      - name: 前导零
        setup: |
          int n = parsed("0443,080"); int v[] = {n, got[0], got[1]};
        call: LIST(v, 3)
        expect: [2, 443, 80]
      - name: 越界
        setup: |
          int v[] = {parsed("0"), parsed("65616"), parsed("4294967376"), parsed("18446744073709551696")};
        call: LIST(v, 4)
        expect: [-1, -1, -1, -1]
      - name: 别的字符
        setup: |
          int v[] = {parsed("0x50"), parsed("+80"), parsed("80, 81")};
        call: LIST(v, 3)
        expect: [-1, -1, -1]
      - name: 空串与空项
        setup: |
          int v[] = {parsed(""), parsed("80,"), parsed("1,,2")};
        call: LIST(v, 3)
        expect: [0, -1, -1]
      - name: 项数太多
        call: parsed("1,2,3,4")
        expect: -1
    reference:
      - old: "uint16_t port = strtoul(text, &end, 0);"
        new: "unsigned long port = strtoul(text, &end, 10);"
    also_right:
      - - old: "uint16_t port = strtoul(text, &end, 0);"
          new: "unsigned long long port = strtoul(text, &end, 10);"
    wrong:
      - - old: "uint16_t port = strtoul(text, &end, 0);"
          new: "uint32_t port = strtoul(text, &end, 10);"
      - - old: "uint16_t port = strtoul(text, &end, 0);"
          new: "uint16_t port = strtoul(text, &end, 10);"
