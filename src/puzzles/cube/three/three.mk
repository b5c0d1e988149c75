# On x86 the searches are built again for each width of vector, and the program picks as it runs.
# Every 64-bit Arm has the narrow kind, so there the plain build uses them.
ifneq ($(filter x86_64% amd64%,$(MACHINE)),)
VECTORED := two_phase exhaustive core_tree core_search core_shortcut core_build
VECTOR_FLAGS_narrow := -mssse3 -mpopcnt
VECTOR_FLAGS_wide := -mavx2 -mbmi -mbmi2 -mpopcnt

define vector_build
ARCHIVE_OBJECTS += $(patsubst %,$(BUILD)/src/puzzles/cube/three/%.$(1).o,$(VECTORED))

$(BUILD)/%.$(1).o: %.c $(BUILD)/compile.flags
	@mkdir -p $$(@D)
	@echo "  compile $$< ($(1) vectors)"
	@$$(COMPILE) -DVECTOR_BUILD=$(1) $$(VECTOR_FLAGS_$(1)) -MMD -MP -c $$< -o $$@

-include $(wildcard $(BUILD)/src/puzzles/cube/three/*.$(1).d)
endef

$(foreach width,narrow wide,$(eval $(call vector_build,$(width))))
endif
