# How a program for Kakel's CPU is compiled and linked, in this tree and in a user's project.
# ROOT is Kakel's own folder, and WARNINGS and PROFILES are the includer's.
ROOT ?= .

ifneq ($(words $(PROFILE)) $(filter $(PROFILES),$(PROFILE)),1 $(PROFILE))
$(error there is no profile '$(PROFILE)'; the profiles are $(PROFILES))
endif

$(foreach name,$(PROFILES),$(eval profile_name.$(name) := $(shell awk 'BEGIN { print toupper("$(name)") }')))

# Version 2.2 of the ISA counts the CSR instructions as part of RV32I. Naming Zicsr instead would
# make GCC 12 pick the wrong libraries.
FIRMWARE_CC := riscv64-unknown-elf-gcc --specs=picolibc.specs -misa-spec=2.2 -march=rv32im -mabi=ilp32
# GCC's ipa-reference pass overlooks a memory barrier inside a function that is called, and would
# keep a static variable in a register across a wait in which a handler changes it.
FIRMWARE_CC += -fno-ipa-reference
# These two take nearly a quarter off a program's code, which the small profile's RAM needs.
SMALL_CFLAGS := -Os -flto -msave-restore
firmware_cflags = -std=c11 -I$(ROOT) -I$(ROOT)/firmware/sdk -I$(BUILD) $(WARNINGS) \
    -DKAKEL_PROFILE_NAME=$(profile_name.$1) $(if $(filter small,$1),$(SMALL_CFLAGS),-O2) \
    -g -ffunction-sections -fdata-sections
# The small profile gets picolibc's integer printf, unless the options given choose another kind.
firmware_ldflags = -nostartfiles -Wl,--gc-sections,--no-warn-rwx-segments $1 \
    $(if $(filter %/small/kakel.ld,$^),$(SMALL_CFLAGS) -g -ffunction-sections -fdata-sections \
        $(if $(filter -DPICOLIBC_%,$1),,-DPICOLIBC_INTEGER_PRINTF_SCANF))

# Every program has the run-time. The rest of the SDK is an archive, so that a part's constructor
# runs only in programs that use the part. These paths are from ROOT.
RUNTIME_SOURCES := firmware/sdk/start.S firmware/sdk/libc_glue.c
SDK_SOURCES := $(filter-out $(RUNTIME_SOURCES), \
    $(patsubst $(ROOT)/%,%,$(wildcard $(ROOT)/firmware/sdk/*.c $(ROOT)/firmware/sdk/*.S)))
LINKER_SCRIPT_SOURCES := firmware/sdk/kakel.ld.in firmware/sdk/profile.h defs/kakel_defs.h

# The C library is linked after the optimiser has run, which would drop what only it uses.
%/libc_glue.c.o: private SMALL_CFLAGS += -fno-lto

# $(call compile_firmware,profile,further options)
define compile_firmware
$(call say,RV32,$< ($1))
mkdir -p $(@D)
$(FIRMWARE_CC) $(call firmware_cflags,$1) $2 -MMD -MP -c $< -o $@
endef

# $(call link_firmware,further options)
define link_firmware
$(call say,LINK,$@)
mkdir -p $(@D)
$(FIRMWARE_CC) $(call firmware_ldflags,$1) -T $(filter %.ld,$^) $(filter %.o %.a,$^) -o $@
endef

define archive_firmware
rm -f $@
riscv64-unknown-elf-gcc-ar rcs $@ $^
endef

# $(call write_linker_script,profile)
define write_linker_script
mkdir -p $(@D)
$(FIRMWARE_CC) -E -P -x assembler-with-cpp -I$(ROOT) -DKAKEL_PROFILE_NAME=$(profile_name.$1) $< -o $@
endef
