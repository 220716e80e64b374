// Only a queue's description tells apart sizes that differ in nothing but their names and margins. CUPS 2 marks the
// calls that read one as deprecated, unless this is defined.
#define _CUPS_SOURCE
#include <cups/cups.h>
#include <cups/ppd.h>
