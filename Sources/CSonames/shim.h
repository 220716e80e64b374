// `make deps` writes it.
#include <sonames.h>
