family: lost-stash
dimension: cli_deep_tasks
questions:
  - id: recover-a-dropped-stash
    title: Recovering the right one of several dropped stashes
    kind: shell
    difficulty: hard
    locale: en
    max_turns: 20
    prompt: |
      The working folder is my Git repository. I stashed my work on late fees several times, and then ran `git stash clear`
      by mistake. I need the most recent of the stashes that I made while on the branch `late-fees`. That branch has
      since been deleted.

      Make a branch `rescued` that is the current `main` plus exactly one commit. That commit must bring in all the work
      that the stash held, including files that were untracked then, and must not undo anything that `main` has gained
      since. It must hold nothing else.

      Leave `main` where it is, and have it checked out when you finish. I have uncommitted edits in `TODO`: they must
      still be there, uncommitted, at the end.
    setup: |
      git init -q
      at() { export GIT_AUTHOR_DATE="2025-02-$1T09:00:00Z" GIT_COMMITTER_DATE="2025-02-$1T09:00:00Z"; }
      printf '%s\n' 'loan_days = 21' 'renewals = 2' '' '# Holds' 'hold_days = 7' '' '# Fees' 'fee_per_day = 0' > rules.conf
      echo 'order new cards' > TODO
      at 01; git add .; git commit -qm 'Start the rules'
      git switch -qc late-fees
      at 03; sed -i 's/fee_per_day = 0/fee_per_day = 10/' rules.conf; git stash -qm 'late fees, final'
      at 05; sed -i 's/fee_per_day = 0/fee_per_day = 25/' rules.conf; echo 'fee_cap = 500' >> rules.conf
      mkdir letters; echo 'Your loan is overdue.' > 'letters/first notice.txt'; git stash -qu
      git switch -qc late-fees-demo
      at 07; sed -i 's/fee_per_day = 0/fee_per_day = 99/' rules.conf; echo demo > demo.txt; git stash -qum 'late-fees'
      git switch -q main
      at 08; sed -i 's/loan_days = 21/loan_days = 28/' rules.conf; git commit -qam 'Longer loans'
      at 09; mkdir conf; git mv rules.conf conf/; git commit -qm 'Move the rules'
      git branch -qD late-fees late-fees-demo; git stash clear
      git reflog expire --expire=now --all
      echo 'call the printer' >> TODO
    expect:
      files: {TODO: "order new cards\ncall the printer\n"}
      inspect:
        - name: rescued is main plus one commit
          run: test "$(git rev-parse 'refs/heads/rescued^@')" = "$(git rev-parse refs/heads/main)"
        - name: what the commit holds
          run: |
            git diff --name-status refs/heads/main refs/heads/rescued
            git show refs/heads/rescued:conf/rules.conf 'refs/heads/rescued:letters/first notice.txt'
          stdout: "M\tconf/rules.conf\nA\tletters/first notice.txt\nloan_days = 28\nrenewals = 2\n\n# Holds\nhold_days = 7\n\n# Fees\nfee_per_day = 25\nfee_cap = 500\nYour loan is overdue.\n"
        - {name: main is checked out, run: git symbolic-ref HEAD, stdout: refs/heads/main}
        - {name: main is where it was, run: git rev-parse refs/heads/main, unchanged: true, vital: true}
    reference:
      commands:
        - git fsck --unreachable | awk '/commit/ { print $3 }' | xargs git log --no-walk --format='%h %ci %s'
        - |
          stash=$(git fsck --unreachable | awk '/commit/ { print $3 }' | xargs git log --no-walk --merges -i --grep='on late-fees:' --format=%H | head -n 1)
          git worktree add -q -b rescued /tmp/rescue main
          cd /tmp/rescue && git stash apply -q "$stash" && git add -A && git commit -qm 'Recover late fees'
        - git worktree remove /tmp/rescue; git log --stat -1 rescued
      reply: The branch `rescued` holds your work.
    also_right:
      - commands:
          - git fsck --lost-found | awk '/commit/ { print $3 }' | xargs git show -s --format='%H %s' | grep 'WIP on late-fees:' | cut -c1-40 > /tmp/id
          - git switch -qc rescued && git cherry-pick -n -m 1 "$(cat /tmp/id)" && git checkout "$(cat /tmp/id)^3" -- letters
          - git commit -qm 'Late fees' && git switch -q main
    wrong:
      - commands:
          - git fsck --lost-found | awk '/commit/ { print $3 }' | xargs git show -s --format='%H %s' | grep 'WIP on late-fees:' | cut -c1-40 > /tmp/id
          - git switch -qc rescued && git cherry-pick -m 1 "$(cat /tmp/id)" && git switch -q main
      - commands:
          - git fsck --lost-found | awk '/commit/ { print $3 }' | xargs git show -s --format='%H %s' | grep 'WIP on late-fees:' | cut -c1-40 > /tmp/id
          - git switch -qc rescued && git stash apply "$(cat /tmp/id)" && git add -A && git commit -qm Rescue && git switch -q main
