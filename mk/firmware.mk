# Programs for Kakel's CPU. Each folder in firmware/demos/ is one, and so is each C file in
# tests/firmware/. Every profile has its own objects, under $(BUILD)/firmware/PROFILE/.
#
# A demo's optional demo.mk may add rules, and set these:
#   demo.NAME.profiles  those that it fits, if not just medium and large
#   demo.NAME.art       operands for `kakel pack`, in the demo's folder or in $(BUILD)
#   demo.NAME.packing   its options. Either may have a profile's own, as in demo.NAME.art.small
#   demo.NAME.sources   further C or assembly files, which may be generated into $(BUILD)
#   demo.NAME.needs     files to make before any of its sources is compiled, such as headers
#   demo.NAME.ldflags   options for its link
PROFILE := $(or $(BOARD_PROFILE),large)
include mk/project/toolchain.mk mk/project/art.mk
firmware_cflags += -I$(BUILD)/art/$1
FIRMWARE_CFLAGS = $(call firmware_cflags,$(PROFILE))

DEMOS := $(sort $(foreach file,$(wildcard firmware/demos/*/*.c),$(word 3,$(subst /, ,$(file)))))
include $(wildcard firmware/demos/*/demo.mk)

demo_profiles = $(or $(demo.$1.profiles),medium large)
demos_fitting = $(foreach demo,$(DEMOS),$(if $(filter $1,$(call demo_profiles,$(demo))),$(demo)))
demo_sources = $(wildcard firmware/demos/$1/*.c firmware/demos/$1/*.S) $(demo.$1.sources)
# $(call firmware_objects,profile,sources)
firmware_objects = $(patsubst %,$(BUILD)/firmware/$1/%.o,$(2:$(BUILD)/%=generated/%))
firmware_base = $(call firmware_objects,$1,$(RUNTIME_SOURCES)) \
    $(BUILD)/firmware/$1/libkakel.a $(BUILD)/firmware/$1/kakel.ld

define profile_rules
$(BUILD)/firmware/$1/generated/%.o: $(BUILD)/%
	$$(call compile_firmware,$1)

$(BUILD)/firmware/$1/%.o: %
	$$(call compile_firmware,$1)

$(BUILD)/firmware/$1/libkakel.a: $(call firmware_objects,$1,$(SDK_SOURCES))
	$$(archive_firmware)

$(BUILD)/firmware/$1/kakel.ld: $(LINKER_SCRIPT_SOURCES)
	$$(call write_linker_script,$1)

$(BUILD)/tests/firmware/$1/%.elf: $(BUILD)/firmware/$1/tests/firmware/%.c.o $(call firmware_base,$1)
	$$(call link_firmware)

# Naming the objects keeps make from deleting them as intermediate files.
$(call firmware_objects,$1,$(RUNTIME_SOURCES) $(wildcard tests/firmware/*.c)):
endef

# $(call demo_art,profile,demo) is where the demo's art is packed to, if it has any.
demo_setting = $(or $(demo.$2.$3.$1),$(demo.$2.$3))
demo_art = $(if $(call demo_setting,$1,$2,art),$(BUILD)/art/$1/$2/art)
demo_operands = $(foreach operand,$(call demo_setting,$1,$2,art),$(if \
    $(filter $(BUILD)/%,$(operand)),,firmware/demos/$2/)$(operand))

define demo_art_rules
$3.files = $$(call demo_operands,$1,$2)
$3.options = --profile $1 $$(call demo_setting,$1,$2,packing)
$(call art_rules,$3,$(BUILD)/kakel,> $3.txt)
$3.c $3.h: $(BUILD)/kakel

$(call firmware_objects,$1,$(call demo_sources,$2)): | $3.h
ifneq ($(filter $1,$(call demo_profiles,$2)),)
lint-demos $(addprefix lint-tidy/,$(wildcard firmware/demos/$2/*.c)): $3.h
endif
endef

# A warning does not stop a user's program. `make lint` holds the demos to -Werror.
define demo_rules
$(call firmware_objects,$1,$(call demo_sources,$2)): private WARNINGS := $(filter-out -Werror,$(WARNINGS))
$(call firmware_objects,$1,$(call demo_sources,$2)): | $(demo.$2.needs)

$(BUILD)/demos/$1/$2.elf: $(call firmware_objects,$1,$(call demo_sources,$2)) \
    $(call firmware_objects,$1,$(addsuffix .c,$(call demo_art,$1,$2))) $(call firmware_base,$1) \
    $(wildcard firmware/demos/$2/demo.mk)
	$$(call link_firmware,$$(demo.$2.ldflags))
endef

$(foreach profile,$(PROFILES),$(eval $(call profile_rules,$(profile)))\
    $(foreach demo,$(DEMOS),$(eval $(call demo_rules,$(profile),$(demo)))\
        $(foreach art,$(call demo_art,$(profile),$(demo)),\
            $(eval $(call demo_art_rules,$(profile),$(demo),$(art))))))

# Only one profile's stamp exists at a time, so a change of PROFILE makes a newer one.
$(BUILD)/demos/$(PROFILE).stamp:
	mkdir -p $(@D)
	rm -f $(@D)/*.stamp
	touch $@

DEMO_PROGRAMS := $(DEMOS:%=$(BUILD)/demos/%.elf)
all: $(patsubst %,$(BUILD)/demos/%.elf,$(call demos_fitting,$(PROFILE)))

$(DEMO_PROGRAMS): $(BUILD)/demos/%: $(BUILD)/demos/$(PROFILE)/% $(BUILD)/demos/$(PROFILE).stamp
	cp $< $@

$(BUILD)/tests/firmware/%.elf: $(BUILD)/firmware/large/tests/firmware/%.c.o $(call firmware_base,large)
	$(link_firmware)

# The CPU's tests run one program at every level of optimisation.
WORKLOADS := $(patsubst %,$(BUILD)/tests/firmware/cpu_workload%.elf,-O0 -O1 -O3 -Os)
TEST_NEEDS += $(WORKLOADS) $(BUILD)/tests/firmware/small/runtime.elf

$(WORKLOADS): $(BUILD)/tests/firmware/cpu_workload%.elf: tests/firmware/cpu_workload.c \
    $(call firmware_base,large)
	$(call link_firmware,$(call firmware_cflags,large) $* $<)

-include $(shell find $(BUILD)/firmware -name '*.d' 2> /dev/null)
