# GCC vectorises most of the GPU model's loops only at -O3, which more than doubles its speed.
$(BUILD)/model/gpu%.o: HOST_CFLAGS += -O3
