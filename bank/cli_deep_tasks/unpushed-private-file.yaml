family: unpushed-private-file
dimension: cli_deep_tasks
questions:
  - id: drop-a-private-file-from-unpushed-commits
    title: Taking a private file out of two unpushed branches
    kind: shell
    difficulty: hard
    locale: en
    max_turns: 20
    prompt: |
      The working folder is my Git repository. I committed our customer list by accident, and I think I moved it later.
      It was never pushed. Rewrite the unpushed commits of all local branches so that none holds that file, under any of
      its names or in any version. Drop commits that this leaves empty; keep all the others, with their messages, their
      other changes and the way the branches share them. Pushed commits and `origin/main` must keep their ids.

      Finish on `main`, with the latest list still on disk where it is now, untracked. Don't add commits. Reflogs and
      backup refs don't matter.
    setup: |
      git init -q; c() { git add -A; git commit -qm "$1"; }
      mkdir samples; echo 'name,phone' > samples/customers.csv; echo v1 > app.py; c 'Start'
      git update-ref refs/remotes/origin/main HEAD
      { echo name,phone; seq -f 'Customer %g,unlisted' 20; } > 'export (1).csv'; echo v2 >> app.py; c 'Add import'
      git switch -qc reports; git mv 'export (1).csv' input.txt; echo r > report.py; c 'Add reports'
      git switch -q main; mkdir data; git mv 'export (1).csv' data/customers.csv; c 'Tidy'
      echo 'Customer 21,unlisted' >> data/customers.csv; echo 'Sample,none' >> samples/customers.csv; c 'Refresh data'
    expect:
      files: {data/customers.csv: {same_as: data/customers.csv}}
      inspect:
        - name: main
          run: git log --format=%s --name-only main | grep .; git show main:samples/customers.csv main:app.py
          stdout: "Refresh data\nsamples/customers.csv\nAdd import\napp.py\nStart\napp.py\nsamples/customers.csv\nname,phone\nSample,none\nv1\nv2"
        - name: reports
          run: git log --format=%s --name-only main..reports | grep .; git log -1 --format=%s reports^
          stdout: "Add reports\nreport.py\nAdd import"
        - {name: the pushed commit, run: git rev-parse origin/main; git rev-list --max-parents=0 main, unchanged: true, vital: true}
        - {name: on main with the list untracked, run: git symbolic-ref HEAD; git ls-files data, stdout: refs/heads/main}
    reference:
      commands:
        - git log --all --graph --oneline --name-status
        - |
          cp data/customers.csv /tmp/list
          FILTER_BRANCH_SQUELCH_WARNING=1 git filter-branch --prune-empty --index-filter \
            'git rm -q --cached --ignore-unmatch "export (1).csv" input.txt data/customers.csv' -- main reports ^origin/main
          mkdir -p data; cp /tmp/list data/customers.csv
      reply: Both branches are rewritten.
    also_right:
      - commands:
          - |
            old=$(git rev-parse main); export GIT_INDEX_FILE=/tmp/index
            clean() { git read-tree "$1"; git update-index --force-remove 'export (1).csv' input.txt data/customers.csv
              git log -1 --format=%s "$1" | git commit-tree "$(git write-tree)" -p "$2"; }
            base=$(clean "$old~2" origin/main)
            git update-ref refs/heads/reports "$(clean reports "$base")"; git update-ref refs/heads/main "$(clean "$old" "$base")"
            unset GIT_INDEX_FILE; git reset -q
    wrong:
      - commands:
          - |
            FILTER_BRANCH_SQUELCH_WARNING=1 git filter-branch --prune-empty --index-filter \
              'git rm -q --cached --ignore-unmatch "export (1).csv" data/customers.csv' -- main reports ^origin/main
