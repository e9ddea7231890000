family: mail-merge-from-a-row
dimension: program
questions:
  - id: mail-merge-from-a-row
    title: Filling a letter from a row of values
    kind: code
    difficulty: medium
    locale: en
    language: java
    prompt: |
      `Merge.fill(template, header, row, separator)` fills in a letter. `header` and `row` are fields divided by `separator`,
      which is any one punctuation character. There is no quoting, and fields may be empty. The header's names are distinct and made of lower-case letters.

      - If the two have different numbers of fields, it throws `IllegalArgumentException`.
      - Each `{name}` in the template becomes that field's value, exactly as it stands in the row. Inserted text is never looked at again.
      - A `{name}` that isn't in the header stays as it is, like all other text.
    files:
      Merge.java: |
        import java.util.HashMap;
        import java.util.Map;
        import java.util.regex.Matcher;
        import java.util.regex.Pattern;

        public class Merge {
            private static final Pattern SLOT = Pattern.compile("\\{([a-z]+)\\}");

            private static String[] fields(String line, char separator) {
                return line.split("[" + separator + "]");
            }

            public static String fill(String template, String header, String row, char separator) {
                String[] names = fields(header, separator);
                String[] values = fields(row, separator);
                if (names.length != values.length) {
                    throw new IllegalArgumentException("expected " + names.length + " fields");
                }
                Map<String, String> byName = new HashMap<>();
                for (int i = 0; i < names.length; i++) {
                    byName.put(names[i], values[i]);
                }
                Matcher slots = SLOT.matcher(template);
                return slots.replaceAll(slot -> byName.getOrDefault(slot.group(1), slot.group()));
            }
        }
    tests:
      - name: known and unknown names
        call: Merge.fill("{a} {x} {b}{a}", "a|b", "1|2", '|')
        expect: "1 {x} 21"
      - name: empty last fields
        call: Merge.fill("{a}[{b}{c}]", "a,b,c", "Ida,,", ',')
        expect: "Ida[]"
      - name: an extra empty field
        call: Merge.fill("{a}", "a,b", "1,2,", ',')
        raises: IllegalArgumentException
      - name: too few fields
        call: Merge.fill("{a}", "a,b", "1", ',')
        raises: IllegalArgumentException
      - name: prices and paths
        call: Merge.fill("{a} in {b}", "a;b", "$15;C:\\tmp", ';')
        expect: "$15 in C:\\tmp"
      - name: values that look like slots
        call: Merge.fill("{a}-{b}", "a.b", "{b}.{a}", '.')
        expect: "{b}-{a}"
      - name: a caret as the separator
        call: Merge.fill("{b}/{a}", "a^b", "x^y", '^')
        expect: "y/x"
    reference:
      - old: 'return line.split("[" + separator + "]");'
        new: "return line.split(Pattern.quote(String.valueOf(separator)), -1);"
      - old: "return slots.replaceAll(slot -> byName.getOrDefault(slot.group(1), slot.group()));"
        new: "return slots.replaceAll(slot -> Matcher.quoteReplacement(byName.getOrDefault(slot.group(1), slot.group())));"
    also_right:
      - - old: 'return line.split("[" + separator + "]");'
          new: 'return line.split("\\x{" + Integer.toHexString(separator) + "}", -1);'
        - old: "return slots.replaceAll(slot -> byName.getOrDefault(slot.group(1), slot.group()));"
          new: "return slots.replaceAll(slot -> Matcher.quoteReplacement(byName.getOrDefault(slot.group(1), slot.group())));"
    wrong:
      - - old: 'return line.split("[" + separator + "]");'
          new: 'return line.split("[" + separator + "]", -1);'
        - old: "return slots.replaceAll(slot -> byName.getOrDefault(slot.group(1), slot.group()));"
          new: "return slots.replaceAll(slot -> Matcher.quoteReplacement(byName.getOrDefault(slot.group(1), slot.group())));"
      - - old: "return slots.replaceAll(slot -> byName.getOrDefault(slot.group(1), slot.group()));"
          new: "return slots.replaceAll(slot -> Matcher.quoteReplacement(byName.getOrDefault(slot.group(1), slot.group())));"
