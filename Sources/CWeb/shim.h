#include <microhttpd.h>

// Swift does not import a function with a variable number of arguments.
static inline int cards_connection_socket(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}
