# Each folder here is a generator, whose output is linked in as NAME_tables: see build/generate/generator.h.
GENERATORS := $(notdir $(patsubst %/main.c,%,$(wildcard src/build/generate/*/main.c)))
GENERATED := $(BUILD)/tables
ARCHIVE_OBJECTS += $(GENERATORS:%=$(GENERATED)/%.o)

# Generators have objects of their own, so that they are quick whatever CFLAGS is.
GENERATOR_SOURCES := src/build/generate/generator.c $(call find,src/base src/model src/search src/puzzles,*.c)
GENERATOR_OBJECTS := $(GENERATOR_SOURCES:%.c=$(GENERATED)/%.o)

$(GENERATED)/src/%.o: src/%.c
	@mkdir -p $(@D)
	@$(CC) $(PREPROCESS) -O2 -ffunction-sections -fdata-sections -pthread -MMD -MP -c $< -o $@

$(GENERATED)/libgenerator.a: $(GENERATOR_OBJECTS)
	@rm -f $@
	@$(AR) rcsT $@ $^

$(GENERATED)/%.linked: $(GENERATED)/src/build/generate/%/main.o $(GENERATED)/libgenerator.a
	@$(CC) -pthread -s -Wl,--gc-sections $^ -lm -o $@

# Replaced only when it differs, so that a change to code that it does not use costs no new run.
$(GENERATED)/%.generator: $(GENERATED)/%.linked
	@cmp -s $< $@ || cp $< $@

$(GENERATED)/%.bin: $(GENERATED)/%.generator
	@echo "  tables  $*"
	@$(RUN_GENERATOR) $< $@

$(GENERATORS:%=$(GENERATED)/%.o): $(GENERATED)/%.o: src/build/generate/embed.S $(GENERATED)/%.bin
	@$(CC) -DSYMBOL=$*_tables -DCONTENTS='"$(GENERATED)/$*.bin"' -c $< -o $@

-include $(wildcard $(GENERATOR_OBJECTS:.o=.d) $(GENERATED)/src/build/generate/*/main.d)
