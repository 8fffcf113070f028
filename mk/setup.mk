# Installs what the goals need while the makefiles are still being read, so no rule can run ahead
# of its tools. tools/setup.sh lists the packages of each group; any other goal needs "build".
needs.help := nothing
needs.clean := nothing
needs.dist := nothing
needs.uninstall := nothing
needs.check-install := compile build test
needs.defs := compile
needs.bench := compile build display
needs.proofs := synth proofs
needs.test := compile build display synth python test proofs
needs.regress := $(needs.test)
needs.coverage := compile build test
needs.playtest := compile build test
needs.lint := compile build lint python
needs.lint-demos := compile build
needs.sanitize := $(needs.test) clang
needs.fuzz := compile build clang
needs.regress += clang
needs.format := lint
needs.synth := synth
needs.bitstream := compile build $(if $(filter ulx3s,$(BOARD)),synth python)
needs.program := $(needs.bitstream)
needs.flash := $(needs.bitstream)
needs.check-boards := $(needs.test)

# Failing its own entry, the part of a goal before any "-" or "/" decides, so lint-shell needs what lint does.
needs_of = $(or $(needs.$1),$(needs.$(firstword $(subst -, ,$(subst /, ,$1)))),compile build)
NEEDS := $(filter-out nothing,$(foreach goal,$(GOALS),$(call needs_of,$(goal))))

# `make -n` and `make -q` (which shells use to complete a goal's name) must change nothing.
SHORT_FLAGS := $(filter-out --%,$(firstword -$(MAKEFLAGS)))
DRY_RUN := $(findstring n,$(SHORT_FLAGS))$(findstring q,$(SHORT_FLAGS))

ifneq ($(if $(DRY_RUN),,$(NEEDS)),)
ifneq ($(shell tools/setup.sh $(sort $(NEEDS)) >&2 && echo ready),ready)
$(error some tools are missing)
endif
endif
