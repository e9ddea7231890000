family: staged-markers
dimension: cli_deep_tasks
questions:
  - id: check-only-staged-new-lines
    title: 提交前只检查暂存区里新增的行
    kind: shell
    difficulty: hard
    locale: zh
    prompt: |
      工作目录是 Git 仓库的根目录。写一个 Bash 脚本做提交前检查：找出暂存区相对 `HEAD` 新增的行里含 `NOCOMMIT` 的，
      每处输出一行“路径:行号”，顺序不限。有这样的行时退出码为 1，没有时为 0。

      - 只看暂存区，行号也以暂存区里的版本为准；没暂存的改动不算，原来就有的行和被删掉的行也不算。
      - 文件改了名（按 Git 默认的改名检测）时，只算改名之外真正新增的行，路径用新名字。
      - 路径可能含中文和空格，要原样输出，不加引号、不转义。文件都是文本，内容任意，可能本身就是补丁。
      - 仓库可能还没有任何提交，这时暂存的每一行都是新增。
    setup: git init -q
    cases:
      - name: 暂存区与工作区不同
        setup: |
          printf 'NOCOMMIT old\na\nb\nNOCOMMIT gone\nc\n' > f; git add f; git commit -qm a
          printf 'x\nNOCOMMIT old\na\nb\nc\ny\nNOCOMMIT new\n' > f; git add f; sed -i '1i NOCOMMIT unstaged' f
        expect: {exit: 1, stdout: "f:7"}
      - name: 首次提交，内容像补丁
        setup: printf '++ b/other\n@@ -1 +50 @@\n++ NOCOMMIT\n' > '说明 一.txt'; git add .
        expect: {exit: 1, stdout: "说明 一.txt:3"}
      - name: 只是改名
        setup: |
          { seq 30; echo NOCOMMIT; } > a; git add a; git commit -qm a; git mv a b; echo ok >> b; git add b
        expect: {stdout: ""}
      - name: 原来的末行没有换行
        setup: printf a > f; git add f; git commit -qm a; printf 'b\nNOCOMMIT' > f; git add f
        expect: {exit: 1, stdout: "f:2"}
    reference: |
      ```bash
      git -c core.quotePath=false diff --cached -M -U0 --output-indicator-new='>' | awk '
        /^\+\+\+ / { path = substr($0, 7); sub(/\t$/, "", path) }
        /^@@/ { n = $3 + 0 }
        /^>/ { if (/NOCOMMIT/) { print path ":" n; found = 1 } n++ }
        END { exit found }'
      ```
    also_right:
      - |
        ```bash
        status=0
        while read -rd '' kind && IFS= read -rd '' old; do
          new=$old; [[ $kind == R* ]] && IFS= read -rd '' new
          while read -r n; do echo "$new:$n"; status=1; done < <(
            diff --{old,unchanged}-line-format= --new-line-format=$'%dn %l\n' <(git show "HEAD:$old" 2> /dev/null) <(git show ":$new") |
              awk '/NOCOMMIT/ { print $1 }')
        done < <(git diff --cached -z --name-status --diff-filter=d)
        exit $status
        ```
    wrong:
      - |
        ```bash
        git -c core.quotePath=false diff --cached -U0 | awk '/^\+\+\+ / { path = substr($0, 7); next } /^@@/ { n = $3 + 0 }
          /^\+/ { if (/NOCOMMIT/) { print path ":" n; found = 1 } n++ } END { exit found }'
        ```
