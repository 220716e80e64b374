// SDL2 and SDL2_ttf, with the macros that Swift does not import.
#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>

static const int CARDS_WINDOW_CENTERED = SDL_WINDOWPOS_CENTERED;

// X11 tells its scale only as a resource. Xlib's own header would clash with SDL's names and ours.
struct _XDisplay *XOpenDisplay(const char *name);
int XCloseDisplay(struct _XDisplay *display);
char *XGetDefault(struct _XDisplay *display, const char *program, const char *option);
