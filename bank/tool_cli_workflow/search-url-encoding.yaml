family: search-url-encoding
dimension: tool_cli_workflow
questions:
  - id: url-for-a-search-with-symbols
    title: 拼出带特殊字符的搜索地址
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      搜索接口的地址是 `https://api.example.com/v2/search`，恰好需要三个查询参数，顺序不限：

      - `q`：搜索词，区分大小写。服务器按 application/x-www-form-urlencoded 解码；字母和数字不要编码。
      - `size`：每页条数，只能是 10、25 或 100。
      - `page`：页码，从 0 开始。

      用户要搜索 `C++ & C#`（& 的两边各有一个空格），并且只要结果中的第 51 到第 75 条（从第 1 条数起），一次请求正好取完，不多不少。请写出完整的 URL，其中不能出现未编码的空格。

      回复只写这一行，不要任何解释；可以放在代码块里。
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:https://api\.example\.com/v2/search\?(?=.*q=C%2[Bb]%2[Bb](?:\+|%20)%26(?:\+|%20)C%23)(?=.*page=2)(?=.*size=25)(?:q=C%2[Bb]%2[Bb](?:\+|%20)%26(?:\+|%20)C%23|page=2|size=25)(?:&(?:q=C%2[Bb]%2[Bb](?:\+|%20)%26(?:\+|%20)C%23|page=2|size=25)){2})[\s`]*'
      full_match: true
      example: &example |-
        https://api.example.com/v2/search?q=C%2B%2B+%26+C%23&size=25&page=2
    reference: *example
    also_right:
      - |
        https://api.example.com/v2/search?page=2&size=25&q=C%2b%2b%20%26%20C%23
      - |
        ```
        https://api.example.com/v2/search?size=25&q=C%2B%2B%20%26%20C%23&page=2
        ```
    wrong:
      - |
        https://api.example.com/v2/search?q=C%2B%2B+%26+C%23&size=25&page=3
      - |
        https://api.example.com/v2/search?q=C++%20%26%20C%23&size=25&page=2
      - |
        https://api.example.com/v2/search?q=C%2B%2B+%26+C#&size=25&page=2
