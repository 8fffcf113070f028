# The boards that BOARD= can name. Scripts read these lines too, so they hold only plain words.
# "family" is Yosys's name for the FPGA family, "top" a module in rtl/boards/, "pins" a file in
# constraints/, and "programmer" openFPGALoader's name for the board.
#                      family top            profile DAC   LUTs  FFs    KiB DSPs pins         part              programmer
board.nexys3        := xc6s   kakel_nexys3   small   3-3-2 9112  18224  64  32   nexys3.ucf   xc6slx16-csg324-2 none
board.nexys4        := xc7    kakel_nexys4   large   4-4-4 63400 126800 540 240  nexys4.xdc   xc7a100tcsg324-1  nexys_a7_100
board.nexys-a7-100t := xc7    kakel_nexys_a7 large   4-4-4 63400 126800 540 240  nexys-a7.xdc xc7a100tcsg324-1  nexys_a7_100
board.nexys-a7-50t  := xc7    kakel_nexys_a7 medium  4-4-4 32600 65200  300 120  nexys-a7.xdc xc7a50ticsg324-1L nexys_a7_50
board.basys3        := xc7    kakel_basys3   medium  4-4-4 20800 41600  200 90   basys3.xdc   xc7a35tcpg236-1   basys3
board.ulx3s         := ecp5   kakel_ulx3s    medium  8-8-8 83640 83640  416 156  ulx3s.lpf    LFE5U-85F-6BG381C ulx3s

BOARDS := $(sort $(patsubst board.%,%,$(filter board.%,$(.VARIABLES))))
board_family = $(word 1,$(board.$1))
board_top = $(word 2,$(board.$1))
board_profile = $(word 3,$(board.$1))
board_dac = $(word 4,$(board.$1))
board_limits = $(wordlist 5,8,$(board.$1))
board_constraints = constraints/$(word 9,$(board.$1))
board_part = $(word 10,$(board.$1))
board_programmer = $(word 11,$(board.$1))

ifdef BOARD
ifndef board.$(BOARD)
$(error there is no board '$(BOARD)'; the boards are $(BOARDS))
endif
BOARD_PROFILE := $(call board_profile,$(BOARD))
BOARD_DAC := $(call board_dac,$(BOARD))
else ifneq ($(filter synth,$(GOALS)),)
$(error make synth needs BOARD=name; the boards are $(BOARDS))
endif

PROFILES := small medium large
# The value of the Verilog parameter PROFILE for a profile's name.
profile_number = $(shell awk 'tolower($$2) == "profile_$1" { print $$3 }' rtl/kakel_defs.vh)
