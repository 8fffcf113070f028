# The files generated from defs/*.def. They are committed, so that a Vivado user needs no generator.
GENERATED := defs/kakel_defs.h rtl/kakel_defs.vh rtl/vhdl/kakel_defs.vhd docs/reference/registers.md

$(BUILD)/generate_defs: $(BUILD)/tools/generate_defs.o
	$(CC) $(LDFLAGS) $^ -o $@

.PHONY: defs
defs: $(BUILD)/generate_defs
	$(foreach file,$(GENERATED),$< $(suffix $(file)) > $(file) &&) true
