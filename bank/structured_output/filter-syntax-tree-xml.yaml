family: filter-syntax-tree-xml
dimension: structured_output
questions:
  - id: filter-syntax-tree-xml
    title: The syntax tree of a filter with unusual precedence
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      In a mail filter's language, the prefix operator `!` binds most tightly. Next come `<` and `>`, which rank equally
      and group from the left. Next is `|`, which groups from the right. Loosest is `&`, which groups from the left.

          a & b < c > d | ! e < f | g & ! ! h | i

      Write this filter's syntax tree as well-formed XML, without simplifying it. Every element is named `node`, has one
      attribute and holds no text. A variable is an empty element with the attribute `name`. An operation has the attribute
      `op`, whose value is the operator's symbol, and its operands as children, from left to right. The root is the
      outermost operation.
    grader:
      type: structured
      format: xml
      answer: |
        {
          "node": {
            "@op": "&",
            "node": [
              {
                "@op": "&",
                "node": [
                  {"@name": "a"},
                  {
                    "@op": "|",
                    "node": [
                      {
                        "@op": ">",
                        "node": [{"@op": "<", "node": [{"@name": "b"}, {"@name": "c"}]}, {"@name": "d"}]
                      },
                      {
                        "@op": "|",
                        "node": [
                          {"@op": "<", "node": [{"@op": "!", "node": [{"@name": "e"}]}, {"@name": "f"}]},
                          {"@name": "g"}
                        ]
                      }
                    ]
                  }
                ]
              },
              {
                "@op": "|",
                "node": [{"@op": "!", "node": [{"@op": "!", "node": [{"@name": "h"}]}]}, {"@name": "i"}]
              }
            ]
          }
        }
    reference: |
      ```xml
      <node op="&amp;">
        <node op="&amp;">
          <node name="a"/>
          <node op="|">
            <node op="&gt;">
              <node op="&lt;"><node name="b"/><node name="c"/></node>
              <node name="d"/>
            </node>
            <node op="|">
              <node op="&lt;"><node op="!"><node name="e"/></node><node name="f"/></node>
              <node name="g"/>
            </node>
          </node>
        </node>
        <node op="|">
          <node op="!"><node op="!"><node name="h"/></node></node>
          <node name="i"/>
        </node>
      </node>
      ```
    wrong:
      - |
        ```xml
        <node op="&amp;">
          <node op="&amp;">
            <node name="a"/>
            <node op="|">
              <node op="&gt;">
                <node op="<"><node name="b"/><node name="c"/></node>
                <node name="d"/>
              </node>
              <node op="|">
                <node op="<"><node op="!"><node name="e"/></node><node name="f"/></node>
                <node name="g"/>
              </node>
            </node>
          </node>
          <node op="|">
            <node op="!"><node op="!"><node name="h"/></node></node>
            <node name="i"/>
          </node>
        </node>
        ```
      - |
        ```xml
        <node op="&amp;">
          <node op="&amp;">
            <node name="a"/>
            <node op="|">
              <node op="&gt;">
                <node op="&lt;"><node name="b"/><node name="c"/></node>
                <node name="d"/>
              </node>
              <node op="|">
                <node op="&lt;"><node op="!"><node name="e"/></node><node name="f"/></node>
                <node name="g"/>
              </node>
            </node>
          </node>
          <node op="|">
            <node name="h"/>
            <node name="i"/>
          </node>
        </node>
        ```
