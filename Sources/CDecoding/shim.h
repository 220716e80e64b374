// libvips, librsvg and libxml2. Swift cannot call varargs functions, so each one used has a wrapper here.
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gmodule.h>
#include <librsvg/rsvg.h>
#include <libxml/parser.h>
#include <malloc.h>
#include <vips/vips.h>

// The string lies inside libvips, which tells where that was loaded from. Swift does not import dladdr.
static inline const char *cards_vips_library_path(void) {
    const void *info[4] = {""};
    extern int cards_dladdr(const void *, void *) __asm__("dladdr");
    cards_dladdr(vips_version_string(), info);
    return info[0];
}
static inline VipsImage *cards_vips_load(VipsSource *source, const char *options) {
    return vips_image_new_from_source(source, options, NULL);
}
static inline int cards_vips_autorot(VipsImage *in, VipsImage **out) { return vips_autorot(in, out, NULL); }
static inline int cards_vips_icc_to_srgb(VipsImage *in, VipsImage **out) {
    // The depth must stay, because a change of it clips alpha instead of scaling it.
    return vips_icc_transform(in, out, "srgb", "embedded", TRUE, "intent", VIPS_INTENT_PERCEPTUAL, "depth",
                              in->BandFmt == VIPS_FORMAT_USHORT ? 16 : 8, NULL);
}
static inline int cards_vips_to_srgb(VipsImage *in, VipsImage **out) {
    return vips_colourspace(in, out, VIPS_INTERPRETATION_sRGB, NULL);
}
static inline int cards_vips_cast_uchar(VipsImage *in, VipsImage **out) { return vips_cast_uchar(in, out, NULL); }
static inline int cards_vips_premultiply(VipsImage *in, VipsImage **out) { return vips_premultiply(in, out, NULL); }
static inline int cards_vips_attention(VipsImage *in, VipsImage **out, int *x, int *y) {
    return vips_smartcrop(in, out, 1, 1, "interesting", VIPS_INTERESTING_ATTENTION, "attention_x", x, "attention_y", y,
                          NULL);
}
static inline int cards_vips_first_bands(VipsImage *in, VipsImage **out, int count) {
    return vips_extract_band(in, out, 0, "n", count, NULL);
}

static inline int cards_vips_with_resolution(VipsImage *in, VipsImage **out, double pixels_per_mm) {
    return vips_copy(in, out, "xres", pixels_per_mm, "yres", pixels_per_mm, "interpretation",
                     VIPS_INTERPRETATION_sRGB, NULL);
}
static inline int cards_vips_save(VipsImage *in, const char *format, void **bytes, size_t *count) {
    return vips_image_write_to_buffer(in, format, bytes, count, NULL);
}
