# One suite's TAP output as a JUnit <testsuite>. $problem is what was wrong with it as a whole.

# XML cannot hold most control characters, even as references.
def xml:
    explode
    | map(if (. < 32 and . != 9 and . != 10) or . == 65534 or . == 65535 then 65533 else . end)
    | implode
    | @html;

def is_result: test("^(not )?ok [0-9]+");

# What follows a result explains it.
def cases:
    reduce split("\n")[] as $line ([];
        if $line | is_result then
            . + [{name: ($line | sub("^(not )?ok [0-9]+( -)? ?"; "")),
                  failed: ($line | test("^not|(?i)# skip")),
                  text: [$line]}]
        elif length > 0 and .[-1].failed then .[length - 1].text += [$line]
        else . end);

(cases + [select($problem != "") | {name: "the suite as a whole", failed: true, text: [$problem, .]}])
| "<testsuite name=\"\($name | xml)\" tests=\"\(length)\" failures=\"\(map(select(.failed)) | length)\" time=\"\($seconds)\">",
  (.[] | "  <testcase classname=\"\($name | xml)\" name=\"\(.name | xml)\"" +
      if .failed then "><failure message=\"\(.text[0] | xml)\">\(.text | join("\n") | xml)</failure></testcase>"
      else "/>" end),
  "</testsuite>"
