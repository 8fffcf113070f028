# The tests and lint of rtl/bus/. The bus masters and the Python linter come from PyPI.
BRIDGE_RTL := $(wildcard rtl/bus/*.v)
BUS_TESTS := $(BUILD)/tests/bus
BUS_VENV := $(BUS_TESTS)/venv
RUFF_PACKAGE := ruff==0.17.8
RUFF := $(BUILD)/ruff/bin/ruff

$(BUS_VENV)/bin/cocotb-config: tests/bus/requirements.txt
	$(call say,INSTALL,cocotb and its bus masters into $(BUS_VENV))
	python3 -m venv $(BUS_VENV)
	$(BUS_VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

$(RUFF): mk/bus.mk
	$(call say,INSTALL,$(RUFF_PACKAGE) into $(BUILD)/ruff)
	python3 -m venv $(BUILD)/ruff
	$(BUILD)/ruff/bin/pip install --quiet --disable-pip-version-check $(RUFF_PACKAGE)
	touch $@

cocotb_config = $(shell $(BUS_VENV)/bin/cocotb-config --$1)
$(BUS_TESTS)/bridges/Vtop: tests/bus/bridges_bench.vlt tests/bus/bridges_bench.v $(BRIDGE_RTL) \
    $(GPU_RTL) $(RTL_HEADERS) $(BUS_VENV)/bin/cocotb-config
	$(call say,VERILATE,the bridges)
	rm -rf $(@D)
	verilator --cc --exe --vpi --timing --timescale 1ns/1ns -O3 --x-initial 0 --output-split 0 \
	    -Irtl --top-module bridges_bench --prefix Vtop --Mdir $(@D) $(filter %.vlt %.v,$^) \
	    -LDFLAGS '-Wl,-rpath,$(call cocotb_config,lib-dir) -L$(call cocotb_config,lib-dir)' \
	    -LDFLAGS -lcocotbvpi_verilator $(call cocotb_config,share)/lib/verilator/verilator.cpp
	$(MAKE) -C $(@D) -f Vtop.mk OPT_FAST=-O1 OPT_GLOBAL=-O1 > /dev/null

$(BUS_TESTS)/scene: $(BUS_TESTS)/scene.o $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CC) $(LDFLAGS) $^ -o $@

tests/bus_bridges.bats: | $(BUS_TESTS)/bridges/Vtop $(BUS_TESTS)/scene

.PHONY: lint-bus lint-python
lint: lint-bus lint-python

lint-bus:
	$(call lint_verilog,kakel_wishbone,$(BRIDGE_RTL))
	$(call lint_verilog,kakel_axi4_lite,$(BRIDGE_RTL))
	$(call lint_verilog,kakel_simple_port,$(BRIDGE_RTL),WIDTH=8)
	$(call lint_verilog,kakel_simple_port,$(BRIDGE_RTL),WIDTH=16)

RUFF_FLAGS := --quiet --no-cache --isolated --line-length 100
lint-python: $(RUFF)
	$(call say,RUFF,the Python of tests/)
	$(RUFF) check $(RUFF_FLAGS) --select E,W,F,I,B,UP,SIM tests
	$(RUFF) format $(RUFF_FLAGS) --diff tests
