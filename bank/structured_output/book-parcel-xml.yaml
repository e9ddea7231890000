family: book-parcel-xml
dimension: structured_output
questions:
  - id: book-parcel-xml
    title: 含特殊字符的图书发货单
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请写一份 XML 发货单。根元素 `parcel` 只有属性 `copies`（总册数）。每种实际发货的书对应一个 `book` 子元素，
      按编号升序排列，只有属性 `id` 和 `qty`（册数），元素文本为书名（不带书名号，其余字符不变）。

      订单：B12《R&D入门》3 册；B07《当a<b时》2 册；B09《山行》4 册；B12 追加 2 册。
      B09 缺货不发；B07 库存只有 1 册，有多少发多少。
    grader:
      type: structured
      format: xml
      checkpoints: true
      answer: |
        {
          "parcel": {
            "@copies": 6,
            "book": [
              {
                "@id": "B07",
                "@qty": 1,
                "#text": "当a<b时"
              },
              {
                "@id": "B12",
                "@qty": 5,
                "#text": "R&D入门"
              }
            ]
          }
        }
    reference: |
      ```xml
      <parcel copies="6"><book id="B07" qty="1">当a&lt;b时</book><book id="B12" qty="5">R&amp;D入门</book></parcel>
      ```
    also_right:
      - |
        <parcel copies="6"><book id="B07" qty="1">当a&lt;b时</book><book id="B12" qty="5">R&amp;D入门</book></parcel>
    wrong:
      - |
        ```xml
        <parcel copies="6"><book id="B07" qty="1">当a&lt;b时</book><book id="B12" qty="5">R&D入门</book></parcel>
        ```
      - |
        ```xml
        <parcel copies="6"><book id="B07" qty="1">当a&lt;b时</book><book id="B12" qty="3">R&amp;D入门</book></parcel>
        ```
