# Each NAME.txt here is linked in as the string set_NAME, with _ for each hyphen. It is written
# as characters, as a C compiler need not take a literal of more than 4095.
SET_FOLDER := src/puzzles/cube/sets
ARCHIVE_OBJECTS += $(patsubst %.txt,$(BUILD)/%.txt.o,$(wildcard $(SET_FOLDER)/*.txt))

$(BUILD)/$(SET_FOLDER)/%.txt.c: $(SET_FOLDER)/%.txt
	@mkdir -p $(@D)
	@{ echo 'const char set_$(subst -,_,$*)[] = {'; \
		od -An -v -to1 $< | sed "s/[0-7][0-7]*/'\\\\&',/g"; echo '0};'; } >$@

$(BUILD)/$(SET_FOLDER)/%.txt.o: $(BUILD)/$(SET_FOLDER)/%.txt.c
	@$(COMPILE) -c $< -o $@
