# Turns Yosys's `stat -json` into report.json.

# What one cell takes of the part. A new kind of cell is an error, so that none goes uncounted.
def cost:
    if test("^(LUT[1-6]|INV|SRL16E|SRLC16E|SRLC32E|RAM(32|64)X1S)$") then {luts: 1}
    elif test("^(RAM(32|64)X1D|RAM128X1S|CCU2C)$") then {luts: 2}
    elif test("^(RAM(32|64)M|RAM128X1D|RAM256X1S)$") then {luts: 4}
    elif . == "TRELLIS_DPR16X4" then {luts: 6}
    elif test("^(FD[RSCP]E|TRELLIS_FF)$") then {ffs: 1}
    elif . == "RAMB8BWER" then {bram_kib: 1}
    elif test("^(RAMB16BWER|RAMB18E1|DP16KD|PDPW16KD)$") then {bram_kib: 2}
    elif . == "RAMB36E1" then {bram_kib: 4}
    elif test("^(DSP48[AE]1|MULT18X18D)$") then {dsps: 1}
    elif test("^(CARRY4|MUXF[78]|PFUMX|L6MUX21|BUFG|[IO]BUF|DCM_SP|MMCME2_BASE)$") then {}
    elif test("^(EHXPLLL|ODDRX1F)$") then {}
    else error("the cost of a \(.) cell is not known")
    end;

def total(resource): [.num_cells_by_type | to_entries[] | .value * (.key | cost | resource // 0)] | add;

(.design | {
    luts: total(.luts),
    ffs: total(.ffs),
    bram_kib: total(.bram_kib),
    dsps: total(.dsps)
}) + {
    gpu_luts: (.modules | to_entries[] | select(.key | endswith("kakel_gpu")) | .value | total(.luts))
}
