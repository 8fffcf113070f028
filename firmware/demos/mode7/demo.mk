demo.mode7.profiles := small medium large

# The art is drawn at build time, by the host program in art/.
MODE7_ART := $(BUILD)/mode7_art
MODE7_ART_SOURCES := $(wildcard firmware/demos/mode7/art/*.c)
demo.mode7.sources := $(MODE7_ART)/art.c

$(MODE7_ART)/draw: $(MODE7_ART_SOURCES) $(wildcard firmware/demos/mode7/art/*.h) \
    firmware/demos/mode7/art.h
	$(call say,CC,$@)
	mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(LDFLAGS) $(MODE7_ART_SOURCES) -lm -o $@

$(MODE7_ART)/art.c: $(MODE7_ART)/draw
	$(call say,DRAW,$@)
	$< > $@

# The small profile has no room for more, and this is enough.
demo.mode7.ldflags := -Wl,--defsym=__stack_bytes=1024 -DPICOLIBC_INTEGER_PRINTF_SCANF
