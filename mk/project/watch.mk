# With WATCH=1, $(call watching,goal,folders) goes before a command, to keep the goal up to date
# while it runs.
WATCHES := $(filter-out 0,$(WATCH))
watching = $(if $(WATCHES),sh $(ROOT)/mk/project/watch.sh '$(MAKE_COMMAND)' $1 '$(sort $2)')
