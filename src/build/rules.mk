# How the program and its tests are built. The Makefile reads this once nothing has to come first.
include src/build/platform.mk

find = $(sort $(shell find $(1) -name '$(2)'))
names = $(basename $(notdir $(wildcard $(1))))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

# A file in one of these folders is a command or a screen, with nothing to register.
COMMANDS := $(call names,src/cli/commands/*.c)
SCREENS := $(patsubst %_screen,%,$(call names,src/ui/screens/*/*_screen.c))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla -Wundef \
	$(if $(findstring clang,$(shell $(CC) --version)),-Wno-enum-float-conversion -Wno-enum-enum-conversion)
# POSIX 2008, with the BSD calls that every Unix has, such as flock and SIGWINCH.
STANDARD := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE
PREPROCESS = $(STANDARD) -Iinclude -I$(BUILD) $(PACKAGE_HEADERS) $(CPPFLAGS)
COMPILE = $(CC) $(PREPROCESS) $(WARNINGS) -ffunction-sections -fdata-sections -pthread $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) $(DROP_UNUSED) $(filter %.o %.a,$^)
TEST_FLAGS = -Itests -DPROGRAM_FOLDER='"$(BUILD)"' $(TEST_PACKAGE_HEADERS)
TEST_LIBRARIES = $(TEST_PACKAGE_LIBRARIES) -lutil $(LIBRARIES)

# Each main.c and generator is a program; all other sources make one archive for programs and tests.
SOURCES := $(call find,src,*.c)
LIBRARY_SOURCES := $(filter-out %/main.c %_generator.c,$(SOURCES))
ARCHIVE_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests,test_*.c))
LONG_TESTS := $(patsubst %.c,$(BUILD)/%,$(call find,tests,long_*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(call find,tests,bench_*.c))
PROGRAM_PARTS := $(BUILD)/src/cli/main.o $(BUILD)/libcube.a $(BUILD)/link.flags
TEST_PARTS := $(BUILD)/libsupport.a $(BUILD)/libcube.a $(BUILD)/link.flags

.PHONY: all run test test-long bench always
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/cube

include $(filter-out src/build/rules.mk src/build/platform.mk,$(call find,src tests,*.mk))

run: $(BUILD)/cube
	@$(BUILD)/cube

$(BUILD)/generated.h: always
	@$(call write_if_changed,'#define VERSION "$(VERSION)"' \
		'#define EACH_COMMAND(X) $(patsubst %,X(%),$(COMMANDS))' \
		'#define EACH_SCREEN(X) $(patsubst %,X(%),$(SCREENS))')

# Other flags, or another compiler, rebuild what they apply to.
COMPILE_SETTINGS := $(COMPILE)
$(BUILD)/compile.flags: always
	@$(call write_if_changed,$(call quoted,$(COMPILE_SETTINGS)))

$(BUILD)/link.flags: always
	@$(call write_if_changed,$(call quoted,$(LINK) $(LIBRARIES)))

$(BUILD)/%.o: %.c $(BUILD)/compile.flags | $(BUILD)/generated.h
	@mkdir -p $(@D)
	@echo "  compile $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/tests/%.o: PREPROCESS += $(TEST_FLAGS)

$(BUILD)/libcube.a: $(ARCHIVE_OBJECTS)
	@$(make_archive)

$(BUILD)/libsupport.a: $(SUPPORT_OBJECTS)
	@$(make_archive)

$(BUILD)/cube: $(PROGRAM_PARTS)
	@echo "  link    $@"
	@$(LINK) $(LIBRARIES) -o $@

$(TESTS) $(LONG_TESTS) $(BENCHES): %: %.o $(TEST_PARTS)
	@$(LINK) $(TEST_LIBRARIES) -o $@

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
