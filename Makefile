# `make help` lists the commands. Each part of the project has its rules in mk/.
BUILD ?= build
ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, with no spaces, not '$(BUILD)')
endif
JOBS ?= $(shell nproc 2> /dev/null || getconf _NPROCESSORS_ONLN)
GOALS := $(or $(MAKECMDGOALS),all)

WARNINGS := -Wall -Wextra -Werror
CFLAGS ?= -O2 -g
HOST_CFLAGS = -std=c11 -I. $(WARNINGS) $(CFLAGS)

RTL_HEADERS := $(wildcard rtl/*.vh rtl/*/*.vh)
GPU_RTL := $(wildcard rtl/*.v rtl/gpu/*.v)
SYSTEM_RTL := $(GPU_RTL) $(wildcard rtl/soc/*.v)
BOARD_RTL := $(SYSTEM_RTL) $(wildcard rtl/boards/*.v)
MODEL_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard model/*.c))

# A recipe announces itself with $(call say,VERB,file). V=1 shows the commands too.
say = @printf '  %-9s %s\n' '$1' '$2'
ifneq ($(V),1)
.SILENT:
endif

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif

.DELETE_ON_ERROR:
.PHONY: all
all:

# The order matters. A wrong BOARD is refused before anything is installed, the tools are installed
# before any rule that asks them a question is read, and the checks see every other variable.
FIRST_RULES := mk/boards.mk mk/setup.mk
LAST_RULES := mk/lint.mk mk/test.mk
OTHER_RULES := $(filter-out $(FIRST_RULES) $(LAST_RULES),$(sort $(wildcard mk/*.mk)))
include $(FIRST_RULES) $(OTHER_RULES) $(LAST_RULES)

$(BUILD)/%.o: %.c
	$(call say,CC,$<)
	mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
