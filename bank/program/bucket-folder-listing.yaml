family: bucket-folder-listing
dimension: program
questions:
  - id: bucket-folder-listing
    title: Showing a bucket's keys as folders
    kind: code
    difficulty: medium
    locale: en
    language: go
    prompt: |
      An object store has flat, distinct keys such as `logs/2025/app.txt`. Keys don't begin with `/` or contain `//`.
      `List(keys, folder, suffix)` returns what a file browser shows in `folder`, which is `""` for the top, and may be given with or without a closing `/`.

      - A key directly in the folder shows as its name, but only if it ends in `suffix`; that ending is removed once. A file whose name would then be empty is left out.
      - Deeper keys show as their subfolder's name and a `/`, once for each subfolder, whatever their endings.
      - A key that ends in `/` marks a folder. It makes that folder show in its parent, and is not an entry of the folder itself.
      - Subfolders come first and then files, each sorted by the text shown.
    files:
      listing.go: |
        package listing

        import (
            "sort"
            "strings"
        )

        func List(keys []string, folder, suffix string) []string {
            prefix := strings.TrimRight(folder, "/")
            if prefix != "" {
                prefix += "/"
            }
            var folders, files []string
            seen := map[string]bool{}
            for _, key := range keys {
                if !strings.HasPrefix(key, prefix) {
                    continue
                }
                rest := strings.TrimLeft(key, prefix)
                if parts := strings.SplitAfterN(rest, "/", 1); len(parts) > 1 {
                    if !seen[parts[0]] {
                        seen[parts[0]] = true
                        folders = append(folders, parts[0])
                    }
                    continue
                }
                if !strings.HasSuffix(rest, suffix) {
                    continue
                }
                if name := strings.Replace(rest, suffix, "", 1); name != "" {
                    files = append(files, name)
                }
            }
            sort.Strings(folders)
            sort.Strings(files)
            return append(folders, files...)
        }
    tests:
      - name: files at the top
        call: List([]string{"b.txt", "a.txt", "c.png", ".txt"}, "", ".txt")
        expect: ["a", "b"]
      - name: names like the folder's
        call: List([]string{"logs/slow.txt", "logs/go.txt"}, "logs", ".txt")
        expect: ["go", "slow"]
      - name: subfolders first and once
        call: List([]string{"x/a.txt", "x/m/1.png", "x/m/n/2.txt", "x/k/3"}, "x/", ".txt")
        expect: ["k/", "m/", "a"]
      - name: a folder with a longer name
        call: List([]string{"x/a", "xy/b", "x"}, "x", "")
        expect: ["a"]
      - name: folder markers
        call: List([]string{"x/", "x/empty/"}, "x", "")
        expect: ["empty/"]
      - name: the ending occurs twice
        call: List([]string{"a.gz.old.gz", "b.gz.gz"}, "", ".gz")
        expect: ["a.gz.old", "b.gz"]
    reference:
      - old: |2-
                  rest := strings.TrimLeft(key, prefix)
                  if parts := strings.SplitAfterN(rest, "/", 1); len(parts) > 1 {
        new: |2-
                  rest := strings.TrimPrefix(key, prefix)
                  if parts := strings.SplitAfterN(rest, "/", 2); len(parts) > 1 {
      - old: 'if name := strings.Replace(rest, suffix, "", 1); name != "" {'
        new: 'if name := strings.TrimSuffix(rest, suffix); name != "" {'
    also_right:
      - - old: |2-
                    rest := strings.TrimLeft(key, prefix)
                    if parts := strings.SplitAfterN(rest, "/", 1); len(parts) > 1 {
          new: |2-
                    rest := key[len(prefix):]
                    if parts := strings.SplitAfterN(rest, "/", -1); len(parts) > 1 {
        - old: 'if name := strings.Replace(rest, suffix, "", 1); name != "" {'
          new: 'if name := rest[:len(rest)-len(suffix)]; name != "" {'
    wrong:
      - - old: 'if parts := strings.SplitAfterN(rest, "/", 1); len(parts) > 1 {'
          new: 'if parts := strings.SplitAfterN(rest, "/", 2); len(parts) > 1 {'
        - old: 'if name := strings.Replace(rest, suffix, "", 1); name != "" {'
          new: 'if name := strings.TrimSuffix(rest, suffix); name != "" {'
      - - old: "rest := strings.TrimLeft(key, prefix)"
          new: "rest := strings.TrimPrefix(key, prefix)"
        - old: 'if name := strings.Replace(rest, suffix, "", 1); name != "" {'
          new: 'if name := strings.TrimSuffix(rest, suffix); name != "" {'
