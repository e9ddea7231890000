family: finished-branches
dimension: cli_deep_tasks
questions:
  - id: delete-branches-that-add-nothing
    title: Deleting the branches that would add nothing to main
    kind: shell
    difficulty: hard
    locale: en
    prompt: |
      The working folder is a Git repository. Write a Bash script that deletes its finished local branches.

      A branch is finished if merging it into the branch `main` would succeed without conflict and leave the files of
      `main` exactly as they are. Our people merge, rebase and squash, and `main` moves on afterwards.

      Never delete `main`, the branch that is checked out, or a branch whose name starts with `release/`. Print the
      names of the branches that you deleted, such as `fix/login`, one on each line in byte order, and nothing else
      on standard output.

      Tags may have the same names as branches. Tags, the other branches, HEAD, the index and the files, among which
      there may be uncommitted work, must all be as they were.
    setup: |
      git init -q
      save() { echo "$2" >> "$1"; git add "$1"; git commit -qm "$1: $2"; }
      seq 20 > list; save list base
      git switch -qc fix/merged main; save a 1
      git switch -qc rebased main; save b 1
      git switch -qc squashed main; save c 1; save c 2; sed -i 1s/1/one/ list; git commit -qam one
      git switch -qc half-done main; save d 1; save e 1
      git switch -qc clashing main; save c other
      git switch -qc reverted main; save f 1
      git switch -q main; save g 1
      git merge -q --no-ff fix/merged -m merge
      git cherry-pick rebased half-done~1 reverted; git revert --no-edit HEAD
      git merge -q --squash squashed; git commit -qm squash
      save list later
      git branch release/1 main~1; git branch pre-release/2 main~1; git branch maintenance main~2
    cases:
      - name: merged, rebased and squashed
        expect:
          stdout: |
            fix/merged
            maintenance
            pre-release/2
            rebased
            squashed
          nothing_else: true
          inspect:
            - name: the branches that are left
              run: git for-each-ref --format='%(refname:lstrip=2)' refs/heads
              stdout: {lines: [clashing, half-done, main, release/1, reverted]}
            - &kept
              name: unfinished work, tags, HEAD and the index are as they were
              run: |
                git show-ref --verify refs/heads/{clashing,half-done,main,release/1,reverted}
                git for-each-ref refs/tags refs/stash; git symbolic-ref HEAD; git ls-files --stage
              unchanged: true
              vital: true
      - name: tags with the names of branches, and uncommitted work
        setup: |
          git switch -q maintenance
          git tag half-done refs/heads/main; git tag rebased refs/heads/clashing; git tag main refs/heads/reverted
          echo staged >> a; git add a; echo unstaged >> a; echo new > notes
        protected: [a, notes]
        expect:
          stdout: |
            fix/merged
            pre-release/2
            rebased
            squashed
          nothing_else: true
          inspect:
            - name: the branches that are left
              run: git for-each-ref --format='%(refname:lstrip=2)' refs/heads
              stdout: {lines: [clashing, half-done, main, maintenance, release/1, reverted]}
            - *kept
    reference: |
      ```bash
      current=$(git symbolic-ref -q HEAD)
      tree=$(git rev-parse 'refs/heads/main^{tree}')
      git for-each-ref --format='%(refname)' refs/heads | while read -r ref; do
        case $ref in refs/heads/main | refs/heads/release/* | "$current") continue ;; esac
        if merged=$(git merge-tree --write-tree refs/heads/main "$ref") && [[ $merged == "$tree" ]]; then
          git update-ref -d "$ref"
          echo "${ref#refs/heads/}"
        fi
      done
      ```
    also_right:
      - |
        ```bash
        trial=$(mktemp -d)
        main=$(git rev-parse refs/heads/main)
        git clone -q --shared --no-checkout . "$trial" 2> /dev/null
        git -C "$trial" checkout -q --detach "$main"
        git branch --format='%(objectname) %(refname:lstrip=2)' | while read -r commit name; do
          [[ $name == main || $name == release/* || $name == "$(git branch --show-current)" ]] && continue
          git -C "$trial" reset -q --hard "$main"
          if git -C "$trial" merge -q --no-edit "$commit" >&2 && git -C "$trial" diff --quiet "$main"; then
            git branch -qD "$name" && echo "$name"
          fi
        done
        ```
    wrong:
      - |
        ```bash
        git branch --merged refs/heads/main --format='%(refname:lstrip=2)' | grep -vE '^(main$|release/)' |
          while read -r name; do git branch -qD "$name" && echo "$name"; done
        exit 0
        ```
      - |
        ```bash
        for name in $(git branch --format='%(refname:lstrip=2)' | grep -vE '^(main$|release/)'); do
          git cherry refs/heads/main "refs/heads/$name" | grep -q '^+' || { git branch -qD "$name" && echo "$name"; }
        done
        exit 0
        ```
