# The verdict of `make coverage`, on counts that are made up.

setup() {
    verdict=$(realpath tools/coverage/verdict.awk)
    cd "$BATS_TEST_TMPDIR" || return
    printf '%s\n' plain 'dead // not covered: it cannot be' 'bare // not covered: ' > a.v
    echo plain > a.c
}

# judge POINT...: those, and one of each kind that ran.
judge() {
    printf '%s\n' 'model a.c 1 line 1' 'rtl a.v 1 if@1 1' 'toggle a.v 1 x[0] 1' "$@" > points
    run awk -v untoggled=untoggled -f "$verdict" points
}

@test "a point is covered if any run reached it, and a bit that never toggled is only listed" {
    judge 'rtl a.v 1 if@1 0' 'rtl a.v 2 block@1 0' 'toggle a.v 1 x[1] 0'
    [ "$status" -eq 0 ]
    [[ ${lines[0]} == *" 1 of     2; 1 excluded" ]]
    [ "$(cat untoggled)" = "a.v:1: x[1]" ]
}

@test "a branch or line that never ran fails, even with a mark that gives no reason" {
    judge 'rtl a.v 1 else@2 0' 'rtl a.v 2 block@1 0' 'rtl a.v 3 block@1 0' 'model a.c 2 line 0'
    [ "$status" -eq 1 ]
    [ "${lines[*]:0:3}" = \
        "a.v:1: this else never ran a.v:3: this block never ran a.c:2: this line never ran" ]
}

@test "an exclusion that is not needed fails" {
    judge 'rtl a.v 2 block@1 5'
    [ "$status" -eq 1 ]
    [[ ${lines[0]} == "a.v:2: is marked as not covered"* ]]
}

@test "no counts at all is a failure" {
    run awk -v untoggled=untoggled -f "$verdict" /dev/null
    [ "$status" -eq 1 ]
    [[ $output == *"nothing was counted"* ]]
}
