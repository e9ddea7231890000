family: file-naming-notices
dimension: instruction_following
questions:
  - id: file-name-from-three-notices
    title: 三份规定下的归档文件名
    kind: text
    difficulty: easy
    locale: zh
    answer_line: true
    prompt: |
      请给一份文件起归档名。下面三份规定有冲突时，项目约定优先于部门通知，部门通知优先于公司规范，与发布先后无关；不冲突的条款都要遵守。

      公司规范（今年 6 月发布）：
      - 文件名依次由日期、部门代码、版本三段组成，段与段之间用半角连字符“-”连接，末尾加小写扩展名“.pdf”，不含空格。
      - 日期取提交日，写成八位数字，顺序为年、月、日。
      - 部门代码用大写字母：采购部 CG，质检部 ZJ。
      - 版本写成大写 V 加版本号，版本号不补零。

      质检部通知（今年 3 月发布）：
      - 日期改取检验日，写成六位数字，年份只留后两位。
      - 版本号不足三位时，在前面补零到三位。

      “青穗”项目约定（去年 11 月发布）：
      - 版本号不足两位时，在前面补零到两位，不得补到三位。
      - 部门代码一律小写。

      这份文件属于质检部的“青穗”项目，是第 4 版，2031 年 7 月 9 日检验，2031 年 7 月 15 日提交。文件名区分大小写。

      请把回复的最后一行写成 `ANSWER: <完整文件名>`。
    grader:
      type: exact
      answer: "310709-zj-V04.pdf"
      case_sensitive: true
    reference: |
      日期按部门通知取检验日，写成 310709；部门代码和版本号按项目约定写成 zj 和 04；大写 V、连字符和扩展名沿用公司规范。
      ANSWER: 310709-zj-V04.pdf
    wrong:
      - |
        公司规范发布得最晚，以它为准。
        ANSWER: 20310715-ZJ-V4.pdf
      - |
        项目约定要求小写，版本号补到两位。
        ANSWER: 310709-zj-v04.pdf
