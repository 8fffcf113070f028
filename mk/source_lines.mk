# The inspector reads debugging information. This must be read after mk/sim.mk.
SIM_PACKAGES += libdw
