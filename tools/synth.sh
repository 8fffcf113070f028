#!/bin/sh
# Usage: synth.sh FOLDER FAMILY TOP PROFILE DAC VERILOG...
# GPU_PARAMETERS, if set, holds kakel_gpu's as NAME=VALUE. IMAGES, if set, is a folder from
# `kakel image`, whose files fill the memories.
# Synthesizes with Yosys, and leaves report.json, netlist.json and yosys.log in FOLDER. For a Xilinx
# part, netlist.v and block_rams.v are the same netlist in a form that can be simulated.
# Fails on a latch, on a logic loop or a clash of drivers, and on a large memory outside block RAM.
set -eu

LARGE_MEMORY_BITS=4096
BLOCK_RAM_WORDS=256

folder=$1 family=$2 top=$3 profile=$4 dac=$(echo "$5" | tr -d -)
shift 5

case $family in
ecp5) synth="synth_ecp5 -abc9 -top $top" logic_step=coarse memory_step=map_ram ;;
*) synth="synth_xilinx -family $family -flatten -top $top" logic_step=prepare memory_step=map_memory ;;
esac

memory_files() {
    for pair in INIT:ram MAP:map TILE:tile SPRITE:sprite PALETTE:palette; do
        printf ' -set %s_FILE "%s"' "${pair%:*}" "$IMAGES/${pair#*:}.mem"
    done
}

# Yosys has no models of Xilinx's block RAMs, so they are moved into modules of their own, and those
# are written out before they are mapped.
set_block_rams_aside() {
    cat << END
submod -name gpu_block_rams *kakel_gpu/t:\$mem_v2 r:SIZE>=$BLOCK_RAM_WORDS %i
submod -name system_block_rams $top/t:\$mem_v2 r:SIZE>=$BLOCK_RAM_WORDS %i
select *_block_rams
write_verilog -noattr -selected $folder/block_rams.v
select -clear
END
}

write_the_rest() {
    cat << END
design -load mapped
delete *_block_rams
setattr -mod -unset keep_hierarchy
flatten
splitnets
opt_clean -purge
write_verilog -noattr $folder/netlist.v
END
}

mkdir -p "$folder"
rm -f "$folder/report.json"
cat > "$folder/synth.ys" << END
read_verilog -Irtl $*
$(for parameter in ${GPU_PARAMETERS-}; do echo "chparam -set ${parameter%=*} ${parameter#*=} kakel_gpu"; done)
chparam -set PROFILE $profile$([ -z "${IMAGES-}" ] || memory_files) $top
$synth -run :$logic_step
proc

# The GPU stays a module, so that its cells can be counted. No constant crosses into it then, so
# dac_bits is tied off on the inside.
setattr -mod -set keep_hierarchy 1 *kakel_gpu
select *kakel_gpu
delete -port *kakel_gpu/w:dac_bits
connect -set dac_bits 12'h$dac
rename -hide *kakel_gpu/w:dac_bits
add -input dac_bits 12
select -clear

flatten
opt_expr
opt_clean
check -assert
$synth -run $logic_step:$memory_step
$([ "$family" = ecp5 ] || set_block_rams_aside)
tee -q -o $folder/memories.txt dump -m t:\$mem_v2
$synth -run $memory_step:
design -save mapped
flatten
tee -q -o $folder/cells.json stat -json

setattr -mod -unset keep_hierarchy
flatten
write_json $folder/netlist.json
$([ "$family" = ecp5 ] || write_the_rest)
END

# -W makes a warning of that message, and -e an error of the warning.
yosys -q -q -W 'Latch inferred for' -e 'Latch inferred for' -l "$folder/yosys.log" "$folder/synth.ys" || {
    echo "Synthesis failed; see $folder/yosys.log" >&2
    exit 1
}

awk -v limit=$LARGE_MEMORY_BITS '
    $1 == "module" { module = substr($2, $2 ~ /^\\/ ? 2 : 1) }
    $1 == "cell" { memory = substr($3, 2) }
    $1 == "parameter" && $2 == "\\SIZE" { words = $3 }
    $1 == "parameter" && $2 == "\\WIDTH" && words * $3 > limit { large[module "." memory] = memory }
    /^mapping memory .* via .*(BLOCKRAM|DP16KD|PDPW16KD)/ { delete large[$3] }
    END {
        for (name in large) {
            print "The memory " large[name] " has over " limit " bits but is not in block RAM"
            failed = 1
        }
        exit failed
    }' "$folder/memories.txt" "$folder/yosys.log" >&2

report=$(jq -f "$(dirname "$0")/synth_report.jq" "$folder/cells.json")
echo "$report" > "$folder/report.json"
