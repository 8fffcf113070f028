# GCC vectorises most of the GPU model's loops only at -O3, which more than doubles its speed.
$(BUILD)/model/gpu%.o $(BUILD)/library/model/gpu%.o: HOST_CFLAGS += -O3

# The model as a library. Simulators load test benches as shared objects, so it is compiled again.
$(BUILD)/library/%.o: %.c
	$(call say,CC,$< (library))
	mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -fPIC -fno-semantic-interposition -MMD -MP -c $< -o $@

$(BUILD)/libkakel-model.a: $(MODEL_OBJECTS:$(BUILD)/%=$(BUILD)/library/%)
	$(call say,AR,$@)
	rm -f $@
	$(AR) qcs $@ $^
