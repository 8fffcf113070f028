# The Verilog, and the memories that a program fills.
RTL_HEADERS := $(wildcard rtl/*.vh rtl/*/*.vh)
GPU_RTL := $(wildcard rtl/*.v rtl/gpu/*.v)
SYSTEM_RTL := $(GPU_RTL) $(wildcard rtl/soc/*.v)
BOARD_RTL := $(SYSTEM_RTL) $(wildcard rtl/boards/*.v)
IMAGE_NAMES := ram map tile sprite palette
