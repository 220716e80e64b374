// Cairo, Pango, libdeflate and xxHash.
#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <hb-ot.h>
#include <libdeflate.h>
#include <pango/pangocairo.h>
#include <xxhash.h>

static const PangoGlyph CARDS_EMPTY_GLYPH = PANGO_GLYPH_EMPTY;

// Swift has no word for this hint, which every processor that has one understands and any address may be given.
static inline void cards_prefetch(const void *address) { __builtin_prefetch(address); }
