# The list of commands, and cleaning up.
define HELP
make            Build $(BUILD)/kakel and the demos
                  PROFILE=small|medium|large
make run        Show a demo in a window; with no display, save a picture
                  DEMO=name  ENGINE=rtl|model|both  BOARD=name  FRAMES=n  WATCH=1
make test       Run the tests; T=name runs tests/name.bats or tests/name_test.c alone
make playtest/NAME
                Test one demo, and report its headroom; LENGTH=short|long|lockstep
make regress    The long regression, with results in $(BUILD)/regress/junit.xml
                  SHARD=i/n; make regress-list shows the jobs
make scenes     Only its 20,000 random scenes; SEEDS='1 2' SCENES_PER_SEED=n
make coverage   Measure what the random scenes cover of the GPU's RTL and model
make proofs     Prove the queue, the timing, the RAMs and the bridges; proofs/NAME runs one
make mutate     Plant random faults in rtl/gpu, and name those that 200 random scenes miss
make sanitize   Run the host's tests under ASan and UBSan; T=name runs one
make fuzz-parsers
                Run libFuzzer on each parser for SECONDS=n; fuzz-parsers/NAME runs one
                  SEED=n  COUNT=n  FUZZ_SEED=n  MUTANTS='numbers'
make feature-pairs
                Tabulate the pairs of features that random scenes show; SEED=n  COUNT=n
make bless      Accept what the traces in tests/golden/ now draw as known to be good
make gallery    Make the demos' pictures in docs/images/ from the RTL; gallery/NAME makes one
make lint       Run the linters on the Verilog, the C and the scripts
make format     Lay out the C as `make lint` wants it
make bench      Measure the simulator and the model; ONLY=name picks one benchmark
make synth      Synthesize with Yosys and compare with the part; needs BOARD=name
                  GPU=full|minimal
make check-boards
                Synthesize all six boards, simulate each top, and build the ULX3S bitstream
make bitstream  Build a bitstream with a demo inside; needs BOARD=name
                  DEMO=name
make program    Build that bitstream and load it into the board
make flash      Build it and store it in the board's flash memory
make images     Refresh constraints/images/, which Vivado alone builds from
make boot-rom   Regenerate the boot ROM's committed words from firmware/boot/
make install    Install the program, demos, SDK, RTL and model library; make uninstall undoes it
                  PREFIX=/usr/local  DESTDIR=folder
make dist       Write the source as $(BUILD)/kakel-VERSION.tar.gz
make check-install
                Install from a clone and from that archive, delete the source, and try the result
make defs       Regenerate the constants and the register table from defs/*.def
make clean      Delete $(BUILD)/, if the build made it

Boards: $(BOARDS)
Each command first installs the Debian packages that it lacks.
JOBS=n limits the cores used, V=1 shows the commands, and BUILD=folder builds elsewhere.
endef

.PHONY: help clean
help:
	$(info $(HELP))
	@:

# BUILD is the user's to set, so it may be a folder that holds more than our output. Only one that
# the build found empty gets the mark, and only one with the mark is deleted.
BUILD_MARK := $(BUILD)/.kakel-build
MARK_BUILD := mkdir -p -- '$(BUILD)' && if held=$$(ls -A -- '$(BUILD)') && [ -z "$$held" ]; then \
    : > '$(BUILD_MARK)'; fi
ifneq ($(if $(DRY_RUN),,$(NEEDS)),)
$(shell $(MARK_BUILD))
endif

HOLDS_SOURCE = $(filter $(patsubst %/,%,$(realpath $(BUILD)))/%,$(CURDIR)/)
clean:
	$(if $(wildcard $(BUILD)),$(if $(HOLDS_SOURCE),$(error BUILD=$(BUILD) holds the source)))
	$(if $(wildcard $(BUILD)),$(if $(wildcard $(BUILD_MARK)),,\
	    $(error BUILD=$(BUILD) was not made by the build; if it should go, delete it yourself)))
	rm -rf -- '$(BUILD)'
	$(if $(NEEDS),$(MARK_BUILD))

# So that `make clean all` does not build and delete at once.
ifneq ($(filter clean,$(GOALS)),)
.NOTPARALLEL:
endif
