# `make bitstream`, `make program` and `make flash`, and the builds in Vivado and ISE.
BITSTREAM_GOALS := $(filter bitstream program flash,$(GOALS))
ifndef BOARD
ifneq ($(BITSTREAM_GOALS),)
$(error make $(firstword $(BITSTREAM_GOALS)) needs BOARD=name; the boards are $(BOARDS))
endif
else

BITSTREAM := $(BUILD)/bitstream/$(BOARD)/kakel.bit
BITSTREAM_IMAGES := $(IMAGE_NAMES:%=$(dir $(BITSTREAM))%.mem)
VENDOR_INPUTS := $(BITSTREAM_IMAGES) $(BOARD_RTL) $(RTL_HEADERS) $(call board_constraints,$(BOARD)) \
    mk/boards.mk

.PHONY: bitstream program flash always

# The copies change only with their contents, so it is another DEMO that makes another bitstream.
$(BITSTREAM_IMAGES): $(dir $(BITSTREAM))%: $(BUILD)/images/$(BOARD_PROFILE)/$(DEMO)/% always
	mkdir -p $(@D)
	cmp -s $< $@ || cp $< $@

ifeq ($(call board_family,$(BOARD)),xc7)
$(BITSTREAM): $(VENDOR_INPUTS) tools/bitstream/vivado.sh $(wildcard constraints/vivado/*.tcl)
	$(call say,VIVADO,$(BOARD) (its log is $(@D)/vivado.out))
	tools/bitstream/vivado.sh $(@D) $(BOARD)
else ifeq ($(call board_family,$(BOARD)),xc6s)
$(BITSTREAM): $(VENDOR_INPUTS) tools/bitstream/ise.sh
	$(call say,ISE,$(BOARD) (its logs are $(@D)/*.out))
	tools/bitstream/ise.sh $(@D) $(call board_part,$(BOARD)) $(call board_top,$(BOARD)) \
	    $(call profile_number,$(BOARD_PROFILE)) $(call board_constraints,$(BOARD)) $(BOARD_RTL)
endif

bitstream: $(BITSTREAM)
	$(call say,READY,$<)

program flash: $(BITSTREAM)
	$(call say,$(if $(filter flash,$@),FLASH,PROGRAM),$(BOARD))
	tools/bitstream/program.sh $@ $(<D) $(call board_family,$(BOARD)) \
	    '$(call board_programmer,$(BOARD))'

# A board has one cable.
flash: | $(filter program,$(GOALS))
endif
