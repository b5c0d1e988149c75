# How the program and its tests are built. The Makefile reads this once nothing has to come first.
find = $(sort $(shell find $(1) -name '$(2)'))
names = $(basename $(notdir $(wildcard $(1))))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

# A file in one of these folders is a command or a screen, with nothing to register.
COMMANDS := $(call names,src/cli/commands/*.c)
SCREENS := $(patsubst %_screen,%,$(call names,src/ui/screens/*/*_screen.c))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla -Wundef
FREETYPE_HEADERS ?= /usr/include/freetype2
PREPROCESS = -std=c11 -D_XOPEN_SOURCE=700 -Iinclude -I$(BUILD) -isystem $(FREETYPE_HEADERS) $(CPPFLAGS)
COMPILE = $(CC) $(PREPROCESS) $(WARNINGS) -ffunction-sections -fdata-sections -pthread $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) -Wl,--gc-sections,--as-needed
# Only its rasteriser is used. Loading it as a shared library would add 0.2 ms to every start.
FREETYPE ?= -l:libfreetype.a -l:libbrotlidec.a -l:libbrotlicommon.a
LIBRARIES := $(FREETYPE) -ltermkey -lunibilium -lncursesw -ltinfo -ljansson -linih -lcsv -lunistring -lpng -lz -lm
TEST_FLAGS = -Itests -DPROGRAM_FOLDER='"$(BUILD)"'
TEST_LIBRARIES := -lcmocka -lvterm -lutil

# Each main.c and generator is a program; all other sources make one archive for programs and tests.
SOURCES := $(call find,src,*.c)
LIBRARY_SOURCES := $(filter-out %/main.c %_generator.c,$(SOURCES))
ARCHIVE_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests,test_*.c))
LONG_TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests,long_*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(call find,tests,bench_*.c))

.PHONY: all run test test-long bench always
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/cube

include $(filter-out src/build/rules.mk,$(call find,src tests,*.mk))

run: $(BUILD)/cube
	@$(BUILD)/cube

# Rewritten only when its text changes, so that adding a file rebuilds just what lists it.
$(BUILD)/generated.h: always
	@mkdir -p $(@D)
	@printf '#define %s\n' 'VERSION "$(VERSION)"' \
		'EACH_COMMAND(X) $(patsubst %,X(%),$(COMMANDS))' 'EACH_SCREEN(X) $(patsubst %,X(%),$(SCREENS))' >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

$(BUILD)/%.o: %.c | $(BUILD)/generated.h
	@mkdir -p $(@D)
	@echo "  compile $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/tests/%.o: PREPROCESS += $(TEST_FLAGS)

$(BUILD)/libcube.a: $(ARCHIVE_OBJECTS)
	@rm -f $@
	@$(AR) rcsT $@ $^

$(BUILD)/libsupport.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	@$(AR) rcsT $@ $^

$(BUILD)/cube: $(BUILD)/src/cli/main.o $(BUILD)/libcube.a
	@echo "  link    $@"
	@$(LINK) $^ $(LIBRARIES) -o $@

$(TESTS) $(LONG_TESTS) $(BENCHES): %: %.o $(BUILD)/libsupport.a $(BUILD)/libcube.a
	@$(LINK) $^ $(LIBRARIES) $(TEST_LIBRARIES) -o $@

# ONLY=word keeps the programs whose path contains the word, or any of several.
chosen = $(foreach program,$(1),\
	$(if $(strip $(foreach word,$(or $(ONLY),/),$(findstring $(word),$(program)))),$(program)))

test: $(BUILD)/cube $(call chosen,$(TESTS))
	@sh tests/run $(JOBS) $(call chosen,$(TESTS))

test-long: $(BUILD)/cube $(call chosen,$(LONG_TESTS))
	@sh tests/run $(JOBS) $(call chosen,$(LONG_TESTS))

bench: $(BUILD)/cube $(call chosen,$(BENCHES))
	@for program in $(call chosen,$(BENCHES)); do $$program || exit 1; done

-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(call find,src tests,*.c)))
