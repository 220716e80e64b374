// System calls and macros that Swift does not import.
#include <malloc.h>
#include <sys/socket.h>
#include <unistd.h>

int memfd_create(const char *name, unsigned int flags);
static const unsigned int CARDS_MFD_CLOEXEC = 1;

static inline pid_t cards_fork(void) { return fork(); }
static inline size_t cards_cmsg_length(size_t bytes) { return CMSG_LEN(bytes); }
static inline size_t cards_cmsg_space(size_t bytes) { return CMSG_SPACE(bytes); }
static inline int *cards_cmsg_data(struct cmsghdr *header) { return (int *)CMSG_DATA(header); }
