# The boards that BOARD= can name, for `make run` and `make synth` alike.
# "family" is Yosys's name for the FPGA family, and "top" a module in rtl/boards/.
#                      family top            profile DAC   LUTs  FFs    KiB DSPs
board.nexys3        := xc6s   kakel_nexys3   small   3-3-2 9112  18224  64  32
board.nexys-a7-100t := xc7    kakel_nexys_a7 large   4-4-4 63400 126800 540 240
board.ulx3s         := ecp5   kakel_board    medium  8-8-8 83640 83640  416 156

BOARDS := $(sort $(patsubst board.%,%,$(filter board.%,$(.VARIABLES))))
board_family = $(word 1,$(board.$1))
board_top = $(word 2,$(board.$1))
board_profile = $(word 3,$(board.$1))
board_dac = $(word 4,$(board.$1))
board_limits = $(wordlist 5,8,$(board.$1))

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
