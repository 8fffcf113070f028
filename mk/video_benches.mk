# Each board's top with a demo in its memories, as a program that prints its video pins, and
# `make check-boards`. tests/board_video.bats and tests/boards/ run them.
VIDEO := $(BUILD)/video
VIDEO_DEMO := mode7
VIDEO_FRAMES := 2
video_images = $(BUILD)/images/$(call board_profile,$1)/$(VIDEO_DEMO)
video_inputs = $(IMAGE_NAMES:%=$(call video_images,$1)/%.mem) \
    $(BUILD)/demos/$(call board_profile,$1)/$(VIDEO_DEMO).elf
VIDEO_BENCH := tests/board_video_bench.v tests/board_top.vh $(wildcard tests/vendor/*.v) \
    mk/video_benches.mk

top_parameters = \#(.PROFILE($(call profile_number,$(call board_profile,$1))), \
    .INIT_FILE("$2/ram.mem"), .MAP_FILE("$2/map.mem"), .TILE_FILE("$2/tile.mem"), \
    .SPRITE_FILE("$2/sprite.mem"), .PALETTE_FILE("$2/palette.mem"))

# $(call build_video_bench,board,the top's parameters,further files and options)
define build_video_bench
$(call say,VERILATE,$(@D))
rm -rf $(@D)/verilated && mkdir -p $(@D)/verilated
verilator --cc --main --timing -Wno-fatal -Wno-lint -Wno-style -O3 --x-initial unique \
    -Wno-UNOPTFLAT -Wno-INITIALDLY -Wno-COMBDLY \
    --output-split 0 -I. -Irtl --Mdir $(@D)/verilated --prefix Vbench --top-module board_video_bench \
    -D$(call board_top,$1) -DDAC_BITS="'h$(subst -,,$(call board_dac,$1))" -DFRAMES=$(VIDEO_FRAMES) \
    '-DTOP_PARAMETERS=$2' $(filter %.v,$^) $3
cd $(@D)/verilated && printf '#include "%s"\n' V*.cpp > bench.cpp
$(CXX) $(VIDEO_CXXFLAGS) $(VIDEO_OPTIMISATION) $(@D)/verilated/bench.cpp $(filter %.o,$^) -pthread -o $@
endef

VIDEO_CXXFLAGS = $(VERILATOR_CXXFLAGS) -fcoroutines -DVL_TIME_CONTEXT
VIDEO_OPTIMISATION := -O1

$(VIDEO)/runtime.o:
	$(call say,CXX,Verilator library with delays)
	mkdir -p $(@D)
	printf '#include "%s"\n' verilated.cpp verilated_threads.cpp verilated_timing.cpp | \
	    $(CXX) $(VIDEO_CXXFLAGS) -O1 -x c++ -c - -o $@

$(BOARDS:%=$(VIDEO)/%/bench): $(VIDEO)/%/bench: $(VIDEO_BENCH) $(VIDEO)/runtime.o \
    $(BOARD_RTL) $(RTL_HEADERS)
	$(call build_video_bench,$*,$(call top_parameters,$*,$(call video_images,$*)))

# A bench reads its images when it runs, and the model the program that they came from.
$(foreach board,$(BOARDS),$(eval $(VIDEO)/$(board)/bench: | $(call video_inputs,$(board))))

# The Nexys 3 again, as Yosys's netlist of Xilinx cells with Yosys's models of them.
$(VIDEO)/netlist/report.json: $(SYNTH_INPUTS) $(call video_inputs,nexys3)
	$(call synthesize,nexys3,,$(call video_images,nexys3))

# As wires of one bit, a carry chain no longer looks like a loop to Verilator.
$(VIDEO)/netlist/inlined.v: $(VIDEO)/netlist/report.json tests/boards/lut_tables.v
	yosys -q -q -p 'read_verilog $(@D)/netlist.v; techmap -map tests/boards/lut_tables.v' \
	    -p 'techmap -map +/xilinx/cells_sim.v t:CARRY4; simplemap t:$$xor t:$$mux t:$$or' \
	    -p 'splitnets; opt_clean -purge; write_verilog -noattr $@'

XILINX_CELLS = $(dir $(realpath $(shell command -v yosys)))../share/yosys/xilinx/cells_sim.v
$(VIDEO)/netlist/bench: $(VIDEO)/netlist/inlined.v $(filter-out %/BUFG.v,$(VIDEO_BENCH)) \
    $(VIDEO)/runtime.o
	$(call build_video_bench,nexys3,,$(@D)/block_rams.v $(XILINX_CELLS) --output-split-cfuncs 300)

$(BUILD)/tests/board_monitor.o: HOST_CFLAGS += $(SIM_CFLAGS)
$(BUILD)/tests/board_monitor: $(BUILD)/tests/board_monitor.o $(BUILD)/libkakel_sim.a
	$(call say,LINK,$@)
	$(CXX) $(LDFLAGS) $^ $(SIM_LIBS) -o $@

tests/board_video.bats: | $(BUILD)/tests/board_monitor $(VIDEO)/netlist/bench $(VIDEO)/ulx3s/bench
tests/synth.bats: | $(VIDEO)/netlist/report.json

# The bitstream's rules exist only with a BOARD. It also leaves the ULX3S's report.
.PHONY: check-boards
check-boards: $(BUILD)/kakel $(BUILD)/tests/board_monitor $(BOARDS:%=$(VIDEO)/%/bench) \
    $(patsubst %,$(BUILD)/synth/%/report.json,$(filter-out ulx3s,$(BOARDS)))
	$(MAKE) bitstream BOARD=ulx3s
	BUILD=$(BUILD) tests/run.sh tests/boards/every_board.bats
