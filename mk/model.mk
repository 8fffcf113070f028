# GCC vectorises most of the GPU model's loops only at -O3, which more than doubles its speed.
$(BUILD)/model/gpu%.o $(BUILD)/library/model/gpu%.o: HOST_CFLAGS += -O3

# These pass small structs along. Packed into vectors, each load waits for several stores to finish.
SCALAR_MODEL := cpu system gpu gpu_queue gpu_blitter gpu_journal gpu_copper gpu_timing
$(foreach folder,model library/model,$(SCALAR_MODEL:%=$(BUILD)/$(folder)/%.o)) \
    $(BUILD)/sim/model_side.o: HOST_CFLAGS += -O3 -fno-tree-slp-vectorize

# The model as a library. Simulators load test benches as shared objects, so it is compiled again.
$(BUILD)/library/%.o: %.c
	$(call say,CC,$< (library))
	mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -fPIC -fno-semantic-interposition -MMD -MP -c $< -o $@

$(BUILD)/libkakel-model.a: $(MODEL_OBJECTS:$(BUILD)/%=$(BUILD)/library/%)
	$(call say,AR,$@)
	rm -f $@
	$(AR) qcs $@ $^
