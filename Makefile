# See README.md for the targets that users need, and src/README.md for the rest.
VERSION := 1.2.0
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS)) --no-print-directory

INSTALL_DEPS ?= sh src/build/deps.sh

# Goals run side by side, but `deps` and `clean` change what the others find. So where either is
# named, this make knows no rule for building anything: it runs one make for each goal, in turn.
ifeq ($(filter deps clean,$(MAKECMDGOALS)),)
include src/build/rules.mk
else
.PHONY: $(MAKECMDGOALS) goals-in-turn

define run_goal
$(if $(filter deps,$(1)),CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' $(INSTALL_DEPS) $(MAKECMDGOALS), \
	$(if $(filter clean,$(1)),rm -rf $(BUILD),+$(MAKE) $(1)))

endef

$(sort $(MAKECMDGOALS)): goals-in-turn
	@:

goals-in-turn:
	@$(foreach goal,$(filter deps,$(MAKECMDGOALS)) $(filter-out deps,$(MAKECMDGOALS)),$(call run_goal,$(goal)))
endif
