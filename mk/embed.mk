# The GPU in someone else's design: runs the examples for tests/embed_test.c, and lints them.
EMBED := $(BUILD)/embed
VHDL_PACKAGES := rtl/vhdl/kakel_defs.vhd rtl/vhdl/kakel.vhd
VHDL_EXAMPLE := $(VHDL_PACKAGES) examples/vhdl_sprite/vhdl_sprite.vhd
NO_CPU_EXAMPLE := examples/no_cpu/no_cpu.v $(GPU_RTL)
FUSESOC_PACKAGES := fusesoc==2.4.7 edalize==0.6.8

$(EMBED)/vhdl_sprite.writes: $(VHDL_EXAMPLE) tests/embed/gpu_recorder.vhd \
    tests/embed/vhdl_sprite_bench.vhd
	$(call say,GHDL,vhdl_sprite)
	mkdir -p $(@D)
	ghdl -c --std=08 $^ -r vhdl_sprite_bench > $@ || { tail -n 3 $@; false; }

# It runs for one frame, so it is built for a short build.
$(EMBED)/no_cpu/Vno_cpu_bench: tests/embed/no_cpu_bench.v $(NO_CPU_EXAMPLE) $(RTL_HEADERS)
	$(call say,VERILATE,no_cpu)
	rm -rf $(@D) && mkdir -p $(@D)
	MAKEFLAGS= verilator --binary -Irtl --top-module no_cpu_bench --output-split 0 --Mdir $(@D) \
	    -MAKEFLAGS 'OPT_FAST=-O0 OPT_GLOBAL=-O0' $(filter %.v,$^) > $(@D)/log

$(EMBED)/no_cpu.pins: $(EMBED)/no_cpu/Vno_cpu_bench $(wildcard examples/no_cpu/*.mem)
	(cd examples/no_cpu && $(abspath $<) +verilator+rand+reset+2 +verilator+seed+1) > $@

# The SDK's font, after 32 blank tiles so that a tile's number is its ASCII code.
$(EMBED)/font.mem: firmware/sdk/font.S
	mkdir -p $(@D)
	$(FIRMWARE_CC) -c $< -o $@.o
	riscv64-unknown-elf-objcopy -O binary -j .tile.text_font $@.o $@.bin
	{ head -c 256 /dev/zero; cat $@.bin; } | od -An -v -w4 -tx4 --endian=little | tr -d ' ' > $@

$(EMBED)/venv/bin/fusesoc: mk/embed.mk
	$(call say,INSTALL,$(FUSESOC_PACKAGES) into $(EMBED)/venv)
	python3 -m venv $(EMBED)/venv
	$(EMBED)/venv/bin/pip install --quiet --disable-pip-version-check $(FUSESOC_PACKAGES)
	touch $@

# Not in TEST_NEEDS, so that other suites need not wait for them.
$(BUILD)/tests/embed_test: | $(EMBED)/vhdl_sprite.writes $(EMBED)/no_cpu.pins
tests/embed_files.bats: | $(EMBED)/font.mem $(EMBED)/venv/bin/fusesoc

.PHONY: lint-embed
lint: lint-embed
lint-embed:
	$(call lint_verilog,no_cpu,$(NO_CPU_EXAMPLE))
	$(call say,VHDL,packages and example)
	$(foreach year,93 08,ghdl -s --std=$(year) -Wunused -Werror $(VHDL_EXAMPLE) &&) true
