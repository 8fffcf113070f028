# `make regress [SHARD=i/n]`. Other rules add their long goals to REGRESS_GOALS. Each runs in a make
# of its own, beside the rest, so a file that two need must be a prerequisite of `regress`.
REGRESS := $(BUILD)/regress
SHARD ?= 1/1
SEEDS ?= 1 2 3 4 5 6 7 8 9 10
SCENES_PER_SEED ?= 2000

SEED_GOALS := $(SEEDS:%=scenes/%)

# As tests/run.sh takes them, the slowest first.
REGRESS_JOBS = $(REGRESS_GOALS:%=make:%) $(DEMOS:%=$(DEMO_TEST):lockstep:%) $(SEED_GOALS:%=make:%) \
    $(DEMOS:%=$(DEMO_TEST):long:%)

.PHONY: regress regress-list $(REGRESS)/jobs scenes $(SEED_GOALS)
$(REGRESS)/jobs: export SHARD := $(SHARD)
$(REGRESS)/jobs:
	mkdir -p $(@D)
	tools/regress_shard.sh "$$SHARD" $(REGRESS_JOBS) > $@

regress-list: $(REGRESS)/jobs
	cat $<

regress: $(REGRESS)/jobs $(DEMO_TEST)
	BUILD=$(BUILD) JOBS=$(JOBS) TIME_LIMIT=3600 LOGS=$(REGRESS)/logs JUNIT=$(REGRESS)/junit.xml \
	    tests/run.sh $$(cat $<)

# Every profile and cut-down GPU takes its turn in each seed. A failure's files stay in its folder.
scenes: $(SEED_GOALS)
$(SEED_GOALS): scenes/%: $(BUILD)/kakel
	rm -rf $(REGRESS)/seed-$* && mkdir -p $(REGRESS)/seed-$*
	cd $(REGRESS)/seed-$* && ../../kakel fuzz --seed $* --count $(SCENES_PER_SEED) || \
	    { echo "Its files are in $(REGRESS)/seed-$*."; false; }
