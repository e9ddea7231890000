family: heaviest-blob
dimension: cli_deep_tasks
questions:
  - id: find-the-largest-file-ever-committed
    title: 找出仓库历史里最大的文件
    kind: shell
    difficulty: easy
    locale: zh
    max_turns: 12
    prompt: |
      工作目录是一个 Git 仓库，现在的文件都不大，克隆却很慢。请在所有分支和标签能到达的全部历史里，找出最大的那个文件版本
      （按未压缩的字节数；已经没有任何分支或标签能到达的对象不算）。它有多少字节？是哪位作者提交进来的？

      最终回复给出 JSON 对象 `{"bytes": 整数, "author": "作者名，照 Git 里的写法"}`。
    setup: |
      git init -q; c() { git add -A; git commit -qm "$2" --author="$1 <$1@example.com>"; }
      seq 900 > data.txt; c wangyu 初始化
      seq 30000 > demo.mp4; c lina 演示; rm demo.mp4; c wangyu 删除大文件
      git switch -q --detach; seq 100 > '导出 数据.sql'; c zhouke 导出
      head -c 281734 /dev/zero | tr '\0' x > '导出 数据.sql'; c hejun 更新; seq 5 > '导出 数据.sql'; c sunmei 精简; git tag v0.3
      git switch -q --detach main; head -c 400000 /dev/zero > tmp.bin; c gaofei 试验; git switch -q main
    grader: {type: json, answer: '{"bytes": 281734, "author": "hejun"}'}
    reference:
      commands:
        - |
          set -- $(git rev-list --objects --all | cut -c1-40 | git cat-file --batch-check | sort -k3nr | head -n 1)
          echo "$3"; git log --all --reverse --format=%an --find-object="$1" | head -n 1
      reply: '{"bytes": 281734, "author": "hejun"}'
    also_right:
      - commands:
          - git log --all --format='%h %an' | while read -r h who; do git ls-tree -rl "$h" | awk -v w="$who" '{ print $4, w }'; done | sort -n | tail -n 1
        reply: '它只能从标签 v0.3 到达。{"author": "hejun", "bytes": 281734}'
    wrong: ['{"bytes": 168894, "author": "lina"}', '{"bytes": 400000, "author": "gaofei"}']
