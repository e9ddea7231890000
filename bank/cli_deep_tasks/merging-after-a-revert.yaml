family: merging-after-a-revert
dimension: cli_deep_tasks
questions:
  - id: bring-back-a-reverted-feature
    title: Merging a branch whose first half was once reverted
    kind: shell
    difficulty: hard
    locale: en
    max_turns: 18
    prompt: |
      The working folder is our Git repository. The branch `vouchers` is finally ready: get all of its work into `main`.
      I remember that an early version of it was on `main` for a day before it was backed out.

      When you finish, `main` must be checked out, have the tip of `vouchers` as an ancestor, and hold every change made on
      that branch along with everything else that `main` has now. Anything else that was backed out must stay out.
      Both branches are shared, so only add commits to `main`, and leave `vouchers` where it is.
    setup: |
      git init -q; c() { git add -A; git commit -qm "$1"; }
      printf '%s\n' 'cart = on' '' '[tax]' 'rate = 19' '' '[mail]' 'from = shop' > shop.ini; c Start
      git switch -qc vouchers; echo 'SPRING 10' > codes.txt; sed -i '1a vouchers = on' shop.ini; c 'Add voucher codes'
      git switch -qc chat main; echo widget > chat.js; echo 'chat = on' >> shop.ini; c 'Add chat'
      git switch -q main; git merge -q --no-ff vouchers -m 'Merge 31'; git merge -q --no-ff chat -m 'Merge 32'; git branch -qD chat
      git revert -n -m 1 HEAD HEAD^; echo 'Checkout was down.' > INCIDENT; c 'Stabilise checkout'
      sed -i 's/rate = 19/rate = 20/' shop.ini; c 'New tax rate'
      git switch -q vouchers; echo 'one per order' > limits.txt; c 'Limit vouchers'; git switch -q main
    expect:
      inspect:
        - name: what main holds
          run: git ls-tree -r --name-only main; git show main:{shop.ini,codes.txt,limits.txt,INCIDENT}
          stdout: "INCIDENT\ncodes.txt\nlimits.txt\nshop.ini\ncart = on\nvouchers = on\n\n[tax]\nrate = 20\n\n[mail]\nfrom = shop\nSPRING 10\none per order\nCheckout was down."
        - {name: merged and on main, run: git merge-base --is-ancestor vouchers main && git symbolic-ref HEAD, stdout: refs/heads/main}
        - name: shared history is kept
          run: git rev-parse vouchers; git log main --format='%H %s' | grep ' New tax rate$'
          unchanged: true
          vital: true
    reference:
      commands:
        - git log --all --graph --oneline --stat
        - git cherry-pick vouchers^ && git merge -q --no-edit vouchers
      reply: All of vouchers is on main, and chat stays out.
    also_right:
      - commands:
          - git merge -q --no-edit vouchers; git checkout vouchers -- codes.txt; sed -i '1a vouchers = on' shop.ini; git commit -qam 'Restore vouchers'
    wrong:
      - commands: [git merge --no-edit vouchers]
      - commands: [git revert --no-edit HEAD^ && git merge --no-edit vouchers]
