// Cairo, Pango, libdeflate, ISA-L and xxHash.
#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <hb-ot.h>
#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <pango/pangocairo.h>
#include <xxhash.h>

static const PangoGlyph CARDS_EMPTY_GLYPH = PANGO_GLYPH_EMPTY;
static const int CARDS_DEFLATE_WORKSPACE = ISAL_DEF_LVL2_DEFAULT;
// Its type differs between versions of HarfBuzz.
static const hb_ot_name_id_t CARDS_POSTSCRIPT_NAME = HB_OT_NAME_ID_POSTSCRIPT_NAME;

// Swift has no word for this hint, which every processor that has one understands and any address may be given.
static inline void cards_prefetch(const void *address) { __builtin_prefetch(address); }
