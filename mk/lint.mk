# `make lint` and `make format`. Each check is a goal of its own, such as lint-shell.
SOURCE_FOLDERS := $(wildcard bench firmware model sim tests tools)
C_FILES := $(sort $(shell find $(SOURCE_FOLDERS) -name '*.[ch]' -o -name '*.cpp'))
ART_GENERATORS := $(wildcard firmware/demos/*/art/*.c)
FIRMWARE_C := $(filter-out $(ART_GENERATORS),$(filter firmware/%.c tests/firmware/%.c,$(C_FILES)))
HOST_C := $(filter-out $(FIRMWARE_C),$(filter %.c,$(C_FILES)))
HOST_CXX := $(filter %.cpp,$(C_FILES))
SCRIPTS := .ci/run $(sort $(shell find $(SOURCE_FOLDERS) -name '*.sh' -o -name '*.bash'))

VERILOG_CHECKS := $(addprefix lint-verilog/,gpu minimal $(PROFILES) $(BOARDS))
TIDY_CHECKS := $(addprefix lint-tidy/,$(FIRMWARE_C) $(HOST_C) $(HOST_CXX))

.PHONY: lint lint-verilog lint-format lint-tidy lint-shell format $(VERILOG_CHECKS) $(TIDY_CHECKS)
lint: lint-verilog lint-format lint-shell lint-demos lint-tidy
	echo 'Lint is clean.'

lint-verilog: $(VERILOG_CHECKS)
lint-tidy: $(TIDY_CHECKS)

# $(call lint_verilog,top,files,parameters). Icarus ends with status 0 after a warning.
define lint_verilog
$(call say,VERILOG,$1 $3)
verilator --lint-only -Wall --timing --default-language 1364-2001 -Irtl --top-module $1 $(3:%=-G%) $2
! iverilog -g2001 -Wall -Irtl -s $1 $(3:%=-P$1.%) -t null $2 2>&1 | grep .
endef

lint-verilog/gpu:
	$(call lint_verilog,kakel_gpu,$(GPU_RTL))

lint-verilog/minimal:
	$(call lint_verilog,kakel_gpu,$(GPU_RTL),$(call variant_parameters,MINIMAL))

$(addprefix lint-verilog/,$(PROFILES)): lint-verilog/%:
	$(call lint_verilog,kakel_system,$(SYSTEM_RTL),PROFILE=$(call profile_number,$*))

$(BOARDS:%=lint-verilog/%): lint-verilog/%:
	$(call lint_verilog,$(call board_top,$*),$(BOARD_RTL) $(wildcard tests/vendor/*.v))

lint-format:
	$(call say,FORMAT,$(words $(C_FILES)) files)
	clang-format --dry-run --Werror $(C_FILES)

format:
	clang-format -i $(C_FILES)

lint-shell:
	$(call say,SHELL,scripts and bats files)
	shellcheck --external-sources $(SCRIPTS)
	shellcheck --external-sources --shell bats $(wildcard tests/*.bats tests/boards/*.bats)

# The build lets a demo's warnings through.
demo_c = $(filter %.c,$(foreach demo,$(call demos_fitting,$1),$(call demo_sources,$(demo))))
.PHONY: lint-demos
lint-demos: $(call demo_c,large) $(foreach demo,$(DEMOS),$(demo.$(demo).needs))
	$(call say,RV32,the demos with -Werror)
	$(foreach profile,$(PROFILES),for file in $(call demo_c,$(profile)); do \
	    $(FIRMWARE_CC) $(call firmware_cflags,$(profile)) -S $$file -o - > /dev/null || exit; done;)

# Clang must be shown where the cross compiler finds picolibc's headers.
PICOLIBC_INCLUDE = $(dir $(filter %/picolibc.h,$(shell \
    riscv64-unknown-elf-gcc --specs=picolibc.specs -M -include picolibc.h -x c /dev/null)))

$(FIRMWARE_C:%=lint-tidy/%): TIDY_FLAGS = --target=riscv32-unknown-elf -march=rv32im -std=c11 \
    -isystem $(PICOLIBC_INCLUDE) -I. $(WARNINGS) $(filter -I% -D%,$(FIRMWARE_CFLAGS))
$(HOST_C:%=lint-tidy/%): TIDY_FLAGS = $(HOST_CFLAGS) $(SIM_CFLAGS)
$(HOST_CXX:%=lint-tidy/%): TIDY_FLAGS = $(VERILATED_CXXFLAGS)
$(HOST_CXX:%=lint-tidy/%): $(VERILATED_HEADERS)

# Even with --quiet, clang-tidy counts aloud the warnings that it hid in system headers.
$(TIDY_CHECKS): lint-tidy/%:
	$(call say,TIDY,$*)
	report=$$(clang-tidy --quiet $* -- $(TIDY_FLAGS) 2>&1) || { printf '%s\n' "$$report"; false; }
