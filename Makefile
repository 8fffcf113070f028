# `make help` lists the commands. Each part of the project has its rules in mk/.
BUILD ?= build

WARNINGS := -Wall -Wextra -Werror
CFLAGS ?= -O2 -g
HOST_CFLAGS = -std=c11 -I. $(WARNINGS) $(CFLAGS)

RTL_HEADERS := $(wildcard rtl/*.vh rtl/*/*.vh)
GPU_RTL := $(wildcard rtl/*.v rtl/gpu/*.v)
SYSTEM_RTL := $(GPU_RTL) $(wildcard rtl/soc/*.v)
MODEL_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard model/*.c))

.DELETE_ON_ERROR:
.PHONY: all
all:

include $(sort $(wildcard mk/*.mk))

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
