# Rules that run `kakel pack`. They need nothing else from this tree, so any project may include them:
#
#   build/art.files := level.tmx coin.png:16x16
#   build/art.options := --profile medium
#   $(eval $(call art_rules,build/art,kakel))
#
# makes build/art.c and build/art.h, and makes them again when those two variables change, or any
# file that was read. A third argument is put at the end of the command, to redirect the report.

art_quote = '$(subst ','\'',$1)'
art_arguments = $(strip $($1.options) -- $($1.files))
art_paths = $(foreach operand,$($1.files),$(firstword $(subst :, ,$(operand))))

.PHONY: art-arguments-changed

define art_rules
$1.c $1.h &: $$(call art_paths,$1) $1.arguments
	$$(call say,PACK,$1)
	$2 pack --out $1 $$(foreach word,$$(call art_arguments,$1),$$(call art_quote,$$(word))) $3

ifneq ($$(strip $$(file < $1.arguments)),$$(call art_arguments,$1))
$1.arguments: art-arguments-changed
endif
$1.arguments:
	@mkdir -p $$(@D)
	@printf '%s\n' $$(call art_quote,$$(call art_arguments,$1)) > $$@

-include $1.d
endef
