# The inspector, which is part of the simulator's library.
INSPECT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard sim/inspect/*.c))
$(INSPECT_OBJECTS): HOST_CFLAGS += $(SIM_CFLAGS)
$(BUILD)/libkakel_sim.a: $(INSPECT_OBJECTS)

TEST_NEEDS += $(patsubst %,$(BUILD)/tests/firmware/small/%.elf,bug_memory writers)
