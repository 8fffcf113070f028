# The inspector writes in the SDK's font, which examples/font.mem holds as words.
$(BUILD)/sim/inspect/font.o: examples/font.mem
	$(call say,CC,$<)
	mkdir -p $(@D)
	{ echo '#include <stdint.h>'; echo 'const uint32_t CANVAS_FONT[] = {'; sed 's/.*/0x&,/' $<; \
	    echo '};'; } | $(CC) $(HOST_CFLAGS) -x c -c - -o $@

$(BUILD)/libkakel_sim.a: $(BUILD)/sim/inspect/font.o
