# Installing the program, and packing it for others.
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d
MAINTAINER ?= $(or $(shell git log -1 --format='%an <%ae>' 2>/dev/null),The cube maintainers <cube@localhost>)
INSTALLED := $(BUILD)/cube

.PHONY: install uninstall dist deb static

COMPLETIONS := $(addprefix $(BUILD)/completions.,bash zsh fish)

$(COMPLETIONS): $(BUILD)/completions.%: $(BUILD)/cube
	@$< completions $* >$@

define newline


endef

# Calls $(1) with the mode, the source, the folder and the name of each installed file.
define each_installed_file
$(call $(1),755,$(INSTALLED),$(BINDIR),cube)
$(foreach page,$(wildcard man/*.6),$(call $(1),644,$(page),$(MANDIR)/man6,$(notdir $(page)))$(newline))
$(call $(1),644,$(BUILD)/completions.bash,$(BASHDIR),cube)
$(call $(1),644,$(BUILD)/completions.zsh,$(ZSHDIR),_cube)
$(call $(1),644,$(BUILD)/completions.fish,$(FISHDIR),cube.fish)
endef
install_file = umask 022 && mkdir -p "$(DESTDIR)$(3)" && install -m $(1) $(2) "$(DESTDIR)$(3)/$(4)" \
	&& echo "  install $(DESTDIR)$(3)/$(4)"
remove_file = rm -f "$(DESTDIR)$(3)/$(4)"

install: $(INSTALLED) $(COMPLETIONS)
	@$(call each_installed_file,install_file)

uninstall:
	@$(call each_installed_file,remove_file)

RELEASE := cube-$(VERSION)

dist:
	@rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	@cp -R Makefile README.md src include tests man $(wildcard .ci .clang-* .gitignore) \
		$(BUILD)/$(RELEASE)
	@cd $(BUILD) && tar -czf $(RELEASE).tar.gz $(RELEASE) && rm -rf $(RELEASE)
	@echo "  made    $(BUILD)/$(RELEASE).tar.gz"

# Debian wants every library shared, so that a fix to one reaches all programs.
$(BUILD)/shared/cube: FREETYPE = $(call pkg_config,--libs freetype2)
$(BUILD)/shared/cube: LIBMD = -lmd
$(BUILD)/shared/cube: UNISTRING = -lunistring
$(BUILD)/shared/cube: PARSERS =
$(BUILD)/shared/cube: $(filter-out %.flags,$(PROGRAM_PARTS)) always
	@mkdir -p $(@D)
	@$(LINK) -Wl,-z,relro,-z,now $(LIBRARIES) -o $@

deb: $(BUILD)/cube $(COMPLETIONS)
	@rm -rf $(BUILD)/deb
	@$(MAKE) install INSTALLED=$(BUILD)/shared/cube DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
	@sh src/build/deb.sh $(BUILD)/deb $(VERSION) '$(MAINTAINER)'

static: $(BUILD)/static/cube

$(BUILD)/static/cube: $(PROGRAM_PARTS)
	@mkdir -p $(@D)
	@echo "  link    $@"
	@$(LINK) -static -s $(STATIC_LIBRARIES) -o $@
