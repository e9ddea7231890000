family: timetable-spans-xml
dimension: structured_output
questions:
  - id: timetable-spans-xml
    title: 合并单元格的课表
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      把这张 5 行 5 列的课表写成带合并单元格的 XML：

      语文 语文 数学 美术 美术
      语文 语文 数学 英语 体育
      科学 数学 数学 英语 体育
      科学 音乐 音乐 音乐 体育
      班会 班会 科学 音乐 音乐

      合并方法：从上到下、每行从左到右扫描。遇到还没被覆盖的格子，先向右扩展，直到课名不同或碰到已覆盖的格子；
      再保持这个宽度向下扩展，只要下一行的这几格全是同一门课就继续。得到的矩形是一个单元格。

      根元素 `table` 下直接是 5 个 `tr`，二者都没有属性。每个单元格是一个 `td`，写在它左上角所在的那一行，文本为课名。
      跨多行时才写 `rowspan`，跨多列时才写 `colspan`，值为 1 的属性不许写。被覆盖的格子不再写 `td`。
    grader:
      type: structured
      format: xml
      answer: |
        {
          "table": {
            "tr": [
              {
                "td": [
                  {"@rowspan": 2, "@colspan": 2, "#text": "语文"},
                  {"@rowspan": 3, "#text": "数学"},
                  {"@colspan": 2, "#text": "美术"}
                ]
              },
              {"td": [{"@rowspan": 2, "#text": "英语"}, {"@rowspan": 3, "#text": "体育"}]},
              {"td": [{"@rowspan": 2, "#text": "科学"}, "数学"]},
              {"td": [{"@colspan": 3, "#text": "音乐"}]},
              {"td": [{"@colspan": 2, "#text": "班会"}, "科学", {"@colspan": 2, "#text": "音乐"}]}
            ]
          }
        }
    reference: |
      ```xml
      <table>
        <tr><td rowspan="2" colspan="2">语文</td><td rowspan="3">数学</td><td colspan="2">美术</td></tr>
        <tr><td rowspan="2">英语</td><td rowspan="3">体育</td></tr>
        <tr><td rowspan="2">科学</td><td>数学</td></tr>
        <tr><td colspan="3">音乐</td></tr>
        <tr><td colspan="2">班会</td><td>科学</td><td colspan="2">音乐</td></tr>
      </table>
      ```
    wrong:
      - |
        ```xml
        <table>
          <tr><td rowspan="2" colspan="2">语文</td><td rowspan="3">数学</td><td colspan="2">美术</td></tr>
          <tr><td rowspan="2">英语</td><td rowspan="3">体育</td></tr>
          <tr><td rowspan="2">科学</td><td colspan="2">数学</td></tr>
          <tr><td colspan="3">音乐</td></tr>
          <tr><td colspan="2">班会</td><td>科学</td><td colspan="2">音乐</td></tr>
        </table>
        ```
      - |
        ```xml
        <table>
          <tr><td rowspan="2" colspan="2">语文</td><td rowspan="3">数学</td><td colspan="2">美术</td></tr>
          <tr><td rowspan="2">英语</td><td rowspan="3">体育</td></tr>
          <tr><td rowspan="2">科学</td><td>数学</td></tr>
          <tr><td colspan="3">音乐</td></tr>
          <tr><td colspan="2">班会</td><td rowspan="1">科学</td><td colspan="2">音乐</td></tr>
        </table>
        ```
