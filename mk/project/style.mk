# How make behaves, in this tree and in a user's project.
JOBS ?= $(shell nproc 2> /dev/null || getconf _NPROCESSORS_ONLN)
GOALS := $(or $(MAKECMDGOALS),all)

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
