# `make help` lists the commands. Every .c file in this folder is compiled.
PROFILE := medium

# Each file becomes an object in art.h, named after it. One layer is left for the score.
ART := art/level.tmx art/hero.json art/coin.png:16x16 art/beetle.png:16x16
ART_OPTIONS := --screen 320x240 --layers 3 --reserve-map 256 --reserve-tile 1024

# .kakel is a link to the program that made this project. Without it, the one on PATH is used.
KAKEL ?= $(if $(realpath .kakel),./.kakel,kakel)
ifneq ($(shell sdk=$$("$(KAKEL)" where) && mkdir -p build && ln -sfnT "$$sdk" build/kakel && echo ok),ok)
$(error Kakel was not found; put it on PATH, or run make KAKEL=path/to/kakel)
endif
include build/kakel/mk/project/rules.mk
