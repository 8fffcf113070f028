# `make install` and `make dist`. docs/install.md says what goes where.
VERSION := $(lastword $(subst :, ,$(shell grep -s '^name:' kakel.core)))
$(BUILD)/tools/new/installation.o: kakel.core
$(BUILD)/tools/new/installation.o lint-tidy/tools/new/installation.c: \
    HOST_CFLAGS += '-DKAKEL_VERSION="$(VERSION)"'

# Tells a program that is not installed where the SDK is. It follows a tree that has been moved.
$(BUILD)/kakel: | $(BUILD)/source-folder
ifneq ($(file < $(BUILD)/source-folder),$(CURDIR))
.PHONY: $(BUILD)/source-folder
endif
$(BUILD)/source-folder:
	mkdir -p $(@D)
	printf %s "$$(pwd -P)" > $@

# What a project needs to build a program and a bitstream. It keeps its place under share/kakel/.
SHARED_FILES := LICENSE README.md kakel.core constraints defs docs examples firmware rtl \
    mk/project mk/boards.mk mk/synth.mk mk/vendor.mk \
    tools/bitstream tools/setup.sh $(wildcard tools/synth* tools/timing*)

# The folders go through the environment, so that they may hold any character.
PREFIX ?= /usr/local
.PHONY: install uninstall dist check-install
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)

install: $(BUILD)/kakel $(BUILD)/libkakel-model.a $(DEMOS:%=$(BUILD)/demos/large/%.elf)
	tools/install.sh install $(BUILD) $(VERSION) '$(DEMOS)' $(SHARED_FILES)

uninstall:
	tools/install.sh uninstall

ARCHIVE := $(BUILD)/kakel-$(VERSION).tar.gz
SOURCE_FILES := $(sort $(filter-out mk/% tools/%,$(SHARED_FILES)) \
    .ci .github .clang-format .clang-tidy .gitignore Makefile bench mk model sim tests tools)

dist:
	$(call say,TAR,$(ARCHIVE))
	$(MARK_BUILD)
	tar --create --gzip --file $(ARCHIVE).part --sort=name --owner=0 --group=0 --numeric-owner \
	    --exclude=__pycache__ --exclude='*~' --transform='s,^,kakel-$(VERSION)/,S' $(SOURCE_FILES)
	mv $(ARCHIVE).part $(ARCHIVE)

# Both ways to install, each with a whole build of its own.
check-install:
	JOBS=$(JOBS) tests/install/from_source.sh

TEST_NEEDS += $(BUILD)/libkakel-model.a
