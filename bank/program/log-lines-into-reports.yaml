family: log-lines-into-reports
dimension: program
questions:
  - id: log-lines-into-reports
    title: Grouping log lines into reports
    kind: code
    difficulty: hard
    locale: en
    language: rust
    prompt: |
      `reports(text, keep)` groups a log's lines into `(heading, details, omitted)`.

      - Empty lines, and lines of only spaces, are ignored everywhere. Any other line that begins with a space is a detail of the latest heading; the remaining lines are headings. Details before the first heading are dropped. The only white space in the text is spaces and `\n`.
      - Headings and details are trimmed. A detail equal to the one just before it under the same heading is dropped and counts for nothing.
      - Of the details that remain, the first `keep` (which may be 0) are returned, and `omitted` counts the others.
    files:
      reports.rs: |
        pub type Report = (String, Vec<String>, usize);

        fn is_detail(line: &str) -> bool {
            line.starts_with(' ')
        }

        pub fn reports(text: &str, keep: usize) -> Vec<Report> {
            let mut lines = text
                .lines()
                .filter(|line| !line.trim().is_empty())
                .skip_while(|line| is_detail(line));
            let mut found = Vec::new();
            let mut previous = None;
            while let Some(heading) = lines.next() {
                let mut details = lines
                    .by_ref()
                    .take_while(|line| is_detail(line))
                    .map(str::trim)
                    .filter(|line| previous.replace(*line) != Some(*line));
                let kept: Vec<String> = details
                    .by_ref()
                    .zip(0..keep)
                    .map(|(line, _)| line.to_string())
                    .collect();
                let omitted = details.count();
                found.push((heading.trim().to_string(), kept, omitted));
            }
            found
        }
    tests:
      - name: one report
        call: reports("boom \n at a\n\n  \n at b\n", 5)
        expect: [["boom", ["at a", "at b"], 0]]
      - name: headings in a row
        call: reports("a\nb\nc\n x", 5)
        expect: [["a", [], 0], ["b", [], 0], ["c", ["x"], 0]]
      - name: too many details
        call: reports("a\n 1\n 2\n 3\n 4\nb\n 5", 2)
        expect: [["a", ["1", "2"], 2], ["b", ["5"], 0]]
      - name: keep none
        call: reports("a\n 1\n 2", 0)
        expect: [["a", [], 2]]
      - name: repeats
        call: reports("a\n x\n   x\n y\n y\n x\n x", 2)
        expect: [["a", ["x", "y"], 1]]
      - name: the same detail under the next heading
        call: reports("a\n x\nb\n x", 1)
        expect: [["a", ["x"], 0], ["b", ["x"], 0]]
      - name: details with no heading
        call: reports(" x\n\n y\na", 1)
        expect: [["a", [], 0]]
      - name: an empty log
        call: reports("", 1)
        expect: []
    reference:
      - old: |2-
                  .filter(|line| !line.trim().is_empty())
                  .skip_while(|line| is_detail(line));
              let mut found = Vec::new();
              let mut previous = None;
              while let Some(heading) = lines.next() {
                  let mut details = lines
                      .by_ref()
                      .take_while(|line| is_detail(line))
                      .map(str::trim)
                      .filter(|line| previous.replace(*line) != Some(*line));
                  let kept: Vec<String> = details
                      .by_ref()
                      .zip(0..keep)
                      .map(|(line, _)| line.to_string())
                      .collect();
                  let omitted = details.count();
        new: |2-
                  .filter(|line| !line.trim().is_empty())
                  .skip_while(|line| is_detail(line))
                  .peekable();
              let mut found = Vec::new();
              while let Some(heading) = lines.next() {
                  let mut previous = None;
                  let mut details = std::iter::from_fn(|| lines.next_if(|line| is_detail(line)))
                      .map(str::trim)
                      .filter(|line| previous.replace(*line) != Some(*line))
                      .fuse();
                  let kept: Vec<String> = details.by_ref().take(keep).map(String::from).collect();
                  let omitted = details.count();
    also_right:
      - - old: |2-
                    .filter(|line| !line.trim().is_empty())
                    .skip_while(|line| is_detail(line));
                let mut found = Vec::new();
                let mut previous = None;
                while let Some(heading) = lines.next() {
                    let mut details = lines
                        .by_ref()
                        .take_while(|line| is_detail(line))
                        .map(str::trim)
                        .filter(|line| previous.replace(*line) != Some(*line));
                    let kept: Vec<String> = details
                        .by_ref()
                        .zip(0..keep)
                        .map(|(line, _)| line.to_string())
                        .collect();
                    let omitted = details.count();
          new: |2-
                    .filter(|line| !line.trim().is_empty())
                    .skip_while(|line| is_detail(line))
                    .peekable();
                let mut found = Vec::new();
                while let Some(heading) = lines.next() {
                    let mut previous = None;
                    let mut details = std::iter::from_fn(|| lines.next_if(|line| is_detail(line)))
                        .map(str::trim)
                        .filter(|line| previous.replace(*line) != Some(*line))
                        .collect::<Vec<_>>()
                        .into_iter();
                    let kept: Vec<String> = details.by_ref().take(keep).map(String::from).collect();
                    let omitted = details.count();
    wrong:
      - - old: |2-
                let mut found = Vec::new();
                let mut previous = None;
                while let Some(heading) = lines.next() {
                    let mut details = lines
          new: |2-
                let mut found = Vec::new();
                while let Some(heading) = lines.next() {
                    let mut previous = None;
                    let mut details = lines
        - old: |2-
                        .map(str::trim)
                        .filter(|line| previous.replace(*line) != Some(*line));
                    let kept: Vec<String> = details
                        .by_ref()
                        .zip(0..keep)
                        .map(|(line, _)| line.to_string())
                        .collect();
                    let omitted = details.count();
          new: |2-
                        .map(str::trim)
                        .filter(|line| previous.replace(*line) != Some(*line))
                        .fuse();
                    let kept: Vec<String> = details.by_ref().take(keep).map(String::from).collect();
                    let omitted = details.count();
      - - old: "        .skip_while(|line| is_detail(line));"
          new: |2-
                    .skip_while(|line| is_detail(line))
                    .peekable();
        - old: |2-
                    let mut details = lines
                        .by_ref()
                        .take_while(|line| is_detail(line))
          new: "        let mut details = std::iter::from_fn(|| lines.next_if(|line| is_detail(line)))"
        - old: |2-
                        .filter(|line| previous.replace(*line) != Some(*line));
                    let kept: Vec<String> = details
                        .by_ref()
                        .zip(0..keep)
                        .map(|(line, _)| line.to_string())
                        .collect();
          new: |2-
                        .filter(|line| previous.replace(*line) != Some(*line))
                        .fuse();
                    let kept: Vec<String> = details.by_ref().take(keep).map(String::from).collect();
