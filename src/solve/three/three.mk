# The searches are built a second time with vector instructions, and the program picks as it runs.
VECTOR_OBJECTS := $(patsubst %,$(BUILD)/src/solve/three/%.vector.o,two_phase exhaustive)
VECTOR_FLAGS := $(if $(filter x86_64% amd64%,$(shell $(CC) -dumpmachine)),-mavx2 -mbmi -mbmi2 -mpopcnt)
ARCHIVE_OBJECTS += $(VECTOR_OBJECTS)

$(VECTOR_OBJECTS): $(BUILD)/%.vector.o: %.c
	@mkdir -p $(@D)
	@echo "  compile $< (vector)"
	@$(COMPILE) -DVECTOR_BUILD $(VECTOR_FLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(VECTOR_OBJECTS:.o=.d))
