# Usage: awk -f rest_states.awk ROOT_HEADER sim/rest_states.txt
# Prints an AT_REST(part, member, value, mask) for each signal of the list that a Verilated design has.
# The numbers have 64 bits, or a mask's complement would lack the top half of a wide signal.
FNR == NR {
    if (match($0, /^ *([CSIQ]Data[^ ]* |VL_OUT[0-9]*\()[A-Za-z0-9_]+/)) {
        member = substr($0, 1, RLENGTH)
        sub(/.*[ (]/, "", member)
        members[count++] = member
    }
    next
}

NF && !/^#/ {
    ending = $2
    gsub(/\./, "__DOT__", ending)
    found = 0
    for (i = 0; i < count; i++) {
        if (members[i] ~ "^(harness.*__DOT__)?" ending "$") {
            printf "AT_REST(%s, %s, %sULL, %sULL)\n", $1, members[i], $3, (NF > 3 ? $4 : "~0")
            found = 1
        }
    }
    if (!found)
        print "// lacks " $2
}
