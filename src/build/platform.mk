# Where the libraries are, and the little that differs from one system to another.
PKG_CONFIG ?= pkg-config
pkg_config = $(shell $(PKG_CONFIG) $(1))
MACHINE := $(shell $(CC) -dumpmachine)

# libcsv and libunistring have no pkg-config files. Homebrew keeps them beside the others.
PACKAGES := termkey unibilium ncursesw jansson inih libpng zlib
TEST_PACKAGES := cmocka vterm
PLAIN_LIBRARIES = -lcsv $(UNISTRING) -lm

# As system headers, so that warnings about them are not ours. The standard is chosen in rules.mk.
headers_of = $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE%,$(call pkg_config,--cflags $(1))))
PACKAGE_HEADERS := $(call headers_of,$(PACKAGES) freetype2)

# Quietly, as the program builds without them.
TEST_PACKAGE_HEADERS := $(call headers_of,--silence-errors $(TEST_PACKAGES))
TEST_PACKAGE_LIBRARIES := $(call pkg_config,--libs --silence-errors $(TEST_PACKAGES))

# FreeType, libpng and zlib are linked in where they have archives. Only pixels need them, and
# loading them would add to the time and memory of every start. FREETYPE=-lfreetype takes the shared
# libraries of all three.
FREETYPE_FOLDER := $(call pkg_config,--variable=libdir freetype2)
archive_or_shared = $(or $(wildcard $(FREETYPE_FOLDER)/lib$(1:-l%=%).a),$(1))
PACKAGE_LIBRARIES := $(call pkg_config,--libs $(PACKAGES))
ifndef FREETYPE
FREETYPE := $(foreach flag,$(filter-out -lm,$(call pkg_config,--static --libs freetype2 libpng)),\
	$(call archive_or_shared,$(flag)))
endif
# The same goes for libmd, of which a host uses SHA-256, and for libunistring, of which we use
# a few small functions.
LIBMD ?= $(call archive_or_shared,-lmd)
UNISTRING ?= $(call archive_or_shared,-lunistring)
# And for the readers of JSON, the config and CSV, which most starts never call.
PARSERS ?= $(foreach flag,-ljansson -linih -lcsv,$(call archive_or_shared,$(flag)))
LIBRARIES = $(FREETYPE) $(LIBMD) $(PARSERS) $(PACKAGE_LIBRARIES) $(PLAIN_LIBRARIES) $(LDLIBS)
STATIC_LIBRARIES = $(call pkg_config,--static --libs freetype2 libmd $(PACKAGES)) $(PLAIN_LIBRARIES) $(LDLIBS)

# Leaves out the functions and libraries that nothing calls.
ifeq ($(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE)),)
DROP_UNUSED ?= -Wl,--gc-sections -Wl,--as-needed
else
DROP_UNUSED ?= -Wl,-dead_strip -Wl,-dead_strip_dylibs
endif

# q rather than r, which would let one folder's geometry.o replace another's.
make_archive = rm -f $@ && $(AR) qcs $@ $^

# Writes the file only where its text changes, so that what depends on it is rebuilt only then.
write_if_changed = mkdir -p $(@D) && printf '%s\n' $(1) >$@.new && \
	{ cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }
quoted = '$(subst ','\'',$(1))'
