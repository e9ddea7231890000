family: line-lost-in-a-merge
dimension: cli_deep_tasks
questions:
  - id: find-the-merge-that-lost-a-line
    title: 找出悄悄丢掉一行配置的那次合并
    kind: shell
    difficulty: medium
    locale: zh
    max_turns: 15
    prompt: |
      工作目录是 Git 仓库。`main` 的 `allow.txt` 里曾经有 `pay.example.com` 这一行，现在没有了，可谁都说自己最近没删过。
      每个提交的标题都以 `#编号` 开头。

      请找出这一行最后一次消失的源头：是哪个提交自己把它弄丢的（只是把别处已经发生的删除合并进来的提交不算）？
      在那之前，最近一次亲手加上这一行的又是哪个提交（同样不算只是合并进来的）？不要改动分支。

      最终回复给出 JSON 对象 `{"lost": 整数编号, "added": 整数编号}`。
    setup: |
      git init -q; n=400
      next() { n=$((n + 7)); export GIT_{AUTHOR,COMMITTER}_DATE="$((1740000000 + n * 600)) +0800"; }
      c() { next; echo $n > "note$n"; git add -A; git commit -qm "#$n $1"; }
      printf '%s.example.com\n' a b pay > allow.txt; c 初始化
      sed -i /pay/d allow.txt; c 下线支付域名
      git branch search; git branch ui; c 更新文档
      echo pay.example.com >> allow.txt; c 整理配置
      echo oldpay.example.com >> allow.txt; c 加入支付域名
      git switch -q ui; c 调整样式; next; git merge -q main -m "#$n 同步主干"
      git switch -q search; c 搜索接口
      next; git merge -q --no-commit main; sed -i '/^pay/d' allow.txt; git commit -qam "#$n 同步主干"; c 搜索分页
      git switch -q main; sed -i 1d allow.txt; c 清理白名单
      next; git merge -q ui -m "#$n 合并界面"; next; git merge -q search -m "#$n 合并搜索"
      sed -i /oldpay/d allow.txt; c 删除支付域名
      git branch -qD ui search; git reflog expire --expire=now --all
    grader: {type: json, answer: '{"lost": 463, "added": 428}'}
    expect:
      inspect: [{name: 分支没有动, run: git rev-parse main, unchanged: true}]
    reference:
      commands:
        - git log --remerge-diff --format=%s -U0 --full-history -- allow.txt | awk '/^#/ { s = $1 } /^[-+]pay/ { print s, $0 }'
      reply: '{"lost": 463, "added": 428}'
    also_right:
      - commands:
          - |
            has() { git show "$1:allow.txt" 2> /dev/null | grep -cx pay.example.com; }
            git log --format='%h %s' | while read -r h s; do echo "$s $(has $h^1)$(has $h^2)$(has $h)"; done | grep -E ' (010|001)$'
        reply: '{"added": 428, "lost": 463}'
    wrong: ['{"lost": 491, "added": 428}', '{"lost": 414, "added": 407}']
