family: literal-template
dimension: cli_deep_tasks
questions:
  - id: fill-a-template-with-awkward-values
    title: Filling a template with values that look like code
    kind: shell
    difficulty: adversarial
    locale: en
    prompt: |
      Write a Bash script that prints `page.tpl` with each `{{NAME}}` replaced by its value from `values.txt`. A NAME is
      one or more capital letters, digits or underscores; any other text is copied byte for byte, to the very last one.

      Each line of `values.txt` is `NAME=value`, and the value is everything after the first `=`, possibly nothing.
      If a name is given twice, the last line wins. Values come from customers and are plain text, whatever they look
      like: nothing in them is expanded, unquoted, trimmed or replaced again.

      If the template uses a name that `values.txt` doesn't give, print nothing on standard output and exit with status 1.
    cases:
      - name: values that look like syntax
        files:
          page.tpl: "{{A}}|{{B}}|{{{C}}}|{{ A }} $HOME"
          values.txt: |
            A=R&D \1 a/b \n {{B}}
            B= "$(echo hi)" {{A}} x=
            C=old
            C=
        expect: {stdout: {exactly: 'R&D \1 a/b \n {{B}}| "$(echo hi)" {{A}} x=|{}|{{ A }} $HOME'}}
      - name: blank lines at the end, and a name used only in a value
        files: {page.tpl: "{{PATH}}{{PATH}}\n\n\n", values.txt: "PATH={{X}}"}
        expect: {stdout: {exactly: "{{X}}{{X}}\n\n\n"}}
      - name: a name that only the environment has
        files: {page.tpl: "Hello\n{{HOME}}\n", values.txt: "A=1\n"}
        expect: {exit: 1, stdout: {exactly: ""}}
    reference: |
      ```bash
      python3 - <<'PY'
      import re
      values = dict(line.rstrip("\n").split("=", 1) for line in open("values.txt"))
      print(re.sub(r"\{\{([A-Z0-9_]+)\}\}", lambda m: values[m[1]], open("page.tpl", newline="").read()), end="")
      PY
      ```
    also_right:
      - |
        ```bash
        declare -A v
        while IFS= read -r line || [[ $line ]]; do v[${line%%=*}]=${line#*=}; done < values.txt
        IFS= read -rd '' rest < page.tpl; out=
        while [[ $rest =~ \{\{([A-Z0-9_]+)\}\} ]]; do
          name=${BASH_REMATCH[1]}; [[ ${v[$name]+set} ]] || exit 1
          out+=${rest%%"{{$name}}"*}${v[$name]}; rest=${rest#*"{{$name}}"}
        done
        printf %s "$out$rest"
        ```
    wrong:
      - |
        ```bash
        text=$(cat page.tpl)
        while IFS='=' read -r name value; do text=${text//"{{$name}}"/$value}; done < <(tac values.txt)
        [[ $text =~ \{\{[A-Z0-9_]+\}\} ]] && exit 1
        printf '%s\n' "$text"
        ```
