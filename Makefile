# `make help` lists the commands. Each part of the project has its rules in mk/.
BUILD ?= build
ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, with no spaces, not '$(BUILD)')
endif
include mk/project/style.mk mk/project/rtl.mk

WARNINGS := -Wall -Wextra -Werror
CFLAGS ?= -O2 -g
HOST_CFLAGS = -std=c11 -I. $(WARNINGS) $(CFLAGS)
MODEL_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard model/*.c))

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
