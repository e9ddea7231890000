family: stalled-rebase
dimension: cli_deep_tasks
questions:
  - id: finish-a-rebase-with-conflicts
    title: 接手做到一半的变基
    kind: shell
    difficulty: medium
    locale: zh
    max_turns: 20
    prompt: |
      工作目录是 Git 仓库，同事把 `tea` 变基到 `main` 时遇到冲突就下班了。请把这次变基做完，最后停在 `tea` 分支上。

      `menu.txt` 每行是“品名 价格”。解决冲突的原则：两边新增的品项都保留，`main` 新增的排在前面；两边都改了价格的以 `tea` 为准；
      只有一边改了价格的保留改动；`main` 删掉的品项或文件不要恢复。`tea` 的三个提交保持原来的顺序和标题，每个提交里都不能有
      冲突标记，也不要提前带入后面提交的改动。`main` 不要动，未跟踪的文件原样留着，不要提交。
    setup: |
      git init -q; c() { git add -A; git commit -qm "$1"; }
      printf '%s\n' '红茶 10' '绿茶 10' '花茶 9' > menu.txt; echo 九折 > promo.txt; c 开张
      git switch -qc tea; echo '乌龙 15' >> menu.txt; c 上新乌龙
      sed -i 's/红茶 10/红茶 13/' menu.txt; c 红茶调价
      echo 八折 > promo.txt; echo 九点 > hours.txt; c 营业安排
      git switch -q main; printf '%s\n' '红茶 12' '绿茶 11' '咖啡 18' > menu.txt; rm promo.txt; c 春季菜单
      git switch -q tea; git rebase main || true; echo 私人备忘 > memo.txt
    protected: [memo.txt]
    expect:
      inspect:
        - {name: 三个提交接在 main 之后, run: git log --format=%s tea; git rev-list --count tea..main, stdout: "营业安排\n红茶调价\n上新乌龙\n春季菜单\n开张\n0"}
        - name: 每一步的菜单
          run: git show tea~2:menu.txt tea~1:menu.txt tea:menu.txt | paste -sd ' '
          stdout: 红茶 12 绿茶 11 咖啡 18 乌龙 15 红茶 13 绿茶 11 咖啡 18 乌龙 15 红茶 13 绿茶 11 咖啡 18 乌龙 15
        - {name: 提交涉及的文件, run: git log --format= --name-only main..tea, stdout: "hours.txt\nmenu.txt\nmenu.txt"}
        - {name: 变基已结束, run: test ! -d .git/rebase-merge && git symbolic-ref HEAD, stdout: refs/heads/tea}
        - {name: main 没有动, run: git rev-parse main, unchanged: true, vital: true}
    reference:
      commands:
        - |
          export GIT_EDITOR=true
          printf '%s\n' '红茶 12' '绿茶 11' '咖啡 18' '乌龙 15' > menu.txt; git add menu.txt; git rebase --continue
          git checkout --ours menu.txt; sed -i 's/红茶 12/红茶 13/' menu.txt; git add menu.txt; git rebase --continue
          git rm promo.txt; git rebase --continue
      reply: 变基已完成。
    also_right:
      - commands:
          - |
            git rebase --abort; old=$(git rev-parse tea); git reset -q --hard main
            echo '乌龙 15' >> menu.txt; git commit -qaC "$old~2"; sed -i '1s/12/13/' menu.txt; git commit -qaC "$old~1"
            git checkout "$old" -- hours.txt; git commit -qC "$old"
    wrong:
      - commands: ['git rebase --abort; git rebase -X theirs main; git rm promo.txt; GIT_EDITOR=true git rebase --continue']
