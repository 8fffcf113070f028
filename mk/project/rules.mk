# The rules of a project outside this tree; docs/install.md lists what its makefile may set.
# build/kakel is a link to Kakel's folder, so that make never meets a path with a space in it.
override BUILD := build
override ROOT := $(BUILD)/kakel
include $(ROOT)/mk/project/style.mk $(ROOT)/mk/boards.mk

NAME ?= game
SOURCES ?= $(wildcard *.c *.S)
ENGINE ?= model
WARNINGS ?= -Wall -Wextra
override PROFILE := $(or $(BOARD_PROFILE),$(PROFILE),medium)
include $(ROOT)/mk/project/toolchain.mk $(ROOT)/mk/project/art.mk $(ROOT)/mk/project/watch.mk

OUT := $(BUILD)/$(PROFILE)
PROGRAM := $(OUT)/$(NAME).elf
KAKEL_COMMAND := $(call art_quote,$(KAKEL))
OBJECTS := $(SOURCES:%=$(OUT)/objects/%.o) $(if $(strip $(ART)),$(OUT)/art.c.o)
sdk_objects = $(1:firmware/sdk/%=$(OUT)/sdk/%.o)

all: $(PROGRAM)

# Times alone would not show another Kakel, other options, or a file that has gone.
settings.kakel := $(shell cksum < "$$(command -v $(KAKEL_COMMAND))") $(realpath $(ROOT)) $(SDK_SOURCES)
settings.project := $(OBJECTS) : $(WARNINGS) $(CFLAGS) : $(LDFLAGS)
define remake_if_changed
ifneq ($$(strip $$(file < $(OUT)/$1.settings)),$$(strip $$(settings.$1)))
.PHONY: $(OUT)/$1.settings
endif
endef
$(foreach part,kakel project,$(eval $(call remake_if_changed,$(part))))

$(OUT)/kakel.settings $(OUT)/project.settings: $(OUT)/%.settings:
	command -v $(firstword $(FIRMWARE_CC)) > /dev/null || { echo "The compiler is missing. Debian's" \
	    "packages are gcc-riscv64-unknown-elf and picolibc-riscv64-unknown-elf." >&2; false; }
	mkdir -p $(@D)
	printf '%s\n' $(call art_quote,$(strip $(settings.$*))) > $@
$(OUT)/project.settings: $(OUT)/kakel.settings

ifneq ($(strip $(ART)),)
$(OUT)/art.files := $(ART)
$(OUT)/art.options := --profile $(PROFILE) $(ART_OPTIONS)
$(eval $(call art_rules,$(OUT)/art,$$(KAKEL_COMMAND)))
$(OUT)/art.c $(OUT)/art.h: $(OUT)/kakel.settings
$(OBJECTS): | $(OUT)/art.h
endif

$(OUT)/art.c.o: $(OUT)/art.c
	$(call compile_firmware,$(PROFILE),-I$(OUT))

$(OUT)/objects/%.o: % $(OUT)/project.settings
	$(call compile_firmware,$(PROFILE),-I$(OUT) $(CFLAGS))

$(OUT)/sdk/%.o: private say =
$(call sdk_objects,$(RUNTIME_SOURCES) $(SDK_SOURCES)): $(OUT)/sdk/%.o: $(ROOT)/firmware/sdk/% \
    $(OUT)/kakel.settings
	$(call compile_firmware,$(PROFILE))

$(OUT)/libkakel.a: $(call sdk_objects,$(SDK_SOURCES))
	$(call say,AR,the SDK ($(PROFILE)))
	$(archive_firmware)

$(OUT)/kakel.ld: $(LINKER_SCRIPT_SOURCES:%=$(ROOT)/%) $(OUT)/kakel.settings
	$(call write_linker_script,$(PROFILE))

$(PROGRAM): $(OBJECTS) $(call sdk_objects,$(RUNTIME_SOURCES)) $(OUT)/libkakel.a $(OUT)/kakel.ld
	$(call link_firmware,$(LDFLAGS))

-include $(wildcard $(patsubst %.o,%.d,$(OBJECTS) $(call sdk_objects,$(RUNTIME_SOURCES) $(SDK_SOURCES))))

.PHONY: run load images bitstream program flash clean help

# These go through the environment, so that kakel sees them as they were typed.
export ENGINE FRAMES PORT

run: $(PROGRAM)
	$(call say,RUN,$<)
	$(call watching,$<,./ $(filter ../% /%,$(dir $(SOURCES) $(call art_paths,$(OUT)/art)))) \
	    $(KAKEL_COMMAND) run $< $(if $(WATCHES),--watch) --engine "$$ENGINE" \
	    $${FRAMES:+--frames "$$FRAMES"} $(BOARD_DAC:%=--dac %) --fallback $(BUILD)/$(NAME).png \
	    $(RUN_OPTIONS)

load: $(PROGRAM)
	$(call say,LOAD,$<)
	$(KAKEL_COMMAND) load $< $${PORT:+--port "$$PORT"} $(LOAD_OPTIONS)

# Synthesis works in a copy of the hardware's files, laid out as its scripts expect.
FPGA := $(BUILD)/fpga
IMAGES := $(FPGA)/images/$(PROFILE)/$(NAME)

images: $(PROGRAM)
	$(call say,IMAGE,$(IMAGES))
	mkdir -p $(IMAGES)
	$(KAKEL_COMMAND) image $< $(IMAGES)

.PHONY: hardware
bitstream program flash: hardware
	@:

hardware: images
	mkdir -p $(FPGA)/tools
	cp -Rp $(addprefix $(ROOT)/,rtl constraints mk) $(FPGA)
	cp -Rp $(addprefix $(ROOT)/tools/,bitstream setup.sh synth* timing*) $(FPGA)/tools
	$(MAKE) -C $(FPGA) -f mk/project/bitstream.mk BOARD=$(BOARD) DEMO=$(NAME) \
	    $(or $(filter bitstream program flash,$(GOALS)),bitstream)
	$(call say,BITSTREAM,$(FPGA)/bitstream/$(BOARD)/kakel.bit)

ifneq ($(if $(BOARD),,$(filter bitstream program flash,$(GOALS))),)
$(error that needs BOARD=name; the boards are $(BOARDS))
endif

# The link stays, for the goals that follow.
clean:
	rm -rf $(PROFILES:%=$(BUILD)/%) $(FPGA) $(BUILD)/$(NAME).png

ifneq ($(filter clean,$(GOALS)),)
.NOTPARALLEL:
endif

define HELP
make            Build $(PROGRAM)
make run        Play it in the simulator; ENGINE=model|rtl|both  FRAMES=n
                WATCH=1 builds it and starts it again whenever a file is saved
make load       Send it to a board that is running Kakel; PORT=/dev/ttyUSB1
make bitstream  Build a bitstream with it inside; needs BOARD=name
make program    Build that bitstream and load it into the board
make flash      Build it and store it in the board's flash memory
make images     Write its memories for $$readmemh, in $(IMAGES)/
make clean      Delete what was built

BOARD=name picks the memory profile too. Boards: $(BOARDS)
endef

help:
	$(info $(HELP))
	@:
