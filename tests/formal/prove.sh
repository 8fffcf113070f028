#!/bin/bash
# Usage: prove.sh prove|cover|search PROOF FOLDER [RTL [CLAIM]]
#   prove   the base case and the induction, so that the claims hold for ever
#   cover   reach each of the proof's covers
#   search  look for a broken promise, or only for one with CLAIM in its name
# Ends with status 1 if the solver says no. FOLDER gets the model, and trace.vcd if a proof fails.
# RTL is a changed copy of rtl/.
set -eu

job=$1 proof=$2 out=$3 rtl=${4:-rtl} claim=${5:-}
here=$(dirname "$0")

top=$proof files="$rtl/bus/*.v" defines='' memories='opt_reduce; memory_map' clocks=''
steps=1  # of induction
depth=20 # at which a cover or a search gives up
case $proof in
wishbone | axi4_lite) ;;
queue) files=$rtl/gpu/gpu_queue.v ;;
simple_port_8 | simple_port_16)
    top=simple_port defines=-DWIDTH=${proof##*_} clocks="techmap -autoproc -map %maps t:\$dff"
    ;;
sync | window | span | rams)
    top=gpu files="$rtl/*.v $rtl/gpu/*.v" defines=-DPROVE_$proof memories="cutpoint t:\$mem_v2"
    ;;&
window) steps=8 ;;
rams)
    # The RAMs to watch are those that tell synthesis not to care, with the ports that it finds.
    memories="select -assert-min 3 a:no_rw_check
        opt -mux_undef -nosdff a:no_rw_check %m; memory_dff a:no_rw_check %m
        techmap -autoproc -map %maps a:no_rw_check; $memories"
    ;;
sync | span) ;;
*) echo "there is no proof '$proof'" >&2 && exit 2 ;;
esac
[ "$job" = prove ] || defines+=' -DSEARCH'
case $job in
prove) wanted="t:\$assert" ;;
cover) wanted="t:\$cover" ;;
search) wanted="t:\$assert c:*$claim* %i" ;;
*) echo "there is no job '$job'" >&2 && exit 2 ;;
esac

# `check` refuses a name inside the design that has gone. Each x becomes any value in any clock.
mkdir -p "$out"
rm -f "$out/trace.vcd"
cat > "$out/model.ys" << END
read_verilog -formal $here/ticks.v $here/watched_ram.v
design -stash maps
read_verilog -defer -I$rtl $files
read_verilog -formal -sv -I$rtl -I$here -DSTEPS=$steps $defines $here/$top.v
hierarchy -check -top proof; proc; memory_collect
$memories
$clocks
flatten; hierarchy -top proof; chformal -assert -cover -remove $wanted %n; opt_clean; check -assert
select -assert-any $wanted
opt -keepdc -fast -nosdff -nodffe; setundef -anyseq; opt_clean; dffunmap
write_smt2 $out/model.smt2
END
yosys -q -w 'Replacing memory' "$out/model.ys" || exit 2

solve() {
    PATH=$here/solver:$PATH yosys-smtbmc -s z3 --unroll --noincr --logic QF_BV --noprogress "$@" \
        "$out/model.smt2"
}

case $job in
prove)
    solve --dump-vcd "$out/trace.vcd" -t $((steps + 1))
    solve --dump-vcd "$out/trace.vcd" -t "$steps" -i
    ;;
cover) solve -t "$depth" -c ;;
search) solve -t "$depth" ;;
esac
