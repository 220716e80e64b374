#include <lcms2.h>

// Macros that Swift does not import.
static const cmsUInt32Number CARDS_RGB_8 = TYPE_RGB_8;
static const cmsUInt32Number CARDS_BGRA_8 = TYPE_BGRA_8;
static const cmsUInt32Number CARDS_CMYK_8 = TYPE_CMYK_8;
static const cmsUInt32Number CARDS_LAB_DOUBLE = TYPE_Lab_DBL;
