# Each NAME_generator.c makes tables that are linked in as NAME_tables: see search/generator.h.
GENERATOR_MAINS := $(filter %_generator.c,$(SOURCES))
GENERATORS := $(patsubst %_generator.c,%,$(notdir $(GENERATOR_MAINS)))
GENERATED := $(BUILD)/tables
ARCHIVE_OBJECTS += $(GENERATORS:%=$(GENERATED)/%.o)

# Generators have objects of their own, so that they are quick whatever CFLAGS is.
GENERATOR_SOURCES := $(filter $(addsuffix /%,src/base src/model src/search src/puzzles),$(LIBRARY_SOURCES))
GENERATOR_OBJECTS := $(patsubst %.c,$(GENERATED)/%.o,$(filter-out src/search/general/%,$(GENERATOR_SOURCES)))

$(GENERATED)/src/%.o: src/%.c
	@mkdir -p $(@D)
	@$(CC) $(PREPROCESS) -O2 -ffunction-sections -fdata-sections -pthread -MMD -MP -c $< -o $@

$(GENERATED)/libgenerator.a: $(GENERATOR_OBJECTS)
	@$(make_archive)

$(foreach main,$(GENERATOR_MAINS:.c=.o), \
	$(eval $(GENERATED)/$(notdir $(main:_generator.o=.linked)): $(GENERATED)/$(main)))

$(GENERATED)/%.linked: $(GENERATED)/src/build/generate/main.o $(GENERATED)/libgenerator.a
	@$(CC) -pthread -s $(LDFLAGS) $(DROP_UNUSED) $(filter %.o,$^) $(filter %.a,$^) $(LIBRARIES) -o $@

# Replaced only when it differs, so that a change to code that it does not use costs no new run.
$(GENERATED)/%.generator: $(GENERATED)/%.linked
	@cmp -s $< $@ || cp $< $@

$(GENERATED)/%.bin: $(GENERATED)/%.generator
	@echo "  tables  $*"
	@$(RUN_GENERATOR) $< $@

$(GENERATORS:%=$(GENERATED)/%.o): $(GENERATED)/%.o: src/build/generate/embed.S $(GENERATED)/%.bin
	@$(CC) -DSYMBOL=$*_tables -DCONTENTS='"$(GENERATED)/$*.bin"' -c $< -o $@

-include $(wildcard $(SOURCES:%.c=$(GENERATED)/%.d))
