#!/bin/sh
# Stands in for one of ISE's tools or a programmer, by the name of the link that calls it. It
# records its command line in $CALLS, refuses an input that does not exist, and makes its output.
# $FAILING is a tool that is to fail, and a negative $SLACK fails timing.
set -eu
tool=${0##*/}
echo "$tool $*" >> "$CALLS"
if [ "$tool" = "$FAILING" ]; then
    echo "ERROR:$tool:1 - as the test asked"
    exit 1
fi

reads() { ls -- "$@" > /dev/null; }
makes() { for file; do echo "from $tool" > "$file"; done; }
option() { sed -n "s/^$1 //p" "$2"; }

case $tool in
xst)
    top=$(option -top "$2")
    generics=$(option -generics "$2" | tr -d '{}')
    # shellcheck disable=SC2046,SC2086 # one word for each file and parameter
    {
        reads $(echo "$generics" | grep -o '[a-z]*\.mem')
        iverilog -g2001 -t null -s "$top" -I "$(option -vlgincdir "$2" | tr -d '{}')" \
            $(printf " -P$top.%s" $generics) $(option 'verilog work' "$(option -ifn "$2")") \
            -y "$PRIMITIVES"
    }
    makes "$(option -ofn "$2")"
    ;;
ngdbuild) reads "$2" "$3" && makes "$4" ;;
map) reads "$6" && makes "$5" "$7" ;;
par)
    reads "$4" "$6"
    makes "$5"
    case $SLACK in
    -*) echo 'WARNING:Par:468 - Your design did not meet timing.' ;;
    *) echo 'All constraints were met.' ;;
    esac
    ;;
bitgen) reads "$4" && makes "$5" ;;
promgen) reads "${13}" && makes "$8" ;;
impact)
    reads "$(option 'assignfiletoattachedflash .* -file' "$2")"
    [ "$FAILING" = quietly ] || echo "'1': Programmed successfully."
    ;;
djtgcfg | openFPGALoader) reads "$(printf '%s\n' "$@" | tail -n 1)" ;;
esac
