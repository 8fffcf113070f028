# A project's bitstream, by the rules that the demos use. rules.mk runs this in build/fpga/.
override BUILD := .
include mk/project/style.mk mk/project/rtl.mk mk/boards.mk mk/synth.mk mk/vendor.mk

ifeq ($(call board_family,$(BOARD)),ecp5)
.PHONY: open-tools
$(ULX3S)/report.json $(NEXTPNR): | open-tools
open-tools:
	tools/setup.sh synth python
endif
