FONTS := fonts-inter fonts-ebgaramond fonts-league-spartan fonts-dancingscript fonts-lobster fonts-comic-neue \
	fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
BUILD_PACKAGES := pkg-config libsdl2-dev libsdl2-ttf-dev libcairo2-dev libpango1.0-dev librsvg2-dev libvips-dev \
	libcups2-dev libxdamage-dev $(FONTS)
TEST_PACKAGES := xserver-xorg-core xserver-xorg-video-dummy xdotool xclip imagemagick libvips-tools \
	poppler-utils cups-daemon cups-client cups-ipp-utils python3-jsonschema
SWIFT_FLAGS ?=

.PHONY: run build test lint deps

run: build
	.build/release/cards $(ARGS)

build: deps
	swift build -c release --product cards $(SWIFT_FLAGS)

test: deps
	@scripts/need-packages $(TEST_PACKAGES)
	swift test --no-parallel $(SWIFT_FLAGS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests

deps:
	@scripts/need-packages $(BUILD_PACKAGES)
