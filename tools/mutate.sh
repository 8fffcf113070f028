#!/usr/bin/env bash
# `make mutate`: plants one fault at a time in a copy of rtl/gpu, and names those that
# `kakel fuzz --count 200` misses. mk/mutate.mk sets the variables in capitals.
#
# Those scenes are spread over several GPUs, each a Verilated design of its own. A mutant is built
# and run for one GPU at a time, and most fall to the first.
set -euo pipefail
shopt -s inherit_errexit

readonly SCENES=200
# A fault can make a Verilog loop endless. This is many times what one GPU's scenes take.
readonly CPU_SECONDS=60 KILLED=137
read -ra designs <<< "$MUTATED_DESIGNS"
read -ra numbers <<< "$MUTANTS"
work=$(realpath "$BUILD")/mutants
equivalents=$PWD/tests/equivalent_mutants.txt
planter=$(realpath "$BUILD/mutate")

for name in SEED COUNT FUZZ_SEED; do
    if [[ ! ${!name} =~ ^(0|[1-9][0-9]{0,17})$ || $COUNT == 0 ]]; then
        echo "mutate: SEED, COUNT and FUZZ_SEED must be whole numbers, and COUNT at least 1" >&2
        exit 2
    fi
done

# These three work in a mutant's folder, and take a design's name.
verilate() {
    local parameters=PARAMETERS_$1
    [[ -e $1/design.cpp ]] && return
    # shellcheck disable=SC2086  # lists of options
    verilator $VERILATOR_FLAGS -Werror-SELRANGE --prefix "V$1" --Mdir "$1" ${!parameters} \
        ../sim/harness.vlt ../sim/harness.v rtl/*.v rtl/gpu/*.v 2> verilator.log || return
    ../bundle_design.sh "$1"
}

is_unchanged() {
    diff -rq -x '*.d' -x '*.dat' "$1" "../sound/$1" > /dev/null
}

# Has kakel's status.
play() {
    # shellcheck disable=SC2086
    {
        $CXX $DESIGN_CXXFLAGS -I.. -include ../verilator.h -isystem "$1" "-DDESIGN=$1" \
            -c ../sim/harness.cpp -o design.o &&
            $CXX -s design.o ../objects/*.o ../objects/*.a $SIM_LIBS -o kakel
    } || return 3
    prlimit --cpu=$CPU_SECONDS \
        ./kakel fuzz --seed "$FUZZ_SEED" --count $SCENES --gpu "${1#*_}" --brief > fuzz.log 2>&1
}

# Everything is copied, so that the tree can be edited meanwhile.
prepare() {
    rm -rf "$work"
    mkdir -p "$work"/{sound,sim,objects}
    cp -r rtl "$work/sound"
    cp -r defs tools/bundle_design.sh "$work"
    cp sim/*.{h,def,cpp,v,vlt} "$work/sim"
    # shellcheck disable=SC2086
    cp $OBJECTS "$work/objects"
    cd "$work"
    printf '#include "%s"\n' verilated.h verilated_dpi.h > verilator.h
    # shellcheck disable=SC2086
    $CXX $DESIGN_CXXFLAGS -x c++-header verilator.h
}

# A build that always failed would catch everything. This also drops the GPUs that get no scenes.
check_sound_rtl() {
    local design status played=()
    cd sound
    for design in "${designs[@]}"; do
        verilate "$design"
        play "$design" && status=0 || status=$?
        if ((status == 0)); then
            played+=("$design")
        elif ((status != 2)); then
            echo "mutate: $design fails with no fault planted; see $PWD" >&2
            exit 1
        fi
    done
    cd ..
    designs=("${played[@]}")
    ((${#designs[@]}))
}

# Makes a mutant's folder, and says whether it is `new`, `invalid` or `unchanged`.
draw() {
    local design
    mkdir "$1" && cd "$1"
    cp -r ../sound/rtl .
    "$planter" "$SEED" "$1" rtl/gpu/* > fault
    for design in "${designs[@]}"; do
        verilate "$design" || { echo invalid && return; }
        is_unchanged "$design" || { echo new && return; }
    done
    echo unchanged
}

# Leaves a survivor's folder for study.
judge() {
    local design status=0
    cd "$1"
    for design in "${designs[@]}"; do
        verilate "$design" || continue
        is_unchanged "$design" || play "$design" || status=$?
        ((status == 0)) || break
    done
    local verdict=caught
    if ((status == 0)); then
        verdict=SURVIVED
    elif ((status == KILLED)); then
        verdict=hung
    elif ! grep -qs '^kakel: scene .* failed' fuzz.log; then
        verdict=BROKE
    fi
    printf '%-9s %4d %s\n' $verdict "$1" "$(< fault)" | tee -a ../verdicts
    [[ $verdict != caught ]] || rm -rf "../$1"
}

try() {
    local kind
    kind=$(draw "$1")
    if [[ $kind != new ]]; then
        printf '%-9s %4d %s\n' "$kind" "$1" "$(< "$1/fault")" >> verdicts
        rm -rf "$1"
        return
    fi
    while (($(jobs -rp | wc -l) >= JOBS)); do wait -n || true; done
    judge "$1" &
    tried=$((tried + 1))
}

count() {
    grep -c "^$1 " verdicts || true
}

LC_COLLATE=C  # the order of the files decides which fault has which number
prepare
check_sound_rtl
: > verdicts
tried=0
if ((${#numbers[@]})); then
    for number in "${numbers[@]}"; do try "$number"; done
else
    for ((number = 0; tried < COUNT; number++)); do try $number; done
fi
wait

# A survivor is known by its text, which stays the same when lines move.
explain_survivors() {
    local number fault
    grep '^SURVIVED ' verdicts | sort -k2n | while read -r _ number fault; do
        local verdict=UNEXPLAINED
        ! grep -qxF "${fault%%:*}:${fault#*:*:}" "$equivalents" || verdict=equivalent
        printf '%-11s %4d %s\n' $verdict "$number" "$fault"
    done
}

echo
explain_survivors | tee survivors || true
echo "$(count caught) of $tried mutants from seed $SEED are caught by" \
    "kakel fuzz --seed $FUZZ_SEED --count $SCENES."
echo "$(count hung) hung the simulator, and $(count SURVIVED) survived," \
    "of which $(grep -c ^equivalent survivors) are known to be equivalent."
echo "Not counted: $(count invalid) that Verilator refuses, and $(count unchanged) that leave its C++ as it was."
echo "Every verdict, and each survivor's RTL, is in $work."
if (($(count BROKE))); then
    echo "mutate: $(count BROKE) did not build, or stopped with no mismatch" >&2
    exit 1
fi
