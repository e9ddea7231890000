family: folder-totals-xml
dimension: structured_output
questions:
  - id: folder-totals-xml
    title: Nested folder totals after a move
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Files and their sizes in kB: site/a.txt 4; site/img/b.png 30; site/img/old/c.png 12; site/doc/d.pdf 50;
      site/doc/tmp/e.log 7; site/img/old/f.png 9. Then, in order: the folder old is moved into doc; b.png is
      copied into old; the folder tmp is moved into img; c.png is deleted; d.pdf is moved into tmp.

      Write the final folders as XML. Each folder is a `dir` element, nested as the folders are, with siblings in
      alphabetical order and `site` as the root. Its only attributes are `name` and `kb`, the total size of all
      files in it at any depth. Files get no elements.
    grader:
      type: structured
      format: xml
      checkpoints: true
      answer: |
        {
          "dir": {
            "@name": "site",
            "@kb": 130,
            "dir": [
              {
                "@name": "doc",
                "@kb": 39,
                "dir": [
                  {
                    "@name": "old",
                    "@kb": 39
                  }
                ]
              },
              {
                "@name": "img",
                "@kb": 87,
                "dir": [
                  {
                    "@name": "tmp",
                    "@kb": 57
                  }
                ]
              }
            ]
          }
        }
    reference: |
      ```xml
      <dir name="site" kb="130"><dir name="doc" kb="39"><dir name="old" kb="39"></dir></dir><dir name="img" kb="87"><dir name="tmp" kb="57"></dir></dir></dir>
      ```
    also_right:
      - |
        <dir name="site" kb="130"><dir name="doc" kb="39"><dir name="old" kb="39"></dir></dir><dir name="img" kb="87"><dir name="tmp" kb="57"></dir></dir></dir>
    wrong:
      - |
        ```xml
        <dir name="site" kb="100"><dir name="doc" kb="39"><dir name="old" kb="39"></dir></dir><dir name="img" kb="87"><dir name="tmp" kb="57"></dir></dir></dir>
        ```
