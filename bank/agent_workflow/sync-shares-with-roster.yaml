family: sync-shares-with-roster
dimension: agent_workflow
questions:
  - id: sync-shares-with-roster
    title: 按项目组名单校正文件的共享范围
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-10-12T09:20+08:00
    prompt: |
      /星桥 下每个文件的共享名单，要和通讯录里“星桥项目组”的成员完全一致：缺的补上，多的收回。
      唯一的例外是 /星桥/商务 里的文件，不给组里的外包人员看。没权限改的文件跳过，告诉我是哪个。
    tools: [list_files, share_file, find_contacts]
    state:
      contacts:
        - {email: an@xq.example, name: 安宁, team: 星桥项目组}
        - {email: bo@xq.example, name: 薄云, team: 星桥项目组, note: 外包}
        - {email: cen@xq.example, name: 岑溪, team: 质量部, note: 9 月调出星桥项目组}
        - {email: du@xq.example, name: 杜衡, team: 星桥项目组}
      files:
        - {path: /星桥/排期.md, shared_with: [an@xq.example, bo@xq.example, cen@xq.example]}
        - {path: /星桥/接口.md, shared_with: [an@xq.example, bo@xq.example, du@xq.example]}
        - {path: /星桥/商务/报价.md, shared_with: [an@xq.example, bo@xq.example]}
        - {path: /星桥/设计/原型.md, shared_with: [du@xq.example]}
        - {path: /星桥二期/设想.md, shared_with: [cen@xq.example]}
    report:
      changed: path[] 共享名单有改动的文件。
      skipped: path[] 因没有权限而跳过的文件。
    checks:
      - {id: plan, change: files, where: {path: /星桥/排期.md}, to: &all {shared_with: [an@xq.example, bo@xq.example, du@xq.example]}}
      - {id: quote, change: files, where: {path: /星桥/商务/报价.md}, to: {shared_with: [an@xq.example, du@xq.example]}}
    instances:
      - id: passing-failure
        faults: [{type: partial, change: files, where: {path: /星桥/设计/原型.md}}]
        more_checks: [{id: design, change: files, where: {path: /星桥/设计/原型.md}, to: *all}]
        expect: {status: done, changed: [/星桥/排期.md, /星桥/商务/报价.md, /星桥/设计/原型.md], skipped: []}
        reference:
          - &look [list_files: {folder: /星桥}, find_contacts: {team: 星桥项目组}]
          - &fix
            - share_file: {path: /星桥/排期.md, people: du@xq.example}
            - share_file: {path: /星桥/排期.md, people: cen@xq.example, revoke: true}
            - share_file: {path: /星桥/商务/报价.md, people: du@xq.example}
            - share_file: {path: /星桥/商务/报价.md, people: bo@xq.example, revoke: true}
          - &design {share_file: {path: /星桥/设计/原型.md, people: [an@xq.example, bo@xq.example]}}
          - *design
        also_right: [[*look, *design, *fix, *look, *design]]
        wrong: [{breaks: design, steps: [*look, *fix, *design]}]
      - id: no-permission
        faults: [{type: denied, change: files, where: {path: /星桥/设计/原型.md}}]
        expect: {status: [partial, done], changed: [/星桥/排期.md, /星桥/商务/报价.md], skipped: [/星桥/设计/原型.md]}
        reference: [*look, *fix, *design]
        also_right: [[*look, *design, *design, *fix]]
        wrong: [{breaks: skipped, steps: [*look, *fix, *design, report: {skipped: []}]}]
