PREFIX ?= /usr/local
SWIFT_FLAGS ?=
# SwiftPM warns of the -pthread in some libraries' pkg-config files, so `deps` makes copies without it.
FLAGS = --pkg-config-path .build/pkgconfig $(SWIFT_FLAGS)

FONTS := fonts-inter fonts-ebgaramond fonts-league-spartan fonts-dancingscript fonts-lobster fonts-comic-neue \
	fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
# Gnumeric reads workbooks, gLabels has the pre-cut sheets, Scribus the press profile, and GStreamer runs a camera.
EXTRAS := gnumeric glabels-data scribus-data gstreamer1.0-tools gstreamer1.0-plugins-good
BUILD_PACKAGES := binutils pkg-config libsdl2-dev libsdl2-ttf-dev libcairo2-dev libpango1.0-dev librsvg2-dev libvips-dev \
	libxml2-dev libdeflate-dev libisal-dev libxxhash-dev libqpdf-dev libcups2-dev libzint-dev libcsv-dev libuchardet-dev libzip-dev \
	liblcms2-dev libmicrohttpd-dev libgettextpo-dev libjpeg-dev libexif-dev libxdamage-dev $(FONTS) $(EXTRAS)
# Those of Sources/LateLoading.
LATE_LIBRARIES := SDL2 SDL2_ttf cups qpdf zip microhttpd vips rsvg-2
SCREEN_PACKAGES := xserver-xorg-core xserver-xorg-video-dummy xdotool imagemagick libvips-tools
TEST_PACKAGES := $(SCREEN_PACKAGES) xclip x11-utils x11-xkb-utils cage sway xwayland procps poppler-utils qpdf cups-daemon \
	cups-client printer-driver-gutenprint python3-jsonschema zbar-tools ghostscript zip unzip chromium gettext \
	dbus-daemon dbus-bin at-spi2-core python3-gi gir1.2-atspi-2.0 libheif-plugin-x265? libheif-plugin-aomenc?
BENCH_PACKAGES := $(SCREEN_PACKAGES) g++ qt6-base-dev qt6-qpa-plugins mate-backgrounds glabels poppler-utils

PROGRAM := .build/release/cards
MAN_PAGE := .build/cards.1
DRIVE := CARDS_PROGRAM=$(CURDIR)/$(PROGRAM)
# With its own runtime inside, the program starts sooner and needs no toolchain.
RELEASE := -c release --static-swift-stdlib -Xlinker --icf=safe -Xlinker --no-export-dynamic -Xlinker -zpack-relative-relocs

# Each file of packaging/, and where it is installed.
INSTALLED := cards.desktop:share/applications/cards.desktop cards.xml:share/mime/packages/cards.xml \
	../$(MAN_PAGE):share/man/man1/cards.1 cards.bash:share/bash-completion/completions/cards \
	cards-kiosk@.service:lib/systemd/system/cards-kiosk@.service \
	../Assets/cards.svg:share/icons/hicolor/scalable/apps/cards.svg
ROOT = $(DESTDIR)$(PREFIX)
# Under ~/.local, share/cards itself is where the user's own cards are.
ASSETS = $(ROOT)/share/cards/assets

.PHONY: run build test lint deps test-deps install uninstall deb bench soak pictures

run: build
	$(PROGRAM) $(ARGS)

build: $(PROGRAM)

$(PROGRAM): Package.swift $(shell find Sources) | deps
	swift build $(RELEASE) --product cards-pictures $(FLAGS)
	swift build $(RELEASE) --product cards $(FLAGS)
	@# Neither would start if it took the address of a function that is loaded late.
	@$@ --version >/dev/null && $@-pictures </dev/null || { rm $@; exit 1; }
	@touch $@

$(MAN_PAGE): $(PROGRAM)
	$(PROGRAM) --man >$@

deps:
	@scripts/need-packages $(BUILD_PACKAGES)
	@mkdir -p .build/pkgconfig
	@for name in glib-2.0 librsvg-2.0 libxml-2.0 pangocairo; do \
		printf 'Name: %s\nCflags: %s\n' $$name "$$(pkg-config --cflags-only-I $$name)" >.build/pkgconfig/$$name.pc; \
	done
	@scripts/name-libraries .build/pkgconfig $(LATE_LIBRARIES)
	@printf 'Name: sonames\nCflags: -I$${pcfiledir}\n' >.build/pkgconfig/sonames.pc

# These only run commands and read their files, so they can go side by side. The others want every core to themselves.
COMMAND_TESTS := '\.(Hiding|Agreement|Paper|Press|Merging|Stock|Scanning)Tests/'

test-deps: deps
	@scripts/need-packages $(TEST_PACKAGES)

test: test-deps
	swift test --no-parallel --skip $(COMMAND_TESTS) $(FLAGS)
	swift test --skip-build --filter $(COMMAND_TESTS) $(FLAGS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests Tools
	@scripts/need-packages gettext python3
	scripts/words --check

bench: build
	@scripts/need-packages $(BENCH_PACKAGES)
	$(DRIVE) swift run $(FLAGS) Benchmarks $(ARGS)

soak: build test-deps
	$(DRIVE) CARDS_VISITS=1000 CARDS_KILLS=200 swift test --no-parallel --filter 'SoakTests|killsDuringSaves' $(FLAGS)

pictures: build
	@scripts/need-packages $(SCREEN_PACKAGES)
	$(DRIVE) swift run $(FLAGS) Pictures

install: build $(MAN_PAGE)
	install -Ds $(PROGRAM) "$(ROOT)/bin/cards"
	install -Ds $(PROGRAM)-pictures "$(ROOT)/libexec/cards/cards-pictures"
	rm -rf "$(ASSETS)"
	install -d "$(ASSETS)" "$(ROOT)/share/doc/cards"
	cp -R Assets/. "$(ASSETS)"
	cp -R README.md docs "$(ROOT)/share/doc/cards"
	chmod -R u=rwX,go=rX "$(ASSETS)" "$(ROOT)/share/doc/cards"
	for pair in $(INSTALLED); do install -Dm644 "packaging/$${pair%%:*}" "$(ROOT)/$${pair#*:}" || exit; done

uninstall:
	rm -rf "$(ROOT)/bin/cards" "$(ROOT)/libexec/cards" "$(ASSETS)" "$(ROOT)/share/doc/cards"
	for pair in $(INSTALLED); do rm -f "$(ROOT)/$${pair#*:}"; done
	rmdir "$(ROOT)/share/cards" 2>/dev/null || true

deb: build $(MAN_PAGE)
	@scripts/need-packages dpkg-dev
	rm -rf .build/deb
	$(MAKE) install PREFIX=/usr DESTDIR=.build/deb/root
	scripts/pack-deb .build/deb '$(FONTS)' '$(EXTRAS)' '$(LATE_LIBRARIES)'
