// SDL2 and SDL2_ttf, with the macros that Swift does not import.
#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>

static const int CARDS_WINDOW_CENTERED = SDL_WINDOWPOS_CENTERED;

// SDL tells neither X11's scale nor whether there is a window manager. Xlib's own header would clash with SDL's names and ours.
struct _XDisplay *XOpenDisplay(const char *name);
int XCloseDisplay(struct _XDisplay *display);
unsigned long XInternAtom(struct _XDisplay *display, const char *name, int only_if_exists);
unsigned long XGetSelectionOwner(struct _XDisplay *display, unsigned long selection);
int (*XSetIOErrorHandler(int (*handler)(struct _XDisplay *display)))(struct _XDisplay *display);
char *XGetDefault(struct _XDisplay *display, const char *program, const char *option);
