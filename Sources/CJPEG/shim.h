// libjpeg's headers need the first.
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>
#include <libexif/exif-data.h>
