# `make proofs`, and what tests/icarus.bats needs. docs/proofs.md says what each shows.
PROOFS := window simple_port_8 simple_port_16 span rams queue sync axi4_lite wishbone

.PHONY: proofs $(PROOFS:%=proofs/%)
proofs: $(PROOFS:%=proofs/%)
$(PROOFS:%=proofs/%): proofs/%:
	tests/formal/check.sh $* $(BUILD)/proofs/$*

REGRESS_GOALS += proofs

$(BUILD)/tests/icarus/scene: $(BUILD)/tests/icarus/scene.o $(MODEL_OBJECTS)
	$(call say,LINK,$@)
	$(CC) $(LDFLAGS) $^ -o $@

tests/icarus.bats: | $(BUILD)/tests/icarus/scene

.PHONY: lint-proofs
lint: lint-proofs
lint-proofs:
	shellcheck tests/formal/solver/z3
	! iverilog -g2001 -Wall -Irtl -s bench -t null tests/icarus/bench.v $(GPU_RTL) 2>&1 | grep .
