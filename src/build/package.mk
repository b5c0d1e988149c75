# Installing the program, and packing it for others.
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d
MAINTAINER ?= The cube maintainers <cube@localhost>

.PHONY: install uninstall dist deb static

COMPLETIONS := $(addprefix $(BUILD)/completions.,bash zsh fish)

$(COMPLETIONS): $(BUILD)/completions.%: $(BUILD)/cube
	@$< completions $* >$@

# Calls $(1) with the mode, the source, the folder and the name of each installed file.
define each_installed_file
$(call $(1),755,$(BUILD)/cube,$(BINDIR),cube)
$(call $(1),644,man/cube.6,$(MANDIR)/man6,cube.6)
$(call $(1),644,$(BUILD)/completions.bash,$(BASHDIR),cube)
$(call $(1),644,$(BUILD)/completions.zsh,$(ZSHDIR),_cube)
$(call $(1),644,$(BUILD)/completions.fish,$(FISHDIR),cube.fish)
endef
install_file = umask 022 && mkdir -p "$(DESTDIR)$(3)" && install -m $(1) $(2) "$(DESTDIR)$(3)/$(4)" \
	&& echo "  install $(DESTDIR)$(3)/$(4)"
remove_file = rm -f "$(DESTDIR)$(3)/$(4)"

install: $(BUILD)/cube $(COMPLETIONS)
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

deb: $(BUILD)/cube $(COMPLETIONS)
	@rm -rf $(BUILD)/deb
	@$(MAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
	@sh src/build/deb.sh $(BUILD)/deb $(VERSION) '$(MAINTAINER)'

static: $(BUILD)/static/cube

$(BUILD)/static/cube: $(BUILD)/src/cli/main.o $(BUILD)/libcube.a
	@mkdir -p $(@D)
	@echo "  link    $@"
	@$(LINK) -static -s $^ $(LIBRARIES) -o $@
