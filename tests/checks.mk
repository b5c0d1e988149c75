# The checks beyond the tests: lint, the sanitizers and the fuzzers.
.PHONY: lint lint-format lint-layers lint-cppcheck lint-warnings test-sanitized test-threads fuzz

CODE := $(call find,src include tests,*.[ch])
TIDIED := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(CODE)))
SANITIZED := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

lint: lint-format lint-layers lint-cppcheck lint-warnings $(TIDIED)

lint-format:
	@clang-format --dry-run --Werror $(CODE)

lint-layers:
	@awk -f tests/layers.awk $(filter-out tests/%,$(CODE))

# ctuuninitvar takes an Error that is handed over to be filled in for one that is read.
lint-cppcheck: $(BUILD)/generated.h
	@cppcheck --quiet --std=c11 --enable=warning,style,performance,portability --inline-suppr \
		--suppress=ctuuninitvar --error-exitcode=1 -D__GNUC__ -Iinclude -I$(BUILD) src

lint-warnings: $(BUILD)/generated.h
	@$(MAKE) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' $(SOURCES:%.c=$(BUILD)/strict/%.o) >/dev/null

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(CODE)) | $(BUILD)/generated.h
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(PREPROCESS) $(TEST_FLAGS) >$@ 2>&1 || { cat $@; false; }

# These builds share the tables of the plain one.
test-sanitized: $(BUILD)/cube
	@$(MAKE) BUILD=$(BUILD)/sanitized GENERATED=$(GENERATED) CFLAGS='$(SANITIZED)' test

# The tests that run work on several threads, or the real program with its background jobs.
THREADED := base/ os/test_worker os/test_store three/test_race search/test_pruning_table \
	search/test_general cli/test_search cli/test_solve cli/test_session cli/test_timer_command

test-threads: $(BUILD)/cube
	@$(MAKE) BUILD=$(BUILD)/threads GENERATED=$(GENERATED) CFLAGS='-O1 -g -fsanitize=thread' \
		ONLY='$(or $(ONLY),$(THREADED))' test

# What -fsanitize=fuzzer-no-link adds, spelt out so that a part of it can be taken back.
COVERED := -fsanitize-coverage=inline-8bit-counters,indirect-calls,pc-table,trace-cmp
FUZZ_SECONDS ?= 600
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/fuzz_*.c))

fuzz: $(BUILD)/cube
	@$(MAKE) BUILD=$(BUILD)/fuzz GENERATED=$(GENERATED) CC=clang \
		FUZZING=yes CFLAGS='$(SANITIZED) $(COVERED)' \
		$(patsubst $(BUILD)/%,$(BUILD)/fuzz/%.run,$(call chosen,$(FUZZERS)))

# Watching each comparison helps a fuzzer through a parser. In a search it only takes the time.
ifdef FUZZING
$(foreach folder,model search puzzles/cube/three,$(BUILD)/src/$(folder)/%.o): \
	COMPILE += -fno-sanitize-coverage=trace-cmp
endif

$(FUZZERS): %: %.o $(TEST_PARTS)
	@$(LINK) -fsanitize=fuzzer $(TEST_LIBRARIES) -o $@

# A finding is left beside its fuzzer, which replays it when given the file.
$(FUZZERS:%=%.run): $(BUILD)/tests/fuzz/fuzz_%.run: $(BUILD)/tests/fuzz/fuzz_% always
	@mkdir -p $<.corpus
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=2000 -timeout=20 -artifact_prefix=$<- \
		$<.corpus tests/fuzz/$* >$<.log 2>&1 || { tail -n 40 $<.log; false; }
	@echo "  fuzzed  $*: $$(tail -n 1 $<.log)"
