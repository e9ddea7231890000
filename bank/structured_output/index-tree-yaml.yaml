family: index-tree-yaml
dimension: structured_output
questions:
  - id: index-tree-yaml
    title: 逐个插入后的索引树
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      档案室用一棵多路查找树给卷宗编索引，每个结点最多存 3 个升序的编号。新编号总是按大小一路向下，插入相应的叶结点。
      插入后若某结点有了 4 个编号，就分裂：第 2 小的编号上移到父结点，最小的 1 个留作左结点，最大的 2 个成为右结点；
      它若有 5 个子结点，前 2 个归左，后 3 个归右。父结点因此满 4 个时同样分裂；根分裂时产生新根。不做预先分裂，也不向兄弟结点挪编号。

      从空树开始依次插入：41、17、63、29、55、8、72、35、48、22、90、13、59、31、67、44、26、81、38、52、33、57、36、19。

      请用 YAML 写出最终的树。文档顶层就是根结点。每个结点是一个映射，`keys` 为整数列表；非叶结点另有 `children`，
      是从左到右的子结点列表；叶结点不写 `children`。不要有别的键。
    grader:
      type: structured
      format: yaml
      answer: |
        {
          "keys": [29, 55],
          "children": [
            {"keys": [13, 19], "children": [{"keys": [8]}, {"keys": [17]}, {"keys": [22, 26]}]},
            {"keys": [35, 41], "children": [{"keys": [31, 33]}, {"keys": [36, 38]}, {"keys": [44, 48, 52]}]},
            {"keys": [63, 72], "children": [{"keys": [57, 59]}, {"keys": [67]}, {"keys": [81, 90]}]}
          ]
        }
    reference: |
      ```yaml
      keys: [29, 55]
      children:
        - keys: [13, 19]
          children:
            - keys: [8]
            - keys: [17]
            - keys: [22, 26]
        - keys: [35, 41]
          children:
            - keys: [31, 33]
            - keys: [36, 38]
            - keys: [44, 48, 52]
        - keys: [63, 72]
          children:
            - keys: [57, 59]
            - keys: [67]
            - keys: [81, 90]
      ```
    wrong:
      - |
        ```yaml
        keys: [29, 55]
        children:
          - keys: [13, 19]
            children:
              - keys: [8, 13]
              - keys: [17]
              - keys: [22, 26]
          - keys: [35, 41]
            children:
              - keys: [31, 33]
              - keys: [36, 38]
              - keys: [44, 48, 52]
          - keys: [63, 72]
            children:
              - keys: [57, 59]
              - keys: [67]
              - keys: [81, 90]
        ```
