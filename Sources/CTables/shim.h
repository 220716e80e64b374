#include <csv.h>
#include <uchardet/uchardet.h>
